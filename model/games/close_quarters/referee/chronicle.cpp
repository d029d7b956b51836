#include "model/games/close_quarters/referee/chronicle.h"

namespace flagplot::cq {

Entry::Entry(Events& events, const Position& position, const char* code, const char* ruling)
    : events_(events), position_(position), event_{.code = code, .ruling = ruling} {}

Entry::~Entry() {
    events_ << std::move(event_);
}

Entry& Entry::unit(int index) {
    const Unit& it = position_.units[index];
    return with("unit", it.name).player(it.player).at("hex", it.hex);
}

Entry& Entry::other(int index) {
    const Unit& it = position_.units[index];
    return with("other", it.name).otherPlayer(it.player).at("to", it.hex);
}

Entry& Entry::player(int seat) {
    return with("player", position_.players[seat].name).with("seat", seat);
}

Entry& Entry::otherPlayer(int seat) {
    return with("other_player", position_.players[seat].name).with("other_seat", seat);
}

Entry& Entry::with(const char* key, const QJsonValue& value) {
    event_.arguments.insert(QLatin1String(key), value);
    return *this;
}

Entry& Entry::at(const char* key, Hex hex) {
    return with(key, toText(hex));
}

Entry& Entry::rolled(const DicePool& pool) {
    event_.label = pool.label;
    event_.faces = {pool.faces.begin(), pool.faces.end()};
    return with("n", static_cast<int>(pool.faces.size())).with("hits", pool.hits).with("hits_on", pool.hitsOn);
}

Entry& Entry::onlyFor(int seat) {
    event_.audience = seat;
    return *this;
}

} // namespace flagplot::cq
