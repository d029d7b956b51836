#include "model/reading/received.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/formats/decoding.h"
#include "model/formats/files.h"
#include "model/formats/workbook.h"

#include <QRegularExpression>

namespace flagplot {
namespace {

/// The turn that a tab says it is for, by its name or else its first cells; zero for a fleet, -1 for neither.
int turnOf(const Tab& tab) {
    static const QRegularExpression named(R"(^\s*t?\s*(\d+)\s*$|\b(?:turn|round)[\s_#-]*(\d+))",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression headed(R"(\bturn[\s:#]*(\d+))", QRegularExpression::CaseInsensitiveOption);
    if (const auto match = named.match(tab.name); match.hasMatch())
        return match.captured(match.lastCapturedIndex()).toInt();
    if (tab.name.contains("fleet", Qt::CaseInsensitive))
        return 0;
    const auto match = headed.match(tab.text.left(500));
    return match.hasMatch() ? match.captured(1).toInt() : -1;
}

Result<Tab> chooseTab(const QList<Tab>& tabs, int turn, const QString& wanted) {
    if (tabs.size() == 1 && wanted.isEmpty())
        return tabs.first();
    QList<Tab> fitting;
    QStringList names;
    for (const Tab& tab : tabs) {
        names << tab.name;
        if (wanted.isEmpty() ? turnOf(tab) == turn : sameName(tab.name, wanted))
            fitting << tab;
    }
    if (fitting.size() == 1)
        return Result<Tab>(fitting.first(),
                           {note(fill(Text::tr("Read the tab “%1”, one of %2."), fitting.first().name, tabs.size()))});
    QString cause = fill(Text::tr("It has no tab called “%1”."), wanted);
    if (wanted.isEmpty())
        cause = turn == 0 ? Text::tr("It is not clear which tab holds the fleet.")
                          : fill(Text::tr("It is not clear which tab is for turn %1."), turn);
    Problem question = error(fill(Text::tr("%1 Choose a tab: %2."), cause, anyOf(names.mid(0, 20))));
    question.candidates = names;
    return question;
}

Result<Message> fromWorkbook(const QByteArray& bytes, int turn, const QString& wanted) {
    if (bytes.size() > limits::packedWorkbookBytes)
        return tooLarge(limits::packedWorkbookBytes, Text::tr("a workbook"));
    const Result<QList<Tab>> tabs = readWorkbook(bytes);
    if (!tabs)
        return tabs.problems();
    const Result<Tab> tab = chooseTab(*tabs, turn, wanted);
    if (!tab)
        return tab.problems();
    if (tab->tooLarge)
        return tooLarge(limits::textBytes, Text::tr("a table"));
    QString text = withPlainLineEnds(tab->text);
    // The tab's name may be all that says which turn it is for.
    if (const int stated = turnOf(*tab); stated > 0 && turn > 0 && stated != turn)
        text += fill("\n\nTURN %1\n", stated);
    return {Message{.text = text}, tab.problems()};
}

Result<Message> fromText(const QByteArray& bytes) {
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        return error(Text::tr("This is an old or password-locked Office file. Save it as xlsx, ods or CSV."));
    if (bytes.size() > limits::textBytes)
        return tooLarge(limits::textBytes, Text::tr("a text"));
    const Result<QString> text = decodeText(bytes);
    if (!text)
        return text.problems();
    return Message{.text = *text};
}

} // namespace

Result<Message> readMessage(const QByteArray& bytes, const QString& source, int turn, const QString& tab) {
    Result<Message> message = isZip(bytes) ? fromWorkbook(bytes, turn, tab) : fromText(bytes);
    if (!message)
        return from(source, message.problems());
    message->source = source;
    if (bytes != message->text.toUtf8())
        message->original = bytes;
    return {*message, from(source, message.problems())};
}

Result<Message> readMessageFile(const QString& path, int turn, const QString& tab) {
    const Result<QByteArray> bytes = readFile(path, limits::packedWorkbookBytes, largestMessage());
    if (!bytes)
        return bytes.problems();
    return readMessage(*bytes, path, turn, tab);
}

QString largestMessage() {
    return Text::tr("a workbook, and of 1 MB for a text");
}

Result<Message> pastedMessage(const QString& text) {
    return readMessage(text.toUtf8(), {}, 0);
}

} // namespace flagplot
