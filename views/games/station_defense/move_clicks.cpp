#include "views/games/station_defense/move_clicks.h"

#include "model/core/text.h"
#include "model/games/station_defense/presentation/overlays.h"
#include "model/games/station_defense/presentation/wording.h"
#include "model/games/station_defense/referee/referee.h"
#include "model/games/station_defense/rules/march.h"
#include "model/games/station_defense/rules/modules.h"

#include <cmath>
#include <numbers>

namespace flagplot::sd {
namespace {

using enum MoveClicks::Mode;
using Tone = Highlight::Tone;

/// The nearest of the eight.
int directionTo(Hex from, Hex to) {
    const double turns = std::atan2(to.column - from.column, from.row - to.row) / (2 * std::numbers::pi);
    return static_cast<int>(std::lround(turns * directionCount) + directionCount) % directionCount;
}

} // namespace

MoveClicks::MoveClicks(Position position) : position_(std::move(position)) {
    mode_ = modes().first();
    letGo();
}

QList<MoveClicks::Mode> MoveClicks::modes() const {
    const Rules& rules = position_.rules;
    const Field& field = position_.field;
    if (field.stage == Stage::SetUp)
        return {Place};
    QList<Mode> modes{field.stage == Stage::Anarchy ? Step : Fire};
    if (!rules.hasTactics())
        return modes;
    if (field.stage == Stage::Anarchy)
        return modes + (field.pace == Pace::Usual && !movingGroups(rules, field).isEmpty() ? QList{StepByPortal, Throw}
                                                                                           : QList{StepByPortal});
    if (rules.isAccelerated())
        modes += {Shift, FireThenShift};
    modes += {Portal, Swap, Send};
    return rules.types[field.rolledType].detonation > 0 ? modes + QList{Detonate} : modes;
}

QString MoveClicks::nameOf(Mode mode) {
    const std::array names{Text::tr("Step"),
                           Text::tr("Through a portal"),
                           Text::tr("Quick throw"),
                           Text::tr("Fire"),
                           Text::tr("Fire, then shift"),
                           Text::tr("Shift, then fire"),
                           Text::tr("Portal"),
                           Text::tr("Swap"),
                           Text::tr("Send another"),
                           Text::tr("Detonate"),
                           Text::tr("Place")};
    return names[static_cast<size_t>(mode)];
}

void MoveClicks::setMode(Mode mode) {
    const auto fires = [](Mode it) { return it == Fire || it == FireThenShift || it == Shift; };
    const bool goesOn = move_.kind == Move::Kind::Steps
                            ? mode == StepByPortal || (mode == Step && !march().isThroughPortal())
                            : fires(mode) && fires(mode_) && position_.rules.houseRules[Salvo];
    if (!goesOn)
        move_ = {};
    mode_ = mode;
    sent_ = {};
    if (!waitingModules().has(chosen_))
        letGo();
    if (Move thrown{.kind = Move::Kind::Throw}; mode == Throw && !judge(position_.rules, position_.field, thrown))
        move_ = thrown;
    if (mode == Detonate && chosen_.isSet())
        click(chosen_);
}

void MoveClicks::setMove(const Move& move) {
    move_ = move;
    letGo();
}

/// Where only one module can act, it need not be picked.
void MoveClicks::letGo() {
    sent_ = {};
    chosen_ = waitingModules().count() == 1 ? waitingModules().first() : Hex{};
}

March MoveClicks::march() const {
    March march(position_.rules, position_.field);
    for (Stride stride : move_.strides)
        if (march.take(stride))
            break;
    return march;
}

Field MoveClicks::field() const {
    Field field = position_.field;
    std::ignore = place(position_.rules, field, move_.placed, false);
    std::ignore = performAll(position_.rules, field, move_.acts);
    return field;
}

Cells MoveClicks::waitingModules() const {
    Cells modules = position_.field.modulesOf(position_.field.rolledType);
    for (const Act& act : move_.acts) {
        if (!position_.rules.houseRules[Salvo] || act.isRisky() || act.kind == Act::Kind::Detonate)
            return {};
        modules.remove(act.module);
    }
    return modules;
}

int MoveClicks::nextTypeToPlace() const {
    for (int type = 0; type < typeCount; ++type)
        if (std::ranges::count(move_.placed, type, &Module::type) < position_.rules.types[type].count)
            return type;
    return none;
}

/// X2: the last act is half done, and the next click finishes it.
bool MoveClicks::awaitsShift() const {
    if (move_.acts.isEmpty() || position_.field.typeAt(move_.acts.last().module) == none)
        return false;
    const Act& act = move_.acts.last();
    return mode_ == Shift ? act.kind == Act::Kind::Shift
                          : mode_ == FireThenShift && act.kind == Act::Kind::Fire && !act.to.isSet();
}

bool MoveClicks::isComplete() const {
    if (move_.kind == Move::Kind::Steps)
        return march().reach().isEmpty() && march().reach(true).isEmpty();
    if (move_.kind == Move::Kind::Acts)
        return waitingModules().isEmpty() && !awaitsShift();
    return move_.kind == Move::Kind::Place ? nextTypeToPlace() == none : move_.kind != Move::Kind::Pass;
}

/// The shot of the acting module that hits that cell, or else the one that points towards it.
std::optional<Act> MoveClicks::shotAt(Hex cell) const {
    Act act = awaitsShift() ? move_.acts.last() : Act{.module = chosen_};
    act.kind = Act::Kind::Fire;
    act.shiftsFirst = act.to.isSet();
    const ModuleType& type = position_.rules.types[position_.field.rolledType];
    const auto hits = [&](int direction) {
        return cellsHit(position_.rules.board, type, act.firesFrom(), direction).has(cell);
    };
    const QList<int> directions = directionsOf(type);
    if (const auto found = std::ranges::find_if(directions, hits); found != directions.end())
        act.direction = *found;
    else if (const int towards = directionTo(act.firesFrom(), cell);
             cell != act.firesFrom() && directions.contains(towards))
        act.direction = towards;
    else
        return {};
    return act;
}

/// What a click there would have the acting module do, legal or not.
std::optional<Act> MoveClicks::actAt(Hex cell) const {
    if (awaitsShift() && mode_ == FireThenShift) {
        Act act = move_.acts.last();
        act.to = cell;
        return act;
    }
    if (awaitsShift())
        return shotAt(cell);
    if (mode_ == Detonate && waitingModules().has(cell))
        return Act{.kind = Act::Kind::Detonate, .module = cell};
    if (!chosen_.isSet())
        return {};
    switch (mode_) {
    case Shift:
        return Act{.kind = Act::Kind::Shift, .module = chosen_, .to = cell};
    case Portal:
        return Act{.kind = Act::Kind::Portal, .module = chosen_, .to = cell};
    case Swap:
        return Act{.kind = Act::Kind::Swap, .module = chosen_, .other = cell};
    case Send:
        return sent_.isSet() ? std::optional(Act{Act::Kind::Send, chosen_, none, sent_, cell}) : std::nullopt;
    case Detonate:
        return {};
    default:
        return shotAt(cell);
    }
}

QString MoveClicks::click(Hex cell) {
    if (position_.field.stage == Stage::Anarchy)
        return clickForAnarchy(cell);
    if (position_.field.stage == Stage::Coalition)
        return clickForCoalition(cell);
    if (move_.placed.removeIf([&](const Module& it) { return it.cell == cell; }) == 0) {
        Field trial = field();
        const Module module{cell, nextTypeToPlace()};
        if (module.type == none)
            return hint();
        if (const Fault fault = place(position_.rules, trial, {module}, false))
            return toText(fault);
        move_.placed << module;
    }
    move_ = {.kind = move_.placed.isEmpty() ? Move::Kind::Pass : Move::Kind::Place, .placed = move_.placed};
    return {};
}

QString MoveClicks::clickForAnarchy(Hex cell) {
    if (mode_ == Throw) {
        Move thrown{.kind = Move::Kind::Throw, .cell = cell};
        const Fault fault = judge(position_.rules, position_.field, thrown);
        move_ = fault ? move_ : thrown;
        return toText(fault);
    }
    March next = march();
    if (next.field().ships().has(cell) && next.field().reserve == 0) {
        chosen_ = cell == chosen_ ? Hex{} : cell;
        return {};
    }
    // Steps that were typed, and are illegal, give way.
    const QList<Stride> made = move_.strides.first(stepsAt(position_.rules, position_.field.pace) - next.stepsLeft());
    Stride stride{cell, chosen_, mode_ == StepByPortal};
    if (const Fault fault = next.take(stride))
        return toText(fault);
    move_ = {.kind = Move::Kind::Steps, .strides = made + QList{stride}};
    chosen_ = {};
    return {};
}

QString MoveClicks::clickForCoalition(Hex cell) {
    const bool wantsOther = chosen_.isSet() && cell != chosen_ && (mode_ == Swap || (mode_ == Send && !sent_.isSet()));
    if (!awaitsShift() && mode_ != Detonate && !wantsOther && waitingModules().has(cell)) {
        chosen_ = cell == chosen_ && waitingModules().count() > 1 ? Hex{} : cell;
        sent_ = {};
        return {};
    }
    if (wantsOther && mode_ == Send && position_.field.moduleCells().has(cell)) {
        sent_ = cell;
        return {};
    }
    const std::optional<Act> act = actAt(cell);
    if (!act) {
        const bool isWrongType = position_.field.moduleCells().has(cell) && !chosen_.isSet() && !isComplete();
        return isWrongType ? toText(Fault{Fault::WrongType, cell, position_.field.rolledType + 1}) : hint();
    }
    Move longer{.kind = Move::Kind::Acts, .acts = move_.acts.first(move_.acts.size() - (awaitsShift() ? 1 : 0))};
    longer.acts << *act;
    if (const Fault fault = judge(position_.rules, position_.field, longer))
        return toText(fault);
    setMove(longer);
    return {};
}

void MoveClicks::takeBack() {
    Move shorter = move_;
    const auto dropLast = [](auto& list) { list.resize(std::max<qsizetype>(0, list.size() - 1)); };
    dropLast(shorter.strides);
    dropLast(shorter.acts);
    dropLast(shorter.placed);
    setMove(shorter.strides.isEmpty() && shorter.acts.isEmpty() && shorter.placed.isEmpty() ? Move() : shorter);
}

QString MoveClicks::hint() const {
    if (isComplete())
        return Text::tr("The move is complete.");
    if (mode_ == Place)
        return fill(Text::tr("Click a lit cell for a module of type %1. Click one again to take it off."),
                    typeName(position_.rules, nextTypeToPlace()));
    if (mode_ == Throw)
        return Text::tr("Click a ship of the group that is to make the throw.");
    if (mode_ == StepByPortal && targets().isEmpty())
        return toText(Fault{Fault::NoGate});
    if (mode_ == Step || mode_ == StepByPortal) {
        const March now = march();
        if (!now.field().corner.isSet() && now.field().reserve > 0)
            return Text::tr("Click a lit cell at any corner: the Anarchy will enter there.");
        return now.field().reserve > 0
                   ? Text::tr("Click a lit cell: %n step(s) left.", nullptr, now.stepsLeft())
                   : Text::tr("Click a lit cell: %n step(s) left. The far end of the group goes, unless you click a "
                              "ship first.",
                              nullptr, now.stepsLeft());
    }
    if (!awaitsShift() && (!chosen_.isSet() || mode_ == Detonate))
        return Text::tr("Click one of the marked modules.");
    if (mode_ == Swap || (mode_ == Send && !sent_.isSet()))
        return Text::tr("Click the other module.");
    if (aims())
        return Text::tr("Point at a lit cell to see what would be hit, and click to fire.");
    return Text::tr("Click the lit cell that it goes to.");
}

QString MoveClicks::risk() const {
    if (const QString risk = cautionOf(position_, move_); !risk.isEmpty())
        return risk;
    const Hex atStake = mode_ == Send ? sent_ : chosen_;
    if (mode_ == StepByPortal)
        return riskOf(position_, {.strides = {{.throughPortal = true}}});
    if (mode_ == Throw)
        return riskOf(position_, {.kind = Move::Kind::Throw});
    if ((mode_ == Portal || mode_ == Swap || mode_ == Send) && atStake.isSet())
        return riskOf(position_, {.acts = {{mode_ == Portal ? Act::Kind::Portal : Act::Kind::Swap, atStake}}});
    return {};
}

/// The cells on which a click would add to the move.
Cells MoveClicks::targets() const {
    const Rules& rules = position_.rules;
    if (isComplete())
        return {};
    if (mode_ == Place)
        return setUpCells(rules, field());
    if (mode_ == Step || mode_ == StepByPortal)
        return march().reach(mode_ == StepByPortal, chosen_);
    Cells cells;
    if (mode_ == Throw) {
        for (const Cells& group : movingGroups(rules, position_.field))
            cells |= group;
        return cells;
    }
    const Hex module = awaitsShift() ? move_.acts.last().module : chosen_;
    if (!module.isSet() || mode_ == Detonate)
        return {};
    if (mode_ == Swap || (mode_ == Send && !sent_.isSet()))
        return position_.field.moduleCells() - Cells(module);
    if (mode_ == Portal || mode_ == Send)
        return freeZoneCells(rules, position_.field);
    if (!aims())
        return shiftsFrom(rules, module) - field().taken();
    const ModuleType& type = rules.types[position_.field.rolledType];
    for (const int direction : directionsOf(type))
        cells |= cellsHit(rules.board, type, awaitsShift() ? move_.acts.last().to : module, direction);
    return cells;
}

Overlay MoveClicks::overlay(Hex pointed) const {
    const Field now = position_.field.stage == Stage::Anarchy ? march().field() : field();
    Overlay marks = marksOf(position_, move_);
    Cells cells = targets();
    const Cells waiting = awaitsShift() ? Cells() : waitingModules();
    const bool isAiming = aims() && cells.has(pointed) && !waiting.has(pointed);
    if (const std::optional<Act> act = isAiming || mode_ == Detonate ? actAt(pointed) : std::nullopt) {
        Field before = position_.field;
        before.removeShips(before.ships() - now.ships());
        const Overlay hits = hitsOf(position_.rules, before, *act);
        marks += hits;
        marks.caption = hits.caption;
    }
    if (Stride stride{pointed, chosen_, mode_ == StepByPortal};
        position_.field.stage == Stage::Anarchy && mode_ != Throw && cells.has(pointed))
        marks = marksOf(position_, {.kind = Move::Kind::Steps, .strides = move_.strides + QList{stride}});
    for (const Highlight& shown : std::as_const(marks.highlights))
        cells.remove(shown.hex);
    cells = cells - waiting;
    const Cells prey = cells & (position_.field.stage == Stage::Anarchy ? now.moduleCells()
                                : aims()                                ? now.ships()
                                                                        : Cells());
    const Tone tone = aims() ? Tone::Seen : Tone::Good;
    marks.highlights += lit(cells - prey, risk().isEmpty() ? tone : Tone::Caution) +
                        lit(prey, aims() ? Tone::Caution : Tone::Danger) + lit(waiting - Cells(chosen_), Tone::Good) +
                        lit(Cells(chosen_) | Cells(sent_), Tone::Focus);
    return marks;
}

/// Whether the next click picks a direction.
bool MoveClicks::aims() const {
    return mode_ == Fire || (mode_ == Shift && awaitsShift()) || (mode_ == FireThenShift && !awaitsShift());
}

} // namespace flagplot::sd
