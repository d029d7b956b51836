#include "model/games/close_quarters/reading/names.h"

#include "model/core/text.h"
#include "model/reading/typography.h"

namespace flagplot::cq {
namespace {

constexpr qsizetype mostCandidates = 8;

QString literalKey(const QString& name) {
    return plainTypography(name).simplified().toCaseFolded();
}

Problem asking(const QString& cause, const QString& typed, QStringList candidates) {
    candidates.removeDuplicates();
    candidates = candidates.mid(0, mostCandidates);
    const QString text = candidates.isEmpty() ? cause : fill(Text::tr("%1 Is it %2?"), cause, anyOf(candidates));
    return {.text = text, .subject = typed, .candidates = candidates};
}

} // namespace

void BoardNames::Side::add(int index) {
    literal_.insert(literalKey(position_.units[index].name), index);
    unindexed_ << index;
}

void BoardNames::Side::indexLoosely() const {
    for (const int index : std::exchange(unindexed_, {})) {
        const Unit& unit = position_.units[index];
        const UnitClass& type = position_.classOf(unit);
        names_.add(unit.name, index);
        const QString suffix =
            unit.name.startsWith(type.shortName + ' ') ? unit.name.mid(type.shortName.size()) : QString();
        for (const QString& alias : type.names()) {
            aliases_.add(alias, index);
            if (!suffix.isEmpty())
                aliases_.add(alias + suffix, index);
        }
    }
}

QList<int> BoardNames::Side::called(const QString& name) const {
    return literal_.values(literalKey(name));
}

QList<int> BoardNames::Side::find(const QString& typed) const {
    if (const auto answer = answers_.constFind(typed); answer != answers_.cend())
        return *answer;
    QList<int> found = called(typed);
    if (found.isEmpty()) {
        indexLoosely();
        found = names_.exact(typed);
    }
    if (found.isEmpty())
        found = aliases_.exact(typed);
    if (found.isEmpty())
        found = names_.startingWith(typed) + aliases_.startingWith(typed);
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    answers_.insert(typed, found);
    return found;
}

QList<int> BoardNames::Side::resembling(const QString& typed) const {
    indexLoosely();
    const QList<int> similar = names_.resembling(typed);
    return similar.isEmpty() ? aliases_.resembling(typed) : similar;
}

BoardNames::BoardNames(const Position& position, int player)
    : position_(position), player_(player), board_(position), own_(position), enemy_(position),
      allNames_(position.playerNames()) {
    std::vector<bool> seen(position.catalogue.classes.size());
    for (int index = 0; index < position.units.size(); ++index) {
        const Unit& unit = position.units[index];
        (unit.player == player ? own_ : enemy_).add(index);
        lexicon_.addName(unit.name, Word::UnitName);
        allNames_ << unit.name;
        if (seen[unit.type])
            continue;
        seen[unit.type] = true;
        // The "ISD" of "ISD-II" shows that a sentence is about a unit.
        if (const QString family = position.classOf(unit).shortName.section('-', 0, 0); family.size() > 2)
            lexicon_.addName(family, Word::UnitName);
    }
    for (int seat = 0; seat < position.players.size(); ++seat) {
        players_.add(position.players[seat].name, seat);
        lexicon_.addName(position.players[seat].name, Word::OtherName);
    }
    for (const UnitClass& type : position.catalogue.classes)
        for (const QString& name : type.names())
            lexicon_.addName(name, Word::UnitName);
    for (const Upgrade& upgrade : position.catalogue.upgrades)
        for (const QString& name : upgrade.names())
            lexicon_.addName(name, Word::OtherName);
}

Problem BoardNames::question(const QString& cause, const QString& typed, const QList<int>& units) const {
    QStringList candidates;
    for (const int index : units.mid(0, mostCandidates)) {
        const Unit& unit = position_.units[index];
        candidates << (unit.player == player_ ? unit.name : fill("%1 at %2", unit.name, unit.hex));
    }
    return asking(cause, typed, candidates);
}

Result<int> BoardNames::ownUnit(const Mention& mention) const {
    const QString& owner = position_.players[player_].name;
    const int standing = board_.unitOf(player_, mention.hex);
    if (mention.isEmpty())
        return error(Text::tr("This order does not say which unit it is for."));
    if (mention.name.isEmpty()) {
        if (const QList<int> called = own_.called(toText(mention.hex)); called.size() == 1) {
            if (standing != none && standing != called.first())
                return question(fill(Text::tr("%1 is both a unit and a hex."), mention.hex), {},
                                {called.first(), standing});
            return called.first();
        }
        if (standing == none)
            return error(fill(Text::tr("%1 has no unit on %2."), owner, mention.hex));
        return standing;
    }
    const bool ownsIt = mention.owner.isEmpty() || players_.exact(mention.owner).contains(player_);
    const QString typed = ownsIt ? mention.name : mention.owner + "'s " + mention.name;
    const QList<int> found = own_.find(typed);
    if (found.contains(standing))
        return standing;
    if (found.size() > 1)
        return question(fill(Text::tr("“%1” fits more than one unit."), excerpt(typed)), typed, found);
    if (found.size() == 1) {
        const Unit& unit = position_.units[found.first()];
        if (!mention.hex.isSet())
            return found.first();
        return {found.first(), {warning(fill(Text::tr("%1 is on %2, not on %3."), unit.name, unit.hex, mention.hex))}};
    }
    QString cause = fill(Text::tr("%1 has no unit called “%2”."), owner, excerpt(typed));
    if (const QList<int> theirs = enemiesCalled(typed); !theirs.isEmpty())
        cause = fill(Text::tr("%3 has no unit called “%1”. One of that name belongs to %2."), typed,
                     position_.players[position_.units[theirs.first()].player].name, owner);
    return question(cause, typed, own_.resembling(typed));
}

QList<int> BoardNames::enemies(const QString& name, int owner, Hex hex) const {
    const auto isOthers = [&](int index) {
        const int player = position_.units[index].player;
        return player == player_ || (owner != none && player != owner);
    };
    if (!hex.isSet()) {
        QList<int> found = enemy_.find(name);
        found.removeIf(isOthers);
        return found;
    }
    QList<int> called;
    Side here(position_);
    for (const int index : board_.unitsAt(hex))
        if (!isOthers(index) && sameName(position_.units[index].name, name))
            called << index;
    for (const int index : board_.unitsAt(hex))
        if (!isOthers(index) && called.isEmpty())
            here.add(index);
    return called.isEmpty() ? here.find(name) : called;
}

Problem BoardNames::whichEnemy(const QString& name, const QList<int>& fits) const {
    if (!fits.isEmpty())
        return question(fill(Text::tr("“%1” fits more than one enemy."), excerpt(name)), name, fits);
    return question(fill(Text::tr("No enemy is called “%1”."), excerpt(name)), name, enemy_.resembling(name));
}

Result<int> BoardNames::player(const QString& name) const {
    const QStringList names = position_.playerNames();
    for (int seat = 0; seat < names.size(); ++seat)
        if (literalKey(names[seat]) == literalKey(name))
            return seat;
    QList<int> found = players_.exact(name);
    if (found.isEmpty())
        found = players_.startingWith(name);
    if (found.size() == 1)
        return found.first();
    QStringList candidates;
    for (const int seat : found.isEmpty() ? players_.resembling(name) : found)
        candidates << names[seat];
    return asking(fill(Text::tr("It is not clear which player “%1” is."), excerpt(name)), name, candidates);
}

QList<int> BoardNames::enemiesCalled(const QString& name) const {
    return enemy_.called(name);
}

} // namespace flagplot::cq
