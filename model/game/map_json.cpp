#include "model/game/map_json.h"

#include "model/core/limits.h"
#include "model/core/text.h"

#include <QJsonArray>

namespace flagplot {
namespace {

constexpr std::array<std::pair<const char*, Terrain>, 5> terrainKeys{{{"debris", Terrain::Debris},
                                                                      {"asteroids", Terrain::Asteroid},
                                                                      {"stations", Terrain::Station},
                                                                      {"void", Terrain::Void},
                                                                      {"portals", Terrain::Portal}}};

} // namespace

HexMap readMap(const JsonField& field, Grid grid) {
    const bool squares = grid == Grid::Squares;
    field.allowKeys({"grid", "rows", "columns", "debris", "asteroids", "stations", "void", "portals"});
    if (!field.value().isObject())
        return {};
    const int rows = field["rows"].integer(1, limits::mapSide);
    const int columns = field["columns"].integer(1, limits::mapSide);
    if (field["rows"].value() != rows || field["columns"].value() != columns)
        return {};
    if (field["grid"].exists())
        std::ignore = field["grid"].choice({squares ? "squares" : "hexes"});
    if (!squares && !field["portals"].items().isEmpty())
        field["portals"].fail(Text::tr("only a board of squares has portals"));
    HexMap map(rows, columns, grid);
    for (const auto& [key, terrain] : terrainKeys) {
        for (const Hex hex : field[key].area(map)) {
            if (map.at(hex) != Terrain::Open) {
                field[key].fail(fill(Text::tr("%1 already has terrain: %2"), hex, terrainName(map.at(hex))));
                break;
            }
            map.set(hex, terrain);
        }
    }
    return map;
}

QJsonObject toJson(const HexMap& map) {
    QJsonObject object{{"rows", map.rows()}, {"columns", map.columns()}};
    const bool squares = map.grid() == Grid::Squares;
    if (squares)
        object["grid"] = "squares";
    for (const auto& [key, terrain] : terrainKeys) {
        QJsonArray hexes;
        for (const Hex hex : map.hexesOf(terrain))
            hexes.append(toText(hex));
        if (!hexes.isEmpty() || terrain == Terrain::Void || squares == (terrain == Terrain::Portal))
            object[key] = hexes;
    }
    return object;
}

} // namespace flagplot
