#include "model/games/card_fleets/reading/deck.h"

#include "model/core/text.h"
#include "model/games/card_fleets/orders.h"
#include "model/reading/statements.h"

#include <QRegularExpression>

namespace flagplot::cf {
namespace {

using Pattern = QRegularExpression;
constexpr qsizetype mostDeckProblems = 100;

bool isCount(const QString& text) {
    static const Pattern count(R"(\A\s*[x×]?\s*\d+\s*[x×]?\s*\z)", Pattern::CaseInsensitiveOption);
    return text.contains(count);
}

QStringList partsOf(const QString& text) {
    static const Pattern border("(?:,|\\+|&|\\band\\b)(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)",
                                Pattern::CaseInsensitiveOption);
    QStringList parts = text.split(border);
    parts.removeIf([](const QString& part) { return part.trimmed().isEmpty(); });
    return parts;
}

/// "Frigate, 2" is one entry, where "2 Scouts, Frigate" is two.
bool isTableRow(const QStringList& parts) {
    return parts.size() == 2 && isCount(parts[0]) != isCount(parts[1]);
}

class DeckReader {
public:
    DeckReader(const Position& position, int seat)
        : position_(position), seat_(seat), names_(namesOfCards(position.cards)) {}

    DeckReading read(const QString& text) {
        const Statements statements = readStatements({{.text = text}}, addresseeOf(position_), seat_);
        deck_.problems = statements.problems;
        const QList<Statement> rows = withRowsWhole(statements.list, isCount);
        const bool isTable =
            std::ranges::any_of(rows, [](const Statement& row) { return isTableRow(partsOf(row.text)); });
        for (const Statement& row : rows)
            if (deck_.problems.size() < mostDeckProblems)
                readRow(row, isTable);
        std::ranges::sort(deck_.cards);
        deck_.hasUnreadLines = hasErrors(deck_.problems.mid(statements.problems.size()));
        judge();
        return deck_;
    }

private:
    void readRow(const Statement& row, bool isInTable) {
        const QStringList parts = partsOf(row.text);
        if (isTableRow(parts)) {
            readEntry(parts.join(' ').trimmed(), row);
        } else if (names_.find(row.text).size() == 1) {
            readEntry(row.text, row);
            if (isInTable)
                deck_.problems << warning(
                    fill(Text::tr("“%1” has no count, and was taken as one card."), excerpt(row.text)), row.line);
        } else {
            for (const QString& entry : parts)
                readEntry(entry.trimmed(), row);
        }
    }

    void readEntry(QString entry, const Statement& statement) {
        static const Pattern heading(
            R"(\A(?:.{0,60}'s |my |here is my |the )?(?:deck|cards?|count|total)\b(?: of \D+$| for \D+$)?[\s:]*)",
            Pattern::CaseInsensitiveOption);
        static const Pattern sum(R"(\A(?:total|strength)\b\D*\d+(?:\D+\d+)?\z)", Pattern::CaseInsensitiveOption);
        static const Pattern times(R"((?<=\d)\s*[x×*](?=\s|$)|(?<=\d)[×*]|(?<=\s)[x×*]\s*(?=\d)|×|\s[-=]\s)",
                                   Pattern::CaseInsensitiveOption);
        // A number in brackets may be a count or a strength, so it is not guessed at.
        static const Pattern bracketed(R"([(\[]\s*\d)");
        const bool isPlain = !entry.contains('"') && names_.find(entry).isEmpty();
        if (isPlain && entry.contains(sum))
            return;
        const QString typed = entry;
        if (isPlain)
            entry.remove(heading).replace(times, " ");
        Phrase phrase(entry);
        if (phrase.atEnd())
            return;
        // Talk may start with "one" too, so only digits show that a card was meant.
        const bool isCounted = Phrase(phrase).number().has_value();
        std::optional<int> count = phrase.count(names_);
        phrase.skip({"a", "an"});
        const std::optional<int> card = phrase.name(names_);
        const QStringList guesses = card ? QStringList() : phrase.guesses(names_);
        const QString unknown = phrase.rest();
        if (card && !count)
            count = phrase.number();
        if (card && phrase.atEnd() && !(isPlain && entry.contains(bracketed)))
            add(*card, count.value_or(1), statement);
        else if (!card && (!guesses.isEmpty() || (isCounted && !unknown.isEmpty())))
            refuseCard(unknown, guesses, statement);
        else if (card || std::ranges::any_of(entry, [](QChar c) { return c.isDigit(); }) || mentionsCard(entry))
            deck_.problems << error(fill(Text::tr("“%1” was not understood. An entry reads like this: %2"),
                                         excerpt(typed), deckText({0, 0}, position_.cards).trimmed()),
                                    statement.line);
        else
            deck_.problems << warning(fill(Text::tr("“%1” names no card, and was not read."), excerpt(typed)),
                                      statement.line);
    }

