#include "model/campaign/inbox.h"

#include "model/campaign/campaign.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace flagplot {
namespace {

bool mentions(const QString& text, QString name) {
    if (name.startsWith('@'))
        name.remove(0, 1);
    const QRegularExpression word(R"((?<![\p{L}\p{N}]))" + QRegularExpression::escape(name) + R"((?![\p{L}\p{N}]))",
                                  QRegularExpression::CaseInsensitiveOption);
    return !name.isEmpty() && word.match(text).hasMatch();
}

} // namespace

Guess identify(const Campaign& campaign, const Message& message) {
    Guess guess = campaign.state()->identify(message.text);
    if (guess.seats.size() == 1)
        return guess;
    const QString fileName = QFileInfo(message.source).completeBaseName();
    const QString envelope = fileName + '\n' + message.text.left(400).section('\n', 0, 2);
    // Orders may well end with another player's name, but a fleet list ends with its sender's.
    const QString signature = guess.kind == Guess::Kind::Fleet ? message.text.trimmed().section('\n', -1) : QString();
    QList<int> named;
    for (int seat = 0; seat < campaign.standing().seats.size(); ++seat) {
        const bool fits = guess.seats.isEmpty() || guess.seats.contains(seat);
        if (fits && (mentions(envelope, campaign.desk().handles.value(seat)) ||
                     mentions(fileName + '\n' + signature, campaign.standing().seats[seat].name)))
            named << seat;
    }
    if (!named.isEmpty())
        guess.seats = named;
    return guess;
}

} // namespace flagplot
