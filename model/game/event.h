#pragma once

#include "model/core/dice.h"

#include <QJsonObject>

namespace flagplot {

/// In place of a seat: what everyone may know, and all that the GM knows.
constexpr int everyone = -1;
constexpr int gameMaster = -2;

/// One thing that happened. It holds no sentences: the game words it when it is shown.
struct Event {
    QString code;
    QString ruling;
    QJsonObject arguments;
    RollLabel label;
    QList<int> faces;
    /// The one seat that may know of it, or everyone.
    int audience = everyone;

    [[nodiscard]] bool isKnownTo(int reader) const {
        return audience == everyone || reader == gameMaster || reader == audience;
    }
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
