#include "model/games/station_defense/reading/notation.h"

#include "model/core/text.h"
#include "model/reading/phrase.h"

namespace flagplot::sd {
namespace {

using Kind = Move::Kind;

int readDirection(Phrase& phrase) {
    // The diagonals come first, or "north east" would be read as north.
    if (phrase.accept({"ne", "northeast", "north-east", "north east"}))
        return 1;
    if (phrase.accept({"se", "southeast", "south-east", "south east"}))
        return 3;
    if (phrase.accept({"sw", "southwest", "south-west", "south west"}))
        return 5;
    if (phrase.accept({"nw", "northwest", "north-west", "north west"}))
        return 7;
    if (phrase.accept({"n", "north"}))
        return 0;
    if (phrase.accept({"e", "east"}))
        return 2;
    if (phrase.accept({"s", "south"}))
        return 4;
    return phrase.accept({"w", "west"}) ? 6 : none;
}

/// Says whether there was one.
bool readCell(Phrase& phrase, Hex& cell) {
    phrase.skip({"to", "with", "-", "->", ">"});
    cell = phrase.hex().value_or(Hex{});
    return cell.isSet();
}

bool readFire(Phrase& phrase, Act& act) {
    const auto shifts = [&] { return phrase.accept({"shift", "shifts"}); };
    if (shifts() && !readCell(phrase, act.to))
        return false;
    phrase.skip({"then", "and"});
    const bool saysFire = phrase.accept({"fire", "fires", "shoot", "shoots"});
    act.direction = readDirection(phrase);
    if (!saysFire && act.direction == none) {
        act.kind = Act::Kind::Shift;
        return act.to.isSet();
    }
    act.shiftsFirst = act.to.isSet();
    phrase.skip({"then", "and"});
    return act.shiftsFirst || !shifts() || readCell(phrase, act.to);
}

bool readAct(Phrase& phrase, Act& act) {
    if (!readCell(phrase, act.module))
        return false;
    if (phrase.accept({"portal", "portals"})) {
        act.kind = Act::Kind::Portal;
        return readCell(phrase, act.to);
    }
    if (phrase.accept({"swap", "swaps", "castle", "castles"})) {
        act.kind = Act::Kind::Swap;
        return readCell(phrase, act.other);
    }
    if (phrase.accept({"send", "sends"})) {
        act.kind = Act::Kind::Send;
        return readCell(phrase, act.other) && readCell(phrase, act.to);
    }
    if (phrase.accept({"detonate", "detonates"})) {
        act.kind = Act::Kind::Detonate;
        return true;
    }
    return readFire(phrase, act);
}

bool readActs(Phrase& phrase, Move& move) {
    move.kind = Kind::Acts;
    do {
        if (!readAct(phrase, move.acts.emplace_back()))
            return false;
    } while (!phrase.atEnd());
    return true;
}

bool readSteps(Phrase& phrase, Move& move) {
    move.kind = Kind::Steps;
    if (phrase.accept({"corner"}) && !readCell(phrase, move.cell))
        return false;
    bool throughPortal = false;
    do {
        phrase.skip({"step", "steps", "then", "and"});
        throughPortal = phrase.accept({"portal"}) || throughPortal;
        Stride stride{.throughPortal = throughPortal};
        if (!readCell(phrase, stride.to))
            return false;
        if (phrase.accept({"-", "->", ">", "to"})) {
            stride.from = stride.to;
            if (!readCell(phrase, stride.to))
                return false;
        }
        move.strides << stride;
    } while (!phrase.atEnd());
    return true;
}

bool readPlacing(Phrase& phrase, Move& move) {
    move.kind = Kind::Place;
    do {
        phrase.skip({"place"});
        const Phrase before = phrase;
        const int face = phrase.number().value_or(0);
        const qsizetype known = move.placed.size();
        for (Hex cell; face >= 1 && face <= typeCount && readCell(phrase, cell);)
            move.placed << Module{cell, face - 1};
        if (move.placed.size() == known) {
            phrase = before;
            return false;
        }
    } while (!phrase.atEnd());
    return true;
}

/// The moves that start with a word of their own.
bool readDeclaration(Phrase& phrase, Move& move) {
    if (phrase.accept({"place"}))
        return readPlacing(phrase, move);
    if (phrase.accept({"accelerate", "acceleration"})) {
        move.kind = Kind::Accelerate;
    } else if (phrase.accept({"throw", "quick throw"})) {
        move.kind = Kind::Throw;
        readCell(phrase, move.cell);
    } else if (phrase.accept({"resign"})) {
        move.kind = Kind::Resign;
    } else if (!phrase.accept({"pass", "no orders", "no orders this turn"})) {
        return false;
    }
    return phrase.atEnd();
}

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

Result<Move> readMove(const QString& text, Stage stage) {
    Phrase whole(QString(text).replace("→", ">").replace("–", "-").replace(';', ','));
    whole.accept({"move", "my move"});
    QString unread = whole.rest();
    const bool actsFirst = stage == Stage::Coalition;
    for (const auto read : {readDeclaration, actsFirst ? readActs : readSteps, actsFirst ? readSteps : readActs}) {
        Phrase phrase = whole;
        if (Move move; read(phrase, move))
            return move;
        if (phrase.rest().size() < unread.size())
            unread = phrase.rest();
    }
    if (unread.isEmpty())
        return error(fill(Text::tr("“%1” stops short of a whole move."), excerpt(text)));
    if (unread == whole.rest())
        return error(fill(Text::tr("“%1” is not a move."), excerpt(text)));
    return error(fill(Text::tr("“%1” was not understood from “%2” on."), excerpt(text), excerpt(unread)));
}

QStringList moveKeywords() {
    return {"pass", "resign", "accel", "throw", "place", "corner",  "portal",   "shift",
            "fire", "shoot",  "swap",  "castl", "send",  "detonat", "no orders"};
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
