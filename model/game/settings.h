#pragma once

#include "model/core/json_field.h"

namespace flagplot {

/// A number in a game's rules that the GM may change.
struct Setting {
    const char* key = nullptr;
    QString label;
    int least = 0;
    int most = 0;
    /// What the least value stands for, where it is no ordinary number: "None".
    QString leastMeans;
};

/// One table serves the position's reader and writer, the form and the report of an edit.
template <class Settings>
using SettingsTable = QList<std::pair<Setting, int Settings::*>>;

template <class Settings>
Settings readSettings(const JsonField& field, const SettingsTable<Settings>& table, Settings values) {
    QStringList keys;
    for (const auto& [setting, member] : table)
        keys << setting.key;
    if (field.exists())
        field.allowKeys(keys);
    for (const auto& [setting, member] : table)
        values.*member = field[setting.key].integer(setting.least, setting.most, values.*member);
    return values;
}

template <class Settings>
QJsonObject toJson(const Settings& values, const SettingsTable<Settings>& table) {
    QJsonObject json;
    for (const auto& [setting, member] : table)
        json[QLatin1String(setting.key)] = values.*member;
    return json;
}

/// For the report of an edit: "order limit 5".
template <class Settings>
QStringList settingsInWords(const Settings& values, const SettingsTable<Settings>& table) {
    QStringList words;
    for (const auto& [setting, member] : table)
        words << QString(setting.key).replace('_', ' ') + ' ' + QString::number(values.*member);
    return words;
}

template <class Settings>
QList<Setting> settingsOf(const SettingsTable<Settings>& table) {
    QList<Setting> settings;
    for (const auto& entry : table)
        settings << entry.first;
    return settings;
}

} // namespace flagplot
