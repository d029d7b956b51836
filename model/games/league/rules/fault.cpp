#include "model/games/league/rules/fault.h"

#include "model/core/text.h"

namespace flagplot::league {
namespace {

struct FaultWords {
    const char* id;
    const char* ruling;
    const char* text;
};

// clang-format off
constexpr auto faults = std::to_array<FaultWords>({
    {"", "", ""},
    {"no-such-force", "G1", QT_TRANSLATE_NOOP("League", "the team has no force called %1")},
    {"already-moved", "G2", QT_TRANSLATE_NOOP("League", "%1 already has a move this turn")},
    {"too-few-mechs", "G2", QT_TRANSLATE_NOOP("League", "%1 has too few mechs for that: %2")},
    {"out-of-range", "G2", QT_TRANSLATE_NOOP("League", "that is %1 hexes away, and the range is %2")},
    {"already-there", "G2", QT_TRANSLATE_NOOP("League", "the force is already on %1")},
    {"not-friendly", "G2", QT_TRANSLATE_NOOP("League", "%1 is neither the team's own nor an ally's, so it can only be attacked")},
    {"friendly", "G2", QT_TRANSLATE_NOOP("League", "%1 is the team's own or an ally's, so it cannot be attacked")},
    {"leaving", "L4", QT_TRANSLATE_NOOP("League", "mechs of %1 took the fallback of jumping on, so it cannot attack %2 this turn")},
    {"cannot-pay", "G2", QT_TRANSLATE_NOOP("League", "it costs %1, and the treasury has %2 left")},
    {"not-own-planet", "G2", QT_TRANSLATE_NOOP("League", "mechs are bought on a team's own planets, and %1 is not one")},
    {"name-taken", "G1", QT_TRANSLATE_NOOP("League", "the team already has a force called %1")},
    {"not-together", "G2", QT_TRANSLATE_NOOP("League", "%1 and %2 are not two forces in one place")},
    {"too-large", "G1", QT_TRANSLATE_NOOP("League", "a team may have at most %1 mechs, in at most %2 forces")},
    {"not-another-team", "G1", QT_TRANSLATE_NOOP("League", "%1 is not another team in play")},
    {"no-alliance", "G1", QT_TRANSLATE_NOOP("League", "there is no alliance with %1, and no offer of one")},
    {"not-attacking", "L1", QT_TRANSLATE_NOOP("League", "the team does not attack %1")},
    {"unsound-strike", "L1", QT_TRANSLATE_NOOP("League", "a joint strike needs this team and at least one more, with one of them as the winner")},
    {"same-target", "L4", QT_TRANSLATE_NOOP("League", "to attack %1 again, the fallback is to wait")},
    {"owner-defends", "L5", QT_TRANSLATE_NOOP("League", "the owner of %1 always defends it")},
    {"not-the-owner", "L4", QT_TRANSLATE_NOOP("League", "only the owner of %1 accepts or refuses its co-defenders")},
    {"changes-sides", "L7", QT_TRANSLATE_NOOP("League", "the team is on one side with %1 until the next turn")},
    {"not-a-member", "L8", QT_TRANSLATE_NOOP("League", "%1 is not a member of the strike")},
    {"past-plunder", "L8", QT_TRANSLATE_NOOP("League", "the shares come to %1, and the plunder is %2")},
    {"past-whole", "L8", QT_TRANSLATE_NOOP("League", "the shares come to %1 per cent of the plunder")},
    {"past-strength", "G3", QT_TRANSLATE_NOOP("League", "%1 cannot lose more mechs than it has: %2")},
    {"no-survivor", "G3", QT_TRANSLATE_NOOP("League", "attackers with no mech left cannot take a planet")},
});
// clang-format on
static_assert(faults.size() == static_cast<size_t>(Fault::NoSurvivor) + 1);

const FaultWords& wordsOf(Fault fault) {
    return faults.at(static_cast<size_t>(fault));
}

} // namespace

QString rulingOf(Fault fault) {
    return wordsOf(fault).ruling;
}

QStringList stored(const Verdict& verdict) {
    return {wordsOf(verdict.fault).id, verdict.first, verdict.second};
}

Verdict restored(const QStringList& stored) {
    const auto* found = std::ranges::find_if(faults, [&](const FaultWords& it) { return stored.value(0) == it.id; });
    return {static_cast<Fault>((found - faults.begin()) % faults.size()), stored.value(1), stored.value(2)};
}

QString reasonOf(const Verdict& verdict) {
    const QString pattern = QCoreApplication::translate("League", wordsOf(verdict.fault).text);
    if (pattern.contains("%2"))
        return fill(pattern, verdict.first, verdict.second);
    return pattern.contains("%1") ? fill(pattern, verdict.first) : pattern;
}

QString toText(const Verdict& verdict) {
    return verdict.stands() ? QString() : fill("%1 (%2)", reasonOf(verdict), rulingOf(verdict.fault));
}

} // namespace flagplot::league
