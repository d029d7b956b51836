#pragma once

#include "model/core/lists.h"
#include "model/game/settings.h"

#include <array>

namespace flagplot::cq {

/// In place of an index into any of a position's lists.
constexpr int none = -1;
constexpr int longestRange = 4;

enum class Size : quint8 { Squadron, Small, Medium, Large };
enum class Effect : quint8 { GravShift, IgnoresCover, Ruthless, Mine };

struct Faction {
    QString id;
    QString name;
    QStringList aliases;

    friend bool operator==(const Faction&, const Faction&) = default;
};

struct SizeStats {
    int speed = 0;
    int hp = 0;
    int medals = 0;
    /// Under the house rule `tough-capitals`.
    int toughHp = 0;
    int toughMedals = 0;

    friend bool operator==(const SizeStats&, const SizeStats&) = default;
};

struct UnitClass {
    QString id;
    QString name;
    QString shortName;
    int faction = none;
    Size size = Size::Squadron;
    int price = 0;
    std::array<int, longestRange + 1> dice{};
    QStringList slots;
    QStringList aliases;

    [[nodiscard]] bool isShip() const { return size != Size::Squadron; }
    [[nodiscard]] QStringList names() const { return QStringList{shortName, name, id} + aliases; }
    friend bool operator==(const UnitClass&, const UnitClass&) = default;
};

struct Upgrade {
    QString id;
    QString name;
    QString slot;
    int price = 0;
    bool unique = false;
    Effect effect = Effect::Ruthless;
    QStringList aliases;

    [[nodiscard]] bool worksOnlyAtSetUp() const { return effect == Effect::GravShift || effect == Effect::Mine; }
    [[nodiscard]] QStringList names() const { return QStringList{name, id} + aliases; }
    friend bool operator==(const Upgrade&, const Upgrade&) = default;
};

struct Catalogue {
    QList<Faction> factions;
    std::array<SizeStats, 4> sizes;
    QList<UnitClass> classes;
    QList<Upgrade> upgrades;

    friend bool operator==(const Catalogue&, const Catalogue&) = default;
};

struct Settings {
    int points = 0;
    int credits = 0;
    int orderLimit = 0;
    int medalsToWin = 0;
    /// Zero for none.
    int lastTurn = 0;

    friend bool operator==(const Settings&, const Settings&) = default;
};

template <class Entry>
QStringList idsOf(const QList<Entry>& entries) {
    return mapped(entries, &Entry::id);
}

/// In the order of `Size`.
const QStringList& sizeIds();
QString sizeName(Size size);
QString effectText(Effect effect);

const Catalogue& standardCatalogue();
const Settings& standardSettings();
Catalogue readCatalogue(const JsonField& field);
SettingsTable<Settings> settingsTable();
Settings readSettings(const JsonField& field, const Settings& defaults);
QJsonObject toJson(const Catalogue& catalogue);
QJsonObject toJson(const Settings& settings);

} // namespace flagplot::cq
