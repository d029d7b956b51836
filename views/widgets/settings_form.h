#pragma once

#include "model/game/report.h"
#include "model/game/settings.h"

#include <QWidget>

class QCheckBox;
class QSpinBox;

namespace flagplot {

/// A game's numbers and house rules. It reads and writes a position's `settings` and `house_rules`, and each field is
/// named by its key or id.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    SettingsForm(const QList<Setting>& settings, const QList<Ruling>& houseRules, QWidget* parent = nullptr);

    void load(const QJsonObject& position);
    [[nodiscard]] QJsonObject appliedTo(QJsonObject position) const;

Q_SIGNALS:
    void edited();

private:
    QList<QSpinBox*> numbers_;
    QList<QCheckBox*> houseRules_;
};

} // namespace flagplot
