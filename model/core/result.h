#pragma once

#include "model/core/problem.h"

#include <optional>
#include <variant>

namespace flagplot {

/// A value, perhaps with warnings, or the problems that kept it from being made.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value, Problems warnings = {}) : value_(std::move(value)), problems_(std::move(warnings)) {}
    Result(Problems problems) : problems_(std::move(problems)) {}
    Result(const Problem& problem) : problems_{problem} {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() { return value_.value(); }
    const T& operator*() const { return value_.value(); }
    T* operator->() { return &value_.value(); }
    const T* operator->() const { return &value_.value(); }
    [[nodiscard]] const Problems& problems() const { return problems_; }

    /// Copies the value to `target`, if there is one.
    Result<std::monostate> putIn(T& target) const {
        if (!value_)
            return problems_;
        target = *value_;
        return std::monostate();
    }

private:
    std::optional<T> value_;
    Problems problems_;
};

using Status = Result<std::monostate>;
constexpr std::monostate done;

} // namespace flagplot
