#pragma once

#include "model/reading/sheets/text_reader.h"

namespace flagplot::reading {

/// Puts one message's orders on the sheet, and follows its second thoughts. An order that may have been taken back
/// comes off the sheet, and is an answer to a doubt.
class Corrections {
public:
    Corrections(const QString& text, int message, Interpreter& game, DraftSheet& sheet, TextReading& reading)
        : text_(text), message_(message), game_(game), sheet_(sheet), reading_(reading) {}

    void beginSentence();
    /// Takes note of "actually", "no wait" and "scratch that".
    void notice(const Clause& clause);
    /// An order was asked about and not given, so that a "no" after it takes nothing back.
    void noticeQuestion() { musedIn_ = sentence_ + 1; }
    /// Gives the drafts that went on the sheet.
    Drafts take(const Clause& clause, const Interpretation& meant);
    /// "Make that F7". Nothing, if the clause is no such correction.
    std::optional<Drafts> patch(const Clause& clause);
    /// "Cancel the build on K4". Says whether there was anything that it could mean.
    bool deny(const Clause& clause);

    /// Takes back exactly these orders. Says whether any was there.
    bool withdraw(const Clause& clause, const Drafts& drafts);
    /// "Corvette first". Says whether it has such an order.
    bool putFirst(const Clause& clause);

    /// "Scrap the first one". Says whether the clause points at an order by its place, and has put all in doubt.
    bool doubtByPlace(const Clause& clause);
    [[nodiscard]] bool hasAll(const Drafts& drafts);

    void doubtWhatIsCorrected(const Clause& clause, Query& query);
    /// "…Only if Ember agrees."
    void doubtLastSentence(int start, int end, const QString& question);
    /// "…If that is blocked, G7."
    void doubtRivals(Query& query, const Drafts& alternatives, const Clauses& denials);
    /// A unit is not picked by elimination while a doubt is open about which of those units is meant.
    void doubtEliminations();
    void finish();
    /// This message's.
    [[nodiscard]] Drafts drafts();

private:
    using Entry = DraftSheet::Entry;
    struct Retraction {
        int start = 0;
        int end = 0;
        bool isSure = false;
        Entry* entry = nullptr;
    };

    [[nodiscard]] bool isCorrecting() const { return sentence_ <= correctsUntil_; }
    [[nodiscard]] QList<Entry*> entriesToPatch(const Clause& clause);
    [[nodiscard]] Entry* replacedBy(const Clause& clause, const Drafts& drafts);
    bool denyAll(const Clause& clause);
    [[nodiscard]] Drafts rivalAmong(const Clause& clause, const QList<Drafts>& options);
    bool denyNumbered(const Clause& clause, int number);
    void doubtTheLike(const Clause& clause, const Draft& draft);
    void settleRetraction();
    void replace(Entry& old, const Clause& clause, const Interpretation& meant);
    void moveInto(Query& query, Entry& entry);
    void understand(const Clause& clause);

    const QString& text_;
    int message_;
    Interpreter& game_;
    DraftSheet& sheet_;
    TextReading& reading_;
    int sentence_ = 0;
    int correctsUntil_ = 0;
    int musedIn_ = 0;
    /// What stood last on the sheet when the second thoughts began.
    Entry* corrected_ = nullptr;
    std::optional<Retraction> retraction_;
};

} // namespace flagplot::reading
