#pragma once

#include <QHash>
#include <QString>

#include <span>

namespace flagplot::reading {

/// The part that a word, or a run of words, plays in a message.
enum class Word : quint8 {
    None,
    Verb,
    // What a clause can mention
    Name,
    Hex,
    Number,
    Term,
    NewName,
    It,
    Them,
    There,
    Me,
    Everything,
    // Links, which say what the next mention is to its clause
    To,
    Arrow,
    Toward,
    At,
    From,
    With,
    For,
    Of,
    Via,
    Near,
    Named,
    Winner,
    InsteadOf,
    Except,
    // What narrows the next mention
    Article,
    Indefinite,
    Own,
    Foreign,
    All,
    Another,
    Damaged,
    Unhurt,
    Newest,
    Nearest,
    // What follows a mention
    Possessive,
    Wins,
    Percent,
    Slash,
    // What keeps a clause from being a plain order
    Not,
    Cancel,
    Ended,
    Retract,
    Correct,
    /// No word has it: it marks a correction that cannot be a mere afterthought.
    Amends,
    Instead,
    If,
    OnlyIf,
    Otherwise,
    Or,
    Maybe,
    Undecided,
    Later,
    Earlier,
    /// No word has it: it marks a thought that was given up, such as "was going to".
    Mused,
    Reason,
    Is,
    // What makes a condition one that the order has anyway
    Loses,
    Expected,
    // Other words that colour a clause
    Request,
    Please,

    /// No word has it: it marks a way to go that names no hex, such as "forward".
    Bearing,
    /// No word has it either: "the second one".
    Ordinal,
    Asks,
    Vague,
    /// It stands where a name should: "build something".
    Unspecified,
    /// "Keep", or with a value of 1 "leave": what follows says whether a unit is to stay.
    Keep,
    Agreed,
    /// "…under construction."
    Unbuilt,
    /// "…looks safe": it offers a hex to a move that has none.
    Approves,
    Still,
    First,
    Too,
    /// "Turn 5", with its number.
    Turn,
    Now,
    Messages,
    You,
    /// What makes a condition one about the message, and not the game: "if this is late".
    Formality,
    // Where clauses and sentences part
    And,
    Then,
    But,
    Comma,
    Dash,
    Open,
    Close,
    Colon,
    Stop,
    Question,
    /// It says nothing, and is known to.
    Filler,
    Other,
};

constexpr bool isMention(Word word) {
    return word >= Word::Name && word <= Word::Everything;
}

constexpr bool isLink(Word word) {
    return word >= Word::To && word <= Word::Except;
}

constexpr bool isDeterminer(Word word) {
    return word >= Word::Article && word <= Word::Nearest;
}

constexpr bool isSeparator(Word word) {
    return word >= Word::And && word <= Word::Close;
}

constexpr bool isOneOf(Word word, std::initializer_list<Word> words) {
    return std::ranges::find(words, word) != words.end();
}

/// What a filler says besides, as its value.
namespace filler {
enum : quint8 { Plain, Off, Please, Bearing, Ordinal, Wish };
} // namespace filler

/// The verbs of plain English. A game gives each the meaning that it has there, and numbers its own from `FirstOwn`.
namespace verb {
enum : quint8 {
    None,
    Move,
    Attack,
    /// To close with an enemy, which may take a move or a shot.
    Engage,
    Hold,
    HoldFire,
    Retreat,
    Withdraw,
    Build,
    Finish,
    Place,
    Peace,
    War,
    JointStrike,
    Waive,
    Pass,
    Resign,
    /// "So does the frigate."
    Same,
    /// No word has it: it stands for a unit's row of a table, with where it starts and ends.
    Listed,
    FirstOwn
};
} // namespace verb

/// Phrases that play one part, with commas between them. A verb that ends in `~` also takes -s, -ing and -ed.
struct Phrases {
    Word word = Word::Other;
    const char* forms = "";
    /// Which verb, term or number.
    int value = 0;
    /// A verb that is as likely to be small talk, or to lead up to another: "here we go", "take a shot".
    bool isWeak = false;
};

struct Meaning {
    /// None, for the mere start of a longer phrase.
    Word word = Word::None;
    int value = 0;
    bool isWeak = false;
    bool isPast = false;
};

/// How a game's verbs take their objects.
struct Grammar {
    /// Their object is who acts: "move the frigate".
    QList<int> movers;
    /// They need two objects, however many commas it takes.
    QList<int> pairing;
    /// Their object may be another verb: "fallback: jump".
    QList<int> gathering;
    /// They hold only in some case anyway, so that saying so is no condition: "retreat to I9 if it loses".
    QList<int> contingent;
    /// After them, "as" or "for" may lead to a new name.
    QList<int> naming;
    /// What a move becomes after "if it loses".
    int onLosing = verb::None;
    /// A unit may shoot and then move, so that a second hex after a shot is where it goes.
    bool movesAfterShot = false;
    /// A number beside a move says how many go.
    bool countsTroops = false;
    /// A second attack on one target is made only if the first leaves it standing.
    bool attacksInTurn = false;
};

/// The words that the reader knows: plain English, and then a game's own, which may overrule it.
class Vocabulary {
public:
    explicit Vocabulary(std::span<const Phrases> own = {}, Grammar grammar = {});

    /// A key is lower-case words, each followed by a space. Null if no phrase begins so.
    [[nodiscard]] const Meaning* find(const QString& key) const;
    /// The verb of which this is a slip of the fingers, if there is one.
    [[nodiscard]] const Meaning* misspelt(const QString& word) const;
    [[nodiscard]] const Grammar& grammar() const { return grammar_; }

private:
    void add(const Phrases& phrases);
    void add(const QString& phrase, const Meaning& meaning);

    QHash<QString, Meaning> meanings_;
    QHash<QString, Meaning> slips_;
    Grammar grammar_;
};

} // namespace flagplot::reading
