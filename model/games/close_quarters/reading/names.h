#pragma once

#include "model/core/result.h"
#include "model/games/close_quarters/reading/card_names.h"
#include "model/games/close_quarters/reading/grammar.h"
#include "model/games/close_quarters/rules/board.h"

namespace flagplot::cq {

/// The units and players of a position, by the names that one player types for them.
/// What does not name exactly one thing gives a question, never a guess.
class BoardNames {
public:
    BoardNames(const Position& position, int player);

    [[nodiscard]] const Lexicon& lexicon() const { return lexicon_; }
    [[nodiscard]] const QStringList& allNames() const { return allNames_; }

    [[nodiscard]] Result<int> ownUnit(const Mention& mention) const;
    /// The enemies that a name fits, on one hex or anywhere.
    [[nodiscard]] QList<int> enemies(const QString& name, int owner, Hex hex) const;
    /// For an enemy's name that fits nothing, or the several that it `fits`.
    [[nodiscard]] Problem whichEnemy(const QString& name, const QList<int>& fits) const;
    [[nodiscard]] Result<int> player(const QString& name) const;
    /// The enemy units that have exactly this name.
    [[nodiscard]] QList<int> enemiesCalled(const QString& name) const;
    [[nodiscard]] const Board& board() const { return board_; }

private:
    /// Looked through in order: a unit's own name outranks any alias.
    class Side {
    public:
        explicit Side(const Position& position) : position_(position) {}

        void add(int index);
        [[nodiscard]] QList<int> called(const QString& name) const;
        [[nodiscard]] QList<int> find(const QString& typed) const;
        [[nodiscard]] QList<int> resembling(const QString& typed) const;

    private:
        /// Most sheets give every name exactly, so the looser indexes are made only when one does not.
        void indexLoosely() const;

        const Position& position_;
        QMultiHash<QString, int> literal_;
        mutable QList<int> unindexed_;
        mutable NameIndex names_;
        mutable NameIndex aliases_;
        /// A long sheet asks for the same few names again and again.
        mutable QHash<QString, QList<int>> answers_;
    };
    [[nodiscard]] Problem question(const QString& cause, const QString& typed, const QList<int>& units) const;

    const Position& position_;
    int player_;
    Board board_;
    Side own_;
    Side enemy_;
    NameIndex players_;
    Lexicon lexicon_;
    QStringList allNames_;
};

} // namespace flagplot::cq
