#pragma once

#include <QList>
#include <QStringList>

class QJsonArray;

namespace flagplot {

enum class Severity : quint8 { Note, Warning, Error };

/// Something that a person should know about their input, with its place and cause.
struct Problem {
    Severity severity = Severity::Error;
    QString text;
    /// From 1; zero when it concerns the whole input.
    int line = 0;
    /// The file or message.
    QString source;
    /// The words at fault, or a path such as `units[2].hex` in JSON.
    QString subject;
    /// What the subject may have meant, when the problem is a question.
    QStringList candidates;

    friend bool operator==(const Problem&, const Problem&) = default;
};

using Problems = QList<Problem>;

inline Problem error(const QString& text, int line = 0) {
    return {.severity = Severity::Error, .text = text, .line = line};
}

inline Problem warning(const QString& text, int line = 0) {
    return {.severity = Severity::Warning, .text = text, .line = line};
}

inline Problem note(const QString& text, int line = 0) {
    return {.severity = Severity::Note, .text = text, .line = line};
}

Problem outOfMemory();
bool hasErrors(const Problems& problems);
Problems errorsIn(Problems problems);
/// Names the source of those that have none.
Problems from(const QString& source, Problems problems);
void sortByLine(Problems& problems);
/// `file:line: message`
QString toText(const Problem& problem);
QString toText(const Problems& problems);
QJsonArray toJson(const Problems& problems);

} // namespace flagplot
