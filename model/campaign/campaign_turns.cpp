#include "model/campaign/campaign.h"
#include "model/campaign/revisions.h"

/// The part of a campaign that resolves turns, and reads past ones back.
namespace flagplot {
namespace {

std::unique_ptr<Dice> diceFor(const DiceChoice& choice, const SealedDice& sealed) {
    if (choice.source == DiceSource::Entered)
        return std::make_unique<EnteredDice>(choice.faces);
    if (choice.source == DiceSource::SameFace)
        return std::make_unique<SameFaceDice>(choice.faces.first());
    return std::make_unique<SealedDice>(sealed);
}

/// Tells the GM and the sender of the lines of a sheet that gave no order.
Events unreadLines(const SheetCheck& check, int seat, const QString& player) {
    Events events;
    for (const Problem& problem : check.problems)
        if (problem.severity == Severity::Error)
            events << Event{
                .code = "unread", .arguments = {{"player", player}, {"text", problem.text}}, .audience = seat};
    return events;
}

} // namespace

PlayedTurn PlayedTurn::knownTo(int seat) const {
    PlayedTurn known = *this;
    known.before = before->knownTo(seat);
    known.step = {.after = step.after->knownTo(seat), .events = step.events, .publicOrders = step.publicOrders};
    known.step.events.removeIf([&](const Event& event) { return !event.isKnownTo(seat); });
    return known;
}

QByteArray Campaign::commitment(int turn) const {
    return SealedDice::commitment(SealedDice::turnSecret(masterSecret_, turn));
}

Result<Resolution> Campaign::preview(const DiceChoice& choice) const {
    if (isOver())
        return from(path_, {error(Text::tr("This campaign is over."))});
    return guarded(path_, [&]() -> Result<Resolution> {
        const QList<Publication> publications = store_->publications(turn());
        const QString keptSalt = store_->salt(turn());
        if (!choice.salt.isEmpty() && choice.salt != keptSalt && (!keptSalt.isEmpty() || !publications.isEmpty()))
            return from(path_,
                        {error(fill(Text::tr("The salt of turn %1 is settled: %2. Another would roll its dice again."),
                                    turn(), keptSalt.isEmpty() ? Text::tr("it has none") : keptSalt))});

        Resolution resolution{.played = {.game = game_,
                                         .turn = turn(),
                                         .rulesVersion = game_->rulesVersion,
                                         .before = state(),
                                         .edits = edits(),
                                         .repeated = !publications.isEmpty(),
                                         .salt = keptSalt.isEmpty() ? choice.salt : keptSalt,
                                         .commitment = commitment(turn()),
                                         .nextCommitment = commitment(turn() + 1)},
                              .seatsWithoutSheet = awaited(),
                              .basedOn = now_.head};
        PlayedTurn& played = resolution.played;
        KeptRolls kept;
        for (const Publication& publication : publications) {
            resolution.published = store_->events(publication.revision);
            for (const Event& event : std::as_const(resolution.published))
                if (event.faces.size() > kept[event.label].size())
                    kept[event.label] = event.faces;
        }

        QList<QJsonArray> orders;
        Events unread;
        for (int seat = 0; seat < standing().seats.size(); ++seat) {
            QJsonArray& sheet = orders.emplace_back();
            for (const CheckedOrder& order : check(seat).orders)
                sheet << order.json;
            unread += unreadLines(check(seat), seat, standing().seats[seat].name);
        }
        SealedDice sealed(SealedDice::turnSecret(masterSecret_, turn()), turn(), played.salt);
        const std::unique_ptr<Dice> chosen = diceFor(choice, sealed);
        KeptDice dice(kept, *chosen);
        const Result<Step> step = state()->resolve(orders, dice);
        if (!step)
            return from(path_, step.problems());
        played.step = *step;
        played.step.events = unread + step->events;

        const Events& events = played.step.events;
        const auto unknown =
            std::ranges::find_if(events, [](const Event& event) { return event.faces.contains(unknownFace); });
        if (unknown != events.end())
            resolution.question = unknown - events.begin();
        if (const auto* entered = dynamic_cast<const EnteredDice*>(chosen.get());
            entered != nullptr && entered->unused() > 0)
            return from(path_, {error(fill(Text::tr("%1 dice were entered, and this turn needs only %2."),
                                           choice.faces.size(), choice.faces.size() - entered->unused()))});
        played.enteredDice = !choice.faces.isEmpty() || !std::ranges::all_of(events, [&](const Event& event) {
            return sealed.gives(event.label, event.faces);
        });
        return resolution;
    });
}

Status Campaign::finish(const Resolution& resolution) {
    const PlayedTurn& played = resolution.played;
    if (resolution.question)
        return from(path_, {error(fill(Text::tr("Too few dice were entered. The next roll is: %1."),
                                       game_->describe(played.step.events[*resolution.question]).text))});
    if (const Status sound = requireReadable(*played.step.after); !sound)
        return from(path_, sound.problems());
    QJsonArray orders;
    for (const QJsonArray& sheet : played.step.publicOrders)
        orders << sheet;
    Commit change{.turn = played.turn,
                  .action = action::resolve,
                  .details = {{"rules_version", played.rulesVersion},
                              {"entered_dice", played.enteredDice},
                              {"repeated", played.repeated},
                              {"salt", played.salt}},
                  .documents = documentsOf(*played.step.after),
                  .record = toBytes({{"orders", orders}}),
                  .events = played.step.events,
                  .summaries = summariesOf(played.step.after->standing()) + played.step.summaries,
                  .salt = played.salt};
    for (const int seat : resolution.seatsWithoutSheet)
        change.summaries << Summary{"missed", seat};
    return write([&] { store_->commit(resolution.basedOn, change); });
}

Problems Campaign::noSuchTurn(int turn, int last) const {
    if (last < firstTurn())
        return from(path_, {error(Text::tr("No turn has been resolved yet."))});
    return from(
        path_, {error(fill(Text::tr("There is no turn %1 here: choose one from %2 to %3."), turn, firstTurn(), last))});
}

Result<StatePtr> Campaign::stateAt(int turn) const {
    if (turn == this->turn())
        return state();
    if (turn < firstTurn() || turn > this->turn())
        return noSuchTurn(turn, this->turn());
    return guarded(path_, [&]() -> Result<StatePtr> { return stateOf(resolutionOf(*store_, turn).parent); });
}

Result<PlayedTurn> Campaign::played(int turn) const {
    if (turn < firstTurn() || turn >= this->turn())
        return noSuchTurn(turn, this->turn() - 1);
    return guarded(path_, [&]() -> Result<PlayedTurn> {
        const Revision revision = resolutionOf(*store_, turn);
        PlayedTurn played{.game = game_,
                          .turn = turn,
                          .rulesVersion = revision.details["rules_version"].toInt(),
                          .before = stateOf(revision.parent),
                          .step = {.after = stateOf(revision.id), .events = store_->events(revision.id)},
                          .edits = editsOf(turn),
                          .enteredDice = revision.details["entered_dice"].toBool(),
                          .repeated = revision.details["repeated"].toBool(),
                          .salt = revision.details["salt"].toString(),
                          .secret = SealedDice::turnSecret(masterSecret_, turn),
                          .commitment = commitment(turn),
                          .nextCommitment = commitment(turn + 1)};
        for (const auto sheet : fromBytes(store_->record(revision.id)).value("orders").toArray())
            played.step.publicOrders << sheet.toArray();
        return played;
    });
}

Result<QList<HistoryEntry>> Campaign::history() const {
    return guarded(path_, [&]() -> Result<QList<HistoryEntry>> {
        QList<HistoryEntry> entries;
        for (const Revision& revision : store_->allRevisions())
            entries << HistoryEntry{revision.id,        revision.turn,  revision.madeAt,
                                    describe(revision), !revision.live, revision.id == now_.head};
        return entries;
    });
}

Result<Message> Campaign::messageOf(const HistoryEntry& entry) const {
    return guarded(path_, [&]() -> Result<Message> {
        for (const StoredMessage& stored : store_->messagesOfTurn(entry.turn))
            if (stored.revision.id == entry.id)
                return stored.message;
        return from(path_, {error(fill(Text::tr("Entry %1 of the history is no message."), entry.id))});
    });
}

Result<QList<Score>> Campaign::scores() const {
    const Result<StatePtr> opening = stateAt(firstTurn());
    if (!opening)
        return opening.problems();
    return guarded(path_, [&]() -> Result<QList<Score>> {
        QList<Score> scores;
        const auto add = [&](int turn, const Summary& summary) {
            if (scores.isEmpty() || scores.last().turn != turn)
                scores << Score{turn};
            scores.last().medals << summary.facts["medals"].toInt();
            scores.last().points << summary.facts["points"].toInt();
        };
        for (const Summary& summary : summariesOf((*opening)->standing()))
            add(firstTurn() - 1, summary);
        for (const auto& [revision, summary] : store_->summaries("standing"))
            add(revision.turn, summary);
        return scores;
    });
}

} // namespace flagplot
