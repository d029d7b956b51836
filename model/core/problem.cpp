#include "model/core/problem.h"

#include "model/core/text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace flagplot {

Problem outOfMemory() {
    return error(Text::tr("There is not enough memory for this."));
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

Problems from(const QString& source, Problems problems) {
    for (Problem& problem : problems)
        if (problem.source.isEmpty())
            problem.source = source;
    return problems;
}

void sortByLine(Problems& problems) {
    std::ranges::stable_sort(problems, {}, &Problem::line);
}

Problems errorsIn(Problems problems) {
    problems.removeIf([](const Problem& problem) { return problem.severity != Severity::Error; });
    return problems;
}

QString toText(const Problem& problem) {
    QString text = problem.text;
    if (problem.severity == Severity::Warning)
        text = fill(Text::tr("warning: %1"), text);
    if (problem.severity == Severity::Note)
        text = fill(Text::tr("note: %1"), text);
    if (problem.source.isEmpty())
        return problem.line > 0 ? fill(Text::tr("line %1: %2"), problem.line, text) : text;
    return problem.line > 0 ? fill("%1:%2: %3", problem.source, problem.line, text) : problem.source + ": " + text;
}

QString toText(const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems)
        lines << toText(problem);
    return lines.join('\n');
}

QJsonArray toJson(const Problems& problems) {
    static const QStringList severities{"note", "warning", "error"};
    QJsonArray array;
    for (const Problem& problem : problems) {
        QJsonObject object{{"line", problem.line},
                           {"severity", severities[static_cast<int>(problem.severity)]},
                           {"text", problem.text}};
        if (!problem.candidates.isEmpty())
            object["candidates"] = QJsonArray::fromStringList(problem.candidates);
        array.append(object);
    }
    return array;
}

} // namespace flagplot
