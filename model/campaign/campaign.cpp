#include "model/campaign/campaign.h"

#include "model/campaign/revisions.h"

namespace flagplot {
namespace {

constexpr RevisionId firstRevision = 1;

Commit messageCommit(const char* action, const Standing& standing, int seat, const Message& message) {
    return {.turn = standing.turn,
            .action = action,
            .details = {{"player", standing.seats[seat].name}},
            .messages = {{standing.turn, seat, message}}};
}

bool isSame(const PendingSheet& a, const PendingSheet& b) {
    const auto reading = [](const Message& it) { return std::tie(it.text, it.source); };
    const auto hints = [](const ReadingHints& it) { return std::tie(it.settled, it.nicknames, it.handles); };
    return std::ranges::equal(a.messages, b.messages, {}, reading, reading) && hints(a.hints) == hints(b.hints);
}

QJsonArray bindingOrdersOf(const SheetCheck& check) {
    QStringList texts;
    for (const CheckedOrder& order : check.orders)
        if (order.binding)
            texts << order.text;
    texts.sort();
    return QJsonArray::fromStringList(texts);
}

QString boundText() {
    return Text::tr("A question of this turn has gone out, so the moves and purchases of %1 stand as they are. Only a "
                    "GM's edit changes them.");
}

} // namespace

Campaign::Campaign(const QString& path, const std::optional<Snapshot>& snapshot)
    : path_(path), store_(std::make_unique<Store>(path)), game_(findGame(store_->game())),
      masterSecret_(store_->secret()), firstTurn_(store_->revision(firstRevision).turn) {
    if (game_ == nullptr)
        throw StoreError{
            fill(Text::tr("This is a campaign of “%1”, which this Flagplot does not play."), excerpt(store_->game()))};
    if (snapshot)
        now_ = *snapshot;
    else
        store_->readTogether([this] { load(); });
}

Campaign::~Campaign() = default;

Result<std::unique_ptr<Campaign>> Campaign::open(const QString& path, const std::optional<Snapshot>& snapshot) {
    return guarded(path, [&]() -> Result<std::unique_ptr<Campaign>> {
        return std::unique_ptr<Campaign>(new Campaign(path, snapshot));
    });
}

Result<std::unique_ptr<Campaign>> Campaign::create(const QString& path, const LoadedPosition& position,
                                                   const CampaignDetails& details, const QStringList& sheets) {
    const Standing standing = position.state->standing();
    QList<Commit> commits{{.turn = standing.turn, .action = action::create, .documents = documentsOf(*position.state)}};
    commits.first().documents.merge(documentsOf(details));
    for (int seat = 0; seat < sheets.size(); ++seat)
        if (!sheets[seat].isEmpty())
            commits << messageCommit(action::sheet, standing, seat, {.text = sheets[seat]});
    return guarded(path, [&] {
        Store::create(path, position.game->id, SealedDice::newMasterSecret(), commits);
        return open(path);
    });
}

Result<std::unique_ptr<Campaign>> Campaign::createSample(const QString& path, const Game& game) {
    const Sample sample = game.sample();
    const Result<LoadedPosition> position = loadPosition(sample.position);
    if (!position)
        return position.problems();
    return create(path, *position, {.title = sample.title}, sample.sheets);
}

StatePtr Campaign::stateOf(qint64 revision) const {
    const Result<StatePtr> state = game_->load(storedPosition(*store_, revision));
    if (!state)
        throw StoreError{fill(Text::tr("This campaign file is damaged: %1"), state.problems().first().text)};
    return *state;
}

Events Campaign::editsOf(qint64 last, int turn) const {
    Events edits;
    for (const Revision& revision : store_->lineOf(last, turn))
        if (revision.action == action::edit || revision.action == action::fleet)
            edits += store_->events(revision.id);
    return edits;
}

void Campaign::load() {
    const Revision head = store_->revision(store_->head());
    Snapshot now{.head = head.id, .version = store_->version(), .lastRead = now_.lastRead};
    now.documents = positionDocuments(*store_, head.id);
    now.details = detailsIn(*store_, head.id);
    now.state = now.documents == now_.documents ? now_.state : stateOf(head.id);
    now.standing = now.state->standing();
    const int turn = now.standing.turn;
    const qsizetype seats = now.standing.seats.size();
    QList<QStringList> handles;
    for (const QString& handle : std::as_const(now.details.handles))
        handles << (handle.isEmpty() ? QStringList() : QStringList{handle});
    handles.resize(seats);
    for (const ReadingHints& hints : hintsIn(*store_, head.id, turn, seats))
        now.sheets << PendingSheet{.hints = {hints.settled, hints.nicknames, handles}};
    for (const FiledMessage& filed : sheetsAt(*store_, head.id, turn)) {
        if (filed.seat < 0 || filed.seat >= seats)
            continue;
        now.sheets[filed.seat].messages << filed.message;
        now.sheets[filed.seat].receivedAt = filed.filedAt;
    }
    for (const auto& [seat, check] : now_.checks)
        if (now.state == now_.state && isSame(now.sheets[seat], now_.sheets[seat]))
            now.checks[seat] = check;
    now.missed = store_->tally("missed", seats);
    for (const Revision& revision : store_->lineOf(head.id, turn))
        if (revision.action == action::answer) {
            const QString question = revision.details["question"].toString();
            now.answers[question] = revision.details["answer"].toString();
            now.premises[question] = revision.details["premise"].toString();
        }
    std::erase_if(now.answers, [](const auto& answer) { return answer.second.isEmpty(); });
    std::erase_if(now.premises, [](const auto& premise) { return premise.second.isEmpty(); });
    const Revision start = turn == firstTurn_ ? store_->revision(firstRevision) : resolutionOf(*store_, turn - 1);
    now.attempt = fill("%1 %2", timeText(start.madeAt), store_->resolutions(turn).size());
    if (const QJsonObject bound = store_->boundOrders(turn); bound["attempt"] == now.attempt)
        now.boundOrders = bound["orders"].toArray();
    now.link = store_->link(turn);
    now.dice = fixedDiceOf(*store_, turn, SealedDice::turnSecret(masterSecret_, turn, now.link));
    now.edits = editsOf(head.id, turn);
    const QList<Publication> publications = store_->publications(turn - 1);
    now.wasAnnounced = !publications.isEmpty();
    now.openedAt = !publications.isEmpty()
                       ? publications.first().at
                       : store_->resolutions(turn - 1).value(0, store_->revision(firstRevision)).madeAt;
    now.publishedAt = publishedAt(turn - 1);
    now.undoText = head.parent == 0 ? QString() : describe(head, *game_);
    if (const Revision child = store_->childOf(head.id); child.id != 0)
        now.redoText = describe(child, *game_);
    now_ = now;
}

Status Campaign::write(const std::function<void()>& change) {
    Status status = guarded(path_, [&]() -> Status {
        change();
        store_->readTogether([this] { load(); });
        return done;
    });
    if (status)
        Q_EMIT changed();
    return status;
}

Status Campaign::commit(Commit commit) {
    commit.turn = turn();
    return write([&] { store_->commit(now_.version, commit); });
}

Status Campaign::refresh() {
    return guarded(path_, [&] {
        return store_->version() == now_.version && publishedAt(turn() - 1) == now_.publishedAt ? Status(done)
                                                                                                : write([] {});
    });
}

Result<bool> Campaign::refreshUnlessMoved() {
    return guarded(path_, [&]() -> Result<bool> {
        if (positionDocuments(*store_, store_->head()) != now_.documents)
            return false;
        const Status status = refresh();
        return status ? Result<bool>(true) : status.problems();
    });
}

bool Campaign::isPublished(int turn) const {
    const Result<QDateTime> at = guarded(path_, [&] { return Result<QDateTime>(publishedAt(turn)); });
    return at && at->isValid();
}

void Campaign::adopt(const Snapshot& snapshot) {
    now_ = snapshot;
    Q_EMIT changed();
}

QDateTime Campaign::publishedAt(int turn) const {
    for (const Publication& publication : store_->publications(turn))
        if (store_->revision(publication.revision).live)
            return publication.at;
    return {};
}

Result<int> Campaign::seatOf(const QString& name) const {
    QStringList names;
    for (const Seat& seat : standing().seats) {
        if (sameName(seat.name, name.trimmed()))
            return static_cast<int>(names.size());
        names << seat.name;
    }
    return from(path_, {error(fill(Text::tr("There is no player called “%1”. The players are %2."), excerpt(name),
                                   allOf(names)))});
}

const SheetCheck& Campaign::check(int seat) const {
    if (!now_.checks.contains(seat))
        now_.checks[seat] = sheet(seat).isIn() && due().contains(seat)
                                ? state()->check(seat, sheet(seat).messages, sheet(seat).hints)
                                : SheetCheck{};
    return now_.checks[seat];
}

SheetCheck Campaign::checkWith(const Delivery& delivery) const {
    const auto& [seat, messages, filing, hints] = delivery;
    const QList<Message> whole = filing == Filing::Amend ? sheet(seat).messages + messages : messages;
    SheetCheck checked =
        whole.isEmpty() ? SheetCheck() : state()->check(seat, whole, hints.value_or(sheet(seat).hints));
    const auto refuse = [&](const QString& cause) {
        checked.refused = true;
        checked.problems << error(fill(cause, standing().seats[seat].name));
    };
    if (checked.refused)
        return checked;
    if (filing == Filing::Replace && sheet(seat).isIn() && checked.orders.isEmpty() && !checked.passes)
        refuse(Text::tr("There are no orders in this message, so the sheet of %1 stays as it is. To give no orders "
                        "in its place, send “Pass”."));
    else if (!mayBecome(seat, checked))
        refuse(boundText());
    return checked;
}

/// A sheet that the GM has undone since a question went out may be sent again.
bool Campaign::mayBecome(int seat, const SheetCheck& check) const {
    // Format 1 did not note that a question had gone out.
    const bool isBound = now_.boundOrders || (!answers().empty() && !now_.dice.wasResolved);
    const QJsonArray orders = bindingOrdersOf(check);
    return !isBound || orders == bindingOrdersOf(this->check(seat)) ||
           now_.boundOrders.value_or(QJsonArray()).at(seat) == orders;
}

Status Campaign::markAsked() {
    if (now_.boundOrders)
        return done;
    QJsonArray orders;
    for (int seat = 0; seat < standing().seats.size(); ++seat)
        orders << bindingOrdersOf(check(seat));
    return write([&] { store_->bindOrders(now_.version, turn(), {{"attempt", now_.attempt}, {"orders", orders}}); });
}

QList<int> Campaign::due() const {
    QList<int> seats;
    for (int seat = 0; seat < standing().seats.size() && !isOver(); ++seat)
        if (!standing().seats[seat].out && (standing().mover == everyone || standing().mover == seat))
            seats << seat;
    return seats;
}

QList<int> Campaign::seatsWithoutSheet() const {
    QList<int> seats = due();
    seats.removeIf([&](int seat) { return sheet(seat).isIn(); });
    return seats;
}

QDateTime Campaign::deadline() const {
    if (isOver())
        return {};
    if (details().deadlines.contains(turn()))
        return details().deadlines.at(turn());
    return now_.wasAnnounced ? details().deadlineFrom(now_.openedAt) : QDateTime();
}

Status Campaign::requireActive(int seat) const {
    if (isOver())
        return from(path_, {error(Text::tr("This campaign is over."))});
    if (standing().seats[seat].out)
        return from(path_, {error(fill(Text::tr("%1 is out of the game."), standing().seats[seat].name))});
    if (!due().contains(seat))
        return from(path_, {error(fill(Text::tr("Turn %1 belongs to %2, not to %3."), turn(),
                                       standing().seats[standing().mover].name, standing().seats[seat].name))});
    return done;
}

/// A position that would not read back is never stored, since the campaign would then not open.
Status Campaign::requireReadable(const GameState& state) const {
    const Result<StatePtr> again = game_->load(state.toJson());
    return again ? Status(done) : again.problems();
}

Result<QStringList> Campaign::addFleet(int seat, const Message& message) {
    const Result<Enlistment> step = state()->enlist(seat, message.text);
    if (!step)
        return from(message.source, step.problems());
    if (const Status sound = requireReadable(*step->after); !sound)
        return from(message.source, sound.problems());
    Commit change = messageCommit(action::fleet, standing(), seat, message);
    change.documents = documentsOf(*step->after);
    change.events = step->events;
    if (const Status status = commit(change); !status)
        return status.problems();
    return {step->receipt, from(message.source, step.problems())};
}

Result<SheetCheck> Campaign::admit(const Delivery& delivery, bool anyway) const {
    if (delivery.messages.isEmpty()) {
        const SheetCheck checked = checkWith(delivery);
        if (!mayBecome(delivery.seat, checked))
            return from(path_, {error(fill(boundText(), standing().seats[delivery.seat].name))});
        return checked;
    }
    if (const Status active = requireActive(delivery.seat); !active)
        return active.problems();
    if (const Seat seat = standing().seats[delivery.seat]; seat.needsFleet)
        return from(path_, {error(fill(game_->listWords().addFirst, seat.name))});
    const SheetCheck checked = checkWith(delivery);
    const Problems problems = from(delivery.messages.last().source, checked.problems);
    if (checked.refused || (checked.misdirected && !anyway))
        return problems;
    return {checked, problems};
}

Result<QList<SheetCheck>> Campaign::file(const QList<Delivery>& deliveries, bool anyway) {
    Commit change;
    QList<ReadingHints> hints;
    for (const PendingSheet& sheet : std::as_const(now_.sheets))
        hints << sheet.hints;
    QList<SheetCheck> checks;
    QStringList players;
    Problems problems;
    for (const Delivery& delivery : deliveries) {
        const Result<SheetCheck> checked = admit(delivery, anyway);
        if (!checked)
            return checked.problems();
        checks << *checked;
        problems += checked.problems();
        players << standing().seats[delivery.seat].name;
        bool amends = delivery.filing == Filing::Amend && sheet(delivery.seat).isIn();
        if (delivery.hints) {
            hints[delivery.seat] = *delivery.hints;
            change.documents = documentsOf(hints, turn());
        }
        for (const Message& message : delivery.messages)
            change.messages << FiledMessage{turn(), delivery.seat, message, std::exchange(amends, true)};
    }
    change.action = std::ranges::all_of(change.messages, &FiledMessage::amends) ? action::amendment : action::sheet;
    if (change.messages.isEmpty())
        change.action = action::hints;
    change.details = {{"player", players.join(", ")}};
    if (const Status status = deliveries.isEmpty() ? Status(done) : commit(change); !status)
        return status.problems();
    for (qsizetype index = 0; index < checks.size(); ++index)
        if (!deliveries[index].messages.isEmpty())
            now_.checks[deliveries[index].seat] = checks[index];
    if (!answers().empty())
        problems << warning(Text::tr("Questions of this turn have been answered. An answer goes before what a sheet "
                                     "says, until it is withdrawn."));
    return {checks, problems};
}

Result<SheetCheck> Campaign::addSheet(int seat, const Message& message, Filing filing, bool anyway) {
    const Result<QList<SheetCheck>> checks = file({{seat, {message}, filing}}, anyway);
    return checks ? Result<SheetCheck>(checks->first(), checks.problems()) : checks.problems();
}

Result<QList<SheetCheck>> Campaign::addSheets(const QList<Delivery>& deliveries) {
    return file(deliveries, true);
}

Status Campaign::withdrawSheet(int seat) {
    if (!mayBecome(seat, {}))
        return from(path_, {error(fill(boundText(), standing().seats[seat].name))});
    return commit(messageCommit(action::withdrawal, standing(), seat, {}));
}

Status Campaign::edit(const Edit& step, const QString& reason, const std::optional<CampaignDetails>& details) {
    if (reason.trimmed().isEmpty())
        return error(Text::tr("Give a reason: players will see it in the report."));
    if (Status sound = requireReadable(*step.after); !sound)
        return sound;
    const QJsonObject facts{{"reason", reason.simplified()}};
    Commit change{.action = action::edit,
                  .details = facts,
                  .documents = documentsOf(*step.after),
                  .events = Events{{.code = "gm-edit", .arguments = facts}} + step.events};
    if (details)
        change.documents.merge(documentsOf(*details));
    return commit(change);
}

Status Campaign::setDetails(const CampaignDetails& details) {
    return details == now_.details ? Status(done)
                                   : commit({.action = action::details, .documents = documentsOf(details)});
}

Status Campaign::markSeen(int turn) {
    // Nothing that is kept in memory is of a played turn, so there is nothing to read again.
    return guarded(path_, [&]() -> Status {
        store_->markSeen(turn);
        return done;
    });
}

Status Campaign::publish(int turn, const QDateTime& at) {
    if (turn < firstTurn() - 1 || turn >= this->turn())
        return noSuchTurn(turn, this->turn() - 1);
    return write(
        [&] { store_->publish(turn, {turn < firstTurn() ? firstRevision : resolutionOf(*store_, turn).id, at}); });
}

Status Campaign::undo() {
    if (undoText().isEmpty())
        return from(path_, {error(Text::tr("There is nothing to undo."))});
    return write([&] { store_->moveHead(now_.version, store_->revision(store_->revision(now_.head).parent)); });
}

Status Campaign::redo() {
    if (redoText().isEmpty())
        return from(path_, {error(Text::tr("There is nothing to redo."))});
    return write([&] { store_->moveHead(now_.version, store_->childOf(now_.head)); });
}

} // namespace flagplot
