#include "model/games/station_defense/referee/referee.h"

#include "model/games/station_defense/rules/march.h"
#include "model/games/station_defense/rules/modules.h"

#include <QJsonArray>

namespace flagplot::sd {
namespace {

using Kind = Move::Kind;

/// A3
Fault judgeSide(const Field& field, Kind kind) {
    if ((field.stage == Stage::SetUp) != (kind == Kind::Place))
        return {kind == Kind::Place ? Fault::SetUpDone : Fault::SetUpFirst};
    if (field.stage == Stage::Anarchy && kind == Kind::Acts)
        return {Fault::AnarchyToMove};
    if (field.stage == Stage::Coalition && kind != Kind::Acts && kind != Kind::Pass)
        return {Fault::CoalitionToMove};
    return {};
}

Fault judgeSteps(const Rules& rules, Field field, Move& move) {
    const bool picksCorner = !field.corner.isSet();
    if (move.cell.isSet()) {
        if (std::ranges::count(rules.board.corners(), move.cell) == 0)
            return {Fault::NotACorner, move.cell};
        if (!picksCorner && move.cell != field.corner)
            return {Fault::CornerChosen, field.corner};
        field.corner = move.cell;
    }
    March march(rules, field);
    for (Stride& stride : move.strides)
        if (const Fault fault = march.take(stride))
            return fault;
    move.cell = picksCorner && !move.strides.isEmpty() ? march.field().corner : Hex{};
    return march.judgeEnd();
}

/// T2 and T3
Fault judgeDeclaration(const Rules& rules, const Field& field, Move& move) {
    if (!rules.hasTactics())
        return {Fault::NeedsTactics};
    if (field.pace != Pace::Usual)
        return {Fault::AlreadyRolled};
    if (move.kind == Kind::Accelerate)
        return {};
    const Groups groups = movingGroups(rules, field);
    if (groups.isEmpty())
        return {Fault::NoGroupToThrow};
    if (!move.cell.isSet() && groups.size() > 1)
        return {Fault::WhichGroup, groups.first().first()};
    if (!move.cell.isSet())
        move.cell = newestShipWith(field, groups.first().first());
    if (!field.ships().has(move.cell))
        return {Fault::NoShip, move.cell};
    if (std::ranges::none_of(groups, [&](const Cells& group) { return group.has(move.cell); }))
        return {field.reserve > 0 ? Fault::Severed : Fault::LoneShip, move.cell};
    return {};
}

/// One move being played. A die that is still to be typed in counts as a failure: what follows it is not shown.
class Referee {
public:
    Referee(const Rules& rules, Field& field, Dice& dice, Events* events)
        : rules_(rules), field_(field), dice_(dice), events_(events) {}

    void play(const Move& move) {
        if (move.kind == Kind::Resign)
            field_.resigned = field_.mover();
        else if (move.kind == Kind::Place)
            setUp(move.placed);
        else if (move.kind == Kind::Accelerate)
            accelerate();
        else if (move.kind == Kind::Throw)
            quickThrow(move.cell);
        else if (field_.stage == Stage::Anarchy)
            advance(move);
        else
            defend(move.acts);
        if (events_ != nullptr && outcomeOf(rules_, field_) != Outcome::Open)
            *events_ << endingOf(rules_, field_);
    }

private:
    /// The arguments are made only if anyone is listening.
    template <class Arguments>
    void tell(const char* code, const char* ruling, Arguments arguments) {
        if (events_ != nullptr)
            *events_ << Event{.code = code, .ruling = ruling, .arguments = arguments()};
    }

    void tell(const char* code, const char* ruling) {
        tell(code, ruling, [] { return QJsonObject(); });
    }

    /// The die of the event just told. Every risk of a turn has the same one, so no choice of move can change it.
    int roll(const char* purpose) {
        const RollLabel label{purpose, field_.mover() == anarchy ? "anarchy" : "coalition", {}};
        const int face = dice_.face(label, 0);
        if (events_ != nullptr) {
            events_->last().label = label;
            events_->last().faces = {face};
        }
        return face;
    }

    [[nodiscard]] QJsonObject about(Hex module) const {
        const int type = field_.typeAt(module);
        return {{"cell", toText(module)}, {"type", type + 1}, {"module", rules_.types[type].name}};
    }

