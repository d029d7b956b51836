#include "model/formats/zip.h"
#include "tests/publishing/pack.h"
#include "tests/support/suite.h"
#include "views/publish/turn_pack.h"

#include <QTest>

namespace flagplot::test {

class SecretsTest : public QObject {
    Q_OBJECT

    /// Red and Blue fight; Green looks on from afar.
    static cq::Position threePlayers() {
        cq::Position position = skirmish();
        position.players << cq::Player{.name = "Green", .colour = "#009e73", .faction = 1, .territory = {hexAt("G5")}};
        position.units << cq::Unit{.id = "3.1", .name = "Watcher", .player = 2, .type = 8, .hex = hexAt("G5"), .hp = 4};
        return position;
    }

    /// Without the times that PDFs and zips are stamped with.
    static std::map<QString, QByteArray> comparable(const Campaign& campaign, int turn, const QTemporaryDir& scratch) {
        FileSet files = must(turnPack(campaign, turn, QPageSize::A4, QDateTime::fromSecsSinceEpoch(2'000'000'000)));
        std::erase_if(files, [](const auto& file) { return file.first.endsWith(".zip"); });
        for (auto& [name, bytes] : files) {
            if (name.endsWith(".pdf")) {
                writeBytes(scratch.filePath("one.pdf"), bytes);
                bytes = pdfText(scratch.filePath("one.pdf")).toUtf8();
            }
        }
        return files;
    }

private Q_SLOTS:
    /// What cannot change a file cannot be in it, in any encoding.
    void secretsChangeNothingOutsideTheirOwnFolder() {
        const QTemporaryDir scratch;
        const TestCampaign campaign(threePlayers());
        const auto playWith = [&](const QString& secretOrders) {
            campaign.send(0, "Anvil: Shoot D2.\n" + secretOrders);
            campaign.send(1, "Profundity: Shoot D8.");
            campaign.play({DiceSource::SameFace, {5}});
        };
        playWith({});
        const auto plain = comparable(*campaign, 3, scratch);
        while (campaign->undo()) {
        }
        // Hammer shoots back under its no-shoot order, but rolls no 4, so the order changes nothing.
        playWith("Anvil: Retreat to E2.\nNo-shoot: Green.\nHammer: No-shoot Blue.\nHammer: if hit, jump to E8.");
        campaign.send(0, "Hammer: Jump to E9.");
        CampaignDetails details = campaign->details();
        details.notes = "Blue is going to lose.";
        must(campaign->setDetails(details));
        const auto secretive = comparable(*campaign, 3, scratch);

        QCOMPARE(secretive.size(), plain.size());
        for (const auto& [name, bytes] : secretive) {
            QVERIFY2(name.startsWith("players/Red/") || bytes == plain.at(name), qPrintable(name));
            QVERIFY2(!bytes.contains("going to lose") && !bytes.contains("Hammer: Jump to E9"), qPrintable(name));
        }
        QVERIFY(secretive.at("players/Red/message.txt").contains("No-shoot: Green."));
        QVERIFY(secretive.at("players/Red/fleet-sheet-a4.pdf").contains("Hammer: No-shoot Blue."));
    }

    void aStandingOrderShowsOnceItHasCostAHit() {
        const TestCampaign campaign(threePlayers());
        campaign.send(0, "No-shoot: Blue, Green.");
        campaign.send(1, "Profundity: Shoot D8.");
        campaign.play({DiceSource::SameFace, {4}});
        const Pack pack(campaign.path());
        QVERIFY(pack.text("public/report.txt").contains("under a no-shoot order"));
        const QJsonArray shown = pack.record()["orders"].toArray().at(0)["orders"].toArray();
        QCOMPARE(shown, (QJsonArray{QJsonObject{
                            {"kind", "no-shoot"}, {"unit", "Hammer"}, {"player", "Blue"}, {"hex", QJsonValue()}}}));
        QCOMPARE(runCommand({"verify", pack.path("public/record.json")}).code, 0);
    }

    void aSecretStaysHiddenUntilItsTurnIsFinished() {
        const TestCampaign campaign;
        const Pack opening(campaign.path());
        const QString first = campaign.play().secret.toHex();
        const QString second = campaign.play().secret.toHex();
        const Pack past(campaign.path(), {"--turn", "3"});
        QVERIFY(past.text("public/report.txt").contains(first));
        for (const QString& file : opening.files())
            QVERIFY2(!opening.text(file).contains(first), qPrintable(file));
        for (const QString& file : past.files())
            QVERIFY2(!past.text(file).contains(second), qPrintable(file));
    }

    void resolvingPrintsOnlyWhatMayBePosted() {
        const TestCampaign campaign;
        const auto resolve = [&](const QString& secretOrder, const QStringList& options) {
            runCommand({"undo", campaign.path()});
            runCommand({"orders", "add", campaign.path(), "--player", "Red", "-"},
                       ("Anvil: Jump to E1.\n" + secretOrder).toUtf8());
            return runCommand(QStringList{"resolve", campaign.path()} + options).out;
        };
        QString printed = resolve("No-shoot: Blue.", {"--dry-run"});
        printed += resolve("No-shoot: Blue.", {});
        QCOMPARE(printed.count("jumps from D1 to E1"), 2);
        const Pack published(campaign.path());
        printed += resolve("Hammer: No-shoot Blue.", {});
        QVERIFY(printed.contains("Nothing differs from the published report"));
        const QString secret = published.record()["secret"].toString();
        QVERIFY2(!printed.contains("No-shoot") && !printed.contains(secret), qPrintable(printed));
        const QString own = resolve("No-shoot: Blue.", {"--private"});
        QVERIFY(own.contains("No-shoot: Blue") && own.contains(secret));
    }

    void aMovePrintsItsSecretOnlyForTheGm() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("war");
        runCommand({"demo", path, "--game", "station-defense"});
        const Output posted = runCommand({"move", path, "--auto"});
        QVERIFY(posted.out.contains("Commitment") && !posted.out.contains("Dice secret"));
        QVERIFY(runCommand({"move", path, "--auto", "--private"}).out.contains("Dice secret"));
    }

    void aPlayersZipIsTheirFolderAndNoMore() {
        const TestCampaign campaign;
        campaign.play();
        const Pack pack(campaign.path());
        const QByteArray archive = bytesOf(pack.path("players/Blue/Blue-turn-4.zip"));
        ZipReader zip(archive);
        must(zip.open());
        const QStringList files = pack.files().filter("players/Blue/");
        QCOMPARE(archive.count("PK\x01\x02"), files.size() - 1);
        for (const QString& file : files)
            if (!file.endsWith(".zip"))
                must(zip.stream(file.section('/', 2),
                                [&](QIODevice& entry) { QCOMPARE(entry.readAll(), bytesOf(pack.path(file))); }));
    }
};

const Suite<SecretsTest> secretsSuite(__FILE__);

} // namespace flagplot::test

#include "secrets_test.moc"
