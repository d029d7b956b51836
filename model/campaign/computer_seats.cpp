#include "model/campaign/computer_seats.h"

#include "model/core/seeded_random.h"

#include <QRandomGenerator>

namespace flagplot {

QList<int> computersDue(const Campaign& campaign) {
    const QList<Seat>& seats = campaign.standing().seats;
    const bool fleetsMissing = std::ranges::any_of(seats, &Seat::needsFleet);
    QList<int> due = campaign.details().computers;
    due.removeIf([&](int seat) {
        return fleetsMissing ? !seats.value(seat).needsFleet : !campaign.seatsWithoutSheet().contains(seat);
    });
    return due;
}

std::function<QString()> computerSheet(const Campaign& campaign, int seat, std::optional<quint64> seed, Skill skill) {
    const quint64 usual = campaign.details().computers.contains(seat) ? campaign.computerSeed(seat)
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
        const Result<QStringList> receipt = campaign.addFleet(seat, message);
        return receipt ? Status(done) : receipt.problems();
    }
    const Result<SheetCheck> check = campaign.addSheet(seat, message);
    return check ? Status(done) : check.problems();
}

} // namespace flagplot
