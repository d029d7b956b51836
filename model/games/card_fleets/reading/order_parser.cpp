#include "model/games/card_fleets/reading/order_parser.h"

#include "model/core/text.h"
#include "model/games/card_fleets/reading/deck.h"

namespace flagplot::cf {

using Kind = ParsedOrder::Kind;

class OrderParser::Parser {
public:
    Parser(const OrderParser& known, const Statement& statement)
        : known_(known), statement_(statement), phrase_(statement.text) {}

    QList<ParsedOrder> plays() {
        while (!phrase_.atEnd()) {
            if (startsPlay())
                play();
            else
                phrase_.word();
        }
        parser_.removeIf([](const ParsedOrder& parsed) { return parsed.kind != Kind::Play; });
        return parser_;
    }

    Result<QList<ParsedOrder>> all() {
        // The headings of the order form, and its rows that were left empty.
        Phrase heading = phrase_;
        if (heading.accept({"unit"}))
            heading.skip({"from", "move to", "attack"});
        heading.skip({"ship", "from", "to", "play", "card", "on"});
        while (!heading.atEnd() && !phrase_.atEnd()) {
            if (!order())
                return problem_.text.isEmpty() ? notUnderstood() : problem_;
            phrase_.skip({"and", "then", "&", "please"});
        }
        return parser_;
    }

private:
    [[nodiscard]] Problem notUnderstood() const {
        return statement_.notUnderstood(QStringList{"play", "move", "attack"} + known_.cards_.all() +
                                            known_.own_.names.all(),
                                        "Play CARD on HEX. Move SHIP to HEX. Attack HEX with SHIP.");
    }

    bool refuse(const QString& cause, const QString& subject = {}, const QStringList& candidates = {}) {
        problem_ = statement_.problem(
            Severity::Error,
            candidates.isEmpty() ? cause : fill(Text::tr("%1 Was %2 meant?"), cause, anyOf(candidates)));
        problem_.subject = subject;
        problem_.candidates = candidates;
        return false;
    }

    /// The words up to the next keyword, for a message about a name that is not known.
    [[nodiscard]] QString nextName() const {
        QStringList words;
        for (Phrase ahead = phrase_;
             !ahead.atEnd() && words.size() < 4 && !Phrase(ahead).hex() &&
             !ahead.accept({"to", "on", "at", "from", "and", "attack", "attacks", "move", "moves", "->"});)
            words << ahead.word();
        return words.join(' ');
    }

    bool startsPlay() { return phrase_.accept({"play", "plays", "build", "deploy", "launch"}); }
    bool startsMove() { return phrase_.accept({"move", "moves", "go", "goes", "jump", "jumps"}); }
    bool startsAttack() { return phrase_.accept({"attack", "attacks"}); }
    bool startsHold() { return phrase_.accept({"hold", "holds", "stay", "stays"}); }

    bool order() {
        phrase_.skip({"i", "i will", "i'll", "please", "then", "first"});
        if (phrase_.accept({"pass", "no orders", "nothing", "do nothing", "save", "save my points", "end turn"})) {
            phrase_.skip({"this turn"});
            parser_ << ParsedOrder();
            return true;
        }
        if (startsPlay())
            return play();
        if (startsAttack())
            return attackWith();
        if (startsHold())
            return ship(true) && add(Kind::Hold, {});
        const bool isMove = startsMove();
        return ship(isMove) && (attackTogether() || (problem_.text.isEmpty() && whatItDoes()));
    }

    /// After the first ship of "Frigate 1 and Scout 2 attack G4".
    bool attackTogether() {
        const Phrase before = phrase_;
        QList<int> ships{subject_};
        const auto another = [&] {
            // A bare hex is where the first one goes.
            const bool isJoined = phrase_.accept({"and", "&"});
            return (isJoined || !Phrase(phrase_).hex()) && ship(false);
        };
        while (another())
            ships << subject_;
        problem_ = {};
        const std::optional<Hex> hex = ships.size() > 1 && startsAttack() ? target() : std::nullopt;
        for (const int attacker : hex ? ships : QList<int>())
            parser_ << ParsedOrder{.kind = Kind::Attack, .ship = attacker, .hex = *hex};
        if (!hex)
            std::tie(phrase_, subject_) = std::tie(before, ships.first());
        return hex.has_value();
    }

    bool add(Kind kind, Hex hex) {
        parser_ << ParsedOrder{.kind = kind, .ship = subject_, .hex = hex};
        return true;
    }

