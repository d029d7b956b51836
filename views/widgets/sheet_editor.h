#pragma once

#include "model/core/problem.h"

#include <QListWidget>
#include <QPlainTextEdit>

class QCompleter;

namespace flagplot {

struct CheckedOrder;

/// A list whose rows wrap.
class WrappingList : public QListWidget {
public:
    explicit WrappingList(QWidget* parent = nullptr);

protected:
    /// It stands in an empty list, and cannot be chosen.
    void addPlaceholder(const QString& text);
};

/// A sheet's orders as they were read, one to a row.
class OrderList : public WrappingList {
    Q_OBJECT

public:
    explicit OrderList(QWidget* parent = nullptr);
    void setOrders(const QList<CheckedOrder>& orders);
};

/// Problems, one to a row.
class ProblemList : public WrappingList {
    Q_OBJECT

public:
    explicit ProblemList(QWidget* parent = nullptr);
    /// `allClear` stands in when there are none.
    void setProblems(const Problems& problems, const QString& allClear = {});
    [[nodiscard]] const Problems& problems() const { return problems_; }

private:
    Problems problems_;
};

/// A player's text, with problems marked on their lines and names completed as they are typed.
class SheetEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit SheetEditor(QWidget* parent = nullptr);

    void setCompletions(const QStringList& phrases);
    void setProblems(const Problems& problems);
    /// It gives the text to insert for whatever is pasted or dropped.
    void setPasteFilter(std::function<QString(const QMimeData&)> filter) { pasteFilter_ = std::move(filter); }
    /// Tints the lines that concern what is selected on the map.
    void setRelatedLines(const QList<int>& lines);
    /// As one step, which Undo takes back.
    void replaceText(const QString& text);
    void appendLine(const QString& line);
    [[nodiscard]] int currentLine() const { return textCursor().blockNumber() + 1; }
    /// Choosing a problem then goes to its line and, if it is a question, offers its answers.
    void follow(ProblemList* list);

protected:
    void insertFromMimeData(const QMimeData* source) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QString typedPhrase() const;
    void offerAnswers(const Problem& problem, QPoint at);
    void paintGutter();
    void markLines();

    QWidget* gutter_;
    QCompleter* completer_;
    std::function<QString(const QMimeData&)> pasteFilter_;
    Problems problems_;
    QList<int> related_;
};

} // namespace flagplot
