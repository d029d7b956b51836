#include "model/campaign/campaign.h"
#include "model/campaign/record.h"
#include "model/campaign/revisions.h"
#include "model/game/position_json.h"

#include <QCryptographicHash>
#include <QtEndian>

/// The part of a campaign that resolves turns, and reads past ones back.
namespace flagplot {
namespace {

constexpr int longestAnswer = 2000;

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
            events << Event{.code = "unread",
                            .arguments = {{"player", player}, {"text", problem.text}},
                            .audience = Audience::of(seat)};
    return events;
}

Problems refusalOf(const SheetCheck& check, const QString& player) {
    return Problems{error(
               fill(Text::tr("The sheet of %1 cannot be played as it now stands. Mend it, or withdraw it."), player))} +
           errorsIn(check.problems);
}

/// Says whether it gave any answer that had not been given.
bool answerForComputers(const QList<Question>& questions, const QList<int>& computers, Answers& answers) {
    bool answered = false;
    for (const Question& question : questions)
        if (computers.contains(question.seat) &&
            std::exchange(answers[question.id], question.suggestion) != question.suggestion)
            answered = true;
    return answered;
}

/// Blanks the answers whose premises no longer hold, which opens their questions again. Says whether there were any.
bool blankOutdated(const Answers& present, const Answers& premises, Answers& answers) {
    bool blanked = false;
    for (const auto& [id, premise] : present)
        if (premises.contains(id) && premises.at(id) != premise && !std::exchange(answers[id], {}).isEmpty())
            blanked = true;
    return blanked;
}

} // namespace

PlayedTurn PlayedTurn::knownTo(int seat) const {
    PlayedTurn known = *this;
    known.before = before->knownAfterPlayTo(seat);
    known.result = {.after = result.after->knownTo(seat),
                    .events = result.events,
                    .publicOrders = result.publicOrders,
                    .answers = result.answers};
    for (Events* events : {&known.result.events, &known.edits})
        events->removeIf([&](const Event& event) { return !event.isKnownTo(seat); });
    return known;
}

QByteArray Campaign::secretOf(int turn) const {
    return SealedDice::turnSecret(masterSecret_, turn, turn == this->turn() ? now_.link : store_->link(turn));
}

QByteArray Campaign::commitment(int turn) const {
    const auto secret = guarded(path_, [&] { return Result<QByteArray>(secretOf(turn)); });
    return secret ? SealedDice::commitment(*secret) : QByteArray();
}

quint64 Campaign::computerSeed(int seat) const {
    const QByteArray label = fill("computer %1 %2 ", turn(), seat).toUtf8();
    return qFromBigEndian<quint64>(
        QCryptographicHash::hash(label + masterSecret_ + now_.link, QCryptographicHash::Sha256).constData());
}

Result<Resolution> Campaign::preview(const DiceChoice& choice) const {
    return resolveWith(choice, {}, answers(), now_.premises);
}

const QList<Question>& Campaign::openQuestions() const {
    if (!now_.questions) {
        now_.questions.emplace();
        if (game_->asksQuestions && (seatsWithoutSheet().isEmpty() || !answers().empty()))
            if (const Result<Resolution> resolution = preview({}))
                return now_.questions.emplace(resolution->openQuestions());
    }
    return *now_.questions;
}

QList<int> Campaign::owingAnswers() const {
    QList<int> seats = due();
    seats.removeIf([&](int seat) { return std::ranges::count(openQuestions(), seat, &Question::seat) == 0; });
    return seats;
}

