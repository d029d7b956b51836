#include "app/cli/commands.h"
#include "model/campaign/history.h"
#include "model/core/text.h"
#include "model/formats/files.h"
#include "model/lab/simulation.h"
#include "views/command_line/call.h"
#include "views/publish/posts.h"

namespace flagplot::cli {
namespace {

QJsonObject estimateJson(const Estimate& estimate) {
    return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

QJsonObject estimatesJson(const QList<Finding>& findings) {
    QJsonObject json;
    for (const Finding& finding : findings)
        json[finding.name] = estimateJson(finding.estimate);
    return json;
}

QJsonObject trialJson(const Trial& trial) {
    QJsonObject wins;
    for (const Finding& finding : trial.winsBySeat)
        wins[finding.name] = finding.count;
    return {{"games", trial.games},
            {"wins", wins},
            {"shared", trial.shared.count},
            {"unfinished", trial.unfinished.count},
            {"house_rules", QJsonArray::fromStringList(trial.houseRules)},
            {"share_by_seat", estimatesJson(trial.winsBySeat)},
            {"share_by_faction", estimatesJson(trial.winsByFaction)},
            {"turns", estimateJson(trial.turns.estimate)},
            {"score_by_class", estimatesJson(trial.scoreByKind)}};
}

void simulateCampaigns(Call& call) {
    constexpr int most = std::numeric_limits<int>::max();
    std::ignore = call.required("games");
    Experiment experiment{.games = call.number("games", 1, mostGames, 0),
                          .seed = static_cast<quint64>(call.seed()),
                          .rounds = call.number("rounds", 1, mostRounds, Experiment().rounds),
                          .threads = call.number("threads", 1, 256, 0),
                          .houseRules = call.parser.values("house-rule")};
    experiment.houseRules.removeDuplicates();
    if (call.has("csv"))
        call.take(requireReplaceable(call.text("csv")));
    const auto campaign = call.campaign();
    const Game& game = campaign->game();
    QStringList known;
    for (const Ruling& rule : game.houseRules != nullptr ? game.houseRules() : QList<Ruling>())
        known << rule.id;
    for (const QString& rule : std::as_const(experiment.houseRules))
        if (!known.contains(rule))
            call.misuse(known.isEmpty()
                            ? fill(Text::tr("%1 has no house rules."), game.title)
                            : fill(Text::tr("--%1 takes %2, not “%3”."), QString("house-rule"), anyOf(known), rule));
    const LoadedPosition start{&game, call.take(stateAt(*campaign, call.number("turn", 0, most, campaign->turn())))};
    const Result<QList<Trial>> result = call.withProgress(
        Text::tr("Playing"), [&](Progress& progress) { return simulate(start, experiment, progress); });
    if (!result)
        call.refuse(from(campaign->path(), result.problems()));
    const QList<Trial>& trials = *result;
    if (call.has("json")) {
        QJsonObject json = trialJson(trials.last());
        json["seed"] = static_cast<qint64>(experiment.seed);
        if (trials.size() > 1)
            json["without"] = trialJson(trials.first());
        call.print(json);
    } else {
        call.print(captionOf(experiment));
        for (const Measure& measure : measuresOf(trials, start.state->standing().scoreName))
            call.print('\n' + plainText(tableOf(measure, trials)));
    }
    if (call.has("csv"))
        call.take(writeFile(call.text("csv"), csvOf(trials)));
}

} // namespace

QList<Command> labCommands() {
    return {
        {"simulate",
         "CAMPAIGN --games N [--seed N] [--threads N] [--rounds N] [--turn N] [--house-rule ID] [--csv FILE] [--json]",
         Text::tr("Have the computer play many campaigns, with and without house rules."), simulateCampaigns}};
}

} // namespace flagplot::cli
