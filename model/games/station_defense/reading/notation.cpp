#include "model/games/station_defense/reading/notation.h"

#include "model/core/text.h"

namespace flagplot::sd {
namespace {

using Kind = Move::Kind;

QString stepsText(const Move& move) {
    QStringList words;
    if (move.cell.isSet())
        words << fill("corner %1:", move.cell);
    for (const Stride& stride : move.strides) {
        if (stride.throughPortal && !words.contains("portal"))
            words << "portal";
        words << (stride.from.isSet() ? fill("%1-%2", stride.from, stride.to) : toText(stride.to));
    }
    return words.join(' ');
}

QString placingText(const QList<Module>& modules) {
    QStringList parts;
    int type = none;
    for (const Module& module : modules) {
        if (std::exchange(type, module.type) != module.type)
            parts << QString::number(type + 1);
        parts.last() += ' ' + toText(module.cell);
    }
    return "place " + parts.join(", ");
}

} // namespace

QString directionName(int direction) {
    return QStringList{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}.value(direction);
}

QString toText(const Act& act) {
    const QString shift = act.to.isSet() ? fill(" shift %1", act.to) : QString();
    const QString fire = act.direction == none ? " fire" : " fire " + directionName(act.direction);
    switch (act.kind) {
    case Act::Kind::Fire:
        return toText(act.module) + (act.shiftsFirst ? shift + fire : fire + shift);
    case Act::Kind::Shift:
        return toText(act.module) + shift;
    case Act::Kind::Portal:
        return fill("%1 portal %2", act.module, act.to);
    case Act::Kind::Swap:
        return fill("%1 swap %2", act.module, act.other);
    case Act::Kind::Send:
        return fill("%1 send %2 to %3", act.module, act.other, act.to);
    case Act::Kind::Detonate:
        break;
    }
    return fill("%1 detonate", act.module);
}

QString toText(const Move& move) {
    QStringList acts;
    for (const Act& act : move.acts)
        acts << toText(act);
    switch (move.kind) {
    case Kind::Steps:
        return stepsText(move);
    case Kind::Accelerate:
        return "accelerate";
    case Kind::Throw:
        return fill("throw %1", move.cell).trimmed();
    case Kind::Acts:
        return acts.join(", ");
    case Kind::Place:
        return placingText(move.placed);
    case Kind::Resign:
        return "resign";
    case Kind::Pass:
        break;
    }
    return "pass";
}

QStringList examplesFor(const Rules& rules, Stage stage) {
    if (stage == Stage::SetUp)
        return {"place 1 D4 D5 L12, 2 F6 H9 N4"};
    if (stage == Stage::Anarchy) {
        const QStringList basic =
            rules.isAccelerated() ? QStringList{"A2 B2 C2", "A2-F7 B2-G7 C2-G8"} : QStringList{"A2 B2", "A2-F7 B2-G7"};
        return basic + (rules.hasTactics() ? QStringList{"portal L12 L13", "accelerate", "throw F7"} : QStringList());
    }
    QStringList examples{rules.houseRules[Salvo] ? "D4 fire NE, L6 fire S" : "D4 fire NE"};
    if (rules.hasTactics())
        examples += {"D4 portal L12", "D4 swap H9", "D4 send H9 to L12", "D4 detonate"};
    if (rules.isAccelerated())
        examples += {"D4 shift D5 fire N", "D4 fire N shift D5"};
    return examples;
}

} // namespace flagplot::sd
