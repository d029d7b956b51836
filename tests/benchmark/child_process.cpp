#include "tests/benchmark/child_process.h"

#include "tests/benchmark/benchmark.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTextStream>

#include <sys/resource.h>

namespace flagplot::benchmark {
namespace {

/// A child starts with the peak memory of the process that made it, so a fresh, small one stands between. It prints
/// the program's output, and a last line of figures.
QList<Figure> watch(const QStringList& words) {
    int code = 0;
    const double wall = millisecondsOf([&] { code = QProcess::execute(words.value(0), words.mid(1)); });
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto seconds = [](const timeval& time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-union-access): glibc declares it in a union
    const double megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    QTextStream(stdout) << '\n'
                        << code << ' ' << wall / 1000 << ' ' << seconds(usage.ru_utime) + seconds(usage.ru_stime) << ' '
                        << megabytes;
    return {};
}

const Benchmark childProcessBenchmark("cost-of", {watch, false});

} // namespace

Cost costOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(QCoreApplication::applicationFilePath(), QStringList{"cost-of", program} + arguments);
    process.waitForFinished(-1);
    const QString output = QString::fromUtf8(process.readAllStandardOutput());
    const QStringList figures = output.section('\n', -1).split(' ');
    return {figures.value(0) == "0", figures.value(1).toDouble(), figures.value(2).toDouble(),
            figures.value(3).toDouble(), output.section('\n', 0, -2)};
}

} // namespace flagplot::benchmark
