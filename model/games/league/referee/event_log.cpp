#include "model/games/league/referee/event_log.h"

#include <QJsonArray>

namespace flagplot::league {

Entry& Entry::team(int seat) {
    return with("team", position_.players[seat].name).with("seat", seat);
}

Entry& Entry::other(int seat) {
    return with("other", position_.players[seat].name);
}

Entry& Entry::teams(const char* key, TeamSet teams) {
    if (event_ != nullptr)
        event_->arguments[QLatin1String(key)] = QJsonArray::fromStringList(position_.teamNames(teams));
    return *this;
}

Entry& Entry::planet(int index) {
    const Planet& it = position_.planets[index];
    return event_ == nullptr ? *this : with("planet", it.name).at("hex", it.hex);
}

Entry& Entry::target(int index) {
    const Planet& it = position_.planets[index];
    return event_ == nullptr ? *this : with("target", it.name).at("to", it.hex);
}

Entry& Entry::force(int index) {
    const Force& it = position_.forces[index];
    return with("force", it.name).with("n", it.mechs).team(it.team).planet(it.planet);
}

Entry& Entry::refused(const Order& order, const Verdict& verdict) {
    if (event_ == nullptr)
        return *this;
    event_->ruling = rulingOf(verdict.fault);
    event_->arguments["fault"] = QJsonArray::fromStringList(stored(verdict));
    return with("order", toText(order, position_));
}

} // namespace flagplot::league
