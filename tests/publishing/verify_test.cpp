#include "model/campaign/record.h"
#include "model/games/close_quarters/edits.h"
#include "tests/publishing/pack.h"
#include "tests/support/suite.h"

#include <QTest>

namespace flagplot::test {

class VerifyTest : public QObject {
    Q_OBJECT

    using Visit = std::function<void(const QString& path, const QJsonValue& changedWhole)>;

    /// Visits a copy of the value for each number or hex under one of the keys, with that one changed.
    static void eachChange(const QJsonValue& value, const QString& path, const Visit& visit) {
        static const QRegularExpression wanted(
            R"(^\.(rolls.*faces|orders.*\.(hex|amount)$|(before|after)\.units.*\.hp$))");
        const QJsonObject object = value.toObject();
        for (const QString& key : object.keys())
            eachChange(object[key], path + '.' + key, [&](const QString& at, const QJsonValue& changed) {
                QJsonObject copy = object;
                copy[key] = changed;
                visit(at, copy);
            });
        const QJsonArray array = value.toArray();
        for (qsizetype index = 0; index < array.size(); ++index)
            eachChange(array[index], fill("%1[%2]", path, index), [&](const QString& at, const QJsonValue& changed) {
                QJsonArray copy = array;
                copy[index] = changed;
                visit(at, copy);
            });
        if (value.isDouble() && wanted.match(path).hasMatch())
            visit(path, value.toInt() > 1 ? value.toInt() - 1 : 2);
        if (value.isString() && wanted.match(path).hasMatch())
            visit(path, "A1");
    }

    static Output verify(const QJsonObject& record, const QStringList& options = {}) {
        return runCommand(QStringList{"verify", "-"} + options, QJsonDocument(record).toJson());
    }

private Q_SLOTS:
    void anyOneChangedDieOrderOrHpFailsAndIsPlaced() {
        const QTemporaryDir folder;
        const auto campaign = must(Campaign::createSample(folder.filePath("sample.flagplot"), cq::game()));
        resolveNow(*campaign, {.salt = "Zoë's salt"});
        const QJsonObject record = must(recordOf(*campaign, 5));
        QCOMPARE(verify(record).code, 0);
        int tried = 0;
        eachChange(record, {}, [&](const QString& path, const QJsonValue& changed) {
            static const QRegularExpression placed(R"(^<stdin>:(?!1:)\d+: (rolls|events|orders|before|after)[.\[])");
            const Output output = verify(changed.toObject());
            QVERIFY2(output.code == 1 && placed.match(output.err).hasMatch(), qPrintable(path + ' ' + output.err));
            QVERIFY2(!path.startsWith(".rolls") || output.err.contains(path.mid(1) + ": this die shows"),
                     qPrintable(output.err));
            ++tried;
        });
        QVERIFY(tried > 60);
    }

    void theSecretIsHeldToTheEarlierCommitment() {
        const TestCampaign campaign;
        const Pack opening(campaign.path());
        campaign.send(0, "Anvil: Shoot D2.");
        campaign.play();
        const Pack first(campaign.path());
        campaign.play();
        const QJsonObject second = must(recordOf(*campaign, 4));

        QVERIFY(verify(first.record()).out.contains("Not checked: that the secret was fixed before"));
        for (const Output& output : {verify(first.record(), {"--previous", opening.path("public/record.json")}),
                                     verify(second, {"--previous", first.path("public/record.json")}),
                                     verify(second, {"--commitment", commitmentOf(*campaign, 4).toHex()})})
            QVERIFY2(output.code == 0 && !output.out.contains("Not checked"), qPrintable(output.out + output.err));
        QVERIFY(verify(second, {"--commitment", commitmentOf(*campaign, 3).toHex()})
                    .err.contains("but the commitment published before was"));
        QCOMPARE(verify(second, {"--previous", opening.path("public/record.json")}).code, 1);
        QCOMPARE(verify({{"game", "close-quarters"}}).code, 1);
    }

    void aPositionChangedBetweenTurnsNeedsTheGmsEditOnRecord() {
        const TestCampaign campaign;
        campaign.play();
        const Pack first(campaign.path());
        cq::Position changed = campaign.position();
        changed.units.first().hp = 1;
        must(campaign->edit(must(cq::editBetween(campaign.position(), changed)), "Sabotage"));
        campaign.send(0, "Hammer: Shoot D9.");
        campaign.play({DiceSource::SameFace, {3}});
        QJsonObject record = must(recordOf(*campaign, 4));
        const QStringList previous{"--previous", first.path("public/record.json")};
        const Output honest = verify(record, previous);
        QVERIFY(honest.code == 0 && honest.out.contains("The GM made edits") &&
                honest.out.contains("The GM entered them"));
        record["edits"] = QJsonArray();
        QVERIFY(verify(record, previous)
                    .err.contains("before.units[0].hp: the record has 1, but the previous one ended with 6 (Anvil)"));
    }
};

const Suite<VerifyTest> verifySuite(__FILE__);

} // namespace flagplot::test

#include "verify_test.moc"
