#pragma once

#include "model/games/close_quarters/position_json.h"

#include <QJsonDocument>

namespace flagplot::fuzz {

/// The units of tests/readers/data/position.json, whose sheets seed the fuzzers, and some awkward names.
inline cq::Position board(int turn) {
    QJsonObject json = QJsonDocument::fromJson(R"({
        "rules": "close-quarters",
        "map": {"rows": 10, "columns": 12, "debris": ["E2"], "stations": ["E11"]},
        "players": [{"name": "Tarkin", "faction": "empire", "edge": "south", "territory": ["H1:J12"]},
                    {"name": "Mothma", "faction": "rebel", "edge": "north", "territory": ["A1:C12"]},
                    {"name": "<b>R&D</b>", "faction": "rebel", "edge": "west", "territory": ["D1:G2"]}],
        "units": [{"player": "Tarkin", "name": "Vic-I", "class": "victory-1", "hex": "F5",
                   "upgrade": "ruthless-strategists"},
                  {"player": "Tarkin", "name": "ISD-I", "class": "isd-1", "hex": "G8"},
                  {"player": "Tarkin", "name": "TIE/F A", "class": "tie-fighters", "hex": "F4"},
                  {"player": "Tarkin", "name": "TIE/F B", "class": "tie-fighters", "hex": "H3"},
                  {"player": "Tarkin", "name": "Dr. No", "class": "arquitens", "hex": "H9"},
                  {"player": "Mothma", "name": "MC75", "class": "mc75", "hex": "D8"},
                  {"player": "Mothma", "name": "CR90B", "class": "cr90b", "hex": "D5"},
                  {"player": "Mothma", "name": "X-Wing", "class": "x-wings", "hex": "E5"},
                  {"player": "<b>R&D</b>", "name": "[url]", "class": "mc80", "hex": "D8"}],
        "mines": [{"player": "Mothma", "hex": "G9"}]})")
                           .object();
    json["turn"] = turn;
    return *cq::readPosition(json);
}

} // namespace flagplot::fuzz
