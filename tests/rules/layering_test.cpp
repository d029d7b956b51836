#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTest>

namespace flagplot::test {
namespace {

/// A folder may include those on earlier rows, and those on its own.
int layerOf(const QString& path) {
    static const QList<QStringList> layers{{"model/core/"},
                                           {"model/game/"},
                                           {"model/mechanics/"},
                                           {"model/formats/"},
                                           {"model/reading/"},
                                           {"model/games/"},
                                           {"model/store/"},
                                           {"model/campaign/"},
                                           {"model/lab/", "model/tables/"},
                                           {"views/render/"},
                                           {"views/publish/"},
                                           {"views/command_line/"},
                                           {"views/widgets/"},
                                           {"views/tasks/"},
                                           {"views/game/"},
                                           {"views/board/"},
                                           {"views/docks/", "views/dialogs/", "views/setup/"},
                                           {"views/games/"},
                                           {"app/cli/", "app/gui/"}};
    for (int layer = 0; layer < layers.size(); ++layer)
        for (const QString& folder : layers[layer])
            if (path.startsWith(folder))
                return layer;
    return -1;
}

QString gameOf(const QString& path) {
    return path.section('/', 1, 1) == "games" && path.count('/') > 2 ? path.section('/', 2, 2) : QString();
}

bool belongsTo(const QString& header, const QString& module) {
    static const QString headers = QLibraryInfo::path(QLibraryInfo::HeadersPath);
    static const QString frameworks = QLibraryInfo::path(QLibraryInfo::LibrariesPath);
    return header.section('/', 0, 0) == module || QFile::exists(fill("%1/%2/%3", headers, module, header)) ||
           QFile::exists(fill("%1/%2.framework/Headers/%3", frameworks, module, header));
}

/// What is wrong with this file including that header, if anything.
QString objection(const QString& file, const QString& header) {
    const bool isHeadless = layerOf(file) < layerOf("views/widgets/") || file.startsWith("app/cli/");
    if (layerOf(file) < 0)
        return "its folder has no place in the layout";
    if (isHeadless && belongsTo(header, "QtWidgets"))
        return "no widgets here";
    if (file.startsWith("model/") && belongsTo(header, "QtGui"))
        return "the model never uses QtGui";
    if (layerOf(header) > layerOf(file) || header.startsWith("tests/") || header.contains("../"))
        return "that is against the direction of the layout";
    if (!gameOf(file).isEmpty() && !gameOf(header).isEmpty() && gameOf(file) != gameOf(header))
        return "games never include each other";
    if (!gameOf(header).isEmpty() && (file.startsWith("model/store/") || file.startsWith("views/render/")))
        return "this folder knows no game";
    if (header.startsWith("model/store/") && !file.startsWith("model/store/") && !file.startsWith("model/campaign/"))
        return "only the campaign reaches the store";
    return {};
}

} // namespace

class LayeringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSourcesKeepTheDirection() {
        const QRegularExpression include("^\\s*#\\s*include\\s*[\"<]([^\">]+)", QRegularExpression::MultilineOption);
        const QDir root(sourcePath({}));
        QStringList objections;
        int includes = 0;
        for (const char* top : {"model", "views", "app"}) {
            QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString file = root.relativeFilePath(files.next());
                const QString text = bytesOf(files.filePath());
                for (const auto& match : include.globalMatch(text)) {
                    ++includes;
                    if (const QString why = objection(file, match.captured(1)); !why.isEmpty())
                        objections << fill("%1 includes %2: %3", file, match.captured(1), why);
                }
            }
        }
        QVERIFY(includes > 0);
        QVERIFY2(objections.isEmpty(), qPrintable(objections.join('\n')));
    }

    void aWrongIncludeIsCaught() {
        QVERIFY(!objection("model/core/hex.h", "QColor").isEmpty());
        QVERIFY(!objection("model/tables/roster.h", "views/render/theme.h").isEmpty());
        QVERIFY(!objection("model/core/hex.h", "model/formats/files.h").isEmpty());
        QVERIFY(!objection("model/games/league/duel.h", "model/games/close_quarters/position.h").isEmpty());
        QVERIFY(!objection("model/store/store.h", "model/games/close_quarters/position.h").isEmpty());
        QVERIFY(!objection("views/publish/posts.h", "QLabel").isEmpty());
        QVERIFY(!objection("views/docks/dock.h", "model/store/store.h").isEmpty());
        QVERIFY(objection("views/render/art.h", "QColor").isEmpty());
    }
};

const Suite<LayeringTest> layeringSuite(__FILE__);

} // namespace flagplot::test

#include "layering_test.moc"
