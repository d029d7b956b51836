#include "model/games/close_quarters/reading/fleet_reader.h"
#include "tests/readers/reading.h"

#include <QDir>
#include <QTest>

using namespace flagplot;
using namespace flagplot::test;

namespace {

cq::FleetReading read(const QString& list) {
    return cq::readFleet(list, cq::standardCatalogue(), cq::standardSettings());
}

QString unitsText(const cq::FleetReading& reading) {
    const cq::Catalogue& catalogue = cq::standardCatalogue();
    QStringList units;
    for (const cq::FleetUnit& unit : reading.fleet.units)
        units << catalogue.classes[unit.type].id +
                     (unit.upgrade == cq::none ? QString() : '+' + catalogue.upgrades[unit.upgrade].id);
    return units.join(' ');
}

class FleetListsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatGivesTheSameFleet_data() {
        QTest::addColumn<QString>("file");
        for (const QString& file : QDir(dataPath("fleets")).entryList(QDir::Files))
            QTest::newRow(qPrintable(file)) << file;
    }

    void everyFormatGivesTheSameFleet() {
        QFETCH(QString, file);
        const cq::FleetReading reading = read(QString::fromUtf8(dataFile("fleets/" + file)));
        QCOMPARE(toText(reading.problems), QString());
        QCOMPARE(unitsText(reading), "victory-1+ruthless-strategists isd-1 tie-fighters tie-fighters");
        QCOMPARE(points(reading.fleet, cq::standardCatalogue()), 227);
    }

    void lists_data() {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("units");
        QTest::addColumn<QString>("problem");
        QTest::newRow("typed") << "ISD2 w/ prox mines, 2x TIEs" << "isd-2+proximity-mines tie-fighters tie-fighters"
                               << "";
        QTest::newRow("sentence") << "I'll take an Arq and a Glad 1 with RS." << "arquitens gsd-1+ruthless-strategists"
                                  << "";
        QTest::newRow("count after") << "AFMk2B\nX-Wing x2" << "assault-frigate-b x-wings x-wings" << "";
        QTest::newRow("x is no sign") << "MC-30c, 2 X Wings" << "mc30c x-wings x-wings" << "";
        QTest::newRow("upgrade on one of two") << "2x GSD-1 with 1x RS" << "gsd-1+ruthless-strategists gsd-1" << "";
        QTest::newRow("name in two parts") << "MC80 (Command Cruiser)" << "mc80" << "";
        QTest::newRow("our price counts")
            << "Arq (54)\nTIE Fighter Squadron (8)" << "arquitens tie-fighters" << "line 2: warning: The list has 8";
        QTest::newRow("stated total") << "Points: 60/300\nArq" << "arquitens" << "at our prices it is 54";
        QTest::newRow("commander") << "Commander: Moff Nobody\nArq (54)" << "arquitens" << "line 1: note:";
        QTest::newRow("objective header") << "Assault: Ambush\nArq (54)" << "arquitens" << "line 1: note:";
        QTest::newRow("bare objective") << "Picket (0/54/300)\n====\nArq (54)\nAmbush" << "arquitens"
                                        << "line 4: note: “Ambush”";
        QTest::newRow("unpriced card") << "Arq (54)\nRaider I" << "arquitens" << "line 2: warning: “Raider I”";
        QTest::newRow("unknown first ship")
            << "REBEL FLEET (99 points)\n1 • Old Barge - Deck Hands - Sails (55)\n2 • CR90 Corvette A (44)" << "cr90a"
            << "line 2: “Old Barge” is not in";
        QTest::newRow("unknown upgrade") << "Arq (54)\n- Salt and Pepper (3)" << "arquitens"
                                         << "line 2: “Salt and Pepper” is not in";
        QTest::newRow("upgrade of an unknown ship")
            << "Arq (54)\nOld Barge (9)\n- Proximity Mines (4)" << "arquitens" << "not on a ship from the catalogue";
        QTest::newRow("title card") << "Interdictor Suppression Refit (90)\n- Interdictor (3)" << "interdictor"
                                    << "The upgrade “Interdictor”";
        QTest::newRow("second upgrade") << "ISD2 w/ mines + RS" << "isd-2+proximity-mines" << "one upgrade at most";
        QTest::newRow("count or price") << "Arq\nTIE Fighters (3)" << "arquitens" << "another card or a count";
        QTest::newRow("ambiguous") << "Arq\nVSD" << "arquitens" << "Victory I-class Star Destroyer or Victory II";
        QTest::newRow("card among greetings")
            << "Arq\nthanks, also put in the TIEs" << "arquitens" << "TIEs” is not in";
        QTest::newRow("card after a deployment")
            << "Arq\nDeploy Arq on H2. Also 1 TIE" << "arquitens tie-fighters" << "";
        QTest::newRow("marks after prices")
            << "Name: X\nImperial II (120)!\n• Proximity Mines (4)!\n= 124 Points\n• 2 x TIE Fighter Squadron (40)!"
            << "isd-2+proximity-mines tie-fighters tie-fighters" << "";
        QTest::newRow("a title's price is the total")
            << "Here is my fleet (60 points)\nArq (54)" << "arquitens" << "line 1: warning: The list says 60";
        QTest::newRow("talk") << "I hope this is legal\nArq" << "arquitens" << "line 1: note:";
        QTest::newRow("talk that asks for a card") << "Arq\nI also want a Raider" << "arquitens" << "Raider” is not in";
        QTest::newRow("commented-out card") << "Arq\n// Glad 1" << "arquitens" << "line 2: warning:";
        QTest::newRow("title that is a keyword") << "Name: Rapid Deployment\nArq" << "arquitens" << "";
    }