    /// A2
    void setUp(const QList<Module>& modules) {
        std::ignore = place(rules_, field_, modules);
        for (const Module& module : modules)
            tell("placed", "A2", [&] { return about(module.cell); });
        field_.stage = Stage::Anarchy;
    }

    /// T2
    void accelerate() {
        tell("accelerates", "T2");
        field_.pace = roll("risk") >= 4 ? Pace::Accelerated : Pace::Slowed;
        tellPace("T2");
    }

    /// T3
    void quickThrow(Hex ship) {
        tell("throws", "T3", [&] { return QJsonObject{{"cell", toText(ship)}}; });
        if (roll("risk") >= 4) {
            field_.pace = Pace::Thrown;
            field_.thrower = ship;
            tellPace("T3");
            return;
        }
        const Cells lost(newestShipWith(field_, ship));
        field_.destroyShips(lost);
        tell("throw-failed", "T3", [&] { return QJsonObject{{"lost", toJson(lost)}}; });
        rollForType();
    }

    void tellPace(const char* ruling) {
        tell("pace", ruling, [&] { return QJsonObject{{"n", stepsAt(rules_, field_.pace)}}; });
    }

    /// Y2
    void advance(const Move& move) {
        if (move.strides.isEmpty())
            tell("anarchy-passes", "Y2");
        if (move.cell.isSet())
            tell("corner", "A3", [&] { return QJsonObject{{"cell", toText(move.cell)}}; });
        March march(rules_, field_);
        for (qsizetype index = 0; index < move.strides.size(); ++index) {
            if (move.strides[index].throughPortal && !march.isThroughPortal() &&
                !passPortal(march, move.strides.mid(index)))
                break;
            step(march, move.strides[index]);
        }
        rollForType();
    }

    /// T1
    bool passPortal(March& march, const QList<Stride>& strides) {
        tell("fleet-portal", "T1");
        if (roll("risk") > 1)
            return true;
        march.failAtPortal({strides.constData(), static_cast<size_t>(strides.size())});
        tellToll("portal-failed", "T1", field_.ships(), field_.reserve, march.field());
        field_ = march.field();
        return false;
    }

    /// Y2 to Y4
    void step(March& march, Stride stride) {
        std::ignore = march.take(stride);
        tell(stride.from.isSet() ? "stepped" : "entered", stride.throughPortal ? "T1" : "Y2",
             [&] { return QJsonObject{{"from", toText(stride.from)}, {"cell", toText(stride.to)}}; });
        if (field_.moduleCells().has(stride.to)) {
            tell("module-destroyed", "Y3", [&] { return about(stride.to); });
            if (rules_.killCost() > 0)
                tellToll("kill-paid", "Y4", (field_.ships() - Cells(stride.from)) | Cells(stride.to),
                         field_.reserve - (stride.from.isSet() ? 0 : 1), march.field());
        }
        field_ = march.field();
    }

    void tellToll(const char* code, const char* ruling, const Cells& ships, int reserve, const Field& after) {
        tell(code, ruling, [&] {
            const Cells lost = ships - after.ships();
            return QJsonObject{{"n", lost.count() + reserve - after.reserve}, {"lost", toJson(lost)}};
        });
    }

    /// K1. It is rolled as the Anarchy's turn ends, so the Coalition knows it when it chooses.
    void rollForType() {
        field_.pace = Pace::Usual;
        field_.thrower = {};
        if (outcomeOf(rules_, field_) != Outcome::Open)
            return;
        field_.stage = Stage::Coalition;
        tell("type-roll", "K1");
        const int type = std::max(roll("type"), 1) - 1;
        const Cells modules = field_.modulesOf(type);
        tell(modules.isEmpty() ? "skipped" : "to-act", "K1", [&] {
            return QJsonObject{{"type", type + 1}, {"module", rules_.types[type].name}, {"cells", toJson(modules)}};
        });
        field_.rolledType = type;
        if (modules.isEmpty())
            endRound();
    }

    void defend(const QList<Act>& acts) {
        if (acts.isEmpty())
            tell("coalition-passes", "K1");
        for (const Act& act : acts) {
            if (act.isRisky())
                usePortal(act);
            else
                fire(act);
        }
        endRound();
    }

