#pragma once

#include <QHash>
#include <QString>

#include <functional>

namespace flagplot {

/// Remembers what a function gave for each text, since a long message says the same few things again and again.
template <class Value>
class TextCache {
public:
    explicit TextCache(std::function<Value(const QString&)> work) : work_(std::move(work)) {}

    Value operator()(const QString& text) const {
        constexpr qsizetype mostKept = 20'000;
        if (const auto known = values_.constFind(text); known != values_.cend())
            return *known;
        if (values_.size() == mostKept)
            values_.clear();
        return *values_.insert(text, work_(text));
    }

private:
    std::function<Value(const QString&)> work_;
    mutable QHash<QString, Value> values_;
};

} // namespace flagplot
