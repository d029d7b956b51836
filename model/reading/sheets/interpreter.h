#pragma once

#include "model/core/problem.h"
#include "model/reading/clauses/clause.h"
#include "model/reading/words/tables.h"

#include <functional>

namespace flagplot::reading {

/// One of a game's orders, as far as corrections need to know it.
struct Draft {
    /// Its place in the interpreter's own list.
    int order = nobody;
    /// The plain verb for it. Of two drafts for one `slot`, `piece` and `about`, one takes the other's place.
    int verb = verb::None;
    int slot = verb::None;
    int piece = nobody;
    /// The player that it concerns.
    int about = nobody;
    int type = nobody;
    /// Where it goes or aims. For an order to no piece, this is part of its slot.
    Hex hex;
    /// The board had to supply its verb.
    bool isInferred = false;
    int message = 0;
    int line = 0;

    [[nodiscard]] auto key() const { return std::tuple{slot, piece, about, piece == nobody ? hex : Hex{}}; }
};

using Drafts = QList<Draft>;

/// What a clause may mean.
struct Interpretation {
    /// With no `question`, the one option is what it means. With none of either, it is no order.
    QList<Drafts> options;
    QString question;
    /// Whether the board allows every one of them.
    bool isLegal = true;
    /// Its name fits several pieces, of which only one could do it.
    bool isByElimination = false;
    /// Where it is an order to a unit that the player does not have: that order, for the referee to call void.
    Drafts voidOrders;
    /// What "it" means afterwards, where that is not its subject.
    QList<int> madePieces;
    Problems warnings;
    /// Where it is sure, but begins a second order that it leaves open: the question, and how that could be finished.
    QString furtherQuestion;
    QList<Drafts> furtherOptions;

    [[nodiscard]] bool isSure() const { return question.isEmpty() && !options.isEmpty(); }
    static Interpretation sure(const Drafts& drafts, bool isLegal = true) { return {{drafts}, {}, isLegal}; }
    static Interpretation asking(const QString& question, const QList<Drafts>& options = {}) {
        return {options, question};
    }
};

/// A game's part in reading: which of its orders a clause gives on this board.
class Interpreter {
public:
    explicit Interpreter(Scene scene) : scene_(std::move(scene)) {}
    virtual ~Interpreter() = default;

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] virtual const Vocabulary& vocabulary() const = 0;
    /// `text` is the message in which the clause stands. Only the reader decides which drafts count.
    virtual Interpretation interpret(const Clause& clause, const QString& text) = 0;
    /// For "don't…", "cancel…" and "…is over", where the game has an order that says so.
    virtual Interpretation interpretDenial(const Clause& /*clause*/) { return {}; }
    /// As the game writes them, so that they read back.
    [[nodiscard]] virtual QString textOf(const Drafts& drafts) const = 0;
    [[nodiscard]] virtual bool allowsResigning() const { return false; }
    /// Finds the rows of the game's own forms, and blanks their printed words.
    [[nodiscard]] virtual Rows takeForms(QString& /*text*/) const { return {}; }

protected:
    struct Attempt {
        Drafts drafts;
        bool isLegal = true;
    };
    using Attempts = QList<Attempt>;
    /// The ways in which one piece could do what the clause says. `turn` counts the clause's actors from 0.
    using Attempter = std::function<Attempts(int piece, qsizetype turn, qsizetype actors)>;

    /// Tries the clause on each piece that it may be about. It is sure where one way is left for each of its subjects.
    /// With `areGrouped`, a plural means all of its pieces.
    [[nodiscard]] Interpretation forEachActor(const Clause& clause, bool areGrouped, const Attempter& attempt) const;
    [[nodiscard]] Interpretation choose(const Attempts& attempts, const QString& question) const;
    [[nodiscard]] const QList<int>& ownPieces() const;
    /// Where the clause is about a unit that the player does not have, what it calls that; or else nothing.
    [[nodiscard]] static QString strangerIn(const Clause& clause, const QString& text);

private:
    Scene scene_;
    mutable QList<int> ownPieces_;
};

} // namespace flagplot::reading
