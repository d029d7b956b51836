#include "model/reading/sheets/account.h"

#include "model/core/text.h"

#include <QCryptographicHash>

namespace flagplot::reading {
namespace {

constexpr int mostDoubts = 200;
constexpr int mostRemarks = 40;

} // namespace

Account::Account(const QString& text, int message)
    : text_(text), message_(message),
      digest_(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex().left(10)), kinds_(text.size()) {
    for (qsizetype at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        lineStarts_.push_back(static_cast<int>(at) + 1);
}

void Account::mark(Span::Kind kind, int start, int end) {
    static constexpr std::array ranks{0, 2, 1, 3};
    for (int at = start; at < end; ++at)
        if (ranks.at(static_cast<size_t>(kind)) > ranks.at(static_cast<size_t>(kinds_[at])))
            kinds_[at] = kind;
}

int Account::lineAt(int offset) const {
    return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin()) + 1;
}

Doubt Account::doubtAbout(int start, int end) const {
    return {.id = fill("%1-%2-%3", digest_, start, end),
            .span = {Span::Kind::Doubt, message_, start, end - start},
            .line = lineAt(start)};
}

bool Account::isFull(bool ofRemarks) const {
    return ofRemarks ? counts_[1] >= mostRemarks : counts_[0] >= mostDoubts;
}

void Account::add(const Doubt& doubt) {
    mark(Span::Kind::Doubt, doubt.span.offset, doubt.span.offset + doubt.span.length);
    const bool wasFull = isFull(doubt.isRemark);
    if (counts_.at(doubt.isRemark ? 1 : 0)++ == mostDoubts && !doubt.isRemark)
        problems << error(Text::tr("There are more doubts from here on, too many to list."), doubt.line);
    if (wasFull)
        return;
    doubts << doubt;
    const QString words = excerpt(text_.sliced(doubt.span.offset, doubt.span.length));
    if (doubt.isRemark) {
        problems << note(fill(Text::tr("“%1” was taken as a remark."), words), doubt.line);
        return;
    }
    Problem problem = error(fill(Text::tr("“%1” was not taken. %2"), words, doubt.question), doubt.line);
    QStringList quoted;
    for (const Doubt::Answer& answer : doubt.answers) {
        problem.candidates << answer.orders;
        quoted << fill(Text::tr("“%1”"), answer.orders.endsWith('.') ? answer.orders.chopped(1) : answer.orders);
    }
    if (!quoted.isEmpty())
        problem.text = fill(Text::tr("%1 It may mean %2."), problem.text, anyOf(quoted));
    problem.subject = text_.sliced(doubt.span.offset, std::min(doubt.span.length, 400));
    problems << problem;
}

QList<Span> Account::spans() const {
    QList<Span> spans;
    for (int at = 0; at < std::ssize(kinds_); ++at) {
        if (spans.isEmpty() || spans.last().kind != kinds_[at])
            spans << Span{kinds_[at], message_, at, 0};
        ++spans.last().length;
    }
    return spans;
}

} // namespace flagplot::reading
