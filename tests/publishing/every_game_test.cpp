#include "model/core/progress.h"
#include "model/core/seeded_random.h"
#include "model/reading/messages/received.h"
#include "tests/publishing/pack.h"
#include "tests/support/suite.h"
#include "views/publish/cut_outs.h"
#include "views/publish/file_names.h"
#include "views/publish/turn_pack.h"

#include <QImage>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace flagplot::test {

class EveryGameTest : public QObject {
    Q_OBJECT

    static QJsonValue renamed(const QJsonValue& value, const QString& from, const QString& to) {
        if (value.isArray()) {
            QJsonArray array;
            for (const QJsonValue item : value.toArray())
                array << renamed(item, from, to);
            return array;
        }
        if (!value.isObject())
            return value == from ? to : value;
        QJsonObject object;
        for (const QString& key : value.toObject().keys())
            object[key == from ? to : key] = key == "faction" ? value[key] : renamed(value[key], from, to);
        return object;
    }

    /// The game's sample, with awkward names for its first two players.
    static std::unique_ptr<Campaign> start(const Game& game, const QString& path) {
        QJsonValue position = game.sample().position;
        const QList<Seat> seats = must(loadPosition(position.toObject())).state->standing().seats;
        position = renamed(renamed(position, seats[0].name, "<b>R&D</b>"), seats[1].name, "../Zoë %1 @@");
        return must(Campaign::create(path, must(loadPosition(position.toObject())), {.title = "</script><i>"}));
    }

    static void sendSheets(Campaign& campaign) {
        SeededRandom random(1);
        for (const int seat : campaign.now()->due())
            must(addSheet(campaign, seat,
                          {.text = campaign.game().computer.sheet(campaign.state()->knownTo(seat), seat, Skill::Random,
                                                                  random)}));
    }

    static void play(Campaign& campaign) {
        sendSheets(campaign);
        resolveNow(campaign);
    }

    static bool isWellFormed(const QByteArray& bytes) {
        QXmlStreamReader xml(bytes);
        while (!xml.atEnd())
            xml.readNext();
        return !xml.hasError();
    }

