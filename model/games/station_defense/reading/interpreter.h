#pragma once

#include "model/games/station_defense/orders.h"
#include "model/reading/sheets/interpreter.h"

namespace flagplot::sd {

Addressee addresseeOf(const Position& position);

/// Which part of a move a clause gives. A move may take several clauses. The position must outlive it.
class Interpreter final : public reading::Interpreter {
public:
    explicit Interpreter(const Position& position);

    [[nodiscard]] const reading::Vocabulary& vocabulary() const override;
    reading::Interpretation interpret(const reading::Clause& clause, const QString& text) override;
    [[nodiscard]] QString textOf(const reading::Drafts& drafts) const override;
    [[nodiscard]] bool allowsResigning() const override { return true; }

    /// The parts as one move, or nothing if they are of several.
    [[nodiscard]] std::optional<Move> moveOf(const reading::Drafts& drafts) const;

private:
    using Clause = reading::Clause;
    using Interpretation = reading::Interpretation;

    Interpretation part(const Move& move, int kind, int module = none);
    Interpretation steps(const Clause& clause);
    Interpretation placing(const Clause& clause);
    Interpretation act(const Clause& clause);
    [[nodiscard]] QList<Act> actsOf(const Clause& clause, Hex module, const QList<Hex>& cells) const;

    const Position& position_;
    const Field& field_;
    std::vector<Move> parts_;
    bool announcesPortal_ = false;
};

} // namespace flagplot::sd
