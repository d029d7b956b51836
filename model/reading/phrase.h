#pragma once

#include "model/core/hex.h"
#include "model/core/name_index.h"

#include <QStringList>

namespace flagplot {

/// Things that orders may name, each known by its place in the list.
class Names {
public:
    Names() = default;
    explicit Names(QStringList names);
    /// Another name for one of them. Several may share it, and it then names none.
    void alias(const QString& name, int thing) { index_.add(name, thing); }

    [[nodiscard]] const QStringList& all() const { return names_; }
    [[nodiscard]] QList<int> find(const QString& typed) const;
    /// What may have been meant: for asking, never for guessing.
    [[nodiscard]] QStringList like(const QString& typed) const;

private:
    QStringList names_;
    NameIndex index_;
};

/// Reads one order from left to right. Whatever it does not find, it does not move past. Commas, colons and brackets
/// only part words. An order has been understood only when the phrase is `atEnd`.
class Phrase {
public:
    explicit Phrase(QString text);

    [[nodiscard]] bool atEnd() const { return next_ == words_.size(); }
    /// The longest of these keywords, in any letter case. One may be several words: "joint strike".
    bool accept(std::initializer_list<const char*> keywords);
    void skip(std::initializer_list<const char*> keywords);
    /// On the map or off it.
    std::optional<Hex> hex();
    std::optional<int> number();
    /// A number, or the word for a small one unless one of these names begins with it.
    std::optional<int> count(const Names& names);
    /// The longest run of words that names one thing, or a name in double quotes.
    std::optional<int> name(const Names& names);
    /// Any one word, or what stands in quotes.
    QString word();
    /// What has not been read, as it was typed.
    [[nodiscard]] QString rest() const;
    /// For when `name` found nothing: what the next words may have meant.
    [[nodiscard]] QStringList guesses(const Names& names) const;

private:
    struct Word {
        qsizetype start = 0;
        qsizetype end = 0;
        QString text;
        bool quoted = false;
    };

    /// The next words as they were typed; empty if there are not that many, or one is in quotes.
    [[nodiscard]] QString run(qsizetype count) const;

    QString text_;
    QList<Word> words_;
    qsizetype next_ = 0;
};

/// A name as a sheet has to write it: in quotes if it holds punctuation or one of the keywords, or looks like a hex.
QString quotedIfNeeded(const QString& name, const QStringList& keywords);

} // namespace flagplot
