#pragma once

#include <QList>

#include <functional>

namespace flagplot {

/// What a function, or a member, gives for each entry.
template <class Entries, class Projection>
auto mapped(const Entries& entries, Projection projection) {
    QList<std::remove_cvref_t<std::invoke_result_t<Projection, decltype(*entries.begin())>>> results;
    for (const auto& entry : entries)
        results << std::invoke(projection, entry);
    return results;
}

template <class Entries>
auto namesOf(const Entries& entries) {
    return mapped(entries, [](const auto& entry) { return entry.name; });
}

/// The index of the first entry whose member has that value, or -1.
template <class Entry, class Value>
int indexWith(const QList<Entry>& entries, Value Entry::* member, const Value& value) {
    const auto found = std::ranges::find(entries, value, member);
    return found == entries.end() ? -1 : static_cast<int>(found - entries.begin());
}

} // namespace flagplot
