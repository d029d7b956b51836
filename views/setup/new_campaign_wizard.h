#pragma once

#include "views/game/game_ui.h"

#include <QWizard>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace flagplot {

/// The game, title and file, then the pages of that game.
class NewCampaignWizard : public QWizard {
    Q_OBJECT

public:
    NewCampaignWizard(QList<const GameUi*> games, QWidget* parent);
    ~NewCampaignWizard() override;

    bool validateCurrentPage() override;
    void reject() override;

Q_SIGNALS:
    void created(const QString& path);

private:
    void chooseGame(int index);
    void removeGamePages();
    [[nodiscard]] QString path() const;
    [[nodiscard]] Status checkFile() const;
    Status createCampaign();

    QList<const GameUi*> games_;
    std::unique_ptr<CampaignDraft> draft_;
    QLineEdit* title_;
    QLineEdit* file_;
    QSpinBox* hours_;
};

} // namespace flagplot
