#pragma once

#include <QList>
#include <QString>

#include <map>

namespace flagplot {

/// What is left of a name when case, accents, spacing and punctuation are set aside, and I, II and III are numbers:
/// "ISD-II" and "isd 2" fold alike.
QString foldName(const QString& name);

/// Finds things by the names that people type for them. One thing may have many names, and one name many things.
/// Every result is sorted and holds each thing once.
class NameIndex {
public:
    void add(const QString& name, int thing);

    /// Also finds a name from its plural.
    [[nodiscard]] QList<int> exact(const QString& typed) const;
    /// "Red 1" is not the start of "Red 12".
    [[nodiscard]] QList<int> startingWith(const QString& typed) const;
    /// What may have been meant. These are for asking, never for guessing.
    [[nodiscard]] QList<int> resembling(const QString& typed) const;

private:
    std::map<QString, QList<int>> things_;
    /// Bounds the work that a message full of unknown names can cause.
    mutable int comparisonsLeft_ = 200'000;
};

} // namespace flagplot
