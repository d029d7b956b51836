#include "model/campaign/publication.h"

#include "model/campaign/history.h"
#include "model/campaign/record.h"
#include "model/campaign/seen_turns.h"
#include "model/core/text.h"

namespace flagplot {
namespace {

QDateTime deadlineAfter(const Campaign& campaign, int turn, const QDateTime& now) {
    if (turn != campaign.turn() - 1 || campaign.isOver())
        return {};
    return campaign.now()->deadline.isValid() ? campaign.now()->deadline : campaign.details().deadlineFrom(now);
}

} // namespace

Result<PublicTurn> publicTurn(const Campaign& campaign, int turn, const QDateTime& now) {
    const QDateTime deadline = deadlineAfter(campaign, turn, now);
    const Result<Report> report = reportOf(campaign, turn, everyone, deadline);
    if (!report)
        return report.problems();
    const Result<StatePtr> state = stateAt(campaign, turn + 1);
    const Result<QJsonObject> record = recordOf(campaign, turn);
    Result<QList<Score>> scores = scoresOf(campaign);
    if (!state || !record || !scores)
        return state.problems() + record.problems() + scores.problems();
    scores->removeIf([&](const Score& score) { return score.turn > turn; });
    PublicTurn published{.turn = turn,
                         .report = *report,
                         .picture = sceneOf(campaign, (*state)->knownTo(everyone)).picture,
                         .standing = (*state)->knownTo(everyone)->standing(),
                         .scores = *scores,
                         .record = *record,
                         .deadline = deadline.isValid() ? campaign.details().timeText(deadline) : QString()};
    if (turn >= campaign.firstTurn()) {
        const Result<Scene> happened = whatHappened(campaign, turn, everyone);
        if (!happened)
            return happened.problems();
        published.happened = *happened;
    }
    return published;
}

Result<PlayerTurn> playerTurn(const Campaign& campaign, int turn, int seat, const QDateTime& now) {
    const Result<Report> report = reportOf(campaign, turn, seat, deadlineAfter(campaign, turn, now));
    const Result<StatePtr> state = report ? stateAt(campaign, turn + 1) : report.problems();
    if (!state)
        return state.problems();
    const StatePtr known = (*state)->knownTo(seat);
    PlayerTurn own{known->standing().seats[seat].name, known->guide(seat), *report, sceneOf(campaign, known).picture};
    if (const Standing standing = known->standing(); !standing.winners.isEmpty()) {
        own.guide.allowance = stageText(standing) + '.';
        own.guide.lists.clear();
    }
    for (const ReportLine& line : report->lines)
        if (line.isPrivate)
            own.privateLines << toText(line);
    return own;
}

Problems noteSeen(Campaign& campaign, int turn) {
    if (const Status noted = markSeen(campaign, turn); !noted)
        return {warning(fill(Text::tr("Turn %1 could not be noted as seen. %2"), turn, toText(noted.problems())))};
    return {};
}

} // namespace flagplot
