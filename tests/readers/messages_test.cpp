#include "model/campaign/games.h"
#include "tests/readers/reading.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QTest>

#include <set>

namespace flagplot::test {
namespace {

/// A line of a `.jsonl` file in `data/messages`, whose README gives the form.
struct MessageCase {
    QString id;
    StatePtr state;
    int seat = 0;
    QString text;
    QString means;
    bool asks = false;
};

QStringList messageFiles() {
    QStringList files;
    for (QDirIterator it(dataPath("messages"), {"*.jsonl"}, QDir::Files, QDirIterator::Subdirectories); it.hasNext();)
        files << QDir(dataPath("messages")).relativeFilePath(it.next());
    files.sort();
    return files;
}

QList<MessageCase> messageCases(const QString& file) {
    QList<MessageCase> cases;
    std::map<QString, StatePtr> states;
    for (const QByteArray& line : dataFile("messages/" + file).trimmed().split('\n')) {
        const QJsonObject json = QJsonDocument::fromJson(line).object();
        StatePtr& state = states[json["position"].toString()];
        if (!state)
            state =
                must(openPosition(QFileInfo(dataPath("messages/" + file)).dir().filePath(json["position"].toString())))
                    .state;
        const QList<Seat> seats = state->standing().seats;
        const auto seat = std::ranges::find(seats, json["player"].toString(), &Seat::name) - seats.begin();
        cases << MessageCase{json["id"].toString(),    state,
                             static_cast<int>(seat),   json["text"].toString(),
                             json["means"].toString(), json["ask"].toBool()};
    }
    return cases;
}

/// What its live orders do. Whether a shot names its target, and what a build pays, only say how it was written.
std::multiset<QByteArray> deedsOf(const SheetCheck& check) {
    std::multiset<QByteArray> deeds;
    for (const CheckedOrder& order : check.refused || check.misdirected ? QList<CheckedOrder>() : check.orders) {
        QJsonObject json = order.json;
        for (const char* key : {"line", "name", "amount", "wins"})
            json.remove(QLatin1String(key));
        if (order.fault.isEmpty())
            deeds.insert(QJsonDocument(json).toJson(QJsonDocument::Compact));
    }
    return deeds;
}

bool isFlagged(const SheetCheck& check) {
    return check.refused ||
           std::ranges::count(check.problems, Severity::Note, &Problem::severity) < check.problems.size();
}

} // namespace

class MessagesTest : public QObject {
    Q_OBJECT

    static void addFiles() {
        QTest::addColumn<QString>("file");
        for (const QString& file : messageFiles())
            QTest::newRow(qPrintable(file)) << file;
    }

private Q_SLOTS:
    void noneIsWrongOrSilent_data() { addFiles(); } // NOLINT(readability-identifier-naming)

    void noneIsWrongOrSilent() {
        QFETCH(const QString, file);
        size_t meant = 0;
        size_t taken = 0;
        int clear = 0;
        int needless = 0;
        for (const MessageCase& it : messageCases(file)) {
            const SheetCheck label = it.means.isEmpty() ? SheetCheck() : it.state->check(it.seat, {{.text = it.means}});
            const SheetCheck check = it.state->check(it.seat, {{.text = it.text}});
            const auto wanted = deedsOf(label);
            const auto got = deedsOf(check);
            QVERIFY2(std::ranges::includes(wanted, got), qPrintable("wrong: " + it.id));
            QVERIFY2(isFlagged(check) || (got == wanted && !it.asks), qPrintable("silent: " + it.id));
            meant += it.asks ? 0 : wanted.size();
            taken += it.asks ? 0 : got.size();
            clear += it.asks || isFlagged(label) ? 0 : 1;
            needless += !it.asks && !isFlagged(label) && isFlagged(check) ? 1 : 0;
        }
        QVERIFY2(meant > 0 && taken * 100 >= meant * 95, qPrintable(QString("%1 of %2 taken").arg(taken).arg(meant)));
        QVERIFY2(needless * 10 <= clear, qPrintable(QString("%1 of %2 flagged").arg(needless).arg(clear)));
    }

    void everyReadyAnswerSettlesItsDoubt_data() { addFiles(); } // NOLINT(readability-identifier-naming)

    void everyReadyAnswerSettlesItsDoubt() {
        QFETCH(const QString, file);
        for (const MessageCase& it : messageCases(file)) {
            for (const Doubt& doubt : it.state->check(it.seat, {{.text = it.text}}).doubts) {
                for (const Doubt::Answer& answer : doubt.answers + QList<Doubt::Answer>(1)) {
                    const SheetCheck settled =
                        it.state->check(it.seat, {{.text = it.text}}, {.settled = {{doubt.id, answer.orders}}});
                    QVERIFY2(std::ranges::count(settled.doubts, doubt.id, &Doubt::id) == 0,
                             qPrintable(it.id + ": " + answer.orders));
                }
            }
        }
    }
};

const Suite<MessagesTest> messagesSuite(__FILE__);

} // namespace flagplot::test

#include "messages_test.moc"