/// `sheets` stand in for those that are filed.
Result<Resolution> Campaign::resolveWith(const DiceChoice& choice, const std::map<int, SheetCheck>& sheets,
                                         Answers answers, const Answers& premises) const {
    if (isOver())
        return from(path_, {error(Text::tr("This campaign is over."))});
    return guarded(path_, [&]() -> Result<Resolution> {
        const FixedDice& fixed = now_.dice;
        if (!choice.salt.isEmpty() && choice.salt != fixed.salt && isSaltFixed())
            return from(path_,
                        {error(fill(Text::tr("The salt of turn %1 is settled: %2. Another would roll its dice again."),
                                    turn(), fixed.salt.isEmpty() ? Text::tr("it has none") : fixed.salt))});

        Resolution resolution{.played = {.game = game_,
                                         .turn = turn(),
                                         .rulesVersion = game_->rulesVersion,
                                         .before = state(),
                                         .edits = edits(),
                                         .repeated = fixed.seen.has_value(),
                                         .salt = fixed.salt.isEmpty() ? choice.salt : fixed.salt,
                                         .commitment = commitment(turn())},
                              .published = fixed.seen.value_or(Events()),
                              .seatsWithoutSheet = seatsWithoutSheet(),
                              .basedOn = now_.version};
        PlayedTurn& played = resolution.played;

        QList<QJsonArray> orders;
        Events unread;
        for (int seat = 0; seat < standing().seats.size(); ++seat) {
            const SheetCheck& checked = sheets.contains(seat) ? sheets.at(seat) : check(seat);
            if (checked.refused)
                return refusalOf(checked, standing().seats[seat].name);
            resolution.seatsWithoutSheet.removeIf([&](int absent) { return sheets.contains(absent); });
            QJsonArray& sheet = orders.emplace_back();
            for (const CheckedOrder& order : checked.orders)
                sheet << order.json;
            unread += unreadLines(checked, seat, standing().seats[seat].name);
        }
        SealedDice sealed(secretOf(turn()), turn(), played.salt);
        std::unique_ptr<Dice> chosen;
        const auto run = [&] {
            chosen = diceFor(choice, sealed);
            KeptDice dice(fixed.rolls, *chosen);
            return state()->resolve(orders, answers, dice);
        };
        Result<TurnResult> step = run();
        while (step && (blankOutdated(step->premises, premises, answers) ||
                        answerForComputers(step->questions, details().computers, answers)))
            step = run();
        if (!step)
            return from(path_, step.problems());
        played.result = *step;
        played.result.events = unread + step->events;
        for (Question& question : played.result.questions)
            if (answers.contains(question.id) && answers[question.id].isEmpty() && premises.contains(question.id))
                question.refusal = fill(Text::tr("“%1” was answered before things changed. Answer again."),
                                        excerpt(now_.answers.at(question.id)));

        const Events& events = played.result.events;
        const auto unknown =
            std::ranges::find_if(events, [](const Event& event) { return event.faces.contains(unknownFace); });
        if (unknown != events.end())
            resolution.question = unknown - events.begin();
        Problems notes;
        if (choice.source != DiceSource::Sealed && !fixed.rolls.empty())
            notes << warning(
                fill(Text::tr("Turn %1 has been resolved before, and keeps the rolls that it made. Entered "
                              "dice go only to new rolls."),
                     turn()));
        if (const auto* entered = dynamic_cast<const EnteredDice*>(chosen.get());
            entered != nullptr && entered->unused() > 0 && step->questions.isEmpty())
            return from(path_, Problems{error(fill(Text::tr("%1 dice were entered, and this turn needs only %2."),
                                                   choice.faces.size(), choice.faces.size() - entered->unused()))} +
                                   notes);
        const Events rolls = rollsIn(events);
        for (int index = 0; index < rolls.size(); ++index) {
            const Event& roll = rolls[index];
            const bool isKept =
                fixed.rolls.contains(roll.label) && fixed.rolls.at(roll.label).size() >= roll.faces.size();
            if ((choice.source != DiceSource::Sealed && !isKept) || !sealed.gives(roll.label, roll.faces))
                played.enteredRolls << index;
        }
        return {resolution, from(path_, notes)};
    });
}

Status Campaign::answer(const QString& question, const QString& text, const DiceChoice& dice) {
    if (text.trimmed().isEmpty() && answers().contains(question))
        return commit({.action = action::answer, .details = {{"question", question}}});
    Answers tried = answers();
    tried[question] = text.simplified();
    if (text.size() > longestAnswer)
        return from(path_,
                    {error(fill(Text::tr("That is past the limit of %1 characters for an answer."), longestAnswer))});
    Answers premises = now_.premises;
    premises.erase(question);
    const Result<Resolution> resolution = resolveWith(dice, {}, tried, premises);
    if (!resolution)
        return resolution.problems();
    const TurnResult& step = resolution->played.result;
    const auto open = std::ranges::find(step.questions, question, &Question::id);
    if (open != step.questions.end())
        return from(path_,
                    {error(open->refusal.isEmpty() ? fill(Text::tr("That does not answer the question: %1"), open->text)
                                                   : open->refusal)});
    if (!step.answers.contains(question))
        return from(path_, {error(fill(Text::tr("Turn %1 asks no question “%2”."), turn(), excerpt(question)))});
    QJsonObject details{{"question", question}, {"answer", tried[question]}};
    if (step.premises.contains(question))
        details["premise"] = step.premises.at(question);
    const Status asked = markAsked();
    return asked ? commit({.action = action::answer, .details = details, .salt = resolution->played.salt}) : asked;
}

