#include "views/games/league/decision_forms.h"

#include "model/core/text.h"
#include "model/games/league/presentation/picture.h"
#include "views/widgets/form_dialog.h"
#include "views/widgets/widgets.h"

#include <QCheckBox>

namespace flagplot::league {
namespace {

using Fields = std::map<int, QSpinBox*>;

/// A form's own label would guess whether a name is HTML.
QSpinBox* addField(FormDialog& dialog, const QString& name, QSpinBox* field) {
    QLabel* label = plainLabel(name + ':');
    label->setWordWrap(false);
    dialog.form().addRow(label, named(field, name));
    return field;
}

QList<Portion> portionsIn(const Fields& fields, bool percent) {
    QList<Portion> portions;
    for (const auto& [whose, field] : fields)
        if (field->value() > 0)
            portions << Portion{whose, field->value(), percent};
    return portions;
}

int amountOf(const Order& order, int whose, int whole) {
    int amount = 0;
    for (const Portion& portion : order.portions)
        amount += portion.whose == whose ? portion.of(whole) : 0;
    return amount;
}

} // namespace

QDialog* strikeForm(const Position& position, int seat, TeamSet others, const Order& strike, const GiveOrder& give,
                    QWidget* parent) {
    auto* dialog = new FormDialog(fill(Text::tr("Joint Strike at %1"), position.planets[strike.planet].name), parent);
    dialog->form().addRow(plainLabel(fill(
        Text::tr(
            "With whom does %1 strike? It forms only if each of them names the same members and the same winner (L1)."),
        position.players[seat].name)));
    std::map<int, QCheckBox*> members;
    for (const int other : seatsIn(others.reset(seat))) {
        QCheckBox* box = members[other] = new QCheckBox(withoutMnemonics(position.players[other].name));
        box->setObjectName(fill("member%1", other));
        box->setChecked(strike.members[other]);
        dialog->form().addRow(box);
    }
    QComboBox* winner = dialog->add(Text::tr("&Winner:"),
                                    seatBox("winner", seatsOf(position), strike.members.any() ? strike.team : seat));
    dialog->onAccept([=]() -> Status {
        Order order{
            .kind = Kind::Strike, .planet = strike.planet, .team = winner->currentIndex(), .members = setOf({seat})};
        for (const auto& [other, box] : members)
            order.members[other] = box->isChecked();
        if (order.members.count() < 2 || !order.members[order.team])
            return error(fill(Text::tr("That cannot be: %1."), toText(Verdict{Fault::UnsoundStrike})));
        return give(order);
    });
    return dialog;
}

QDialog* sharesForm(const Position& position, TeamSet members, std::optional<int> plunder, const Order& shares,
                    const GiveOrder& give, QWidget* parent) {
    auto* dialog = new FormDialog(fill(Text::tr("Plunder of %1"), position.planets[shares.planet].name), parent);
    const int whole = plunder.value_or(100);
    QLabel* kept = plainLabel({}, "kept");
    Fields fields;
    for (const int member : seatsIn(members)) {
        fields[member] = addField(*dialog, position.players[member].name,
                                  spinBox(fill("share%1", member), 0, whole, amountOf(shares, member, whole)));
        fields[member]->setSuffix(plunder ? "" : "%");
    }
    dialog->form().addRow(kept);
    const auto count = [=] {
        qint64 left = whole;
        for (const auto& [member, field] : fields)
            left -= field->value();
        kept->setText(left < 0 ? Text::tr("That is more than the plunder (L8).")
                               : fill(Text::tr("The winner keeps %1 of %2."), left, whole));
    };
    for (const auto& [member, field] : fields)
        QObject::connect(field, &QSpinBox::valueChanged, kept, count);
    count();
    dialog->onAccept(
        [=] { return give({.kind = Kind::Share, .planet = shares.planet, .portions = portionsIn(fields, !plunder)}); });
    return dialog;
}

QDialog* resultForm(const Position& position, const Contest& contest, const Order& result, const GiveOrder& give,
                    QWidget* parent) {
    auto* dialog = new FormDialog(fill(Text::tr("Battle for %1"), position.planets[contest.planet].name), parent);
    QComboBox* side =
        dialog->add(Text::tr("&Won by:"),
                    comboBox("side",
                             {fill(Text::tr("The attackers: %1"), allOf(position.teamNames(contest.attackers))),
                              fill(Text::tr("The defenders: %1"), allOf(position.teamNames(contest.defenders)))},
                             result.stance == Stance::Defender ? 1 : 0));
    dialog->form().addRow(headingLabel(Text::tr("Mechs lost")));
    Fields fields;
    for (const int index : contest.attacking + contest.defending) {
        const Force& force = position.forces[index];
        const QString id = fill("losses%1", static_cast<qint64>(fields.size()));
        fields[index] = addField(*dialog, fill("%1 (%2)", force.name, position.players[force.team].name),
                                 spinBox(id, 0, force.mechs, amountOf(result, index, 0)));
        fields[index]->setSuffix(fill(" / %1", force.mechs));
    }
    dialog->onAccept([=] {
        return give({.kind = Kind::BattleResult,
                     .stance = side->currentIndex() == 0 ? Stance::Attacker : Stance::Defender,
                     .portions = portionsIn(fields, false)});
    });
    return dialog;
}

} // namespace flagplot::league
