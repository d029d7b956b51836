#include "model/games/close_quarters/reading/card_names.h"

#include "model/core/text.h"

namespace flagplot::cq {
namespace {

int onlyCard(const QList<int>& found) {
    return found.size() == 1 ? found.first() : none;
}

bool mentionsCard(const NameIndex& cards, const QString& text) {
    constexpr qsizetype mostWords = 4;
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    for (qsizetype first = 0; first < words.size(); ++first)
        for (qsizetype count = 1; count <= mostWords && first + count <= words.size(); ++count)
            if (!cards.exact(words.sliced(first, count).join(' ')).isEmpty())
                return true;
    return false;
}

} // namespace

CardNames::CardNames(const Catalogue& catalogue) : catalogue_(catalogue) {
    for (int index = 0; index < catalogue.classes.size(); ++index)
        for (const QString& name : catalogue.classes[index].names())
            classes_.add(name, index);
    for (int index = 0; index < catalogue.upgrades.size(); ++index)
        for (const QString& name : catalogue.upgrades[index].names())
            upgrades_.add(name, index);
    for (int index = 0; index < catalogue.factions.size(); ++index)
        for (const Faction& faction = catalogue.factions[index];
             const QString& name : faction.aliases + QStringList{faction.id, faction.name})
            factions_.add(name, index);
}

int CardNames::type(const QString& typed) const {
    return onlyCard(classes_.exact(typed));
}

bool CardNames::isFamilyName(const QString& typed) const {
    const int found = type(typed);
    if (found == none)
        return false;
    const QString firstWord = catalogue_.classes[found].name.section(' ', 0, 0);
    return foldName(firstWord).startsWith(foldName(typed)) && firstWord != catalogue_.classes[found].name;
}

bool CardNames::mentionsAClass(const QString& text) const {
    return mentionsCard(classes_, text);
}

bool CardNames::mentionsAnUpgrade(const QString& text) const {
    return mentionsCard(upgrades_, text);
}

int CardNames::upgrade(const QString& typed) const {
    return onlyCard(upgrades_.exact(typed));
}

int CardNames::faction(const QString& typed) const {
    return onlyCard(factions_.exact(typed));
}

Problem CardNames::unknownCard(const QString& typed, int faction) const {
    constexpr qsizetype mostHints = 8;
    const auto isOurs = [&](const UnitClass& type) { return faction == none || type.faction == faction; };
    QStringList candidates;
    for (const int index : classes_.resembling(typed))
        if (isOurs(catalogue_.classes[index]))
            candidates << catalogue_.classes[index].name;
    for (const int index : upgrades_.resembling(typed)) {
        const Upgrade& card = catalogue_.upgrades[index];
        if (std::ranges::any_of(catalogue_.classes,
                                [&](const UnitClass& it) { return isOurs(it) && it.slots.contains(card.slot); }))
            candidates << card.name;
    }
    candidates = candidates.mid(0, mostHints);
    const QString cause = fill(Text::tr("“%1” is not in the catalogue."), excerpt(typed));
    return {.text = candidates.isEmpty() ? cause : fill(Text::tr("%1 Is it %2?"), cause, anyOf(candidates)),
            .subject = typed,
            .candidates = candidates};
}

} // namespace flagplot::cq
