#include "model/campaign/backups.h"
#include "model/store/database.h"
#include "tests/rules/workspace.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTest>

#include <csignal>
#include <fcntl.h>
#include <span>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace flagplot::test {
namespace {

using Microseconds = std::chrono::microseconds;

/// FLAGPLOT_FAULTS=200 makes the long version.
int trials() {
    const int asked = qEnvironmentVariableIntValue("FLAGPLOT_FAULTS");
    return asked > 0 ? asked : 12;
}

/// A real flagplot-cli.
class Child {
public:
    explicit Child(const QString& command, rlim_t largestFile = RLIM_INFINITY) {
        if (largestFile != RLIM_INFINITY)
            process_.setChildProcessModifier([largestFile] {
                const rlimit limit{largestFile, largestFile};
                setrlimit(RLIMIT_FSIZE, &limit);
            });
        process_.setStandardOutputFile(QProcess::nullDevice());
        process_.start(QCoreApplication::applicationDirPath() + "/flagplot-cli", QProcess::splitCommand(command));
        if (!process_.waitForStarted())
            fail("flagplot-cli does not start");
    }

    /// Until that file comes, or goes; or until the child ends.
    void watch(const QString& path, bool exists) {
        while (QFile::exists(path) != exists && !hasEnded())
            std::this_thread::sleep_for(Microseconds(20));
    }

    /// With SIGKILL.
    void kill() {
        process_.kill();
        process_.waitForFinished();
    }

    Output finish() {
        if (!process_.waitForFinished(120'000) || process_.exitStatus() != QProcess::NormalExit)
            fail("flagplot-cli crashed or hung");
        return {process_.exitCode(), {}, QString::fromUtf8(process_.readAllStandardError())};
    }

private:
    /// It is left for QProcess to reap.
    bool hasEnded() {
        siginfo_t info{};
        return waitid(P_PID, static_cast<id_t>(process_.processId()), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
               info.si_pid != 0;
    }

    QProcess process_;
};

/// A part of resolving, known by the file that exists while it lasts.
struct Stage {
    QString sign;
    Microseconds length{};
};

Microseconds timeOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return Microseconds(timer.nsecsElapsed() / 1000);
}

} // namespace

class FaultTest : public QObject {
    Q_OBJECT

    /// All that the campaign shows, but for the times in its history.
    static QString appearance() {
        const auto campaign = must(Campaign::open("war"));
        QString text = QJsonDocument(campaign->state()->toJson()).toJson() + campaign->now()->undoText;
        for (int seat = 0; seat < campaign->standing().seats.size(); ++seat)
            text += campaign->now()->sheet(seat).messages.value(0).text;
        return text + attempt("report war").out;
    }

    /// Ends the test unless the campaign and its backups are whole.
    static void requireWhole() {
        must(Campaign::open("war"));
        if (const QString finding = Database("war").value("PRAGMA integrity_check").toString(); finding != "ok")
            fail(finding);
        run("check war");
        for (const Backup& backup : backupsOf("war"))
            must(checkCampaignFile(backup.path));
    }

    bool isResolved() {
        requireWhole();
        const QString now = appearance();
        if (now != before_ && now != after_)
            fail("the campaign is neither before the turn nor after it");
        return now == after_;
    }

    void rewind() {
        QDir("war.backups").removeRecursively();
        QFile::remove("war-journal");
        writeBytes("war", start_);
    }

    /// The whole run, the backup and the write, timed afresh since the machine's load changes.
    QList<Stage> timedStages() {
        QList<Stage> stages{{}, {"war.backups/unfinished"}, {"war-journal"}};
        rewind();
        Child child("resolve war");
        stages[0].length = timeOf([&] {
            for (Stage& stage : std::span(stages).subspan(1)) {
                child.watch(stage.sign, true);
                stage.length = timeOf([&] { child.watch(stage.sign, false); });
            }
            child.finish();
        });
        return stages;
    }

    std::optional<Workspace> workspace_;
    QByteArray start_;
    qint64 resolvedSize_ = 0;
    QString before_;
    QString after_;

private Q_SLOTS:
    void initTestCase() {
        workspace_.emplace();
        run("demo war");
        start_ = bytesOf("war");
        before_ = appearance();
        run("resolve war");
        after_ = appearance();
        resolvedSize_ = QFileInfo("war").size();
        QVERIFY(before_ != after_);
    }

    void cleanupTestCase() { workspace_.reset(); }

    void aKilledResolutionLeavesTheTurnBeforeOrAfter() {
        QRandomGenerator random(1);
        QList<Stage> stages;
        int inBackup = 0;
        int inWrite = 0;
        int halfWritten = 0;
        int resolved = 0;
        for (int trial = 0; trial < trials(); ++trial) {
            if (trial % 20 == 0)
                stages = timedStages();
            rewind();
            const Stage stage = stages[std::min(trial % 4, 2)];
            Child child("resolve war");
            if (!stage.sign.isEmpty())
                child.watch(stage.sign, true);
            std::this_thread::sleep_for(stage.length * random.bounded(1.2));
            child.kill();
            inBackup += QFile::exists(stages[1].sign) ? 1 : 0;
            inWrite += QFile::exists(stages[2].sign) ? 1 : 0;
            halfWritten += QFile::exists(stages[2].sign) && bytesOf("war") != start_ ? 1 : 0;

            if (isResolved()) {
                ++resolved;
                QCOMPARE(backupsOf("war").size(), 1);
                continue;
            }
            run("resolve war");
            QVERIFY(isResolved());
            QCOMPARE(QDir("war.backups").entryList(QDir::Files).size(), backupsOf("war").size());
        }
        qInfo("%d kills: %d before the turn, %d after; %d inside the backup, %d inside the write (%d with the file "
              "already changed)",
              trials(), trials() - resolved, resolved, inBackup, inWrite, halfWritten);
    }

