#include "model/campaign/computer_seats.h"

#include "model/campaign/sheets.h"
#include "model/core/seeded_random.h"
#include "model/core/text.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QtEndian>

namespace flagplot {

/// The same after an undo, so that the computer's move cannot be drawn again. It tells nothing of the dice.
static quint64 computerSeed(const CampaignState& now, int seat) {
    const QByteArray label = fill("computer %1 %2 ", now.turn(), seat).toUtf8() + now.masterSecret + now.link;
    return qFromBigEndian<quint64>(QCryptographicHash::hash(label, QCryptographicHash::Sha256).constData());
}

QList<int> computersDue(const Campaign& campaign) {
    const QList<Seat>& seats = campaign.standing().seats;
    const bool fleetsMissing = std::ranges::any_of(seats, &Seat::needsFleet);
    QList<int> due = campaign.details().computers;
    due.removeIf([&](int seat) {
        return fleetsMissing ? !seats.value(seat).needsFleet : !campaign.now()->seatsWithoutSheet().contains(seat);
    });
    return due;
}

std::function<QString()> computerSheet(const Campaign& campaign, int seat, std::optional<quint64> seed, Skill skill) {
    const quint64 usual = campaign.details().computers.contains(seat) ? computerSeed(*campaign.now(), seat)
                                                                      : QRandomGenerator::global()->generate64();
    return [write = campaign.game().computer.sheet, known = campaign.state()->knownTo(seat), seat, skill,
            start = seed.value_or(usual)] {
        SeededRandom random(start);
        return write(known, seat, skill, random);
    };
}

Status fileComputerSheet(Campaign& campaign, int seat, const QString& text) {
    const Message message{.text = text};
    if (campaign.standing().seats[seat].needsFleet) {
        const Result<QStringList> receipt = addFleet(campaign, seat, message);
        return receipt ? Status(done) : receipt.problems();
    }
    const Result<SheetCheck> check = addSheet(campaign, seat, message);
    return check ? Status(done) : check.problems();
}

} // namespace flagplot
