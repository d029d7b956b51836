#include "model/core/map_json.h"

#include "model/core/limits.h"
#include "model/core/text.h"

#include <QJsonArray>

namespace flagplot {
namespace {

constexpr std::array<std::pair<const char*, Terrain>, 4> terrainKeys{{{"debris", Terrain::Debris},
                                                                      {"asteroids", Terrain::Asteroid},
                                                                      {"stations", Terrain::Station},
                                                                      {"void", Terrain::Void}}};

} // namespace

HexMap readMap(const JsonField& field) {
    field.allowKeys({"rows", "columns", "debris", "asteroids", "stations", "void"});
    if (!field.value().isObject())
        return {};
    const int rows = field["rows"].integer(1, limits::mapSide);
    const int columns = field["columns"].integer(1, limits::mapSide);
    if (field["rows"].value() != rows || field["columns"].value() != columns)
        return {};
    HexMap map(rows, columns);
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
    for (const auto& [key, terrain] : terrainKeys) {
        QJsonArray hexes;
        for (const Hex hex : map.hexesOf(terrain))
            hexes.append(toText(hex));
        object[key] = hexes;
    }
    return object;
}

} // namespace flagplot