    /// Without the times that PDFs and zips are stamped with: a PDF of the same content has the same size.
    static FileSet comparable(const Campaign& campaign, int turn) {
        FileSet files = must(turnPack(campaign, turn, QPageSize::A4, QDateTime::fromSecsSinceEpoch(2'000'000'000)));
        std::erase_if(files, [](const auto& file) { return file.first.endsWith(".zip"); });
        for (auto& [name, bytes] : files)
            if (name.endsWith(".pdf"))
                bytes = QByteArray::number(bytes.size());
        return files;
    }

    static void checkPlayer(const Pack& pack, const Campaign& campaign, int seat, const QString& folder) {
        const QString name = campaign.standing().seats[seat].name;
        const PlayerGuide guide = campaign.state()->knownTo(seat)->guide(seat);
        const QString page = pack.text(folder + "index.html");
        QVERIFY(!page.contains("<b>R") && !page.contains("<i>") && page.count("</script>") == 2);
        const QString sheet = pack.text(folder + "fleet-sheet-letter.pdf").simplified();
        QVERIFY2(sheet.contains(name), qPrintable(sheet));
        for (const QString& column : guide.takesOrders ? guide.formColumns : QStringList())
            QVERIFY2(sheet.contains(column), qPrintable(column));
        if (campaign.game().id != "close-quarters")
            for (const char* word :
                 {"HP ", "edal", "credit", "Dice at distance", "Dice by distance", "Shoot", "upgrades"})
                QVERIFY2(!sheet.contains(word) && !pack.text(folder + "message.txt").contains(word), word);
        QCOMPARE(QFile::exists(pack.path(folder + "order-form.csv")), guide.takesOrders);
        const CutOuts& cutOuts = guide.cutOuts;
        QCOMPARE(QFile::exists(pack.path(folder + "cut-outs-a4.pdf")), !cutOuts.title.isEmpty());
        if (cutOuts.title.isEmpty())
            return;
        const QString printed = pack.text(folder + "cut-outs-a4.pdf").simplified();
        QVERIFY(printed.contains(cutOuts.list.title));
        QVERIFY(cutOuts.withBoard || cutOuts.pieces.isEmpty() ||
                printed.contains(fill("%1 mm", qRound(printedCardSize))));
        for (const Token& piece : cutOuts.pieces)
            QVERIFY2(piece.look != Token::Look::Card || printed.contains(piece.label), qPrintable(piece.label));
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const QString& id : gameIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    void aPackIsWholeAndNamesStayText() {
        QFETCH_GLOBAL(QString, id);
        const QTemporaryDir scratch;
        const auto campaign = start(*findGame(id), scratch.filePath("game.flagplot"));
        play(*campaign);
        const Pack pack(campaign->path());
        for (const char* map : {"public/map", "public/what-happened"}) {
            for (const char* ending : {".png", "-light.png", "-forum.png"})
                QVERIFY(QImage(pack.path(map) + ending).width() > 700);
            QVERIFY(isWellFormed(bytesOf(pack.path(map) + ".svg")));
            QVERIFY(pack.text(map + QString(".pdf")).contains("<b>R&D</b>"));
        }
        QVERIFY(!QImage(pack.path("public/chart.png")).isNull());
        QCOMPARE(runCommand({"verify", pack.path("public/record.json")}).code, 0);
        QStringList names;
        for (const Seat& seat : campaign->standing().seats)
            names << seat.name;
        const QStringList folders = safeFileNames(names);
        for (const QString& file : pack.files())
            QVERIFY2(file.startsWith("public/") || folders.contains(file.section('/', 1, 1)), qPrintable(file));
        for (int seat = 0; seat < names.size(); ++seat)
            checkPlayer(pack, *campaign, seat, "players/" + folders[seat] + '/');
    }

    void namesStartNoFormulaAndCallNobody() {
        QFETCH_GLOBAL(QString, id);
        const QTemporaryDir scratch;
        QJsonObject position = findGame(id)->sample().position;
        const QList<Seat> seats = must(loadPosition(position)).state->standing().seats;
        position = renamed(renamed(position, seats[0].name, "=1+1;@here"), seats[1].name, "@everyone;-1").toObject();
        for (const char* key : {"units", "ships", "forces"}) {
            QJsonArray pieces;
            for (const QJsonValue piece : position.value(key).toArray())
                pieces << renamed(piece, piece["name"].toString(), fill("=%1;=2+3;@everyone", pieces.size()));
            if (!pieces.isEmpty())
                position[key] = pieces;
        }
        const auto campaign =
            must(Campaign::create(scratch.filePath("game"), must(loadPosition(position)), {.title = "@here"}));
        const Pack pack(campaign->path());
        QStringList texts{reminder(*campaign), runCommand({"report", campaign->path()}).out};
        QStringList tables{runCommand({"simulate", campaign->path(), "--games", "1", "--rounds", "1", "--csv",
                                       scratch.filePath("lab.csv")})
                               .err};
        tables << bytesOf(scratch.filePath("lab.csv"));
        for (const QString& file : pack.files().filter(QRegularExpression(R"(\.(txt|md|csv)$)"))) {
            if (file.contains("order-form"))
                tables << pack.text(file);
            if (!file.endsWith(".csv"))
                texts << pack.text(file);
        }
        const QStringList folders = safeFileNames({"=1+1;@here", "@everyone;-1"});
        for (const int seat : campaign->now()->due().mid(0, 2)) {
            for (const char* form : {"order-form.txt", "order-form.csv"}) {
                Message message =
                    must(readMessageFile(pack.path(fill("players/%1/%2", folders[seat], form)), campaign->turn()));
                const SheetCheck check = checkWith(*campaign->now(), {seat, {message}, Filing::Replace});
                message.text.remove(QChar(0x200b));
                QCOMPARE(toText(check.problems),
                         toText(checkWith(*campaign->now(), {seat, {message}, Filing::Replace}).problems));
                texts << confirmation(*campaign, seat, check);
            }
        }
        for (const QString& text : std::as_const(texts))
            QVERIFY2(!text.contains("@everyone") && !text.contains("@here"), qPrintable(text));
        for (const QString& table : std::as_const(tables))
            QVERIFY2(!table.contains(QRegularExpression("[,;\t\n][ \"]*[=+@-]")), qPrintable(table));
    }

    /// What cannot change a file cannot be in it, in any encoding.
    void pendingOrdersNotesAndSecretsAreInNoFile() {
        QFETCH_GLOBAL(QString, id);
        const QTemporaryDir scratch;
        const auto campaign = start(*findGame(id), scratch.filePath("game.flagplot"));
        const int opening = campaign->turn() - 1;
        const FileSet plain = comparable(*campaign, opening);
        sendSheets(*campaign);
        CampaignDetails details = campaign->details();
        details.notes = "The first player is going to lose.";
        must(campaign->setDetails(details));
        const FileSet secretive = comparable(*campaign, opening);
        play(*campaign);
        const QByteArray secret = must(playedTurn(*campaign, opening + 1)).secret.toHex();
        QCOMPARE(secretive.size(), plain.size());
        for (const auto& [name, bytes] : secretive)
            QVERIFY2(bytes == plain.at(name) && !bytes.contains(secret), qPrintable(name));
    }

    void aCancelledPackWritesAndPublishesNothing() {
        QFETCH_GLOBAL(QString, id);
        const QTemporaryDir scratch;
        const auto campaign = start(*findGame(id), scratch.filePath("game.flagplot"));
        Progress progress;
        progress.cancel();
        const int turn = campaign->turn() - 1;
        const Status written = publishPack(*campaign, turn, scratch.filePath("pack"), QPageSize::A4, {}, progress);
        QCOMPARE(toText(written.problems()), toText(Problems{Progress::cancellation()}));
        QVERIFY(!QFile::exists(scratch.filePath("pack")) && !campaign->now()->isPublished);
    }

    void everyOverlayIsDrawnFromTheCommandLine() {
        QFETCH_GLOBAL(QString, id);
        const QTemporaryDir scratch;
        const auto campaign = must(Campaign::createSample(scratch.filePath("game.flagplot"), *findGame(id)));
        const auto draw = [&](const QStringList& options) {
            const Output output =
                runCommand(QStringList{"map", campaign->path(), scratch.filePath("map.svg")} + options);
            return output.code == 0 ? bytesOf(scratch.filePath("map.svg")) : QByteArray();
        };
        const QString hex = toText(campaign->state()->picture().tokens.first().hex);
        QSet<QByteArray> maps{QByteArray(), draw({})};
        for (const OverlayKind& kind : campaign->game().overlays())
            maps << draw({"--overlay", kind.id + ':' + hex});
        QVERIFY(maps.size() > 3);
        QCOMPARE(maps.size(), campaign->game().overlays().size() + 2);
    }
};

const Suite<EveryGameTest> everyGameSuite(__FILE__);

} // namespace flagplot::test

#include "every_game_test.moc"
