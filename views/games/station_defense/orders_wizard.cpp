#include "views/games/station_defense/orders_wizard.h"

#include "model/games/station_defense/presentation/wording.h"
#include "model/games/station_defense/reading/notation.h"
#include "model/games/station_defense/reading/sheet_check.h"
#include "views/board/board_view.h"
#include "views/games/station_defense/move_bar.h"
#include "views/widgets/sheet_editor.h"
#include "views/widgets/widgets.h"

#include <QScopedValueRollback>

namespace flagplot::sd {

OrdersWizard::OrdersWizard(GameCampaign<Position> campaign, const Delivery& received, QWidget* parent)
    : OrdersDialog(*campaign, parent), bar_(new MoveBar(4)) {
    const Position& position = campaign.position();
    bar_->start(position);
    board().setPicture(campaign->state()->picture());
    editor().setCompletions({"accelerate", "detonate", "fire", "pass", "portal", "resign", "shift", "swap", "throw"});
    setNotes((QStringList{situationOf(position)} + countsOf(position)).join('\n'));
    connect(&board(), &BoardView::hovered, this, &OrdersWizard::showMarks);
    connect(bar_, &MoveBar::written, this, [this](const QString& text) {
        const QScopedValueRollback quiet(writing_, true);
        setOrders(text.isEmpty() ? QStringList() : QStringList{text});
        showMarks({});
    });
    start(received, row({bar_}), examplesFor(position.rules, position.field.stage).join('\n'));
}

void OrdersWizard::showSheet() {
    if (writing_)
        return;
    const QString text = check().orders.isEmpty() ? editor().toPlainText() : check().orders.first().text;
    const Result<Move> move = readMove(bar_->clicks().position(), text);
    bar_->follow(move ? *move : Move());
    showMarks({});
}

void OrdersWizard::click(Hex cell, const QString& /*tokenId*/) {
    if (const QString refusal = bar_->click(cell); !refusal.isEmpty())
        setHint(refusal);
}

void OrdersWizard::showMarks(Hex pointed) {
    const Overlay marks = bar_->clicks().overlay(pointed);
    setOverlay(marks);
    setHint(marks.caption.isEmpty() ? bar_->clicks().hint() : marks.caption);
}

} // namespace flagplot::sd