    /// "Play 2 Scouts on J3 and J4", "Play Frigate on J3 and move it to H3", "Play Raider and attack G4".
    bool play() {
        phrase_.skip({"a", "an", "the", "my"});
        const std::optional<int> count = phrase_.count(known_.cards_);
        const std::optional<int> card = phrase_.name(known_.cards_);
        if (!card)
            return !nextName().isEmpty() && refuse(fill(Text::tr("There is no card “%1” (D1)."), excerpt(nextName())),
                                                   nextName(), phrase_.guesses(known_.cards_));
        QList<int> cards(std::min(count.value_or(1), mostDeckCards + 1), *card);
        if (!count)
            cards += furtherCards();
        phrase_.skip({"on", "onto", "at", "@", "in", "to"});
        QList<ParsedOrder> plays;
        for (Phrase ahead = phrase_; plays.size() < cards.size(); ahead.skip({"and", "&", "on"})) {
            const std::optional<Hex> site = ahead.hex();
            if (!site)
                break;
            plays << ParsedOrder{.kind = Kind::Play, .card = cards[plays.size()], .hex = *site};
            phrase_ = ahead;
        }
        const std::optional<ParsedOrder> onward = cards.size() == 1 ? onwardMove() : std::nullopt;
        if (plays.isEmpty() && onward)
            plays << ParsedOrder{.kind = Kind::Play, .card = *card, .goal = onward->hex};
        if (plays.isEmpty() || plays.size() != cards.size())
            return refuse(fill(Text::tr("“%1” needs a home hex for each card (P2)."), excerpt(statement_.text)));
        parser_ += plays;
        if (onward)
            parser_ << *onward;
        return true;
    }

    /// After the first card of "Play Scout and Drone on J3 and J4".
    QList<int> furtherCards() {
        QList<int> cards;
        Phrase ahead = phrase_;
        for (ahead.skip({"and", "&", "a", "an"}); const std::optional<int> card = ahead.name(known_.cards_);
             ahead.skip({"and", "&", "a", "an"}))
            cards << *card;
        if (cards.isEmpty() || !ahead.accept({"on", "onto", "at", "@"}))
            return {};
        phrase_ = ahead;
        return cards;
    }

    /// A move or an attack that names no ship, and so is for the one just mentioned.
    std::optional<ParsedOrder> onwardMove() {
        const Phrase before = phrase_;
        phrase_.skip({"and", "then", "&", "it"});
        std::optional<ParsedOrder> parsed;
        if (startsAttack()) {
            if (const std::optional<Hex> hex = target(); hex && (!phrase_.accept({"with"}) || phrase_.accept({"it"})))
                parsed = ParsedOrder{.kind = Kind::Attack, .hex = *hex};
        } else if (const bool isMove = startsMove(); phrase_.accept({"it to", "to", "->", ">"}) || isMove) {
            // "move J3 to H3" is about the ship on J3.
            if (const std::optional<Hex> hex = phrase_.hex(); hex && !Phrase(phrase_).accept({"to", "->", ">", "-"}))
                parsed = ParsedOrder{.kind = Kind::Move, .hex = *hex};
        }
        if (!parsed)
            phrase_ = before;
        return parsed;
    }

    /// Makes one of the player's ships the subject.
    bool ship(bool isExpected) {
        phrase_.skip({"the", "my", "ship on", "ship at", "ship"});
        const QString typed = nextName();
        Phrase byName = phrase_;
        const std::optional<int> named = byName.name(known_.own_.names);
        if (named && !Phrase(byName).number()) {
            phrase_ = byName;
            subject_ = known_.own_.ships[*named];
            return true;
        }
        // "the Frigate on J3" needs no number.
        Phrase byHex = phrase_;
        const std::optional<int> card = byHex.name(known_.cards_);
        const bool isPlaced = !card || byHex.accept({"on", "at", "from", "in"});
        if (const std::optional<Hex> hex = isPlaced ? byHex.hex() : std::nullopt) {
            const auto there = known_.ownAt_.find(*hex);
            if (there == known_.ownAt_.end() || (card && known_.position_.ships[there->second].card != *card))
                return refuse(fill(Text::tr("The player has no such ship on %1 (P3)."), *hex));
            phrase_ = byHex;
            subject_ = there->second;
            return true;
        }
        const QStringList guesses = phrase_.guesses(known_.own_.names);
        if (typed.isEmpty() || (!isExpected && !card && guesses.isEmpty()))
            return false;
        return refuse(known_.own_.names.find(typed).size() > 1
                          ? fill(Text::tr("“%1” could be more than one ship (P3)."), excerpt(typed))
                          : fill(Text::tr("The player has no ship “%1” (P3)."), excerpt(typed)),
                      typed, guesses);
    }

