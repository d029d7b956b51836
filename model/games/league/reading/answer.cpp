#include "model/games/league/reading/answer.h"

#include "model/core/name_index.h"
#include "model/core/text.h"
#include "model/games/league/reading/interpreter.h"
#include "model/reading/sheets/sheet_reader.h"
#include "model/reading/words/reply.h"
#include "model/reading/written_name.h"

#include <QRegularExpression>

namespace flagplot::league {
namespace {

using reading::Named;
using reading::Word;

Problem noAnswer(const QString& text) {
    return error(fill(Text::tr("“%1” does not answer this question."), excerpt(text)));
}

/// "Red / Alpha"; or the force or the team alone, where that leaves no doubt.
int forceAmong(const Position& position, const QList<int>& battle, const QList<const Named*>& names) {
    const auto only = [&](const Named* team, const Named* force) {
        QList<int> fits = battle;
        fits.removeIf([&](int index) {
            return (team != nullptr && !team->things[Named::Player].contains(position.forces[index].team)) ||
                   (force != nullptr && !force->things[Named::Enemy].contains(index));
        });
        return fits.size() == 1 ? fits.first() : none;
    };
    if (names.size() != 1)
        return names.size() == 2 ? only(names[0], names[1]) : none;
    const int force = only(nullptr, names[0]);
    return force != none ? force : only(names[0], nullptr);
}

/// G3: "attacker: Ember / Firebrands = 1, Moss = 4".
Result<Order> readResult(const Position& position, Order result, const QList<int>& battle, const QString& text) {
    static const QRegularExpression side(
        R"(\A\s*(?:the\s+)?(?:(auto(?:-resolve)?|dice)[\s.!]*\z|(attacker|defender)s?\b))",
        QRegularExpression::CaseInsensitiveOption);
    static constexpr auto words =
        std::to_array<reading::Phrases>({{Word::Filler, "win,wins,holds,losses,loses,lost,mech,mechs"}});
    static const reading::Vocabulary vocabulary(words);
    const QRegularExpressionMatch match = side.match(text);
    if (!match.hasMatch())
        return noAnswer(text);
    result.stance = match.capturedLength(1) > 0               ? Stance::Auto
                    : sameName(match.captured(2), "attacker") ? Stance::Attacker
                                                              : Stance::Defender;
    const reading::Scene scene = sceneOf(position, reading::nobody, position.forces.size());
    const reading::Lexer lexer(scene, vocabulary);
    const QString losses = text.sliced(match.capturedEnd());
    QList<const Named*> names;
    for (const reading::Lexeme& it : lexer.read(losses)) {
        const bool isMinus = it.word == Word::Number && losses[it.start - 1] == '-';
        if (it.word == Word::Name && it.named->fit == Named::Whole) {
            names << it.named;
        } else if (it.word == Word::Number && !isMinus) {
            const int force = forceAmong(position, battle, std::exchange(names, {}));
            if (force == none)
                return error(fill(
                    Text::tr(
                        "“%1” does not name one force of this battle for each number. Write TEAM / FORCE = LOSSES."),
                    excerpt(text)));
            if (std::ranges::count(result.portions, force, &Portion::whose) > 0)
                return noAnswer(text);
            result.portions << Portion{force, it.value};
        } else if (!isSeparator(it.word) && !isOneOf(it.word, {Word::Filler, Word::Colon, Word::Slash, Word::Stop})) {
            return noAnswer(text);
        }
    }
    return names.isEmpty() ? Result<Order>(result) : noAnswer(text);
}

/// The words that need no more than the question to be understood.
std::optional<Order> readShortAnswer(Order subject, const QString& text) {
    const QString word = foldName(text);
    const auto isOneOf = [&](std::initializer_list<const char*> words) {
        return std::ranges::any_of(words, [&](const char* it) { return word == QLatin1String(it); });
    };
    if (subject.kind == Kind::Strike || subject.kind == Kind::Share)
        return isOneOf({"alone", "none", "nothing", "keep", "keepall", "keepitall"}) ? std::optional(subject)
                                                                                     : std::nullopt;
    if (subject.kind == Kind::Fallback || subject.kind == Kind::Declare)
        return {};
    const bool waives = subject.kind == Kind::Waive;
    std::optional<bool> agrees = reading::yesOrNo(text);
    if (waives ? isOneOf({"waive", "attack"}) : isOneOf({"accept", "permit", "allow", "refuse", "expel", "deny"}))
        agrees = isOneOf({"waive", "accept", "permit", "allow"});
    subject.stance = agrees.value_or(false) ? Stance::Yes : Stance::No;
    return agrees ? std::optional(subject) : std::nullopt;
}

/// The one order of a text, or its doubt.
Result<Order> readOnlyOrder(const Position& position, int seat, const QString& text) {
    Interpreter game(position, seat, position.forces.size());
    const reading::DraftedSheet read = reading::readMessages(game, {{.text = text}});
    if (!read.check.doubts.isEmpty() && read.drafts.isEmpty())
        return error(read.check.doubts.first().question);
    if (read.drafts.size() != 1 || !read.check.doubts.isEmpty())
        return error({});
    return game.orderOf(read.drafts.first());
}

} // namespace

Result<Order> readAnswer(const Position& position, int seat, const Order& subject, const QList<int>& battle,
                         const QString& text) {
    if (subject.kind == Kind::BattleResult)
        return readResult(position, subject, battle, text);
    if (const std::optional<Order> answer = readShortAnswer(subject, text))
        return *answer;
    static const std::map<Kind, QString> heads{{Kind::Strike, "Joint strike"},
                                               {Kind::Fallback, "Fallback"},
                                               {Kind::Declare, "Declare"},
                                               {Kind::Share, "Share"}};
    QStringList readings{text};
    if (const auto head = heads.find(subject.kind); head != heads.end())
        readings << fill("%1 at %2: %3", head->second, inQuotes(position.planets[subject.planet].name),
                         QString(text).replace(';', ','));
    QString cause;
    for (const QString& words : std::as_const(readings)) {
        Result<Order> order = readOnlyOrder(position, seat, words);
        cause = order ? QString() : order.problems().first().text;
        if (!order || order->kind != subject.kind || (order->planet != none && order->planet != subject.planet) ||
            (order->kind != Kind::Strike && order->team != none && order->team != subject.team))
            continue;
        order->planet = subject.planet;
        order->team = order->kind == Kind::Strike ? order->team : subject.team;
        return order;
    }
    return error(noAnswer(text).text + (readings.size() > 1 && !cause.isEmpty() ? ' ' + cause : QString()));
}

} // namespace flagplot::league
