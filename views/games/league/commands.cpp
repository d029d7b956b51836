#include "model/campaign/reports.h"
#include "model/core/text.h"
#include "model/formats/json_document.h"
#include "model/game/position_json.h"
#include "model/games/league/maps.h"
#include "model/games/league/position_json.h"
#include "model/games/league/referee/lone_contest.h"
#include "model/games/league/rules/odds.h"
#include "views/command_line/call.h"
#include "views/games/league/ui.h"

namespace flagplot::league {
namespace {

using cli::Call;

void startLeague(Call& call) {
    const QStringList names = call.parser.positionalArguments();
    if (names.size() < 2 || names.size() > limits::players)
        call.refuse({error(fill(Text::tr("A league has from 2 to %1 teams."), limits::players))});
    const int planets = call.number("planets", fewestPlanetsEach, mostPlanetsEach, usualPlanetsEach);
    call.printOpening(generatedPosition(static_cast<int>(names.size()), planets, call.seed()), readPosition);
}

LoneContest contestOf(Call& call) {
    const QString source = cli::sourceName(call.argument(0));
    const JsonDocument document = call.take(
        JsonDocument::parse(call.take(call.bytes(call.argument(0), limits::textBytes, Text::tr("a contest"))), source));
    const Result<LoneContest> read = readLoneContest(document.object());
    if (!read)
        call.refuse(document.locate(read.problems()));
    call.report(document.locate(read.problems()));
    LoneContest contest = *read;
    for (const QString& answer : call.parser.values("answer")) {
        if (!answer.contains('='))
            call.misuse(Text::tr("--answer takes a question's id, an equals sign and the answer."));
        contest.answers[answer.section('=', 0, 0).trimmed()] = answer.section('=', 1);
    }
    return contest;
}

Outcome settled(Call& call, const LoneContest& contest) {
    EnteredDice entered(call.faces());
    Outcome outcome = settle(contest, call.has("dice") ? &entered : nullptr);
    Problems problems;
    if (outcome.awaitsDice())
        problems << error(Text::tr("Too few dice were entered."));
    else if (entered.unused() > 0 && outcome.questions().isEmpty())
        problems << error(Text::tr("More dice were entered than this contest needs."));
    for (const Question& question : outcome.questions())
        if (!question.refusal.isEmpty())
            problems << error(fill("%1: %2", question.id, question.refusal));
    if (!problems.isEmpty())
        call.refuse(from(cli::sourceName(call.argument(0)), problems));
    for (const auto& [id, text] : contest.answers)
        if (!outcome.answers.contains(id))
            call.report(
                {warning(fill(Text::tr("The contest has not asked “%1”, so that answer was not used."), excerpt(id)))});
    return outcome;
}

void runContest(Call& call) {
    const Outcome outcome = settled(call, contestOf(call));
    QStringList report;
    for (const ReportLine& line : linesOf(outcome, outcome.contests.first()))
        report << (line.ruling.isEmpty() ? toText(line) : fill("%1 (%2)", toText(line), line.ruling));
    QStringList listing;
    QJsonArray decisions;
    for (const Decision& decision : outcome.decisions) {
        const Question& question = decision.question;
        const bool open = decision.source == Decision::Source::Open;
        const QString who = question.seat < 0 ? Text::tr("the GM") : outcome.after.players[question.seat].name;
        QStringList options = mapped(question.options, &Question::Option::answer);
        if (!question.example.isEmpty() && !options.contains(question.example))
            options << question.example;
        decisions << compact({{"id", question.id},
                              {"for", who},
                              {"text", question.text},
                              {"ruling", question.ruling},
                              {"options", QJsonArray::fromStringList(options)},
                              {"open", open},
                              {"answer", decision.answer}});
        listing << (open ? fill(Text::tr("%1, for %2, is open: %3 [%4]"), question.id, who, question.text,
                                options.join(" | "))
                         : fill(Text::tr("%1, for %2: %3 [%4]"), question.id, who, decision.answer,
                                options.join(" | ")));
    }
    if (call.has("json"))
        call.print(QJsonObject{{"settled", outcome.questions().isEmpty()},
                               {"owner", outcome.after.players.value(outcome.after.planets.first().owner).name},
                               {"report", QJsonArray::fromStringList(report)},
                               {"decisions", decisions}});
    else
        call.print(report.join('\n') + "\n\n" + listing.join('\n'));
}

void showBattleOdds(Call& call) {
    const auto mechs = [&](int index, int least) {
        bool isNumber = false;
        const int count = call.argument(index).toInt(&isNumber);
        if (!isNumber || count < least || count > mostMechs)
            call.misuse(fill(Text::tr("“%1” is not a number of mechs from %2 to %3."), excerpt(call.argument(index)),
                             least, mostMechs));
        return count;
    };
    const int attackers = mechs(0, 1);
    const int defenders = mechs(1, 0);
    const BattleOdds odds = battleOdds(attackers, defenders);
    if (call.has("json"))
        call.print(QJsonObject{{"attacker_wins", odds.attackerWins},
                               {"attacker_losses", odds.attackerLoses},
                               {"defender_losses", odds.defenderLoses}});
    else
        call.print(oddsText(attackers, defenders));
}

} // namespace

QList<cli::Command> commands() {
    return {{"league start", "[--seed N] [--planets N] [--house-rule ID] TEAM...",
             Text::tr("Print an opening position of League for these teams, for new."), startLeague},
            {"league contest", "CONTEST.json [--answer ANSWER] [--dice FACES] [--json]",
             Text::tr("Settle one planet under attack, with no campaign."), runContest},
            {"odds battle", "ATTACKERS DEFENDERS [--json]", Text::tr("Give the exact chances of a League battle."),
             showBattleOdds}};
}

} // namespace flagplot::league
