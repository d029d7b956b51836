#pragma once

#include "model/core/result.h"

#include <QDialog>
#include <QFormLayout>

class QCheckBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;

namespace flagplot {

/// A form that stays open, with what was typed, until its change has been stored.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, QWidget* parent);

    [[nodiscard]] QFormLayout& form() const { return *form_; }
    template <class Widget>
    Widget* add(const QString& label, Widget* widget) {
        form_->addRow(label, widget);
        return widget;
    }
    QCheckBox* addCheckBox(const QString& text, const QString& id, bool isChecked, bool isVisible = true);
    /// A widget that takes all the room there is.
    void setBody(QWidget* body);
    /// Adds the field that every one of the GM's edits needs.
    void askForReason();
    [[nodiscard]] QString reason() const;
    void onAccept(std::function<Status()> apply) { apply_ = std::move(apply); }
    /// Another way to finish, such as Remove.
    void addAlternative(const QString& text, const QString& id, const std::function<Status()>& apply);
    /// Cancelling asks first while this holds.
    void askBeforeLosing(std::function<bool()> hasWork) { hasWork_ = std::move(hasWork); }
    /// Closes, or shows why not. A function that starts a task refuses with no problems, and this is called later.
    void conclude(const Status& status);
    void setVisible(bool visible) override;
    void accept() override;
    void reject() override;

private:
    QVBoxLayout* layout_;
    QFormLayout* form_;
    QLabel* problems_;
    QDialogButtonBox* buttons_;
    QLineEdit* reason_ = nullptr;
    std::function<Status()> apply_;
    std::function<bool()> hasWork_;
};

} // namespace flagplot
