#include "model/games/station_defense/reading/sheet_check.h"

#include "model/core/text.h"
#include "model/games/station_defense/presentation/overlays.h"
#include "model/games/station_defense/presentation/wording.h"
#include "model/games/station_defense/reading/interpreter.h"
#include "model/games/station_defense/reading/notation.h"
#include "model/games/station_defense/referee/referee.h"
#include "model/reading/sheets/sheet_reader.h"

namespace flagplot::sd {
namespace {

struct MoveReading {
    SheetCheck check;
    std::optional<Move> move;
    /// Where it begins.
    int line = 0;
    QString source;
    /// Why there is no move, where no doubt says so.
    QString fault;
};

/// A later message gives the whole move anew, unless it only corrects a part.
MoveReading readFrom(const Position& position, const QList<Message>& messages, const ReadingHints& hints) {
    constexpr qsizetype mostParts = 200;
    Interpreter game(position);
    const reading::DraftedSheet read = reading::readMessages(game, messages, hints);
    const int message = read.drafts.isEmpty() ? 0 : std::ranges::max(read.drafts, {}, &reading::Draft::message).message;
    reading::Drafts latest = read.drafts;
    latest.removeIf([&](const reading::Draft& it) { return it.message != message; });
    MoveReading result{read.check, {}, latest.value(0).line, messages[message].source};
    if (read.hasOpenDoubts())
        return result;
    result.move = game.moveOf(latest.mid(0, mostParts));
    // A cell in the talk around a whole move is no part of it.
    reading::Drafts plain = latest.mid(0, mostParts);
    plain.removeIf([](const reading::Draft& it) { return it.isInferred; });
    if (std::optional<Move> move = plain.size() < latest.size() ? game.moveOf(plain) : std::nullopt;
        move && move->strides.size() == position.rules.steps() && !judge(position.rules, position.field, *move)) {
        Move whole = result.move.value_or(Move{.kind = Move::Kind::Steps});
        if (!result.move || judge(position.rules, position.field, whole))
            result.move = game.moveOf(plain);
    }
    if (!result.move)
        result.fault = fill(latest.isEmpty() ? Text::tr("No move was found. A move reads like this: %1")
                                             : Text::tr("This is more than one move. A move reads like this: %1"),
                            examplesFor(position.rules, position.field.stage).first());
    return result;
}

QString outOfTurn(const Position& position, int seat) {
    const int mover = position.field.mover();
    return seat == mover ? QString() : fill(Text::tr("It is the turn of %1 (A3)."), position.players[mover].name);
}

/// It fills in what a legal move left out.
QString faultOf(const Position& position, int seat, Move& move) {
    if (seat != position.field.mover())
        return outOfTurn(position, seat);
    const QString text = toText(move);
    const Fault fault = judge(position.rules, position.field, move);
    return fault ? fill(Text::tr("“%1” is illegal. %2"), excerpt(text), toText(fault)) : QString();
}

} // namespace

Result<Move> readMove(const Position& position, const QString& text) {
    const MoveReading read = readFrom(position, {{.text = text}}, {});
    return read.move              ? Result<Move>(*read.move)
           : read.fault.isEmpty() ? errorsIn(read.check.problems)
                                  : Problems{error(read.fault)};
}

Result<Move> legalMove(const Position& position, int seat, const QString& text) {
    Result<Move> move = readMove(position, text);
    const QString fault = move ? faultOf(position, seat, *move) : QString();
    return fault.isEmpty() ? move : error(fault);
}

QJsonObject orderJson(const Move& move) {
    return {{"kind", "move"}, {"move", toText(move)}, {"void", false}};
}

SheetCheck checkSheet(const Position& position, int seat, const QList<Message>& messages, const ReadingHints& hints) {
    if (messages.isEmpty())
        return {.usage = Text::tr("No move")};
    if (const QString fault = outOfTurn(position, seat); !fault.isEmpty())
        return {
            .problems = from(messages.last().source, {error(fault)}), .refused = true, .usage = Text::tr("No move")};
    MoveReading read = readFrom(position, messages, hints);
    SheetCheck& check = read.check;
    Move move = read.move.value_or(Move());
    const QString fault = read.move ? faultOf(position, seat, move) : read.fault;
    check.refused = !read.move || !fault.isEmpty();
    check.passes = !check.refused && move.kind == Move::Kind::Pass;
    check.usage = check.refused ? Text::tr("No move") : Text::tr("One legal move");
    if (!fault.isEmpty())
        check.problems << Problem{Severity::Error, fault, read.line, read.source};
    if (check.refused)
        return check;
    check.orders << CheckedOrder{orderJson(move), toText(move)};
    if (const QString risk = cautionOf(position, move); !risk.isEmpty())
        check.problems << Problem{Severity::Note, risk, read.line, read.source};
    check.marks = marksOf(position, move);
    return check;
}

} // namespace flagplot::sd