    [[nodiscard]] QJsonObject about(const Act& act) const {
        QJsonObject arguments = about(act.module);
        if (act.other.isSet()) {
            arguments["other"] = toText(act.other);
            arguments["other_module"] = rules_.types[field_.typeAt(act.other)].name;
        }
        if (act.to.isSet())
            arguments["to"] = toText(act.to);
        return arguments;
    }

    /// T4 and T5
    void usePortal(const Act& act) {
        const char* ruling = act.kind == Act::Kind::Portal ? "T4" : "T5";
        const char* castling = act.kind == Act::Kind::Swap ? "swaps" : "sends";
        tell(act.kind == Act::Kind::Portal ? "module-portal" : castling, ruling, [&] { return about(act); });
        if (roll("risk") > 1) {
            perform(rules_, field_, act);
            return;
        }
        tell("module-lost", ruling, [&] { return about(act.atStake()); });
        field_.destroyModule(act.atStake());
    }

    /// K2, T6 and X2
    void fire(const Act& act) {
        const bool detonates = act.kind == Act::Kind::Detonate;
        if (act.shiftsFirst)
            tell("shifted", "X2", [&] { return about(act); });
        if (act.kind != Act::Kind::Shift) {
            const Cells cells = cellsHit(rules_, field_, act);
            const Cells lost = cells & field_.ships();
            const char* shot = act.direction == none ? "fires-around" : "fires";
            tell(detonates ? "detonates" : shot, detonates ? "T6" : "K2", [&] {
                QJsonObject arguments = about(act.module);
                arguments["cell"] = toText(act.firesFrom());
                arguments["direction"] = act.direction;
                arguments["cells"] = toJson(cells);
                return arguments;
            });
            tell(lost.isEmpty() ? "missed" : "ships-destroyed", detonates ? "T6" : "K2",
                 [&] { return QJsonObject{{"n", lost.count()}, {"lost", toJson(lost)}}; });
        }
        if (act.to.isSet() && !act.shiftsFirst)
            tell("shifted", "X2", [&] { return about(act); });
        perform(rules_, field_, act);
    }

    /// A4
    void endRound() {
        if (!std::exchange(field_.moduleFell, false))
            ++field_.quietRounds;
        field_.stage = Stage::Anarchy;
        field_.rolledType = none;
    }

    const Rules& rules_;
    Field& field_;
    Dice& dice_;
    Events* events_;
};

} // namespace

Fault judge(const Rules& rules, const Field& field, Move& move) {
    if (outcomeOf(rules, field) != Outcome::Open)
        return {Fault::GameOver};
    if (move.kind == Kind::Resign)
        return {};
    if (const Fault fault = judgeSide(field, move.kind))
        return fault;
    if (move.kind == Kind::Accelerate || move.kind == Kind::Throw)
        return judgeDeclaration(rules, field, move);
    if (field.stage == Stage::Anarchy)
        return judgeSteps(rules, field, move);
    Field trial = field;
    return move.kind == Kind::Place ? place(rules, trial, move.placed) : performAll(rules, trial, move.acts);
}

void play(const Rules& rules, Field& field, const Move& move, Dice& dice, Events* events) {
    Referee(rules, field, dice, events).play(move);
}

Event endingOf(const Rules& rules, const Field& field) {
    constexpr std::array codes{"station-fallen", "coalition-resigns", "fleet-broken",
                               "siege-lifted",   "anarchy-resigns",   "drawn"};
    const Outcome outcome = outcomeOf(rules, field);
    const bool citesT6 = outcome == Outcome::Drawn && rules.hasTactics();
    const char* otherwise = outcome == Outcome::Drawn ? "Y4" : "A4";
    return {codes.at(static_cast<size_t>(outcome) - 1),
            citesT6 ? "T6" : otherwise,
            {{"n", outcome == Outcome::SiegeLifted ? field.quietRounds : rules.strikeSize()}}};
}

QJsonArray toJson(const Cells& cells) {
    QJsonArray array;
    for (const Hex cell : cells)
        array << toText(cell);
    return array;
}

} // namespace flagplot::sd
