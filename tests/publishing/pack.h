#pragma once

#include "model/formats/zip.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "views/publish/pack_folder.h"

#include <QDirIterator>
#include <QProcess>

namespace flagplot::test {

inline QString pdfText(const QString& path) {
    QProcess process;
    process.start("pdftotext", {"-layout", "-enc", "UTF-8", path, "-"});
    if (!process.waitForFinished() || process.exitCode() != 0)
        fail("pdftotext cannot read " + path);
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// All that is under a folder, by its path.
inline FileSet filesIn(const QString& folder) {
    FileSet files;
    for (QDirIterator it(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); it.hasNext();) {
        const QString path = it.next();
        files[path] = bytesOf(path);
    }
    return files;
}

/// A campaign's turn pack, as the command line writes it.
class Pack {
public:
    explicit Pack(const QString& campaign, const QStringList& options = {}) {
        if (const Output output = runCommand(QStringList{"export", campaign, "--out", path()} + options);
            output.code != 0)
            fail(output.err);
    }

    [[nodiscard]] QString path(const QString& file = {}) const { return folder_.filePath("pack/" + file); }
    [[nodiscard]] QString text(const QString& file) const {
        return file.endsWith(".pdf") ? pdfText(path(file)) : QString::fromUtf8(bytesOf(path(file)));
    }

    /// All that lies in the folder around the pack too, so that a file that escaped it shows.
    [[nodiscard]] QStringList files() const {
        QStringList found;
        for (QDirIterator it(folder_.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); it.hasNext();)
            found << QDir(path()).relativeFilePath(it.next());
        found.removeOne(packManifest);
        found.sort();
        return found;
    }

    [[nodiscard]] QJsonObject record() const {
        return QJsonDocument::fromJson(bytesOf(path("public/record.json"))).object();
    }

private:
    QTemporaryDir folder_;
};

} // namespace flagplot::test
