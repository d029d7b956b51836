#include "model/reading/clauses/passages.h"

#include <QRegularExpression>

namespace flagplot::reading {

Passages::Passages(const QString& text, const std::vector<Sentence>& sentences, int turn) : text_(text), turn_(turn) {
    for (const Sentence& sentence : sentences) {
        for (size_t at = 0; at < sentence.lexemes.size(); ++at) {
            if (const Lexeme& lexeme = sentence.lexemes[at];
                lexeme.word == Word::Turn && isHeading(sentence.lexemes, at)) {
                headings_[lexeme.start] = lexeme.value;
                namesThisTurn_ = namesThisTurn_ || lexeme.value == turn;
            }
        }
    }
    // With nothing below it, it can only be about all that is above.
    if (const Lexeme last = sentences.empty() ? Lexeme() : sentences.back().lexemes.front();
        last.word == Word::Turn && last.breaks > 1 && sentences.back().lexemes.size() == 1 && !namesThisTurn_)
        std::tie(otherTurn, otherTurnOffset) = std::pair{last.value, last.start};
}

/// "Orders for turn 5:" is one, and "great fight in turn 2" is not.
bool Passages::isHeading(std::span<const Lexeme> sentence, size_t at) const {
    static const QRegularExpression sending(R"(\b(?:orders?|moves?|sheet|late|here|this is|mine|go)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    const Word before = at > 0 ? sentence[at - 1].word : Word::None;
    const Word after = at + 1 < sentence.size() ? sentence[at + 1].word : Word::None;
    const int lead = std::max(sentence.front().start, sentence[at].start - 60);
    const bool isSent = text_.sliced(lead, std::max(0, sentence[at].start - lead)).contains(sending);
    if (after == Word::Colon)
        return true;
    if (before == Word::For)
        return isSent || at == 1 || isSeparator(sentence[at - 2].word) || sentence[at].value == turn_;
    if (isLink(before) ||
        isOneOf(before, {Word::Reason, Word::Then, Word::If, Word::Indefinite, Word::Article, Word::Verb}) ||
        (before == Word::Is && !isSent))
        return false;
    return !isOneOf(after, {Word::Other, Word::Is, Word::Possessive, Word::Me}) &&
           (after != Word::Verb || !sentence[at + 1].isPast);
}

void Passages::date(std::vector<Mention>& sentence) {
    for (Mention& item : sentence)
        if (item.word == Word::Turn && !headings_.contains(item.start))
            item.word = item.value == turn_ ? Word::Now : item.value > turn_ ? Word::Later : Word::Earlier;
}

void Passages::apply(const Sentence& sentence, Clauses& clauses, const Reach& reach, bool hasOrders) {
    if (!isReachFresh_ && (sentence.opensParagraph() || !reach_.isHeading))
        reach_ = {};
    isReachFresh_ = false;
    for (Clause& clause : clauses) {
        if (clause.has(Word::Now) && !isOneOf(reach_.hedge, {Word::If, Word::Not})) {
            section_ = Word::None;
            reach_ = {};
        }
        for (auto heading = headings_.lower_bound(clause.start);
             heading != headings_.end() && heading->first < clause.end; ++heading) {
            const auto [offset, turn] = *heading;
            const bool isWholeMessage = !namesThisTurn_ && !hasOrders && (otherTurn == 0 || otherTurn == turn);
            if (isWholeMessage && otherTurn == 0)
                std::tie(otherTurn, otherTurnOffset) = std::pair{turn, offset};
            section_ = turn == turn_ || isWholeMessage ? Word::None : turn > turn_ ? Word::Later : Word::Earlier;
            reach_ = {};
        }
        clause.isUnderHedge = clause.isUnderHedge || section_ != Word::None || reach_.hedge != Word::None;
        if (clause.hedge == Word::None)
            clause.hedge = section_ != Word::None ? section_ : reach_.hedge;
    }
    if (reach.isOnward && (reach.isHeading || sentence.opensParagraph() || !sentence.isClosed)) {
        reach_ = reach;
        isReachFresh_ = true;
    }
}

} // namespace flagplot::reading
