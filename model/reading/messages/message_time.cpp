#include "model/reading/messages/message_time.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

namespace flagplot {
namespace {

struct TimeWord {
    enum Kind : quint8 { Filler, Month, Weekday, DaysAgo, Zone };
    Kind kind = Filler;
    int value = 0;
};

QHash<QString, TimeWord> timeWords() {
    QHash<QString, TimeWord> words;
    for (const QString& word : QString("at on um am uhr à le posted sent").split(' '))
        words[word] = {};
    for (const QString& word : QString("today heute aujourd'hui aujourd’hui").split(' '))
        words[word] = {TimeWord::DaysAgo, 0};
    for (const QString& word : QString("yesterday gestern hier").split(' '))
        words[word] = {TimeWord::DaysAgo, 1};
    for (const auto& [zone, hours] : std::initializer_list<std::pair<const char*, int>>{{"z", 0},
                                                                                        {"utc", 0},
                                                                                        {"gmt", 0},
                                                                                        {"bst", 1},
                                                                                        {"cet", 1},
                                                                                        {"mez", 1},
                                                                                        {"cest", 2},
                                                                                        {"mesz", 2},
                                                                                        {"edt", -4},
                                                                                        {"est", -5},
                                                                                        {"cdt", -5},
                                                                                        {"cst", -6},
                                                                                        {"mdt", -6},
                                                                                        {"mst", -7},
                                                                                        {"pdt", -7},
                                                                                        {"pst", -8}})
        words[zone] = {TimeWord::Zone, hours};
    for (const QLocale& locale : {QLocale(QLocale::French), QLocale(QLocale::German), QLocale(QLocale::English)})
        for (const auto length : {QLocale::LongFormat, QLocale::ShortFormat}) {
            for (int day = 1; day <= 7; ++day)
                words[locale.dayName(day, length).toLower().remove('.')] = {TimeWord::Weekday, day};
            for (int month = 1; month <= 12; ++month)
                words[locale.monthName(month, length).toLower().remove('.')] = {TimeWord::Month, month};
        }
    return words;
}

std::optional<MessageTime> readTimeAgo(const QString& text, const QDateTime& now) {
    static const QRegularExpression ago(
        R"(^\W*(?:posted )?(?:just now|a moment ago|gerade eben|(?:vor |il y a |(?=.*ago\W*$))(\d{1,3}|an?|eine[mr]|une?) ?)"
        R"((?:(m|mins?\.?|minute[sn]?)|(h|hrs?\.?|hours?|stunden?|heures?)|d|days?|tag(?:en)?|jours?)(?: ago)?)\W*$)");
    const auto match = ago.match(text);
    if (!match.hasMatch())
        return {};
    const qint64 count = match.capturedLength(1) == 0 ? 0 : std::max(1, match.captured(1).toInt());
    const int minutes = match.capturedLength(2) > 0 ? 1 : match.capturedLength(3) > 0 ? 60 : 24 * 60;
    return MessageTime{now.addSecs(-count * minutes * 60), true, true};
}

/// What the words of a time say, before it is placed.
struct TimeFields {
    QTime clock;
    std::optional<int> offset;
    std::optional<int> daysAgo;
    int weekday = 0;
    int month = 0;
    /// In the order written: a day, perhaps a month, perhaps a year.
    QList<int> numbers;

    /// False if it is no word of a time.
    bool add(const QString& typed) {
        static const QHash<QString, TimeWord> words = timeWords();
        const auto word = words.constFind(typed);
        if (word == words.cend())
            return false;
        month = word->kind == TimeWord::Month ? word->value : month;
        weekday = word->kind == TimeWord::Weekday ? word->value : weekday;
        daysAgo = word->kind == TimeWord::DaysAgo ? word->value : daysAgo;
        offset = word->kind == TimeWord::Zone ? word->value * 3600 : offset;
        return true;
    }

    [[nodiscard]] QDate date(QDate today) const {
        if (numbers.isEmpty())
            return today.addDays(-daysAgo.value_or(weekday == 0 ? 0 : (today.dayOfWeek() - weekday + 6) % 7 + 1));
        QList<int> rest = numbers;
        const bool yearLeads = rest.first() > 31;
        QList<int> years{today.year(), today.year() - 1};
        if (rest.size() == (month > 0 ? 2 : 3))
            years = {(yearLeads ? rest.takeFirst() : rest.takeLast()) % 100 + 2000};
        QList<QDate> readings;
        for (const int year : std::as_const(years)) {
            if (rest.size() == (month > 0 ? 1 : 2))
                readings << QDate(year, month > 0 ? month : rest.first(), rest.last());
            if (rest.size() == 2 && month == 0 && !yearLeads)
                readings << QDate(year, rest.last(), rest.first());
        }
        readings.removeAll(QDate());
        std::ranges::sort(readings, {},
                          [&](QDate day) { return std::pair(day > today.addDays(1), std::abs(day.daysTo(today))); });
        return readings.value(0);
    }
};

std::optional<TimeFields> readTimeFields(const QString& text) {
    static const QRegularExpression token(
        R"(t?(\d{1,2})[:h](\d\d)(?::(\d\d)(?:\.\d+)?)?(?:\s*([ap])\.? ?m\b\.?)?(?:\s*(?:utc|gmt)?([+-]\d\d):?(\d\d))?)"
        R"(|(\d{1,4})(?:st|nd|rd|th|er)?(?=\b|t\d)|([\p{L}'’]+)|[^\s,./()\[\]·-])");
    TimeFields fields;
    for (const auto& match : token.globalMatch(text)) {
        if (match.capturedLength(1) > 0) {
            const int hour = match.captured(1).toInt();
            fields.clock = QTime(match.capturedLength(4) == 0 ? hour : hour % 12 + (match.captured(4) == "p" ? 12 : 0),
                                 match.captured(2).toInt(), match.captured(3).toInt());
            if (match.capturedLength(5) > 0)
                fields.offset = match.captured(5).toInt() * 3600 +
                                match.captured(6).toInt() * (match.captured(5).startsWith('-') ? -60 : 60);
        } else if (match.capturedLength(7) > 0) {
            fields.numbers << match.captured(7).toInt();
        } else if (!fields.add(match.captured(8))) {
            return {};
        }
    }
    return fields;
}

} // namespace

std::optional<MessageTime> readMessageTime(const QString& text, const QDateTime& now) {
    constexpr qsizetype longest = 80;
    if (text.size() > longest)
        return {};
    static const QRegularExpression bracketed(R"(\([^()]*\)$)");
    const QString words = text.toLower().simplified().remove(bracketed);
    const std::optional<TimeFields> fields = readTimeFields(words);
    if (!fields)
        return readTimeAgo(words, now);
    const bool hasClock = fields->clock.isValid();
    // "10/54" is a price, and "Monday" a word.
    if (!hasClock && !fields->daysAgo && fields->numbers.size() < (fields->month > 0 ? 1 : 3))
        return {};
    const QDate day = fields->date(now.date());
    if (!day.isValid())
        return {};
    QDateTime at = fields->offset ? now.toOffsetFromUtc(*fields->offset) : now;
    at.setDate(day);
    at.setTime(hasClock ? fields->clock : QTime(0, 0));
    const bool isFromAnotherDay = fields->numbers.isEmpty() && at > now.addSecs(60);
    return MessageTime{isFromAnotherDay ? QDateTime() : at.toUTC(), hasClock,
                       !fields->numbers.isEmpty() || fields->daysAgo || fields->weekday > 0};
}

} // namespace flagplot
