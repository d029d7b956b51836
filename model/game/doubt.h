#pragma once

#include <QList>
#include <QStringList>

#include <map>

namespace flagplot {

/// A stretch of a message's text, and what it was taken for.
struct Span {
    enum class Kind : quint8 { Chat, Order, Quoted, Doubt };

    Kind kind = Kind::Chat;
    /// Which of the sheet's messages, from 0.
    int message = 0;
    int offset = 0;
    int length = 0;

    friend bool operator==(const Span&, const Span&) = default;
};

/// Words that mention something of the game and gave no order. "Not an order" is always a possible answer.
struct Doubt {
    struct Answer {
        /// As the game writes them. This is both the label, and what `ReadingHints::settled` takes.
        QString orders;
        /// Where the words were a name that nobody knew: what to remember in `ReadingHints::nicknames`.
        QString nickname;
        QString unit;
    };

    /// The same for as long as the message's text is, wherever the message stands on the sheet.
    QString id;
    Span span;
    int line = 0;
    QString question;
    QList<Answer> answers;
    /// A mention in passing, such as "that ISD scares me", from which no order could be made. It is a note among the
    /// problems, where any other doubt is an error, and needs no answer.
    bool isRemark = false;
};

/// What the GM knows that a message does not say.
struct ReadingHints {
    /// By a doubt's id: any orders as the game writes them, or nothing for "not an order".
    std::map<QString, QString> settled;
    /// This player's own words for their units: "duchess" to "MC80".
    std::map<QString, QString> nicknames;
    /// By seat: what else each player is called.
    QList<QStringList> handles;
};

} // namespace flagplot
