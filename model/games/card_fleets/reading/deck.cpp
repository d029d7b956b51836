#include "model/games/card_fleets/reading/deck.h"

#include "model/core/name_index.h"
#include "model/core/text.h"
#include "model/games/card_fleets/reading/interpreter.h"
#include "model/reading/messages/own_words.h"
#include "model/reading/words/sentences.h"
#include "model/reading/written_name.h"

namespace flagplot::cf {
namespace {

class DeckReader {
public:
    DeckReader(const Position& position, int seat) : position_(position), seat_(seat) {}

    DeckReading read(const QString& text) {
        constexpr qsizetype worthReporting = 100;
        static constexpr auto words = std::to_array<reading::Phrases>(
            {{Word::Filler, "deck,card,cards,count,list,x,copies,copy"}, {Word::Term, "total,strength"}});
        static const reading::Vocabulary vocabulary(words);
        reading::Scene scene = sceneOf(position_, seat_, 0);
        scene.pieces.clear();
        scene.map = {};
        text_ = plainOwnWords(text, deck_.problems, scene.addressee.players + scene.addressee.names);
        const Headings headings = readHeadings(text_, scene.addressee);
        if (headings.player != none && headings.player != seat_)
            deck_.problems << error(fill(Text::tr("This sheet is headed %1, but was given as from %2."),
                                         position_.players[headings.player].name, position_.players[seat_].name),
                                    headings.playerLine);
        const qsizetype known = deck_.problems.size();
        const reading::Lexer lexer(scene, vocabulary);
        const reading::Lexemes lexemes = lexer.read(text_);
        for (size_t first = 0, last = 1; first < lexemes.size() && deck_.problems.size() < worthReporting;
             first = last++) {
            while (last < lexemes.size() && lexemes[last].breaks == 0 && lexemes[last].word != Word::Stop)
                ++last;
            line_ += lexemes[first].breaks;
            readRow(std::span(lexemes).subspan(first, last - first));
        }
        std::ranges::sort(deck_.cards);
        deck_.hasUnreadLines = hasErrors(deck_.problems.mid(known));
        judge();
        return deck_;
    }

private:
    using Word = reading::Word;
    using Words = std::span<const reading::Lexeme>;

    static bool isCard(const reading::Lexeme& it) {
        return it.word == Word::Name && !it.named->things[reading::Named::Type].isEmpty();
    }

    [[nodiscard]] QString typed(Words words) const {
        return text_.sliced(words.front().start, words.back().end - words.front().start);
    }

    /// "Frigate, 2" is one entry, where "2 Scouts, Frigate" is two.
    void readRow(Words row) {
        const auto colon = std::ranges::find(row, Word::Colon, &reading::Lexeme::word);
        if (colon != row.end() && std::none_of(row.begin(), colon, isCard) && std::any_of(colon, row.end(), isCard))
            row = {colon + 1, row.end()};
        const auto numbers = std::ranges::count(row, Word::Number, &reading::Lexeme::word);
        const bool isOneEntry =
            std::ranges::count_if(row, isCard) + std::ranges::count(row, Word::Other, &reading::Lexeme::word) < 2 &&
            numbers < 2;
        const auto parts = [&](const reading::Lexeme& it) {
            return !isOneEntry && (it.word == Word::And || (it.word == Word::Comma && text_[it.start] != '*'));
        };
        for (auto first = row.begin(); first < row.end();) {
            const auto last = std::find_if(first, row.end(), parts);
            if (last > first)
                readEntry({first, last});
            first = last + (last == row.end() ? 0 : 1);
        }
    }

    void readEntry(Words entry) {
        const auto has = [&](Word word) { return std::ranges::count(entry, word, &reading::Lexeme::word); };
        const auto card = std::ranges::find_if(entry, isCard);
        const auto number = std::ranges::find(entry, Word::Number, &reading::Lexeme::word);
        const auto unknown = std::ranges::find(entry, Word::Other, &reading::Lexeme::word);
        if (card == entry.end()) {
            // Talk may have a "one" too, so only figures show that a card was meant.
            if (unknown != entry.end() && std::ranges::any_of(typed(entry), [](QChar c) { return c.isDigit(); }) &&
                has(Word::Term) == 0)
                refuseCard(typed({unknown, unknown + 1}));
            else if ((unknown != entry.end() || number != entry.end()) && has(Word::Term) == 0)
                deck_.problems << warning(
                    fill(Text::tr("“%1” names no card, and was not read."), excerpt(typed(entry))), line_);
            return;
        }
        const QList<int>& cards = card->named->things[reading::Named::Type];
        const auto isHarmless = [&](const reading::Lexeme& it) {
            return &it == &*card || isDeterminer(it.word) ||
                   isOneOf(it.word,
                           {Word::Number, Word::Filler, Word::Comma, Word::Dash, Word::Colon, Word::Stop, Word::Of});
        };
        // A number in brackets may be a count or a strength, so it is not guessed at.
        if (cards.size() > 1 || card->named->fit == reading::Named::Guess)
            refuseCard(typed({card, card + 1}));
        else if (has(Word::Number) > 1 || !std::ranges::all_of(entry, isHarmless))
            deck_.problems << error(fill(Text::tr("“%1” was not understood. An entry reads like this: %2"),
                                         excerpt(typed(entry)), deckText({0, 0}, position_.cards).trimmed()),
                                    line_);
        else if (const int count = number == entry.end() ? 1 : number->value;
                 deck_.cards.size() + count > mostDeckCards)
            deck_.problems << error(fill(Text::tr("That is past the limit of %1 cards in a deck."), mostDeckCards),
                                    line_);
        else
            deck_.cards += QList<int>(count, cards.first());
    }

    void refuseCard(const QString& name) {
        NameIndex names;
        for (int card = 0; card < position_.cards.size(); ++card)
            names.add(position_.cards[card].name, card);
        Problem problem = error(fill(Text::tr("There is no card “%1” (D1)."), excerpt(name)), line_);
        problem.subject = name;
        for (const int card : names.resembling(name).mid(0, 6))
            problem.candidates << position_.cards[card].name;
        if (!problem.candidates.isEmpty())
            problem.text =
                fill(Text::tr("There is no card “%1” (D1). Was %2 meant?"), excerpt(name), anyOf(problem.candidates));
        deck_.problems << problem;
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
    QString text_;
    int line_ = 1;
    DeckReading deck_;
};

} // namespace

DeckReading readDeck(const Position& position, int seat, const QString& text) {
    return DeckReader(position, seat).read(text);
}

QString deckText(const QList<int>& deck, const Cards& cards) {
    QString text;
    for (int card = 0; card < cards.size(); ++card)
        if (const qsizetype count = deck.count(card); count > 0)
            text += fill("%1 %2\n", count, written(cards[card].name));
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