    void aResolutionWithoutRoomChangesNothing() {
        // Half of the limits stop the backup. The rest let it through, and most of those stop the write.
        const int half = std::max(trials() / 2, 2);
        int stoppedBackups = 0;
        int resolved = 0;
        for (int trial = 0; trial < 2 * half; ++trial) {
            const qint64 limit =
                trial < half ? start_.size() * trial / half
                             : start_.size() + (resolvedSize_ - start_.size()) * (trial - half + 1) / (half - 1);
            rewind();
            const Output output = Child("resolve war", limit).finish();
            QCOMPARE(isResolved(), output.code == 0);
            QVERIFY2(output.code == 0 || (output.code == 1 && output.err.contains("full")), qPrintable(output.err));
            QCOMPARE(QDir("war.backups").entryList(QDir::Files).size(), backupsOf("war").size());
            stoppedBackups += backupsOf("war").isEmpty() ? 1 : 0;
            resolved += output.code == 0 ? 1 : 0;
        }
        qInfo("%d limits: %d stopped the backup, %d stopped the write, %d let the turn through", 2 * half,
              stoppedBackups, 2 * half - stoppedBackups - resolved, resolved);
        QVERIFY(stoppedBackups > 0 && resolved > 0 && stoppedBackups + resolved < 2 * half);
    }

    /// With no backup to fail first, the limit falls inside the file, and stops SQLite's own rollback too.
    void aWriteThatCannotEvenRollBackIsMendedOnOpening() {
        const int steps = trials() / 2;
        int refused = 0;
        for (int step = 0; step < steps; ++step) {
            rewind();
            run("resolve war");
            const Output output = Child("undo war", resolvedSize_ * step / steps / 3).finish();
            QCOMPARE(isResolved(), output.code != 0);
            refused += output.code != 0 ? 1 : 0;
        }
        QVERIFY(refused > 0);
    }

    void ofTwoWritersEachSucceedsWhollyOrNotAtAll() {
        const int rounds = trials() / 2;
        int collisions = 0;
        for (int round = 0; round < rounds; ++round) {
            rewind();
            const int turn = must(Campaign::open("war"))->turn();
            Child first("resolve war");
            Child second("resolve war");
            int succeeded = 0;
            for (const Output& output : {first.finish(), second.finish()}) {
                QVERIFY2(output.code == 0 || output.err.contains("Another program"), qPrintable(output.err));
                succeeded += output.code == 0 ? 1 : 0;
            }
            requireWhole();
            QVERIFY(succeeded > 0);
            QCOMPARE(must(Campaign::open("war"))->turn(), turn + succeeded);
            QCOMPARE(backupsOf("war").size(), succeeded);
            if (succeeded == 2)
                run("undo war");
            QVERIFY(isResolved());
            collisions += 2 - succeeded;
        }
        qInfo("%d pairs of writers: in %d one was refused, and in the rest they took turns", rounds, collisions);
    }

    void openingTheFileAgainKeepsThisProgramsLock() {
        rewind();
        const auto isLocked = [] {
            const pid_t child = fork();
            if (child == 0) {
                struct flock wanted{};
                wanted.l_type = F_WRLCK;
                _exit(fcntl(open("war", O_RDWR), F_SETLK, &wanted) == 0 ? 0 : 1);
            }
            int status = 0;
            return waitpid(child, &status, 0) == child && status != 0;
        };
        QVERIFY(!isLocked());
        Database("war").transact([&] {
            must(Campaign::open("war"));
            QVERIFY(isLocked());
        });
    }

    void aKilledRestoreLeavesTheOldFileOrTheNew() {
        QRandomGenerator random(2);
        rewind();
        run("resolve war");
        const QByteArray wreck = bytesOf("war").left(start_.size() / 2);
        const QString sign = "war.backups/restoring.lock";
        Microseconds length{};
        for (int trial = 0; trial <= trials() / 3; ++trial) {
            writeBytes("war", wreck);
            Child child("restore war --backup 1");
            child.watch(sign, true);
            if (trial == 0)
                length = timeOf([&] { child.watch(sign, false); });
            std::this_thread::sleep_for(length * random.bounded(1.2));
            child.kill();
            if (bytesOf("war") == wreck)
                run("restore war --backup 1");
            run("check war");
            QCOMPARE(appearance(), before_);
            QVERIFY(bytesOf(backupsOf("war").first().path) == wreck);
            QFile::remove(sign);
        }
    }
};

const Suite<FaultTest> faultSuite(__FILE__);

} // namespace flagplot::test

#include "fault_test.moc"
