#pragma once

#include "model/game/game.h"
#include "model/reading/headings.h"

namespace flagplot {

/// What should be one order: a line, or a part of one that a semicolon or a full stop ends.
struct Statement {
    /// A table's cells are joined by commas.
    QString text;
    int line = 0;
    QString source;
    /// Which of the sheet's messages it is in. Those after the first amend it.
    int message = 0;

    /// At its place.
    [[nodiscard]] Problem problem(Severity severity, const QString& cause) const;
    /// An error if it has a digit or any of the `words` (keywords and names) in it, and otherwise a warning.
    [[nodiscard]] Problem notUnderstood(const QStringList& words, const QString& example) const;
};

struct Statements {
    QList<Statement> list;
    Problems problems;
    bool misdirected = false;
    /// The seat that a heading names, or -1.
    int headedFor = -1;
};

/// The sender's own words, without markup, headings, greetings and signatures.
Statements readStatements(const QList<Message>& messages, const Addressee& addressee, int seat);

/// Whether the sender's own words have a sentence such as "Pass" or "No orders this turn".
bool saysPass(const QString& text);

/// What a sheet starts with, so that it can be told whose it is.
QString sheetHeading(int turn, const QString& player);

/// Whose orders these are: the heading's, the mover's, or theirs for whom most of them are legal.
Guess guessOrders(const GameState& state, const Addressee& addressee, const QString& text);

} // namespace flagplot
