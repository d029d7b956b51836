#include "model/campaign/reports.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QTest>

namespace flagplot::test {

class DiceTest : public QObject {
    Q_OBJECT

    static constexpr auto bothFights = "Anvil: Shoot D2.\nHammer: Shoot D9.";
    /// Anvil rolls 4 dice at distance 1 and Liberty 3; Hammer 3 and Profundity 4.
    static constexpr int diceOfOneFight = 7;

    static DiceChoice entered(const char* faces) { return {DiceSource::Entered, *parseFaces(faces)}; }

    static QString closing(const Campaign& campaign) {
        return must(reportOf(campaign, 3, everyone, {})).closing.join('\n');
    }

private Q_SLOTS:
    // The answers come from Python's hmac and hashlib, over netstrings:
    //   secret = HMAC(bytes(range(32)), ["flagplot-turn-1", "3"])
    //   die = first byte below 252 of HMAC(secret, ["flagplot-die-1", "3", salt, "fire", "1.1", "2.1", index]) % 6 + 1
    void sealedDiceGiveKnownAnswers() {
        const QByteArray secret = SealedDice::turnSecret(
            QByteArray::fromHex("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"), 3);
        QCOMPARE(secret.toHex(), "4b1d1e17550573c7f1f6886ff2633d5c8bb270d98b9df890c7856a1115fa63fc");
        QCOMPARE(SealedDice::commitment(secret).toHex(),
                 "cfcfa64644db605a346f47245a4058724fb0963f1cf01c635da0798ffdbccb7e");
        //   link = HMAC(master, ["flagplot-link-1", secret in hex, orders])
        //   next secret = HMAC(master, ["flagplot-turn-2", "4", link in hex])
        const QByteArray master =
            QByteArray::fromHex("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f");
        QCOMPARE(SealedDice::turnSecret(master, 4, SealedDice::link(master, secret, "{}")).toHex(),
                 "6e247d5f39a88f7b12626696f377914e7a9400bf527eee92779df436543b8309");
        const RollLabel label{"fire", "1.1", "2.1"};
        // The ninth die's first byte is 252, which must be passed over.
        QVERIFY(SealedDice(secret, 3, {}).gives(label, {5, 4, 2, 1, 5, 3, 6, 6, 3, 6, 6, 3}));
        QVERIFY(SealedDice(secret, 3, "Zoë 42").gives(label, {3, 6, 3, 2, 2, 2, 5, 2, 4, 3, 1, 1}));
        QVERIFY(!SealedDice(secret, 3, {}).gives(label, {5, 4, 2, 2}));
    }

    void theRevealedSecretMatchesTheCommitmentAndTheRolls() {
        const TestCampaign campaign;
        const QByteArray promised = commitmentOf(*campaign, 3);
        campaign.send(0, bothFights);
        QVERIFY(must(previewTurn(*campaign->now(), {})).played.secret.isEmpty());
        const PlayedTurn played = campaign.play();
        QCOMPARE(QCryptographicHash::hash(played.secret, QCryptographicHash::Sha256), promised);
        QCOMPARE(rollsOf(played.result.events).size(), 4U);
        for (const auto& [label, faces] : rollsOf(played.result.events))
            QVERIFY(SealedDice(played.secret, 3, {}).gives(label, faces));
        QVERIFY(played.enteredRolls.isEmpty());
        QVERIFY(closing(*campaign).contains(played.secret.toHex()));
        QVERIFY(closing(*campaign).contains(played.nextCommitment.toHex()));
        const QByteArray nextSecret = campaign.play().secret;
        QVERIFY(nextSecret != played.secret);
        QCOMPARE(QCryptographicHash::hash(nextSecret, QCryptographicHash::Sha256), played.nextCommitment);
    }

    void eachCampaignHasItsOwnSecret() {
        QVERIFY(commitmentOf(*TestCampaign(), 3) != commitmentOf(*TestCampaign(), 3));
    }

