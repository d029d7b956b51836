#pragma once

#include "model/reading/sheets/interpreter.h"

#include <deque>

namespace flagplot::reading {

/// The orders so far, each with the clause that gave it, so that later words can change them or take them back.
class DraftSheet {
public:
    struct Entry {
        Clause clause;
        Drafts drafts;
        int message = 0;
        int sentence = 0;
        bool isByElimination = false;
        /// Where it stands on the sheet. A correction takes the place of what it corrects, since place can decide.
        std::pair<int, int> place;
    };

    Entry& add(Entry entry);
    /// The latest entries that still have orders, the last first.
    [[nodiscard]] QList<Entry*> latest(qsizetype count);
    /// The latest entry with an order in the same slot, or null.
    [[nodiscard]] Entry* rivalOf(const Draft& draft);
    /// Takes out the orders of an entry that fit, and gives them.
    static Drafts withdraw(Entry& entry, const std::function<bool(const Draft&)>& fits);
    /// The entries of one message.
    [[nodiscard]] QList<Entry*> entriesOf(int message);
    [[nodiscard]] Drafts drafts() const;

private:
    std::deque<Entry> entries_;
    std::map<decltype(Draft().key()), Entry*> bySlot_;
};

/// The ways in which a clause that is no whole order may change an earlier one: "make that F7", "sorry, TIE B".
Clauses patched(const Clause& earlier, const Clause& correction);
/// Whether "cancel…" or "don't…" is about this order.
bool isDeniedBy(const Draft& draft, const Clause& denial, const Scene& scene);

} // namespace flagplot::reading
