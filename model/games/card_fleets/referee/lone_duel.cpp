#include "model/games/card_fleets/referee/lone_duel.h"

#include "model/core/name_index.h"
#include "model/core/text.h"
#include "model/games/card_fleets/presentation/wording.h"

#include <QLocale>

namespace flagplot::cf {

LoneDuel loneDuel(const DuelSide& attacker, const DuelSide& defender, Dice& dice) {
    std::array sides{attacker, defender};
    if (attacker.name == defender.name) {
        sides[0].name = fill(Text::tr("%1 (attacker)"), attacker.name);
        sides[1].name = fill(Text::tr("%1 (defender)"), defender.name);
    }
    DuelLog log{{"attacker", "defender"}};
    LoneDuel duel{.end = fightDuel(sides[0].figures, sides[1].figures, dice, &log), .rolls = log.rolls};
    for (const DuelRoll& roll : std::as_const(log.rolls))
        duel.lines << describe(eventOf(roll, sides));
    QString result = Text::tr("The duel is called off, and the defender holds.");
    if (duel.end == DuelEnd::AwaitsDice)
        result = Text::tr("The duel needs more dice.");
    if (duel.end == DuelEnd::AttackerWins || duel.end == DuelEnd::DefenderWins) {
        const DuelSide& winner = sides.at(duel.end == DuelEnd::AttackerWins ? 0 : 1);
        result = fill(Text::tr("%1 wins, with %2 of %3 health left."), winner.name,
                      winner.figures.health - winner.figures.damage, winner.figures.health);
    }
    duel.lines << ReportLine{.text = result, .ruling = "D3", .alert = true};
    return duel;
}

Result<DuelSide> duelSideOf(const QString& text, const Cards& cards) {
    NameIndex names;
    for (int card = 0; card < cards.size(); ++card)
        for (const QString& name : {cards[card].name, cards[card].id})
            names.add(name, card);
    if (const QList<int> found = names.exact(text); found.size() == 1)
        return DuelSide{cards[found.first()].name, cards[found.first()].figures};
    if (!text.contains('/'))
        return error(fill(Text::tr("“%1” is neither health/attack/defence, such as 2/2/3, nor one of the cards: %2."),
                          excerpt(text), anyOf(cardNames(cards))));
    const Result<Duellist> figures = parseDuellist(text);
    return figures ? Result<DuelSide>({toText(*figures), *figures}) : figures.problems();
}

QStringList oddsLines(const DuelOdds& odds, int decimals) {
    const auto percent = [&](double chance) { return QLocale().toString(100 * chance, 'f', decimals) + '%'; };
    return {fill(Text::tr("The attacker wins: %1"), percent(odds.attackerWins)),
            fill(Text::tr("The defender wins: %1"), percent(odds.defenderWins)),
            fill(Text::tr("Called off: %1"), percent(odds.calledOff)),
            fill(Text::tr("Strikes, on average: %1"), QLocale().toString(odds.meanStrikes, 'f', 1))};
}

} // namespace flagplot::cf
