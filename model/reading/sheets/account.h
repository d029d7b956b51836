#pragma once

#include "model/core/problem.h"
#include "model/game/doubt.h"

#include <vector>

namespace flagplot::reading {

/// What each stretch of one message was taken for, and the doubts about it. Whatever is not marked is chat.
class Account {
public:
    Account(const QString& text, int message);

    /// A doubt outranks an order, and an order a quotation.
    void mark(Span::Kind kind, int start, int end);
    /// Gives it its id, span and line.
    [[nodiscard]] Doubt doubtAbout(int start, int end) const;
    /// Marks it, and reports it as a problem. Past a limit, one more stands for all the rest.
    void add(const Doubt& doubt);
    [[nodiscard]] bool isFull(bool ofRemarks) const;
    [[nodiscard]] int lineAt(int offset) const;

    /// In order, with no gaps.
    [[nodiscard]] QList<Span> spans() const;
    QList<Doubt> doubts;
    Problems problems;

private:
    const QString& text_;
    int message_;
    QString digest_;
    std::vector<int> lineStarts_;
    std::vector<Span::Kind> kinds_;
    std::array<int, 2> counts_{};
};

} // namespace flagplot::reading
