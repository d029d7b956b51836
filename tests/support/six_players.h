#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace flagplot::test {

/// Turn 4 of Close Quarters. Each player has two ships, on rows C and F of columns 2, 4, 6, 8, 10 and 12.
inline QJsonObject sixPlayers() {
    const QStringList players{"Amber", "Cobalt", "Jade", "Onyx", "Ruby", "Violet"};
    const QStringList ships{"Anvil", "Auger",  "Comet", "Cinder", "Javelin", "Jackal",
                            "Orca",  "Osprey", "Raven", "Rapier", "Viper",   "Vulture"};
    QJsonArray seats;
    QJsonArray units;
    for (int seat = 0; seat < players.size(); ++seat) {
        const QString column = QString::number(2 * seat + 2);
        seats << QJsonObject{
            {"name", players[seat]}, {"faction", "empire"}, {"edge", "north"}, {"territory", QJsonArray{'A' + column}}};
        for (const int ship : {0, 1})
            units << QJsonObject{{"player", players[seat]},
                                 {"name", ships[2 * seat + ship]},
                                 {"class", "arquitens"},
                                 {"hex", (ship == 0 ? 'C' : 'F') + column}};
    }
    return {{"rules", "close-quarters"},
            {"turn", 4},
            {"map", QJsonObject{{"rows", 9}, {"columns", 13}}},
            {"players", seats},
            {"units", units}};
}

/// All six give orders, and the GM gives an example.
inline QString sixPlayersChat() {
    return R"(GM — 28/12/2020 18:00
Turn 4 is open. You can write
Auger: Jump to G2
Amber — 28/12/2020 18:04
Anvil: Jump to D2
Cobalt — 28/12/2020 18:05
Comet: Jump to D4
jade#4411 — 28/12/2020 18:09
good luck everyone
Onyx — 28/12/2020 18:20
Orca: Jump to D8
[18:21]
Osprey: Jump to G8
jade#4411 — 28/12/2020 18:30
Javelin: Jump to D6
Ruby 🚀 — 28/12/2020 19:00
> Rapier: Jump to G10
Raven: Jump to D10 (edited)
violet_rules — 28/12/2020 19:02
Viper: Jump to D12
Amber — 28/12/2020 19:30
Anvil: Jump to B2
)";
}

inline QStringList sixPlayersOrders() {
    return {"Anvil: Jump to B2.",   "Comet: Jump to D4.",
            "Javelin: Jump to D6.", "Orca: Jump to D8. Osprey: Jump to G8.",
            "Raven: Jump to D10.",  "Viper: Jump to D12."};
}

} // namespace flagplot::test
