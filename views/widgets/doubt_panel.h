#pragma once

#include "model/campaign/doubts.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace flagplot {

/// Asks about one doubt after another. A figure picks a ready answer, 0 is "not an order", and a letter starts typing.
class DoubtPanel : public QFrame {
    Q_OBJECT

public:
    using Settle = std::function<Status(const OpenDoubt&, const Doubt::Answer&)>;

    /// `settle` is expected to call `setDoubts`.
    explicit DoubtPanel(Settle settle, QWidget* parent = nullptr);

    /// It keeps its place in the queue, or goes to the doubt with that `shortId`. With none, it hides.
    void setDoubts(const QList<OpenDoubt>& doubts, const QString& shortId = {});
    /// Blank if there is none.
    [[nodiscard]] OpenDoubt current() const { return doubts_.value(index_); }
    /// The orders of the answer that is highlighted.
    [[nodiscard]] QString highlighted() const;

Q_SIGNALS:
    /// Another doubt or answer is in view.
    void moved();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showCurrent();
    void step(int by);
    void pick(int row);
    void answer(const Doubt::Answer& answer);
    bool takeKey(const QKeyEvent& key);

    Settle settle_;
    QList<OpenDoubt> doubts_;
    int index_ = 0;
    QString shown_;
    QLabel* count_;
    QLabel* question_;
    QLabel* refusal_;
    QPushButton* skip_;
    QListWidget* answers_;
    QLineEdit* typed_;
};

} // namespace flagplot