    void theSaltSurvivesUndo() {
        TestCampaign campaign;
        campaign.send(0, bothFights);
        const KeptRolls unsalted = rollsOf(must(previewTurn(*campaign->now(), {})).played.result.events);
        const KeptRolls salted = rollsOf(campaign.play({.salt = "lottery 4 8 15"}).result.events);
        QVERIFY(salted != unsalted);
        must(campaign->undo());
        campaign.reopen();
        QVERIFY(toText(previewTurn(*campaign->now(), {.salt = "another"}).problems()).contains("lottery 4 8 15"));
        QVERIFY(rollsOf(campaign.play().result.events) == salted);
        QVERIFY(closing(*campaign).contains("Salt: lottery 4 8 15"));
    }

    void mendingOneOrderChangesNoOtherFight() {
        const TestCampaign campaign;
        campaign.send(0, "Anvil: Shoot D3.\nHammer: Shoot D9.");
        const KeptRolls before = rollsOf(campaign.play().result.events);
        must(campaign->undo());
        campaign.send(0, bothFights);
        const KeptRolls after = rollsOf(campaign.play().result.events);
        QCOMPARE(before.size(), 2U);
        QCOMPARE(after.size(), 4U);
        for (const auto& [label, faces] : before)
            QCOMPARE(after.at(label), faces);
    }

    void enteredDiceAreTakenInTheOrderOfTheReport() {
        const TestCampaign campaign;
        campaign.send(0, "Anvil: Shoot D2.");
        QCOMPARE(campaign.play(entered("1245 633")).enteredRolls, (QList{0, 1}));
        QList<int> shown;
        for (const ReportLine& line : must(reportOf(*campaign, 3, everyone, {})).lines)
            shown += line.faces;
        QCOMPARE(facesText(shown), "1 2 4 5 6 3 3");
        QCOMPARE(campaign.position().units[0].hp, 5);
        QCOMPARE(campaign.position().units[2].hp, 4);
        QVERIFY(closing(*campaign).contains("entered dice"));
    }

    void tooFewEnteredDiceAskForTheNextRoll() {
        const TestCampaign campaign;
        campaign.send(0, "Anvil: Shoot D2.");
        const Resolution resolution = must(previewTurn(*campaign->now(), entered("1245 6")));
        QVERIFY(resolution.question.has_value());
        QVERIFY(toText(finishTurn(*campaign, resolution).problems()).contains("Liberty (Blue) rolls 3 dice"));
        QCOMPARE(campaign->turn(), 3);
    }

    void tooManyEnteredDiceAreRefused() {
        const TestCampaign campaign;
        campaign.send(0, "Anvil: Shoot D2.");
        const Result<Resolution> resolution = previewTurn(*campaign->now(), entered("1245 633 1"));
        QVERIFY(!resolution);
        QVERIFY(toText(resolution.problems()).contains(fill("needs only %1", diceOfOneFight)));
    }

    void aPublishedTurnKeepsItsDiceAndListsWhatChanged() {
        const TestCampaign campaign;
        campaign.send(0, "Anvil: Shoot D2.");
        const KeptRolls published = rollsOf(campaign.play(entered("1245 633")).result.events);
        must(markPublished(*campaign, 3, QDateTime::fromSecsSinceEpoch(1'800'000'000)));
        must(campaign->undo());
        QVERIFY(changesFromPublished(must(previewTurn(*campaign->now(), {}))).isEmpty());
        QVERIFY(!previewTurn(*campaign->now(), {.salt = "too late"}));

        campaign.send(0, "Anvil: Shoot D2.\nHammer: Jump to E8.");
        const Resolution again = must(previewTurn(*campaign->now(), {DiceSource::SameFace, {6}}));
        QVERIFY(rollsOf(again.played.result.events) == published);
        QCOMPARE(changesFromPublished(again).removed, QStringList());
        QCOMPARE(changesFromPublished(again).added,
                 (QStringList{"Hammer: Jump to E8.", "Hammer (Red) jumps from D8 to E8."}));
        must(finishTurn(*campaign, again));
        QVERIFY(closing(*campaign).contains("resolved again"));
    }
};

const Suite<DiceTest> diceSuite(__FILE__);

} // namespace flagplot::test

#include "dice_test.moc"
