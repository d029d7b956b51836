#pragma once

#include <QStringList>

namespace flagplot::test {

/// One case, in the format that cases/README.md describes.
struct RuleCase {
    /// `file:line`
    QString place;
    QStringList rulings;
    QString title;
    /// Each with its number in the file.
    QList<std::pair<int, QString>> lines;
};

/// Throws if anything but a comment comes before the first case.
QList<RuleCase> readCases(const QString& file, const QString& text);
/// Why the case fails or is malformed, or nothing if it holds.
QString failureOf(const RuleCase& ruleCase);

} // namespace flagplot::test
