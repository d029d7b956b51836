#include "model/campaign/campaign_state.h"

#include "model/campaign/resolution.h"
#include "model/campaign/revisions.h"

namespace flagplot {
namespace {

bool readsTheSame(const PendingSheet& a, const PendingSheet& b) {
    const auto reading = [](const Message& it) { return std::tie(it.text, it.source); };
    const auto hints = [](const ReadingHints& it) { return std::tie(it.settled, it.nicknames, it.handles); };
    return std::ranges::equal(a.messages, b.messages, {}, reading, reading) && hints(a.hints) == hints(b.hints);
}

} // namespace

CampaignState::CampaignState(const Store& store, const CampaignState& earlier)
    : path(earlier.path), game(findGame(store.game())), firstTurn(store.revision(firstRevision).turn),
      head(store.head()), version(store.version()), documents(positionDocuments(store, head)),
      details(detailsIn(store, head)), masterSecret(store.secret()) {
    if (game == nullptr)
        throw StoreError{
            fill(Text::tr("This is a campaign of “%1”, which this Flagplot does not play."), excerpt(store.game()))};
    position = documents == earlier.documents ? earlier.position : positionOf(*game, documents);
    standing = position->standing();
    missedTurns = store.tally("missed", standing.seats.size());
    edits = editsOf(store, head, turn());
    link = store.link(turn());
    secret = secretOf(store, turn());
    dice = fixedDiceOf(store, turn(), secret);
    readTurnBefore(store, earlier);
    readSheets(store, earlier);
    if (const Revision last = store.revision(head); last.parent != 0)
        undoText = describe(last, *game);
    if (const Revision child = store.childOf(head); child.id != 0)
        redoText = describe(child, *game);
}

void CampaignState::readTurnBefore(const Store& store, const CampaignState& earlier) {
    const Revision start = turn() == firstTurn ? store.revision(firstRevision) : resolutionOf(store, turn() - 1);
    start_ = {start.id, start.madeAt};
    if (start_ == earlier.start_)
        lastTurn_ = earlier.lastTurn_;
    const QList<Publication> publications = store.publications(turn() - 1);
    isPublished = isLivePublished(store, turn() - 1);
    openedAt = publications.isEmpty() ? store.resolutions(turn() - 1).value(0, start).madeAt : publications.first().at;
    if (!isOver() && details.deadlines.contains(turn()))
        deadline = details.deadlines.at(turn());
    else if (!isOver() && !publications.isEmpty())
        deadline = details.deadlineFrom(openedAt);
}

/// With their answers, and what binds them.
void CampaignState::readSheets(const Store& store, const CampaignState& earlier) {
    QList<QStringList> handles;
    for (int seat = 0; seat < standing.seats.size(); ++seat)
        handles << details.handlesOf(seat);
    for (const ReadingHints& hints : hintsIn(store, head, turn(), handles.size()))
        sheets << PendingSheet{.hints = {hints.settled, hints.nicknames, handles}};
    for (const FiledMessage& filed : sheetsAt(store, head, turn()))
        if (filed.seat >= 0 && filed.seat < sheets.size()) {
            sheets[filed.seat].messages << filed.message;
            sheets[filed.seat].receivedAt = filed.filedAt;
        }
    for (int seat = 0; seat < sheets.size(); ++seat)
        checks_ << (position == earlier.position && readsTheSame(sheets[seat], earlier.sheets[seat])
                        ? earlier.checks_[seat]
                        : Lazy<SheetCheck>());

    for (const Revision& revision : store.lineOf(head, turn()))
        if (const QString question = revision.details["question"].toString(); revision.action == action::answer) {
            answers[question] = revision.details["answer"].toString();
            premises[question] = revision.details["premise"].toString();
        }
    for (Answers* texts : {&answers, &premises})
        std::erase_if(*texts, [](const auto& it) { return it.second.isEmpty(); });
    attempt = fill("%1 %2", timeText(start_.second), store.resolutions(turn()).size());
    if (const QJsonObject bound = store.boundOrders(turn()); bound["attempt"] == attempt)
        boundOrders = bound["orders"].toArray();
}

Result<int> CampaignState::seatOf(const QString& name) const {
    QStringList names;
    for (const Seat& seat : standing.seats) {
        if (sameName(seat.name, name.trimmed()))
            return static_cast<int>(names.size());
        names << seat.name;
    }
    return refusal(fill(Text::tr("There is no player called “%1”. The players are %2."), excerpt(name), allOf(names)));
}

SheetCheck CampaignState::check(int seat) const {
    const PendingSheet& own = sheets[seat];
    return checks_[seat].get([&] {
        return own.isIn() && due().contains(seat) ? position->check(seat, own.messages, own.hints) : SheetCheck{};
    });
}

CampaignState CampaignState::withSheet(int seat, const PendingSheet& sheet, const SheetCheck& check) const {
    CampaignState next = *this;
    next.sheets[seat] = sheet;
    next.questions_ = {};
    std::ignore = (next.checks_[seat] = {}).get([&] { return due().contains(seat) ? check : SheetCheck{}; });
    return next;
}

QList<int> CampaignState::due() const {
    QList<int> seats;
    for (int seat = 0; seat < standing.seats.size() && !isOver(); ++seat)
        if (!standing.seats[seat].out && (standing.mover == everyone || standing.mover == seat))
            seats << seat;
    return seats;
}

QList<int> CampaignState::seatsWithoutSheet() const {
    QList<int> seats = due();
    seats.removeIf([&](int seat) { return sheets[seat].isIn(); });
    return seats;
}

QList<Question> CampaignState::openQuestions() const {
    if (!game->asksQuestions || (!seatsWithoutSheet().isEmpty() && answers.empty()))
        return {};
    return questions_.get([&] {
        const Result<Resolution> resolution = previewTurn(*this, {});
        return resolution ? resolution->openQuestions() : QList<Question>();
    });
}

QList<int> CampaignState::owingAnswers() const {
    QList<int> seats = due();
    seats.removeIf([&](int seat) { return std::ranges::count(openQuestions(), seat, &Question::seat) == 0; });
    return seats;
}

} // namespace flagplot