    [[nodiscard]] bool mentionsCard(const QString& entry) const {
        return std::ranges::any_of(names_.all(),
                                   [&](const QString& name) { return entry.contains(name, Qt::CaseInsensitive); });
    }

    void refuseCard(const QString& name, const QStringList& guesses, const Statement& statement) {
        Problem problem = error(guesses.isEmpty() ? fill(Text::tr("There is no card “%1” (D1)."), excerpt(name))
                                                  : fill(Text::tr("There is no card “%1” (D1). Was %2 meant?"),
                                                         excerpt(name), anyOf(guesses)),
                                statement.line);
        problem.subject = name;
        problem.candidates = guesses;
        deck_.problems << problem;
    }

    void add(int card, int count, const Statement& statement) {
        if (deck_.cards.size() + count > mostDeckCards)
            deck_.problems << error(fill(Text::tr("That is past the limit of %1 cards in a deck."), mostDeckCards),
                                    statement.line);
        else
            deck_.cards += QList<int>(count, card);
    }

    void judge() {
        const int strength = position_.strengthOf(deck_.cards);
        const int limit = position_.deckLimitOf(seat_);
        const int budget = position_.budgetOf(seat_);
        const auto isAffordable = [&](int card) { return position_.cards[card].cost <= budget; };
        if (strength > limit)
            deck_.problems << error(
                fill(Text::tr("The deck's strength is %1, and its limit is %2 (D7)."), strength, limit));
        if (hasErrors(deck_.problems))
            return;
        if (deck_.cards.isEmpty())
            deck_.problems << error(Text::tr("The deck has no cards (D7)."));
        else if (!position_.hasShips(seat_) && std::ranges::none_of(deck_.cards, isAffordable))
            deck_.problems << error(fill(Text::tr("The deck needs a card that costs %1 or less, or its player would "
                                                  "end the first turn with no ship, and be out (P5)."),
                                         budget));
        else if (strength < limit)
            deck_.problems << note(fill(Text::tr("The deck has room for %1 more strength."), limit - strength));
    }

    const Position& position_;
    int seat_;
    Names names_;
    DeckReading deck_;
};

} // namespace

Names namesOfCards(const Cards& cards) {
    Names names(cardNames(cards));
    for (int card = 0; card < cards.size(); ++card)
        for (const QString& alias : {cards[card].id, cards[card].name + "es"})
            if (names.find(alias).isEmpty())
                names.alias(alias, card);
    return names;
}

Addressee addresseeOf(const Position& position) {
    Addressee addressee{position.turn, position.playerNames(), cardNames(position.cards)};
    for (const Ship& ship : position.ships)
        addressee.names << ship.name;
    return addressee;
}

QList<Statement> withRowsWhole(const QList<Statement>& statements, bool (*isCell)(const QString&)) {
    QList<Statement> rows;
    bool followsCell = false;
    for (const Statement& next : statements) {
        const bool isOnLine = !rows.isEmpty() && rows.last().line == next.line && rows.last().message == next.message;
        const bool joins = isOnLine && (followsCell || isCell(next.text));
        if (joins)
            rows.last().text += ", " + next.text;
        else
            rows << next;
        followsCell = !joins && isCell(next.text);
    }
    return rows;
}

DeckReading readDeck(const Position& position, int seat, const QString& text) {
    return DeckReader(position, seat).read(text);
}

QString deckText(const QList<int>& deck, const Cards& cards) {
    QString text;
    for (int card = 0; card < cards.size(); ++card)
        if (const qsizetype count = deck.count(card); count > 0)
            text += fill("%1 %2\n", count, quotedIfNeeded(cards[card].name, keywords()));
    return text;
}

QString deckSummary(const Position& position, int seat, const QList<int>& deck) {
    return fill(Text::tr("%n card(s), strength %1 of %2", nullptr, static_cast<int>(deck.size())),
                position.strengthOf(deck), position.deckLimitOf(seat));
}

int suggestedHandicap(const Position& position, int seat) {
    const int rating = position.players[seat].rating;
    const int gap = std::ranges::max_element(position.players, {}, &Player::rating)->rating - rating;
    const double share = gap / 100.0 * position.settings.handicapStep / 100;
    return rating == 0 ? 0 : std::min(largestDeckStrength, qRound(share * position.settings.deckStrength));
}

} // namespace flagplot::cf
