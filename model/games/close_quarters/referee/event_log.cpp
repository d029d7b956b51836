#include "model/games/close_quarters/referee/event_log.h"

#include <QJsonArray>

namespace flagplot::cq {

Entry& Entry::nameUnit(int index) {
    const Unit& it = position_.units[index];
    return with("unit", it.name).player(it.player).at("hex", it.hex);
}

Entry& Entry::nameOther(int index) {
    const Unit& it = position_.units[index];
    return with("other", it.name).otherPlayer(it.player).at("to", it.hex);
}

Entry& Entry::players(const char* key, const QList<int>& seats) {
    if (event_ == nullptr)
        return *this;
    QJsonArray names;
    for (const int seat : seats)
        names << position_.players[seat].name;
    return with(key, names);
}

Entry& Entry::threw(const DicePool& pool) {
    if (event_ == nullptr)
        return *this;
    rolled(pool.label, pool.faces);
    return with("n", static_cast<int>(pool.faces.size())).with("hits", pool.hits).with("hits_on", pool.hitsOn);
}

} // namespace flagplot::cq