Status Campaign::play(int seat, const Message& message, const DiceChoice& dice) {
    const Result<SheetCheck> checked = admit({seat, {message}}, false);
    const Result<Resolution> resolution =
        checked ? resolveWith(dice, {{seat, *checked}}, answers(), now_.premises) : checked.problems();
    if (!resolution)
        return resolution.problems();
    if (resolution->openQuestions().isEmpty()) {
        const Status stored = store(*resolution, {{turn(), seat, message}});
        return stored ? Status(done, checked.problems() + stored.problems()) : stored;
    }
    const Status filed = commit({.action = action::sheet,
                                 .details = {{"player", standing().seats[seat].name}},
                                 .messages = {{turn(), seat, message}},
                                 .salt = resolution->played.salt});
    return filed ? Status(done, checked.problems()) : filed;
}

Status Campaign::finish(const Resolution& resolution) {
    return store(resolution, {});
}

Status Campaign::store(const Resolution& resolution, const QList<FiledMessage>& messages) {
    const PlayedTurn& played = resolution.played;
    if (resolution.question)
        return from(path_, {error(fill(Text::tr("Too few dice were entered. The next roll is: %1."),
                                       game_->describe(played.result.events[*resolution.question]).text))});
    Problems open;
    for (const Question& question : played.result.questions)
        open << error(fill(Text::tr("The turn stops at an open question, “%1”: %2"), question.id, question.text));
    if (!open.isEmpty())
        return from(path_, open);
    if (const Status sound = requireReadable(*played.result.after); !sound)
        return from(path_, sound.problems());
    QJsonArray orders;
    for (const QJsonArray& sheet : played.result.publicOrders)
        orders << sheet;
    const QByteArray inputs = toBytes({{"orders", orders}, {"answers", toJson(played.result.answers)}});
    Commit change{.turn = played.turn,
                  .action = action::resolve,
                  .details = {{"rules_version", played.rulesVersion},
                              {"entered_dice", !played.enteredRolls.isEmpty()},
                              {"entered_rolls", each(played.enteredRolls, std::identity())},
                              {"repeated", played.repeated},
                              {"salt", played.salt}},
                  .documents = documentsOf(*played.result.after),
                  .record = inputs,
                  .events = played.result.events,
                  .summaries = summariesOf(played.result.after->standing()) + played.result.summaries,
                  .messages = messages,
                  .salt = played.salt,
                  .nextLink = SealedDice::link(masterSecret_, secretOf(played.turn), inputs),
                  .backUpFirst = true};
    for (const int seat : resolution.seatsWithoutSheet)
        change.summaries << Summary{"missed", seat};
    const Status stored = write([&] {
        keepNextTurn(change);
        store_->commit(resolution.basedOn, change);
    });
    return stored ? Status(done, from(path_, keptSheetsNotice())) : stored;
}

/// Takes up what was in for the next turn when the GM went back to mend this one.
void Campaign::keepNextTurn(Commit& resolution) const {
    const int next = resolution.turn + 1;
    const RevisionId left = store_->newestOf(next);
    if (left == 0)
        return;
    // The computer writes again, for the position as it now is.
    for (const FiledMessage& filed : sheetsAt(*store_, left, next))
        if (!details().computers.contains(filed.seat))
            resolution.messages << filed;
    CampaignDetails then = detailsIn(*store_, left);
    CampaignDetails kept = details();
    kept.deadlines.insert(then.deadlines.extract(next));
    kept.forewords.insert(then.forewords.extract(resolution.turn));
    resolution.documents.merge(documentsOf(kept));
    QList<ReadingHints> hints = hintsIn(*store_, left, next, now_.sheets.size());
    for (int seat = 0; seat < hints.size(); ++seat)
        for (const auto& [word, unit] : sheet(seat).hints.nicknames)
            hints[seat].nicknames[word] = unit;
    resolution.documents.merge(documentsOf(hints, next));
}

