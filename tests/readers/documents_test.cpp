#include "model/formats/zip.h"
#include "model/reading/messages/own_words.h"
#include "model/reading/messages/received.h"
#include "tests/readers/reading.h"

#include <QTest>

using namespace flagplot;
using namespace flagplot::test;

namespace {

/// The sender's own words, with a bar for each tab and a slash for each line end, and then "?" if the GM must look.
QString wordsIn(const Result<Message>& message) {
    if (!message)
        return toText(message.problems());
    const OwnWords own = ownWords(message->text);
    QStringList lines;
    for (const QString& line : own.text.split('\n'))
        if (!line.trimmed().isEmpty())
            lines << line.trimmed().replace('\t', '|').simplified().replace("| ", "|").replace(" |", "|");
    const bool asks = std::ranges::any_of(own.excluded, &Excluded::isUnsure) ||
                      std::ranges::count(own.problems, Severity::Warning, &Problem::severity) > 0;
    return lines.join('/') + (asks ? " ?" : "");
}

QByteArray mailWith(const QByteArrayList& parts) {
    return "From: =?utf-8?q?Zo=C3=AB?= <zoe@example.invalid>\nSubject: Re: turn 3\nContent-Type: multipart/mixed; "
           "boundary=x\n\n--x\n" +
           parts.join("\n--x\n") + "\n--x--\n";
}

QByteArray attached(const QByteArray& name, const QByteArray& bytes) {
    return "Content-Type: application/octet-stream; name=" + name + "\nContent-Transfer-Encoding: base64\n\n" +
           bytes.toBase64();
}

class DocumentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savedFiles_data() {
        QTest::addColumn<QString>("words");
        const QString table = "Ship|HP|Start|Orders/Anvil||G8";
        QTest::newRow("base64.eml") << "orders/Anvil: Shoot D8./Hammer: Jump to G5.";
        QTest::newRow("multipart.eml") << "orders/Anvil: Shoot D8./Hammer: Jump to G5.";
        QTest::newRow("qp.eml") << "orders/Hammer: Shoot D5. Hammer: Jump to G5. Anvil: Shoot D8. Gnat: Jump to F2.";
        QTest::newRow("strike-cell.xlsx") << table + "/Hammer||F5|Jump to G5";
        QTest::newRow("strike-run.ods") << table + "|Jump to H8.";
        QTest::newRow("hidden-tab.xlsx") << table + "|Jump to H8";
        QTest::newRow("hidden-row.xlsx") << table + "|Jump to H8 ?";
        QTest::newRow("merged-order.xlsx") << table + "|Shoot D8/Hammer||F5 ?";
        QTest::newRow("formula-uncached.xlsx") << table + "/Hammer||F5|Jump to G5 ?";
        QTest::newRow("textbox.xlsx") << table + "|Shoot D8/Hammer: Jump to G5";
        QTest::newRow("writer.odt") << "This is a text document or a drawing, not a spreadsheet. Copy its text.";
    }

    void savedFiles() {
        QFETCH(QString, words);
        QCOMPARE(wordsIn(readMessage(dataFile(QString("files/") + QTest::currentDataTag()), {}, 4)), words);
    }

    void madeFiles_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& bytes, const char* words) {
            QTest::newRow(name) << bytes << words;
        };
        const auto odsOf = [](const QByteArray& table) {
            return *zipped({{"content.xml", "<d><style name='x'><p text-line-through-style='solid'/></style><style "
                                            "name='h'><p display='false'/></style>"
                                            "<body><spreadsheet><table style-name='h' name='Turn "
                                            "4'><table-row><c><p>Z</p></c></table-row></table><table>" +
                                                table + "</table></spreadsheet></body></d>"}});
        };
        const auto xlsxOf = [](const QByteArray& sheet) {
            return *zipped({{"xl/workbook.xml", "<w><sheet id='1'/></w>"},
                            {"xl/_rels/workbook.xml.rels", "<r><r Id='1' Target='s.xml'/></r>"},
                            {"xl/s.xml", "<w>" + sheet + "</w>"}});
        };
        row("ods, struck column",
            odsOf("<table-column/><table-column "
                  "default-cell-style-name='x'/><table-row><c><p>A</p></c><c><p>B</p></c></table-row>"),
            "A");
        row("ods, filtered row",
            odsOf("<table-row><c><p>A</p></c></table-row><table-row visibility='filter'><c><p>B</p></c></table-row>"),
            "A ?");
        row("ods, merged name",
            odsOf("<table-row><c "
                  "number-rows-spanned='3'><p>A</p></c><c><p>B</p></c></table-row><table-row><covered-table-cell/"
                  "><c><p>C</p></c></table-row>"),
            "A|B/A|C");
        row("ods, text box",
            odsOf("<table-row><c><p>A</p><frame><text-box><p>B</p></text-box></frame></c><c><p>C</p></c></table-row>"),
            "A|C/B");
        row("ods, formula", odsOf("<table-row><c><p>A</p></c><c formula='of:=1'/></table-row>"), "A ?");
        row("xlsx, struck run",
            xlsxOf("<row><c><is><r><rPr><strike/></rPr><t>B </t></r><r><t>A</t></r></is></c></row>"), "A");
        row("xlsx, hidden column",
            xlsxOf("<col min='2' max='2' hidden='1'/><row><c><v>1</v></c><c><v>2</v></c><c><v>3</v></c></row>"),
            "1||3 ?");
        row("xlsx, formula for nothing", xlsxOf("<row><c><v>1</v></c><c t='str'><f>x</f><v></v></c></row>"), "1");
        row("page",
            "<html><style>p{}</style><p>A &amp;\n B<br>C</p><blockquote><p>D</p></blockquote><span "
            "style='text-decoration: line-through'>E</span>",
            "A & B/C");
        row("page, table", "<table><tr><td rowspan=2>A<td><p>B</p><td>C<tr><td><td><s>D</s> E</table>", "A|B|C/A||E");
        row("page, laid out by a table", "<table><tr><td>A<td><blockquote>B</blockquote>C</table>", "A/C");
        row("page, too deep", QByteArray("<div>").repeated(100'000),
            "This page nests more than 200 elements. Copy its text.");
        row("mail, Latin-1 and flowed",
            mailWith({"Content-Type: text/plain; charset=iso-8859-1; format=flowed\n\nZo\xeb to \nB1\n> C \n> D"}),
            "Zoë to B1");
        row("mail, workbook",
            mailWith({"\nThanks\n\nOn 28 Dec 2026, GM wrote:\nB", attached("a.ods", dataFile("files/strike-run.ods"))}),
            "Ship|HP|Start|Orders/Anvil||G8|Jump to H8./Thanks");
        row("mail, PDF", mailWith({"\nA", attached("a.pdf", "%PDF-1.7")}), "A ?");
    }

    void madeFiles() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        QCOMPARE(wordsIn(readMessage(bytes, {}, 4)), words);
    }

    void theClipboardsHtmlCountsWhereItSaysMore() {
        QCOMPARE(wordsIn(pastedMessage("A\nB", "<b>A</b><br><s>B</s>")), "A");
        QCOMPARE(pastedMessage("A  B", "<b>A</b> B")->text, "A  B");
    }
};

const Suite<DocumentsTest> documentsSuite(__FILE__);

} // namespace

#include "documents_test.moc"
