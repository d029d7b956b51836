#pragma once

#include "model/games/close_quarters/position_json.h"
#include "model/games/close_quarters/reading/sheet_reader.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonDocument>

namespace flagplot::test {

inline QString dataPath(const QString& name) {
    return sourcePath("tests/readers/data/" + name);
}

inline QByteArray dataFile(const QString& name) {
    QFile file(dataPath(name));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("There is no test file %s", qPrintable(name));
    return file.readAll();
}

inline QJsonObject positionJson() {
    return QJsonDocument::fromJson(dataFile("position.json")).object();
}

/// Turn 4 between Tarkin, in seat 0, and Mothma.
inline cq::Position turnFour() {
    return *cq::readPosition(positionJson());
}

/// The orders as Flagplot writes them, on one line.
inline QString ordersText(const cq::SheetReading& reading, const cq::Position& position = turnFour()) {
    return toText(reading.orders, position).simplified();
}

/// Nothing if the problems hold `expected`, or if there are none and none is expected; else what to show.
inline QString mismatch(const Problems& problems, const QString& expected) {
    const QString text = toText(problems);
    if (expected.isEmpty() ? text.isEmpty() : text.contains(expected))
        return {};
    return "expected “" + expected + "”, got “" + text + "”";
}

} // namespace flagplot::test
