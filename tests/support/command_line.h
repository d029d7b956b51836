#pragma once

#include "app/cli/cli.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QJsonObject>

namespace flagplot::test {

struct Output {
    int code = 0;
    QString out;
    QString err;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// Runs flagplot-cli in this process.
inline Output runCommand(const QStringList& arguments, QByteArray input = {}) {
    QBuffer in(&input);
    QBuffer out;
    QBuffer err;
    in.open(QIODevice::ReadOnly);
    out.open(QIODevice::WriteOnly);
    err.open(QIODevice::WriteOnly);
    const int code = cli::run(arguments, in, out, err);
    return {code, QString::fromUtf8(out.data()), QString::fromUtf8(err.data())};
}

} // namespace flagplot::test
