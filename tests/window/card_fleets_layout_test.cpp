#include "tests/support/suite.h"
#include "tests/window/looking.h"
#include "views/games/card_fleets/ui.h"
#include "views/widgets/widgets.h"

namespace flagplot::test {

class CardFleetsLayoutTest : public EveryAppearance {
    Q_OBJECT

private Q_SLOTS:
    void dialogsFit() {
        Driver gm;
        gm.openSample(cf::gameUi().game());
        look(gm, "cards-dashboard");
        gm.clickRow("players", "Marisol");
        for (const QString& action : QStringList{"orders", "editCards", "editPlayer", "editRules", "duel"}) {
            gm.trigger(action);
            look(gm, "cards-" + action);
            gm.press(Qt::Key_Escape);
        }
        showDialog(cf::gameUi().fleetWizard(gm.campaign(), 1, {}, &gm.window));
        gm.settle();
        look(gm, "cards-deck-wizard");
    }
};

const Suite<CardFleetsLayoutTest> cardFleetsLayoutSuite(__FILE__);

} // namespace flagplot::test

#include "card_fleets_layout_test.moc"
