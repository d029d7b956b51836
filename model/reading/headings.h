#pragma once

#include <QStringList>

namespace flagplot {

/// What a message is read against.
struct Addressee {
    int turn = 0;
    QStringList players;
    /// The other names in play, which are never taken for markup or headings.
    QStringList names;
    /// Where reports tell a round as well as the turn, a sheet may be headed with either.
    int round = 0;
};

/// Which player a message says it is from.
struct Headings {
    int player = -1;
    int playerLine = 0;
};

Headings readHeadings(const QString& text, const Addressee& addressee);
/// What a sheet starts with, so that it can be told whose it is.
QString sheetHeading(int turn, const QString& player);

} // namespace flagplot
