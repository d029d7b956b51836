#include "model/reading/phrase.h"

#include "model/core/text.h"
#include "model/reading/typography.h"

#include <QRegularExpression>

namespace flagplot {
namespace {

constexpr qsizetype longestName = 12;

} // namespace

Names::Names(QStringList names) : names_(std::move(names)) {
    for (int thing = 0; thing < names_.size(); ++thing)
        index_.add(names_[thing], thing);
}

QList<int> Names::find(const QString& typed) const {
    const QList<int> found = index_.exact(typed);
    if (found.size() == 1)
        return found;
    // Names that differ only in punctuation, or have nothing else, are told apart as they stand.
    for (int thing = 0; thing < names_.size() && (!found.isEmpty() || foldName(typed).isEmpty()); ++thing)
        if (sameName(plainTypography(names_[thing]), plainTypography(typed)))
            return {thing};
    return found;
}

QStringList Names::like(const QString& typed) const {
    QList<int> things = index_.exact(typed);
    if (things.isEmpty())
        things = index_.resembling(typed);
    QStringList names;
    for (const int thing : things.mid(0, 6))
        names << names_[thing];
    return names;
}

Phrase::Phrase(QString text) : text_(std::move(text)) {
    static const QRegularExpression word(
        R"re("((?:[^"]|"")+)"|->|[+&=/>-]|(?:[^\s",:()\[\]+&=/>-]|(?<=\p{L})-(?=\p{L}))+|")re");
    for (const auto& match : word.globalMatch(text_)) {
        const bool quoted = match.capturedLength(1) > 0;
        words_ << Word{match.capturedStart(), match.capturedEnd(),
                       quoted ? match.captured(1).replace("\"\"", "\"") : match.captured(), quoted};
    }
}

QString Phrase::run(qsizetype count) const {
    if (next_ + count > words_.size() ||
        std::any_of(words_.begin() + next_, words_.begin() + next_ + count, [](const Word& it) { return it.quoted; }))
        return {};
    return text_.sliced(words_[next_].start, words_[next_ + count - 1].end - words_[next_].start);
}

bool Phrase::accept(std::initializer_list<const char*> keywords) {
    qsizetype longest = 0;
    for (const char* keyword : keywords) {
        const QLatin1String wanted(keyword);
        const qsizetype count = wanted.count(u' ') + 1;
        if (count > longest && run(count).simplified().compare(wanted, Qt::CaseInsensitive) == 0)
            longest = count;
    }
    next_ += longest;
    return longest > 0;
}

void Phrase::skip(std::initializer_list<const char*> keywords) {
    while (accept(keywords)) {
    }
}

std::optional<Hex> Phrase::hex() {
    // "to 5" is no hex, so only a single letter may stand apart from its number.
    static const QRegularExpression shape(R"(\A(?:[a-z]{1,2}|[a-z][ -])\d{1,3}\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    for (const qsizetype count : {1, 2, 3}) {
        if (const QString text = run(count); text.contains(shape)) {
            const std::optional<Hex> hex = parseHex(text);
            next_ += hex ? count : 0;
            return hex;
        }
    }
    return {};
}

std::optional<int> Phrase::number() {
    static const QRegularExpression digits(R"(\A[0-9]{1,9}\z)");
    if (!run(1).contains(digits))
        return {};
    return words_[next_++].text.toInt();
}

std::optional<int> Phrase::count(const Names& names) {
    static const QStringList words{"one",   "two",   "three", "four", "five",   "six",
                                   "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
    const qsizetype found = words.indexOf(run(1).toLower());
    if (found < 0 || Phrase(*this).name(names))
        return number();
    ++next_;
    return static_cast<int>(found) + 1;
}

std::optional<int> Phrase::name(const Names& names) {
    if (!atEnd() && words_[next_].quoted) {
        const QList<int> found = names.find(words_[next_].text);
        next_ += found.size() == 1 ? 1 : 0;
        return found.size() == 1 ? std::optional(found.first()) : std::nullopt;
    }
    for (qsizetype count = std::min(longestName, words_.size() - next_); count > 0; --count) {
        // A name folds without its punctuation, so a run must not end in a sign, nor join two numbers into one.
        static const QRegularExpression twoNumbers(R"(\d\W+\d)");
        const QString text = run(count);
        if (text.isEmpty() || foldName(words_[next_ + count - 1].text).isEmpty())
            continue;
        const QList<int> found = names.find(text);
        if (found.isEmpty() || (text.contains(twoNumbers) && !names.all()[found.first()].contains(twoNumbers)))
            continue;
        if (found.size() > 1)
            return {};
        next_ += count;
        return found.first();
    }
    return {};
}

QString Phrase::word() {
    return atEnd() ? QString() : words_[next_++].text;
}

QString Phrase::rest() const {
    return atEnd() ? QString() : text_.sliced(words_[next_].start);
}

QStringList Phrase::guesses(const Names& names) const {
    if (!atEnd() && words_[next_].quoted)
        return names.like(words_[next_].text);
    for (qsizetype count = std::min<qsizetype>(3, words_.size() - next_); count > 0; --count)
        if (const QStringList like = names.like(run(count)); !like.isEmpty())
            return like;
    return {};
}

QString quotedIfNeeded(const QString& name, const QStringList& keywords) {
    static const QRegularExpression plain(R"(\A\p{L}[\p{L}\p{N}]*(?: [\p{L}\p{N}]+){0,5}\z)");
    static const QStringList headingWords{"turn", "round", "order", "orders", "player", "from"};
    const auto isReserved = [&](const QString& word) {
        return keywords.contains(word, Qt::CaseInsensitive) || headingWords.contains(word, Qt::CaseInsensitive);
    };
    if (name.contains(plain) && !Phrase(name).hex() && std::ranges::none_of(name.split(' '), isReserved))
        return name;
    return '"' + QString(name).replace('"', "\"\"") + '"';
}

} // namespace flagplot