    void lists() {
        QFETCH(QString, list);
        QFETCH(QString, units);
        QFETCH(QString, problem);
        const cq::FleetReading reading = read(list);
        QCOMPARE(unitsText(reading), units);
        QCOMPARE(mismatch(reading.problems, problem), QString());
    }

    void listsAsPeopleSendThem_data() {
        QTest::addColumn<QString>("units");
        QTest::addColumn<QString>("errors");
        QTest::newRow("price-with-a-mark") << "victory-2 gsd-1" << "";
        QTest::newRow("battlescribe") << "isd-2+proximity-mines gsd-1 tie-fighters tie-fighters" << "";
        QTest::newRow("labelled-ships") << "mc80 cr90a" << "";
        QTest::newRow("hint-from-the-wrong-faction") << "cr90a" << "line 4: “Gold Squadron” is not in the catalogue.";
        QTest::newRow("two-chat-messages") << "mc80 mc30c cr90a+jainas-light x-wings x-wings x-wings x-wings" << "";
        QTest::newRow("mail-with-deployment") << "mc75 assault-frigate-a cr90b cr90b x-wings x-wings" << "";
    }

    void listsAsPeopleSendThem() {
        QFETCH(QString, units);
        QFETCH(QString, errors);
        const cq::FleetReading reading = read(dataFile(QString("fleet-messages/") + QTest::currentDataTag() + ".txt"));
        QCOMPARE(unitsText(reading), units);
        QCOMPARE(toText(errorsIn(reading.problems)), errors);
    }

    void aLineWithAPriceIsNeverPassedOver() {
        for (const QString card :
             {"Old Barge (55)", "Old Barge (55)!", "Old Barge (55) new", "Old Barge [55pts]", "Old Barge 55 points",
              "Fleet Tender (55)", "Here it is (55)", "Imperial (110)", "Home Fleet (55)"})
            for (const QString list : {"%1\n= 55 Points\nArq (54)", "Hi GM\n%1\nArq (54)", "Arq (54)\nThanks\n%1",
                                       "Name: X\nNavigation:\n%1\nArq (54)"}) {
                const Problems problems = read(list.arg(card)).problems;
                QVERIFY2(std::ranges::count(problems, Severity::Note, &Problem::severity) < problems.size(),
                         qPrintable(list.arg(card)));
            }
    }

    void lookAlikesAreNeverOurs_data() {
        QTest::addColumn<QString>("card");
        for (const char* card :
             {"Gladiator II (62)", "Arquitens Command Cruiser (59)", "Interdictor Combat Refit (93)",
              "Interdictor (Combat Refit)", "Interdictor (3)", "MC30c Scout Frigate (69)", "MC75 - Armored",
              "MC80 Battle Cruiser (103)", "MC80 [Assault]", "MC80 (114)", "TIE Bomber Squadron (9)", "TIE/D",
              "Ace Pilot X-wing Squadron (19)", "Ace Pilot - X-wing Squadron (19)", "Ace Pilot (TIE Fighter) (16)"})
            QTest::newRow(card) << card;
    }

    void lookAlikesAreNeverOurs() {
        QFETCH(QString, card);
        const cq::FleetReading reading = read("Victory I (73)\n" + card);
        QCOMPARE(unitsText(reading), "victory-1");
        QCOMPARE(reading.problems.size(), 1);
        QCOMPARE(reading.problems.first().line, 2);
        QVERIFY(hasErrors(reading.problems));
    }
};

const Suite<FleetListsTest> fleetListsSuite(__FILE__);

} // namespace

#include "fleet_lists_test.moc"
