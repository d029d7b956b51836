#include "views/games/close_quarters/forms.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/games/close_quarters/edits.h"
#include "model/games/close_quarters/rules/fleet.h"
#include "model/games/close_quarters/showing/depiction.h"
#include "views/panels/widgets.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace flagplot::cq {
namespace {

template <class Entry>
QStringList namesOf(const QList<Entry>& entries) {
    QStringList names;
    for (const Entry& entry : entries)
        names << entry.name;
    return names;
}

} // namespace

QComboBox* classBox(const QString& id, const Catalogue& catalogue, int current) {
    return comboBox(id, namesOf(catalogue.classes), current);
}

QComboBox* upgradeBox(const QString& id, const Catalogue& catalogue, int current) {
    return named(comboBox(id, QStringList{Text::tr("No upgrade")} + namesOf(catalogue.upgrades), current + 1),
                 Text::tr("Upgrade"));
}

QComboBox* factionBox(const QString& id, const Catalogue& catalogue, int current) {
    return named(comboBox(id, QStringList{Text::tr("As the fleet")} + namesOf(catalogue.factions), current + 1),
                 Text::tr("Faction"));
}

QPushButton* colourButton(int seat, const QString& colour, const std::function<void(const QString&)>& chosen) {
    auto* choose = named(new QPushButton(seatIcon(seat, colour), {}), Text::tr("Colour"));
    choose->setAutoDefault(false);
    choose->setToolTip(Text::tr("Choose a colour"));
    QObject::connect(choose, &QPushButton::clicked, choose, [=, current = QColor(colour)]() mutable {
        if (const QColor picked = QColorDialog::getColor(current, choose); picked.isValid()) {
            current = picked;
            choose->setIcon(seatIcon(seat, picked));
            chosen(picked.name());
        }
    });
    return choose;
}

Result<Hex> hexIn(const QLineEdit* field) {
    if (const std::optional<Hex> hex = parseHex(field->text()))
        return *hex;
    return error(fill(Text::tr("“%1” is not a hex. Write one such as G9."), excerpt(field->text())));
}

RulesForm::RulesForm(QWidget* parent) : QWidget(parent) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    const auto setting = [&](const QString& label, const QString& id, int least, int most, int Settings::* field) {
        settings_.append({spinBox(id, least, most, least), field});
        form->addRow(label, settings_.last().first);
        settings_.last().first->setMaximumWidth(fontMetrics().averageCharWidth() * 18);
    };
    setting(tr("&Points for a fleet:"), "points", 1, 100'000, &Settings::points);
    setting(tr("&Credits a turn:"), "credits", 0, 100'000, &Settings::credits);
    setting(tr("&Units that may act in a turn:"), "orderLimit", 1, limits::units, &Settings::orderLimit);
    setting(tr("&Medals to win:"), "medalsToWin", 1, 100'000, &Settings::medalsToWin);
    setting(tr("&Last turn:"), "lastTurn", 0, 100'000, &Settings::lastTurn);
    settings_.last().first->setSpecialValueText(tr("None"));
    form->addRow(headingLabel(tr("House rules")));
    for (int rule = 0; rule < houseRuleCount; ++rule) {
        houseRules_ << new QCheckBox(houseRuleTexts()[rule]);
        houseRules_.last()->setObjectName(houseRuleIds()[rule]);
        houseRules_.last()->setToolTip(houseRuleIds()[rule]);
        form->addRow(houseRules_.last());
    }
}

void RulesForm::load(const Position& position) {
    for (const auto& [box, field] : std::as_const(settings_))
        box->setValue(position.settings.*field);
    for (int rule = 0; rule < houseRuleCount; ++rule)
        houseRules_[rule]->setChecked(position.houseRules[rule]);
}

Position RulesForm::appliedTo(const Position& position) const {
    Position changed = position;
    for (const auto& [box, field] : settings_)
        changed.settings.*field = box->value();
    for (int rule = 0; rule < houseRuleCount; ++rule)
        changed.houseRules[rule] = houseRules_[rule]->isChecked();
    refitHp(position, changed);
    return changed;
}

UnitFields::UnitFields(const Position& position, QFormLayout& form, QObject* parent)
    : QObject(parent), position_(position), player_(seatBox("unitPlayer", seatsOf(position))),
      class_(classBox("unitClass", position.catalogue, 0)), name_(lineEdit("unitName")), hex_(lineEdit("unitHex")),
      hp_(spinBox("unitHp", 1, 1, 1)), upgrade_(upgradeBox("unitUpgrade", position.catalogue, none)),
      owes_(comboBox("unitOwes", QStringList{tr("Nobody")} + position.playerNames())) {
    name_->setMaxLength(limits::nameLength);
    form.addRow(tr("&Player:"), player_);
    form.addRow(tr("&Class:"), class_);
    form.addRow(tr("N&ame:"), name_);
    form.addRow(tr("He&x:"), hex_);
    form.addRow(tr("&HP:"), hp_);
    form.addRow(tr("&Upgrade:"), upgrade_);
    form.addRow(tr("&Owes a retreat to:"), owes_);
    const auto tell = [this] {
        if (!loading_)
            Q_EMIT edited();
    };
    for (const QComboBox* box : {player_, class_})
        connect(box, &QComboBox::currentIndexChanged, this, &UnitFields::followClass);
    for (const QComboBox* box : {player_, class_, upgrade_, owes_})
        connect(box, &QComboBox::currentIndexChanged, this, tell);
    for (const QLineEdit* field : {name_, hex_})
        connect(field, &QLineEdit::editingFinished, this, tell);
    connect(hp_, &QSpinBox::valueChanged, this, tell);
}

void UnitFields::load(const Position& position, const Unit& unit) {
    const QScopedValueRollback guard(loading_, true);
    position_ = position;
    unit_ = unit;
    player_->setCurrentIndex(unit.player);
    class_->setCurrentIndex(unit.type);
    name_->setText(unit.name);
    hex_->setText(toText(unit.hex));
    hp_->setMaximum(position.fullHp(unit.type));
    hp_->setValue(unit.hp);
    upgrade_->setCurrentIndex(unit.upgrade + 1);
    owes_->setCurrentIndex(unit.owesRetreatTo + 1);
}

/// A name that was only the class's, and HP that was full, follow a change of class.
void UnitFields::followClass() {
    if (loading_)
        return;
    const QScopedValueRollback guard(loading_, true);
    const int type = class_->currentIndex();
    const bool unhurt = hp_->value() == hp_->maximum();
    hp_->setMaximum(position_.fullHp(type));
    if (unhurt)
        hp_->setValue(hp_->maximum());
    if (!name_->isModified() && unit_.name.startsWith(position_.classOf(unit_).shortName))
        name_->setText(type == unit_.type && player_->currentIndex() == unit_.player
                           ? unit_.name
                           : nextName(position_, player_->currentIndex(), type));
}

Result<Unit> UnitFields::unit() const {
    const Result<Hex> hex = hex_->text().isEmpty() && position_.isSetUp() ? Hex{} : hexIn(hex_);
    if (!hex)
        return hex.problems();
    Unit unit = unit_;
    if (std::exchange(unit.player, player_->currentIndex()) != unit.player)
        unit.noShoot = unit.hostile = {};
    unit.type = class_->currentIndex();
    unit.name = name_->text().trimmed();
    unit.hex = *hex;
    unit.hp = hp_->value();
    unit.upgrade = upgrade_->currentIndex() - 1;
    unit.owesRetreatTo = owes_->currentIndex() - 1;
    return unit;
}

} // namespace flagplot::cq
