#include "tests/support/suite.h"
#include "tests/window/looking.h"

namespace flagplot::test {

class DoubtsLayoutTest : public EveryAppearance {
    Q_OBJECT

private Q_SLOTS:
    void aMessageAndItsDoubtsFitASmallScreen() {
        Driver gm;
        gm.openSample();
        must(addSheet(gm.campaign(), 1,
                      {.text = "> Orders are due on Friday. Mind the mine on F10.\n"
                               "Evening! That ISD scares me.\n"
                               "duchess shoots D9\n"
                               "CR90A to the station, MC30 fires on G13.\n"
                               "X-wing B to E14 or maybe D14\n"
                               "Cheers"}));
        must(addSheet(gm.campaign(), 1, {.text = "oh and finish the X-wing", .author = "Tamsin"}, Filing::Amend));
        gm.trigger("resolve");
        look(gm, "doubts");
        gm.click("openSheet");
        look(gm, "doubts-in-a-sheet");
    }
};

const Suite<DoubtsLayoutTest> doubtsLayoutSuite(__FILE__);

} // namespace flagplot::test

#include "doubts_layout_test.moc"
