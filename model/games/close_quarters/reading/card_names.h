#pragma once

#include "model/core/name_index.h"
#include "model/core/problem.h"
#include "model/games/close_quarters/catalogue.h"

namespace flagplot::cq {

/// The catalogue by the names that people type. Only an exact name or alias finds a card.
class CardNames {
public:
    explicit CardNames(const Catalogue& catalogue);

    /// Each gives none unless exactly one fits.
    [[nodiscard]] int type(const QString& typed) const;
    [[nodiscard]] int upgrade(const QString& typed) const;
    [[nodiscard]] int faction(const QString& typed) const;
    /// "MC80" or "Interdictor": a name for one of our classes that other cards begin with too.
    [[nodiscard]] bool isFamilyName(const QString& typed) const;
    [[nodiscard]] bool mentionsAClass(const QString& text) const;
    [[nodiscard]] bool mentionsAnUpgrade(const QString& text) const;
    /// Names what is unknown, and asks about the cards that resemble it and that the faction, if any, can have.
    [[nodiscard]] Problem unknownCard(const QString& typed, int faction = none) const;

private:
    const Catalogue& catalogue_;
    NameIndex classes_;
    NameIndex upgrades_;
    NameIndex factions_;
};

} // namespace flagplot::cq
