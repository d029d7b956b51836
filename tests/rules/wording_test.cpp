#include "model/games/close_quarters/presentation/wording.h"
#include "model/games/close_quarters/rules/fault.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace flagplot::test {
namespace {

QStringList captures(const QString& pattern, const QString& text) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured(1);
    return found;
}

/// Read from the sources, so that a new event is covered even if no test brings it about.
QStringList eventCodes() {
    const QString folder = sourcePath("model/games/close_quarters/");
    QString sources = bytesOf(folder + "edits.cpp");
    for (QDirIterator file(folder + "referee", {"*.cpp"}); file.hasNext();)
        sources += bytesOf(file.next());
    QStringList codes;
    for (const QString& argument : captures(R"(\b(?:tell|declare|now|then)\(([^,()]*))", sources))
        codes += captures("\"([a-z-]+)\"", argument);
    codes += captures("\\bretreat\\(.*, \"([a-z-]+)\", \"", sources);
    codes += captures("\"(order-[a-z]+)\"", sources);
    codes.removeDuplicates();
    codes.removeAll("phase");
    return codes;
}

bool isFinished(const QString& text) {
    static const QRegularExpression leftover(R"([{}]|%[\dn]|\(s\)|die/dice)");
    return text.contains(' ') && !text.contains(leftover);
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEventIsWorded() {
        const QStringList codes = eventCodes();
        QVERIFY(codes.contains("volley") && codes.contains("leaves-station") && codes.contains("edit-reopened"));
        for (const QString& code : codes) {
            for (const int count : {1, 2}) {
                const ReportLine line = cq::describe(
                    {.code = code, .arguments = {{"n", count}, {"hits", count}, {"hits_on", 4}, {"order", "A b."}}});
                QVERIFY2(isFinished(line.text), qUtf8Printable(code + ": " + line.text));
                QCOMPARE(line.outcome, count == 1 ? "1 hit" : "2 hits");
            }
        }
    }

    void everyFaultIsWordedAndCitesARuling() {
        const QList<Ruling> rulings = cq::rulings();
        QSet<QString> codes;
        for (int number = 1; number <= static_cast<int>(cq::Fault::Destroyed); ++number) {
            const auto fault = static_cast<cq::Fault>(number);
            const QString text = cq::faultText(cq::faultCode(fault), "7");
            QVERIFY2(isFinished(text), qUtf8Printable(text));
            QCOMPARE(std::ranges::count(rulings, cq::faultRuling(fault), &Ruling::id), 1);
            QVERIFY(!codes.contains(cq::faultCode(fault)));
            codes << cq::faultCode(fault);
        }
    }

    void aNameThatLooksLikeAPlaceholderStaysAsTyped() {
        const Event event{.code = "jumped",
                          .arguments = {{"unit", "{to} %2"}, {"player", "%1 %n"}, {"hex", "A1"}, {"to", "A2"}}};
        QCOMPARE(cq::describe(event).text, "{to} %2 (%1 %n) jumps from A1 to A2.");
    }
};

const Suite<WordingTest> wordingSuite(__FILE__);

} // namespace flagplot::test

#include "wording_test.moc"
