#include "model/campaign/fixed_dice.h"

#include "model/store/store.h"

namespace flagplot {

Events rollsIn(Events events) {
    events.removeIf([](const Event& event) { return event.faces.isEmpty(); });
    return events;
}

QList<int> enteredRollsOf(const QJsonObject& details, qsizetype rolls) {
    const QJsonValue listed = details["entered_rolls"];
    QList<int> entered;
    for (const auto index : listed.toArray())
        entered << index.toInt();
    while (listed.isUndefined() && entered.size() < rolls)
        entered << static_cast<int>(entered.size());
    return details["entered_dice"].toBool() ? entered : QList<int>();
}

FixedDice fixedDiceOf(const Store& store, int turn, const QByteArray& secret) {
    const QList<Revision> resolutions = store.resolutions(turn);
    FixedDice fixed{.salt = store.salt(turn), .wasResolved = !resolutions.isEmpty()};
    // A roll may have gained dice since, but none of its faces changes.
    const auto keep = [&](const Event& roll) {
        QList<int>& faces = fixed.rolls[roll.label];
        faces += roll.faces.mid(faces.size());
    };
    for (const RevisionId id : store.seen(turn))
        std::ranges::for_each(rollsIn(fixed.seen.emplace(store.events(id))), keep);
    SealedDice sealed(secret, turn, fixed.salt);
    for (const Revision& resolution : resolutions) {
        const Events rolls = rollsIn(store.events(resolution.id));
        const QList<int> entered = enteredRollsOf(resolution.details, rolls.size());
        // Format 1 let a salt be added after a first resolution, whose rolls then no longer count.
        for (int index = 0; index < rolls.size(); ++index)
            if (!std::ranges::binary_search(entered, index) && sealed.gives(rolls[index].label, rolls[index].faces))
                keep(rolls[index]);
    }
    return fixed;
}

} // namespace flagplot
