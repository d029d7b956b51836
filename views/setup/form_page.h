#pragma once

#include "model/core/result.h"
#include "views/widgets/widgets.h"

#include <QBoxLayout>
#include <QWizardPage>

namespace flagplot {

/// A page of the New Campaign wizard that loads a form from the draft, and stores it back.
class FormPage : public QWizardPage {
public:
    FormPage(const QString& title, QWidget* body) {
        setTitle(title);
        setLayout(column({body}));
    }

    void initializePage() override { load(); }
    /// What was changed is kept on the way back too, if it can be.
    void cleanupPage() override { std::ignore = store(); }

    bool validatePage() override {
        const Status status = store();
        if (!status)
            showProblems(this, status.problems());
        return static_cast<bool>(status);
    }

    std::function<void()> load;
    std::function<Status()> store;
};

} // namespace flagplot
