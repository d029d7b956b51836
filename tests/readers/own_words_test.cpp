#include "model/reading/messages/own_words.h"
#include "model/reading/typography.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace flagplot;
using namespace flagplot::test;

namespace {

class OwnWordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leavesOnlyTheSendersWords_data() {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("own");
        QTest::addColumn<bool>("isUnsure");
        const auto sure = [](const char* name, const char* message, const char* own = "A to B1") {
            QTest::newRow(name) << message << own << false;
        };
        const auto unsure = [](const char* name, const char* message, const char* own = "A to B1") {
            QTest::newRow(name) << message << own << true;
        };
        sure("marked quotation", "On Monday, Red wrote:\n\n> C to D2\n>\n> E to F3\n\nA to B1");
        sure("wrapped attribution",
             "A to B1\n\nOn Mon, Dec 28, 2026 at 9:15 PM Red Leader <\nred@example.invalid> wrote:\n\n> C to D2");
        sure("German attribution", "A to B1\n\nAm 28.12.2026 um 21:15 schrieb Red <red@example.invalid>:\nC to D2");
        sure("French attribution", "A to B1\nLe lun. 28 déc. 2026 à 21:15, Red a écrit\u00a0:\nC to D2");
        sure("French header",
             "A to B1\n\nDe\u00a0: Red\nEnvoyé\u00a0: lundi 28 décembre 2026 21:15\nÀ\u00a0: GM\n\nC to D2");
        sure("Finnish header", "A to B1\n\nLähettäjä: Red <red@example.invalid>\nLähetetty: maanantai 28. joulukuuta "
                               "2026 21.15\n\nC to D2");
        sure("nested tags", "[QUOTE=\"Red, post: 3\"][quote]C to D2[/quote]E to F3[/QUOTE]A to B1");
        sure("header in a quotation", "[quote]\nRed — Today at 21:04\nC to D2\n[/quote]\nA to B1");
        sure("XenForo page",
             "Red said:\nBlue said:\nC to D2\nClick to expand...\nE to F3\nClick to expand...\nA to B1");
        sure("Discord's three marks", "A to B1\n>>> C to D2\nE to F3");
        sure("struck", "~~C to D2~~ [s]E to F3[/s] <del>G to H4</del> ~I to J5~ K\u0336 L\u03366\u0336 A to B1");
        sure("markup", "@GM **A** _to_ ||B1|| (edited)");
        sure("fence", "```text\nA to\n``` ```B1```");
        sure("escapes", "A\\-1 &amp; B\\_2", "A-1 & B_2");
        sure("mail", "From: Red <red@example.invalid>\nSubject: Turn 4\n\nA to B1\n\nSent from my iPhone",
             "Turn 4 A to B1");
        sure("a reply's subject", "From: Red <red@example.invalid>\nSubject: Re: Turn 3\n\nA to B1");
        sure("chat header", "Red — Today at 21:04\nA to\n[21:05]\nB1");
        sure("a jump is no header", "From: G8\nTo: H8", "From: G8 To: H8");
        sure("a correction's star", "*B1 for A", "*B1 for A");
        sure("empty cells are no spoiler", "|A||B1||C|", "|A||B1||C|");
        sure("empty first cell is no comment", "A;B1\n;C2", "A;B1 ;C2");
        sure("a heading is no comment", "# MC80\n#1 A to B1", "MC80 #1 A to B1");
        sure("oneself", "As I said:\nA to B1", "As I said: A to B1");
        unsure("quotation with no end", "A to B1\nGM wrote:\nC to D2");
        unsure("quotation with no start", "C to D2\nClick to expand...\nA to B1");
        unsure("tag with no end", "A to B1 [quote]C to D2");
        unsure("tag with no start", "C to D2[/quote] A to B1");
        unsure("reported speech", "A to B1\nBlue said: C to D2", "A to B1 Blue");
        unsure("comments", "; C to D2\n// E to F3\n# G to H4\n/* I to J5 */ A to B1");
        unsure("signature", "A to B1\n-- \nRed\nPS C to D2");
        unsure("other speakers",
               "GM — Today at 21:00\nC to D2\nRed — Today at 21:04\nA to B1\nBlue — Today at 21:10\nE to F3");
        unsure("the GM's line", "A to B1\nGM: or C to D2");
    }

    void leavesOnlyTheSendersWords() {
        QFETCH(QString, message);
        QFETCH(QString, own);
        QFETCH(bool, isUnsure);
        const OwnWords words = ownWords(message);
        QCOMPARE(plainTypography(words.text).simplified(), own);
        QCOMPARE(std::ranges::any_of(words.excluded, &Excluded::isUnsure), isUnsure);
        QCOMPARE(words.text.size(), message.size());
        for (qsizetype at = 0; at < message.size(); ++at)
            QVERIFY(!words.text[at].isLetterOrNumber() || words.text[at] == message[at]);
    }

    void laysOutTables() {
        const auto rowsOf = [](const QString& text) {
            return ownWords(text).text.remove(' ').split('\n', Qt::SkipEmptyParts);
        };
        QCOMPARE(rowsOf("[TABLE]\n[TR]\n[TD]A[/TD]\n[TD][/TD]\n[TD]B1\nC2[/TD]\n[/TR][TR][TD]D[/TD][/TR]\n[/TABLE]"),
                 (QStringList{"A\t\tB1;C2\t", "D\t"}));
        QCOMPARE(rowsOf("|A|B1<br>C2|\nD<br>E"), (QStringList{"|A|B1;C2|", "D", "E"}));
    }
};

const Suite<OwnWordsTest> ownWordsSuite(__FILE__);

} // namespace

#include "own_words_test.moc"
