#include "app/gui/main_window.h"
#include "model/core/text.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Flagplot");
    QApplication::setApplicationName("flagplot");
    QApplication::setApplicationDisplayName("Flagplot");
    QApplication::setApplicationVersion(FLAGPLOT_VERSION);
    flagplot::installTranslations();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("campaign", flagplot::Text::tr("A campaign to open."), "[campaign]");
    parser.process(application);

    flagplot::MainWindow window;
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openCampaign(parser.positionalArguments().first());
    return QApplication::exec();
}
