#include "model/campaign/reports.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace flagplot::test {
namespace {

struct Line {
    int number = 0;
    QString verb;
    QString rest;
};

struct Case {
    QString file;
    QString title;
    QJsonObject base;
    QList<Line> lines;
};

QJsonValue jsonOf(const QString& text) {
    const QJsonDocument document = QJsonDocument::fromJson('[' + text.toUtf8() + ']');
    if (document.isNull())
        fail("not JSON: " + text);
    return document.array().first();
}

QList<Case> casesIn(const QString& path) {
    QList<Line> lines;
    int number = 0;
    for (const QString& line : QString(bytesOf(path)).split('\n')) {
        ++number;
        if (line.trimmed().isEmpty() || line.trimmed().startsWith('#'))
            continue;
        if (line.startsWith(' '))
            lines.last().rest += '\n' + line.trimmed();
        else
            lines << Line{number, line.section(' ', 0, 0), line.section(' ', 1).trimmed()};
    }
    QList<Case> cases;
    QJsonObject base;
    for (const Line& line : std::as_const(lines)) {
        if (line.verb == "base")
            base = jsonOf(line.rest).toObject();
        else if (line.verb == "case")
            cases << Case{path, line.rest, base};
        else
            cases.last().lines << line;
    }
    return cases;
}

QList<Case> allCases() {
    QStringList paths;
    for (QDirIterator files(sourcePath("tests/rules/game_cases"), {"*.case"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    paths.sort();
    QList<Case> cases;
    for (const QString& path : std::as_const(paths))
        cases += casesIn(path);
    return cases;
}

QJsonValue valueAt(QJsonValue value, const QString& path) {
    static const QRegularExpression step(R"(\[(\d+)\]|\[(\w+)=([^\]]*)\]|(\w+))");
    for (const auto& match : step.globalMatch(path)) {
        const QJsonArray items = value.toArray();
        const auto named = std::ranges::find_if(items, [&](const QJsonValue& it) {
            return it[match.captured(2)].toVariant().toString() == match.captured(3);
        });
        if (match.capturedLength(1) > 0)
            value = items.at(match.captured(1).toInt());
        else if (match.capturedLength(2) > 0)
            value = named == items.end() ? QJsonValue() : QJsonValue(*named);
        else
            value = match.captured() == "length" ? QJsonValue(items.size()) : value.toObject().value(match.captured());
    }
    return value.isUndefined() ? QJsonValue() : value;
}

Events publicPart(Events events) {
    events.removeIf([](const Event& event) { return !event.isKnownTo(everyone); });
    return events;
}

class CaseRunner {
public:
    explicit CaseRunner(QJsonObject base) : json_(std::move(base)) {}

    void run(const Line& line) {
        const QString name = line.rest.section(": ", 0, 0);
        const QString text = line.rest.section(": ", 1);
        if (line.verb != "refused")
            end();
        if (line.verb == "position")
            setPosition(jsonOf(line.rest).toObject());
        else if (line.verb == "fleet")
            enlist(seatOf(name), text);
        else if (line.verb == "sheet")
            send(seatOf(name), text);
        else if (line.verb == "answer")
            answers_[name] = text;
        else if (line.verb == "dice")
            faces_ = parseFaces(line.rest).value();
        else if (line.verb == "every-die")
            everyDie_ = line.rest.toInt();
        else if (line.verb == "resolve")
            resolve();
        else
            expect(line);
    }

    void end() const {
        if (!refusal_.isEmpty())
            fail("refused: " + refusal_);
    }

private:
    static void requireIn(const QString& wanted, const QString& text) {
        if (!text.contains(wanted))
            fail(fill("“%1” is not in:\n%2", wanted, text));
    }

    void expect(const Line& line) {
        if (line.verb == "refused") {
            requireIn(line.rest, std::exchange(refusal_, {}));
        } else if (line.verb == "warns") {
            requireIn(line.rest, warnings_);
        } else if (line.verb == "asks") {
            const auto question = std::ranges::find(open_, line.rest.section(": ", 0, 0), &Question::id);
            if (question == open_.end())
                fail("the open questions are: " + openIds());
            requireIn(line.rest.section(": ", 1), question->text + '\n' + question->refusal);
        } else if (line.verb == "says") {
            requireIn(line.rest, report_);
        } else if (line.verb == "never-says") {
            if (report_.isEmpty() || report_.contains(line.rest))
                fail("the report is:\n" + report_);
        } else if (line.verb == "is") {
            // The value starts at the first space that is outside the path's brackets.
            qsizetype at = 0;
            for (bool inside = false; at < line.rest.size() && (inside || line.rest[at] != ' '); ++at)
                inside = line.rest[at] == '[' || (inside && line.rest[at] != ']');
            const QJsonValue value = valueAt(state()->toJson(), line.rest.left(at));
            if (!open_.isEmpty())
                fail("the turn stopped at: " + openIds());
            if (value != jsonOf(line.rest.mid(at)))
                fail(fill("it is %1, after:\n%2",
                          QString(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)), report_));
        } else {
            fail("no line starts with " + line.verb);
        }
    }

    [[nodiscard]] QString openIds() const {
        QStringList ids;
        for (const Question& question : open_)
            ids << question.id + ' ' + question.refusal;
        return ids.join(", ");
    }

    void setPosition(const QJsonObject& changes) {
        for (const QString& key : changes.keys()) {
            QVariantMap merged = json_.value(key).toObject().toVariantMap();
            merged.insert(changes[key].toObject().toVariantMap());
            json_[key] =
                key == "settings" || key == "map" ? QJsonValue(QJsonObject::fromVariantMap(merged)) : changes[key];
        }
        const Result<LoadedPosition> loaded = loadPosition(json_);
        if (loaded && !loaded.problems().isEmpty())
            fail(toText(loaded.problems()));
        refusal_ = toText(loaded.problems());
        if (loaded)
            position_ = *loaded;
    }

    const StatePtr& state() {
        if (!position_.state)
            position_ = must(loadPosition(json_));
        return position_.state;
    }

    int seatOf(const QString& name) {
        const QList<Seat> seats = state()->standing().seats;
        const auto seat = std::ranges::find(seats, name, &Seat::name);
        if (seat == seats.end())
            fail("no player " + name);
        return static_cast<int>(seat - seats.begin());
    }

    void enlist(int seat, const QString& text) {
        const Result<Enlistment> step = state()->enlist(seat, text);
        (step ? warnings_ : refusal_) = toText(step.problems());
        if (step)
            position_.state = step->after;
    }

    void send(int seat, const QString& text) {
        const SheetCheck check = state()->check(seat, {{.text = text}});
        (check.refused ? refusal_ : warnings_) = toText(check.problems);
        orders_.resize(state()->standing().seats.size());
        orders_[seat] = {};
        for (const CheckedOrder& order : check.refused ? QList<CheckedOrder>() : check.orders) {
            orders_[seat] << order.json;
            warnings_ += '\n' + order.fault;
        }
    }

    void resolve() {
        const auto play = [&](const StatePtr& start, const QList<QJsonArray>& orders, const Answers& answers) {
            EnteredDice entered(faces_);
            SameFaceDice same(everyDie_);
            TurnResult step = must(start->resolve(orders, answers, everyDie_ > 0 ? static_cast<Dice&>(same) : entered));
            if (step.questions.isEmpty() && entered.unused() > 0)
                fail(fill("%1 dice are left over", entered.unused()));
            return step;
        };
        orders_.resize(state()->standing().seats.size());
        const TurnResult step = play(state(), orders_, answers_);
        report_.clear();
        for (const ReportLine& line : linesOf(*position_.game, step.events))
            report_ += fill("%1 (%2)\n", toText(line), line.ruling);
        if (std::ranges::any_of(step.events, [](const Event& it) { return it.faces.contains(unknownFace); }))
            fail("too few dice:\n" + report_);
        open_ = step.questions;
        if (!open_.isEmpty())
            return;
        if (must(position_.game->load(step.after->toJson()))->toJson() != step.after->toJson())
            fail("the position does not read back as it was");
        if (publicPart(play(state()->knownTo(everyone), step.publicOrders, step.answers).events) !=
            publicPart(step.events))
            fail("the public orders replay to other events");
        position_.state = step.after;
        orders_.clear();
        answers_.clear();
        faces_.clear();
        everyDie_ = 0;
    }

    QJsonObject json_;
    LoadedPosition position_;
    QList<QJsonArray> orders_;
    Answers answers_;
    QList<int> faces_;
    int everyDie_ = 0;
    QList<Question> open_;
    QString refusal_;
    QString warnings_;
    QString report_;
};

} // namespace

class GameCasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { cases_ = allCases(); }

    void plays_data() { // NOLINT(readability-identifier-naming)
        QTest::addColumn<int>("index");
        for (int index = 0; index < cases_.size(); ++index)
            QTest::newRow(qPrintable(cases_[index].title)) << index;
    }

    void plays() {
        QFETCH(const int, index);
        const Case& played = cases_.at(index);
        static const QStringList expectations{"refused", "warns", "asks", "says", "never-says", "is"};
        QVERIFY(std::ranges::any_of(played.lines, [](const Line& it) { return expectations.contains(it.verb); }));
        CaseRunner runner(played.base);
        int number = 0;
        try {
            for (const Line& line : played.lines) {
                number = line.number;
                runner.run(line);
            }
            runner.end();
        } catch (const std::exception& failure) {
            QFAIL(qPrintable(fill("%1:%2: %3", QFileInfo(played.file).fileName(), number, QString(failure.what()))));
        }
    }

    void everyRulingHasACase() {
        QSet<QString> covered;
        for (const Case& it : std::as_const(cases_))
            for (const QString& ruling : it.title.section(' ', 0, 0).split(','))
                covered << QFileInfo(it.file).dir().dirName().replace('_', '-') + ' ' + ruling;
        QStringList missing;
        for (const Game* game : allGames())
            for (const Ruling& ruling :
                 game == &cq::game() || game->rulings == nullptr ? QList<Ruling>() : game->rulings())
                if (!covered.contains(game->id + ' ' + ruling.id))
                    missing << game->id + ' ' + ruling.id;
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join(", ")));
    }

private:
    QList<Case> cases_;
};

const Suite<GameCasesTest> gameCasesSuite(__FILE__);

} // namespace flagplot::test

#include "game_cases_test.moc"
