#include "model/campaign/games.h"
#include "model/core/seeded_random.h"
#include "tests/fuzz/board.h"
#include "tests/fuzz/input.h"

using namespace flagplot;

namespace {

/// Each game in mid-play, Close Quarters with awkward names, and its opening, where fleets are taken.
QList<LoadedPosition> positions() {
    QList<LoadedPosition> all{*loadPosition(toJson(fuzz::board(1))), *loadPosition(toJson(fuzz::board(4)))};
    for (const Game* game : allGames())
        all << *loadPosition(game->sample().position);
    return all;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QString text = QString::fromUtf8(fuzz::input(data, size));
    static const QList<LoadedPosition> all = positions();
    const LoadedPosition& position = all[static_cast<qsizetype>(size) % all.size()];
    const Standing standing = position.state->standing();
    const int seat = std::max(0, standing.mover);
    if (const Result<Enlistment> fleet = position.state->enlist(seat, text))
        fuzz::require(static_cast<bool>(position.game->load(fleet->after->toJson())),
                      "a fleet that is taken gives a position that can be stored");
    // A form feed starts an amendment.
    QList<Message> messages;
    for (const QString& part : text.split(u'\f').mid(0, 3))
        messages << Message{.text = part};
    const SheetCheck check = position.state->check(seat, messages);
    if (check.refused || check.orders.isEmpty() || standing.turn == 1)
        return 0;
    QList<QJsonArray> orders(standing.seats.size());
    for (const CheckedOrder& order : check.orders)
        orders[seat] << order.json;
    SeededRandom dice(1);
    fuzz::require(static_cast<bool>(position.state->resolve(orders, {}, dice)),
                  "the referee takes the orders that were read");
    return 0;
}