    /// What follows a ship: "from J3 to H3", "attacks G4", "holds", or the cells of the order form.
    bool whatItDoes() {
        const Hex stands = known_.position_.ships[subject_].hex;
        startsMove();
        const bool saysWhere = phrase_.accept({"from", "on", "at"});
        Phrase ahead = phrase_;
        const std::optional<Hex> first = ahead.hex();
        if (first && (*first == stands || saysWhere || Phrase(ahead).hex() || Phrase(ahead).accept({"to", "->"}))) {
            if (*first != stands)
                return refuse(fill(Text::tr("%1 is on %2, not on %3 (P3)."), known_.position_.ships[subject_].name,
                                   stands, *first));
            phrase_ = ahead;
            if (phrase_.atEnd())
                return true;
        }
        if (startsHold())
            return add(Kind::Hold, {});
        startsMove();
        phrase_.skip({"to", "onto", "->", ">", "-"});
        const Kind kind = startsAttack() ? Kind::Attack : Kind::Move;
        const std::optional<Hex> hex = kind == Kind::Attack ? target() : phrase_.hex();
        if (!hex)
            return false;
        add(*hex == stands && kind == Kind::Move ? Kind::Hold : kind, *hex);
        // "to G4 and attack G4" says one thing twice. Anything else is a second move, which the rules refuse.
        if (const std::optional<ParsedOrder> onward = onwardMove(); onward && onward->hex != *hex)
            add(onward->kind, onward->hex);
        return true;
    }

    /// A hex, or an enemy by name. With both, they must agree.
    std::optional<Hex> target() {
        phrase_.skip({"the", "enemy"});
        if (const std::optional<Hex> hex = phrase_.hex())
            return hex;
        // Words such as its owner's name may come first.
        Phrase ahead = phrase_;
        std::optional<int> card;
        std::optional<int> named;
        for (int words = 0;
             words < 5 && !card && !named && !ahead.atEnd() && !Phrase(ahead).accept({"with", "and", "on", "at", "in"});
             ++words) {
            named = ahead.name(known_.enemies_.names);
            card = named ? std::nullopt : ahead.name(known_.cards_);
            if (!card && !named)
                ahead.word();
        }
        if (ahead.accept({"on", "at", "in"})) {
            phrase_ = ahead;
            const std::optional<Hex> hex = phrase_.hex();
            return hex && isThere(*hex, card, named) ? hex : std::nullopt;
        }
        if (const std::optional<int> enemy = phrase_.name(known_.enemies_.names))
            return known_.position_.ships[known_.enemies_.ships[*enemy]].hex;
        if (!nextName().isEmpty())
            refuse(fill(Text::tr("“%1” does not name one enemy ship. Give its hex (P4)."), excerpt(phrase_.rest())));
        return {};
    }

    /// A hex without an enemy is left for the rules to refuse.
    bool isThere(Hex hex, std::optional<int> card, std::optional<int> enemy) {
        for (const int index : known_.enemies_.ships) {
            const Ship& ship = known_.position_.ships[index];
            if (ship.hex == hex && (enemy ? known_.enemies_.ships[*enemy] != index : card && *card != ship.card))
                return refuse(fill(Text::tr("The ship on %1 is %2, which is not the one named (P4)."), hex, ship.name));
        }
        return true;
    }

    /// "Attack G4 with Frigate 1 and Scout 2"
    bool attackWith() {
        const std::optional<Hex> hex = target();
        if (!hex || !phrase_.accept({"with"}) || !ship(true))
            return false;
        add(Kind::Attack, *hex);
        while (true) {
            const Phrase before = phrase_;
            phrase_.skip({"and", "then", "&", "with"});
            // A ship that something follows begins an order of its own.
            if (!ship(false) ||
                Phrase(phrase_).accept({"to", "->", "move", "moves", "attacks", "holds", "stays", "from"})) {
                phrase_ = before;
                problem_ = {};
                return true;
            }
            add(Kind::Attack, *hex);
        }
    }

    const OrderParser& known_;
    const Statement& statement_;
    Phrase phrase_;
    QList<ParsedOrder> parser_;
    int subject_ = none;
    Problem problem_;
};

OrderParser::OrderParser(const Position& position) : position_(position), cards_(namesOfCards(position.cards)) {
    for (int index = 0; index < position.ships.size(); ++index) {
        const bool isOwn = position.ships[index].player == position.mover;
        (isOwn ? own_ : enemies_).ships << index;
        if (isOwn)
            ownAt_[position.ships[index].hex] = index;
    }
    for (Fleet* fleet : {&own_, &enemies_}) {
        QStringList names;
        for (const int index : std::as_const(fleet->ships))
            names << position.ships[index].name;
        const Names asNamed(names);
        fleet->names = asNamed;
        for (int thing = 0; thing < names.size(); ++thing) {
            const Card& card = position.cardOf(position.ships[fleet->ships[thing]]);
            if (asNamed.find(card.name).isEmpty())
                fleet->names.alias(card.name, thing);
            // "Amoeba 2" for "Space Amoeba 2".
            if (const QString brief = card.id + names[thing].mid(card.name.size());
                names[thing].startsWith(card.name) && asNamed.find(brief).isEmpty())
                for (const QString& alias : {brief, card.id})
                    fleet->names.alias(alias, thing);
        }
    }
}

QList<ParsedOrder> OrderParser::plays(const Statement& statement) const {
    return Parser(*this, statement).plays();
}

Result<QList<ParsedOrder>> OrderParser::all(const Statement& statement) const {
    return Parser(*this, statement).all();
}

} // namespace flagplot::cf
