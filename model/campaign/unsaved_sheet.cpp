#include "model/campaign/unsaved_sheet.h"

#include "model/campaign/inbox.h"
#include "model/campaign/reports.h"
#include "model/campaign/sheets.h"
#include "model/core/text.h"

namespace flagplot {
namespace {

/// Orders are English in every language.
QString amendmentText(const QStringList& cancelled, const QStringList& given) {
    QString text;
    for (const QString& order : cancelled)
        text += "Cancel: " + order + '\n';
    for (const QString& order : given)
        text += order + '\n';
    return text;
}

} // namespace

QStringList textsOf(const QList<CheckedOrder>& orders) {
    QStringList texts;
    for (const CheckedOrder& order : orders)
        texts << order.text;
    return texts;
}

UnsavedSheet::UnsavedSheet(CampaignStatePtr now, int seat)
    : now_(std::move(now)), seat_(seat), earlier_(now_->sheet(seat).messages), filed_(earlier_.size()),
      hints_(now_->sheet(seat).hints) {}

Message UnsavedSheet::lastMessage() const {
    // The GM's own changes make no sheet late.
    if (text() == written_)
        return {.text = text(), .author = Text::tr("the GM"), .sentAt = sentAt(now_->sheet(seat_))};
    Message received = last_;
    received.text = received_;
    return received_.isEmpty() ? last_ : received.mendedTo(text());
}

QList<Message> UnsavedSheet::messages() const {
    return text().trimmed().isEmpty() ? earlier_ : earlier_ + QList{lastMessage()};
}

SheetCheck UnsavedSheet::check() const {
    const QString textSource = "text";
    QList<Message> labelled = messages();
    for (qsizetype at = 0; at < labelled.size(); ++at)
        labelled[at].source = at < earlier_.size() ? QString() : textSource;
    SheetCheck checked = now_->position->check(seat_, labelled, hints_);
    for (Problem& problem : checked.problems)
        if (std::exchange(problem.source, {}) != textSource && !earlier_.isEmpty())
            problem.line = 0;
    return checked;
}

bool UnsavedSheet::hasNewHints() const {
    const ReadingHints stored = now_->sheet(seat_).hints;
    return hints_.settled != stored.settled || hints_.nicknames != stored.nicknames;
}

bool UnsavedSheet::isChanged() const {
    return replacesFiled_ || messages().size() > filed_ || hasNewHints();
}

Delivery UnsavedSheet::delivery() const {
    const QList<Message> added = replacesFiled_ && messages().isEmpty() ? QList{Message()} : messages().mid(filed_);
    return {.seat = seat_,
            .messages = added,
            .filing = filed_ > 0 || added.isEmpty() ? Filing::Amend : Filing::Replace,
            .hints = hasNewHints() ? std::optional(hints_) : std::nullopt};
}

void UnsavedSheet::replaceWith(const Message& message) {
    earlier_.clear();
    replacesFiled_ = std::exchange(filed_, 0) > 0 || replacesFiled_;
    last_ = message;
    received_ = message.text;
    written_.clear();
}

void UnsavedSheet::receive(const Delivery& delivery) {
    if (delivery.filing == Filing::Replace)
        replaceWith({});
    keepText();
    earlier_ += delivery.messages;
}

void UnsavedSheet::replaceWithOrders(const QString& orders) {
    replaceWith({.text = orders});
    written_ = orders;
}

void UnsavedSheet::rewrite() {
    const QList<Message> all = messages();
    // A change to a message would open its settled doubts again.
    if (all.size() == 1 && hints_.settled.empty()) {
        replaceWith(all.first());
        last_.sentAt = last_.sentAt.isValid() ? last_.sentAt : sentAt(now_->sheet(seat_));
        return;
    }
    const SheetCheck checked = check();
    writeAnew(checked.orders.isEmpty() && checked.passes ? QStringList{"Pass."} : textsOf(checked.orders),
              openDoubts(seat_, all, checked));
}

void UnsavedSheet::keepText() {
    earlier_ = messages();
    last_ = {};
    received_.clear();
    written_.clear();
}

QStringList UnsavedSheet::ordersWith(const QString& amendment) const {
    return textsOf(
        now_->position
            ->check(seat_, amendment.isEmpty() ? earlier_ : earlier_ + QList{Message{.text = amendment}}, hints_)
            .orders);
}

/// The shortest that gives them in that order, since an order's place on the sheet can decide.
QString UnsavedSheet::amendmentFor(const QStringList& wanted) const {
    const QStringList given = ordersWith({});
    const Difference changes = differenceBetween(given, wanted);
    const qsizetype same = std::ranges::mismatch(given, wanted).in1 - given.begin();
    const QString plainest = amendmentText(changes.removed, changes.added);
    for (const QString& amendment :
         {amendmentText({}, changes.added), plainest, amendmentText(given.mid(same), wanted.mid(same))})
        if (ordersWith(amendment) == wanted)
            return amendment;
    return plainest;
}

void UnsavedSheet::setOrders(const QStringList& orders) {
    if (text() != written_)
        keepText();
    written_ = earlier_.isEmpty() ? amendmentText({}, orders) : amendmentFor(orders);
    setText(written_);
    if (earlier_.isEmpty())
        return;
    // Without the order that made a unit, the player's words to that unit would be in doubt.
    const QList<OpenDoubt> before = openDoubts(seat_, earlier_, now_->position->check(seat_, earlier_, hints_));
    const auto isNew = [&](const OpenDoubt& it) {
        return it.span.message < earlier_.size() && std::ranges::count(before, it.id, &OpenDoubt::id) == 0;
    };
    if (std::ranges::any_of(openDoubts(seat_, messages(), check()), isNew))
        writeAnew(orders, before);
}

void UnsavedSheet::writeAnew(QStringList orders, const QList<OpenDoubt>& open) {
    for (const OpenDoubt& doubt : open)
        orders << doubt.words;
    replaceWith({.text = amendmentText({}, orders), .sentAt = sentAt(now_->sheet(seat_))});
    written_ = open.isEmpty() ? text() : QString();
}

Status UnsavedSheet::settle(const OpenDoubt& doubt, const Doubt::Answer& answer) {
    const Result<ReadingHints> hints = withAnswer(*now_->position, messages(), hints_, doubt, answer);
    if (!hints)
        return hints.problems();
    hints_ = *hints;
    // An answer holds for as long as its message stays as it is.
    if (doubt.span.message == earlier_.size())
        keepText();
    return done;
}

QString UnsavedSheet::draft() const {
    QStringList texts;
    for (const Message& message : earlier_.mid(filed_))
        texts << message.text;
    if (texts.isEmpty() && text().isEmpty())
        return {};
    if (filed_ > 0)
        texts.prepend({});
    return (texts << text()).join(draftSeparator);
}

void UnsavedSheet::recover(const QString& draft) {
    if (!draft.startsWith(draftSeparator))
        replaceWith({});
    for (const QString& part : draft.split(draftSeparator)) {
        keepText();
        setText(part);
    }
}

} // namespace flagplot
