#include "model/games/station_defense/reading/sheet_check.h"

#include "model/core/name_index.h"
#include "model/core/text.h"
#include "model/games/station_defense/presentation/overlays.h"
#include "model/games/station_defense/presentation/wording.h"
#include "model/games/station_defense/reading/notation.h"
#include "model/games/station_defense/referee/referee.h"

namespace flagplot::sd {
namespace {

/// The lines of the last message that has any which are more than talk, as one. A move is never amended in part.
Statement moveIn(const QList<Statement>& statements, Problems& problems) {
    Statement move;
    for (const Statement& statement : statements) {
        // The order form's own word, with nothing after it.
        if (foldName(statement.text) == "move")
            continue;
        if (const Problem talk = statement.notUnderstood(moveKeywords(), {}); talk.severity != Severity::Error)
            problems << talk;
        else if (move.text.isEmpty() || move.message != statement.message)
            move = statement;
        else
            move.text += ", " + statement.text;
    }
    return move;
}

} // namespace

Addressee addresseeOf(const Position& position) {
    return {.turn = position.turn, .players = {position.players[anarchy].name, position.players[coalition].name}};
}

Result<Move> legalMove(const Position& position, int seat, const QString& text) {
    const Field& field = position.field;
    if (seat != field.mover())
        return error(fill(Text::tr("It is the turn of %1 (A3)."), position.players[field.mover()].name));
    Result<Move> move = text.isEmpty() ? error(Text::tr("No move was found.")) : readMove(text, field.stage);
    if (!move)
        return error(fill(Text::tr("%1 A move reads like this: %2"), move.problems().first().text,
                          examplesFor(position.rules, field.stage).first()));
    if (const Fault fault = judge(position.rules, field, *move))
        return error(fill(Text::tr("“%1” is illegal. %2"), excerpt(text), toText(fault)));
    return move;
}

QJsonObject orderJson(const Move& move) {
    return {{"kind", "move"}, {"move", toText(move)}, {"void", false}};
}

SheetCheck checkSheet(const Position& position, int seat, const QList<Message>& messages) {
    if (messages.isEmpty())
        return {.usage = Text::tr("No move")};
    const Statements read = readStatements(messages, addresseeOf(position), seat);
    SheetCheck check{.problems = read.problems, .misdirected = read.misdirected, .usage = Text::tr("No move")};
    const Statement statement = moveIn(read.list, check.problems);
    const Result<Move> move = legalMove(position, seat, statement.text);
    if (!move) {
        check.refused = true;
        check.problems +=
            from(messages.last().source, {statement.problem(Severity::Error, move.problems().first().text)});
        return check;
    }
    check.orders << CheckedOrder{orderJson(*move), toText(*move)};
    check.passes = move->kind == Move::Kind::Pass;
    check.usage = Text::tr("One legal move");
    if (const QString risk = cautionOf(position, *move); !risk.isEmpty())
        check.problems << statement.problem(Severity::Note, risk);
    check.marks = marksOf(position, *move);
    return check;
}

} // namespace flagplot::sd
