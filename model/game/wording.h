#pragma once

#include "model/game/event.h"
#include "model/game/report.h"

#include <span>

namespace flagplot {

/// How a game words the events of one code. In the text, which is translated in the context "Report", `{key}` is an
/// argument of the event, `{who}` is `unit` with its `player`, `{whom}` is `other` with its `other_player`, and `%n` is
/// the argument `n`. The mark runs from `hex` to `to`, in the colour of `seat`.
struct Wording {
    enum class Style : quint8 { Item, Detail, Alert, AlertDetail };
    enum class Mark : quint8 { None, Jump, Shot, Retreat, Wreck };

    const char* code;
    Style style;
    const char* text;
    Mark mark = Mark::None;
};

/// Words a `{key}` of the game's own, or gives nothing to leave it to the usual.
using ArgumentWording = std::optional<QString> (*)(const QJsonObject& arguments, QStringView key);

/// An event whose code is not in the table shows as that code.
ReportLine worded(const Event& event, std::span<const Wording> table, ArgumentWording own = nullptr);

} // namespace flagplot