Problems Campaign::keptSheetsNotice() const {
    QStringList players;
    Problems problems;
    for (const int seat : due()) {
        if (sheet(seat).isIn())
            players << standing().seats[seat].name;
        for (const Problem& problem : check(seat).problems)
            if (problem.severity != Severity::Note)
                problems << warning(fill("%1: %2", players.last(), problem.text));
    }
    if (!players.isEmpty())
        problems.prepend(warning(fill(Text::tr("The orders that %1 had sent for turn %2 were kept, and checked "
                                               "against the position as it now is."),
                                      allOf(players), turn())));
    return problems;
}

Status Campaign::recover(const QJsonObject& record) {
    const Result<Events> events = replayRecord(record);
    if (!events)
        return events.problems();
    const int lost = record["turn"].toInt();
    const QByteArray link = QByteArray::fromHex(record["link"].toString().toLatin1());
    if (record["next_commitment"] !=
        QString(SealedDice::commitment(SealedDice::turnSecret(masterSecret_, lost + 1, link)).toHex()))
        return error(Text::tr("This is not the record of a turn of this campaign."));
    if (lost < turn())
        return error(fill(Text::tr("Turn %1 is resolved in this campaign. Undo it first."), lost));
    return write([&] {
        if (link != store_->link(lost + 1) && !store_->link(lost + 1).isEmpty() && !store_->seen(lost + 1).isEmpty())
            throw StoreError{
                fill(Text::tr("Players have seen turn %1 with other dice than this record commits to."), lost + 1)};
        store_->recover({.turn = lost,
                         .action = action::resolve,
                         .events = *events,
                         .salt = record["salt"].toString(),
                         .nextLink = link});
    });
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
        if (std::pair{revision.id, revision.madeAt} == now_.lastRead.first)
            return now_.lastRead.second;
        PlayedTurn played{.game = game_,
                          .turn = turn,
                          .rulesVersion = revision.details["rules_version"].toInt(),
                          .before = stateOf(revision.parent),
                          .result = {.after = revision.id == now_.head ? state() : stateOf(revision.id),
                                     .events = store_->events(revision.id)},
                          .edits = editsOf(revision.parent, turn),
                          .repeated = revision.details["repeated"].toBool(),
                          .salt = revision.details["salt"].toString(),
                          .secret = secretOf(turn),
                          .commitment = SealedDice::commitment(secretOf(turn)),
                          .nextCommitment = SealedDice::commitment(secretOf(turn + 1)),
                          .nextLink = store_->link(turn + 1)};
        played.enteredRolls = enteredRollsOf(revision.details, rollsIn(played.result.events).size());
        const QJsonObject inputs = fromBytes(store_->record(revision));
        played.result.answers = readAnswers(inputs["answers"].toObject());
        for (const auto sheet : inputs["orders"].toArray())
            played.result.publicOrders << sheet.toArray();
        now_.lastRead = {{revision.id, revision.madeAt}, played};
        return played;
    });
}

Result<QList<HistoryEntry>> Campaign::history() const {
    return guarded(path_, [&]() -> Result<QList<HistoryEntry>> {
        QList<HistoryEntry> entries;
        for (const Revision& revision : store_->allRevisions())
            entries << HistoryEntry{revision.id,     revision.turn,
                                    revision.madeAt, describe(revision, *game_),
                                    !revision.live,  revision.id == now_.head};
        return entries;
    });
}

Result<Message> Campaign::messageOf(const HistoryEntry& entry) const {
    return guarded(path_, [&]() -> Result<Message> {
        const QList<FiledMessage> messages = store_->messages(entry.id);
        QStringList texts;
        for (const FiledMessage& filed : messages)
            texts << filed.message.text;
        if (!messages.isEmpty())
            return messages.size() == 1 ? messages.first().message : Message{.text = texts.join("\n\n")};
        return from(path_, {error(fill(Text::tr("Entry %1 of the history is no message."), entry.id))});
    });
}

Result<QList<Score>> Campaign::scores() const {
    const Result<StatePtr> opening = stateAt(firstTurn());
    if (!opening)
        return opening.problems();
    return guarded(path_, [&]() -> Result<QList<Score>> {
        QList<Score> scores;
        for (const Summary& summary :
             summariesOf((*opening)->knownTo(everyone)->standing()) + store_->summaries("standing")) {
            if (summary.seat == 0)
                scores << Score{firstTurn() - 1 + static_cast<int>(scores.size())};
            scores.last().scores << summary.facts["medals"].toInt();
            scores.last().strengths << summary.facts["points"].toInt();
        }
        if (scores.last().turn < turn() - 1)
            throw damaged();
        return scores;
    });
}

} // namespace flagplot
