#pragma once

#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QProcess>

namespace flagplot::test {

/// The current folder while it lives, so that commands read as a GM would type them.
class Workspace {
public:
    Workspace() { QDir::setCurrent(folder_.path()); }
    ~Workspace() { QDir::setCurrent(before_); }
    Q_DISABLE_COPY_MOVE(Workspace)

private:
    QString before_ = QDir::currentPath();
    QTemporaryDir folder_;
};

inline Output attempt(const QString& command, const QByteArray& input = {}) {
    return runCommand(QProcess::splitCommand(command), input);
}

/// A command that must succeed.
inline Output run(const QString& command, const QByteArray& input = {}) {
    Output output = attempt(command, input);
    if (output.code != 0)
        fail(fill("%1: exit %2: %3", command, output.code, output.err));
    return output;
}

} // namespace flagplot::test
