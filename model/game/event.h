#pragma once

#include "model/core/dice.h"

#include <QJsonObject>

namespace flagplot {

/// In place of a seat: what everyone may know, and all that the GM knows.
constexpr int everyone = -1;
constexpr int gameMaster = -2;

/// The seats that may know of something, a bit for each. The GM knows everything.
struct Audience {
    qint64 seats = everyone;

    /// One seat, or `everyone`.
    static Audience of(int seat) { return {seat == everyone ? everyone : qint64{1} << seat}; }
    [[nodiscard]] bool isEveryone() const { return seats == everyone; }
    [[nodiscard]] bool includes(int reader) const { return reader == gameMaster || (*this | of(reader)) == *this; }
    friend Audience operator|(Audience a, Audience b) { return {a.seats | b.seats}; }
    friend bool operator==(const Audience&, const Audience&) = default;
};

/// One thing that happened. It holds no sentences: the game words it when it is shown.
struct Event {
    QString code;
    QString ruling;
    QJsonObject arguments;
    RollLabel label;
    QList<int> faces;
    Audience audience;

    [[nodiscard]] bool isKnownTo(int reader) const { return audience.includes(reader); }
    friend bool operator==(const Event&, const Event&) = default;
};

using Events = QList<Event>;

/// A row of facts about one seat at the end of a turn, for statistics.
struct Summary {
    QString kind;
    int seat = 0;
    QJsonObject facts;
};

} // namespace flagplot
