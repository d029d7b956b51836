#pragma once

#include <QStringList>

namespace flagplot::league {

enum class Fault : quint8 {
    None,
    NoSuchForce,
    AlreadyMoved,
    TooFewMechs,
    OutOfRange,
    AlreadyThere,
    NotFriendly,
    Friendly,
    Leaving,
    CannotPay,
    NotOwnPlanet,
    NameTaken,
    NotTogether,
    TooLarge,
    NotAnotherTeam,
    NoAlliance,
    NotAttacking,
    UnsoundStrike,
    SameTarget,
    OwnerDefends,
    NotTheOwner,
    ChangesSides,
    NotAMember,
    PastPlunder,
    PastWhole,
    PastStrength,
    NoSurvivor
};

/// Whether an order stands and, if not, why.
struct Verdict {
    Fault fault = Fault::None;
    QString first;
    QString second;

    [[nodiscard]] bool stands() const { return fault == Fault::None; }
};

QString rulingOf(Fault fault);
/// As an event keeps it, and the way back.
QStringList stored(const Verdict& verdict);
Verdict restored(const QStringList& stored);
QString reasonOf(const Verdict& verdict);
/// With its ruling.
QString toText(const Verdict& verdict);

} // namespace flagplot::league
