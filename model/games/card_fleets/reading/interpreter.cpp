#include "model/games/card_fleets/reading/interpreter.h"

#include "model/core/text.h"
#include "model/reading/written_name.h"

namespace flagplot::cf {

using reading::Word;
namespace verb = reading::verb;

namespace {

reading::Mentions cardsIn(const reading::Clause& clause) {
    reading::Mentions cards = (clause.isInherited ? reading::Mentions() : clause.subjects) + clause.objects;
    cards.removeIf([&](const reading::Mention& it) {
        return it.types.isEmpty() || it.isForeign ||
               (it.isGuess() && clause.verb == verb::Build && it.start < clause.verbStart &&
                clause.unknownBefore > 0) ||
               isOneOf(it.link, {Word::Near, Word::Via, Word::Toward}) ||
               (it.link == Word::For && clause.objects.value(0).word != Word::Number);
    });
    return cards;
}

bool isGoal(const reading::Mention& it) {
    return isOneOf(it.link, {Word::None, Word::To, Word::Arrow, Word::Toward, Word::At, Word::For});
}

} // namespace

const reading::Vocabulary& vocabulary() {
    using enum Word;
    static constexpr auto words = std::to_array<reading::Phrases>({
        {Verb,
         "play~,launch~,summon~,spawn~,field~,cast~,bring~ out,bring~ in,bring~ on,put~ down,put~ out,lay~,roll~ "
         "out,warp~ in,call~ in,deploy~",
         verb::Build},
        {Verb, "eat~,munch~,bash~", verb::Attack, true},
        {Verb, "ram~", verb::Engage, true},
        {Filler, "card,cards,points,point,pts,pp,deck"},
        {Expected, "survives,still alive,still there,still standing,still around,still kicking,lives,fails,not "
                   "dead,isn't dead,doesn't die,doesn't kill it,doesn't work,anything left"},
    });
    static const reading::Vocabulary vocabulary(
        words, {.movers = {verb::Move, verb::Hold, verb::Retreat, verb::Withdraw, verb::Place}, .attacksInTurn = true});
    return vocabulary;
}

Addressee addresseeOf(const Position& position) {
    Addressee addressee{position.turn, position.playerNames(), cardNames(position.cards), position.round};
    for (const Ship& ship : position.ships)
        addressee.names << ship.name;
    return addressee;
}

reading::Scene sceneOf(const Position& position, int seat, qsizetype firstNew) {
    reading::Scene scene{.addressee = addresseeOf(position), .seat = seat, .map = position.map};
    for (const Card& card : position.cards)
        scene.types << reading::Scene::Kind{{card.name, card.id},
                                            card.name.contains("Amoeba") ? QStringList{"blob"} : QStringList()};
    for (const Ship& ship : position.ships) {
        const QString lead = position.cardOf(ship).name + ' ';
        scene.pieces << reading::Scene::Piece{.name = ship.name,
                                              .owner = ship.player,
                                              .type = ship.card,
                                              .hex = ship.hex,
                                              .tag = ship.name.startsWith(lead) ? ship.name.sliced(lead.size())
                                                                                : QString(),
                                              .isDamaged = ship.damage > 0,
                                              .isNew = scene.pieces.size() >= firstNew};
    }
    return scene;
}

Interpreter::Interpreter(const Position& position, const Position& played)
    : reading::Interpreter(sceneOf(played, position.mover, position.ships.size())), position_(position),
      played_(played), board_(played) {}

reading::Draft Interpreter::draft(const Order& order) {
    orders_.push_back({order});
    const bool plays = order.kind == Order::Kind::Play;
    return {.order = static_cast<int>(orders_.size()) - 1,
            .verb = plays                               ? verb::Build
                    : order.kind == Order::Kind::Attack ? verb::Attack
                    : order.hex.isSet()                 ? verb::Move
                                                        : verb::Hold,
            .slot = plays && !order.hex.isSet() ? verb::Place
                    : plays                     ? verb::Build
                                                : verb::Move,
            .piece = plays ? none : order.what,
            .about = plays && !order.hex.isSet() ? static_cast<int>(orders_.size()) : none,
            .type = plays ? order.what : none,
            .hex = order.hex};
}

QString Interpreter::textOf(const reading::Drafts& drafts) const {
    QStringList texts;
    for (const reading::Draft& it : drafts)
        texts << (it.verb == verb::Hold ? written(played_.ships[it.piece].name) + " holds."
                                        : toText(orderOf(it), played_));
    return texts.join(' ');
}

reading::Interpretation Interpreter::interpret(const Clause& clause, const QString& text) {
    Interpretation meant;
    if (isPlay(clause))
        meant = play(clause);
    else if (clause.verb == verb::Hold)
        meant = hold(clause);
    else if (clause.verb <= verb::Place || clause.verb == verb::Listed)
        meant =
            move(clause, clause.verb == verb::Attack || clause.verb == verb::Engage || clause.verb == verb::Finish ||
                             (clause.verb == verb::None && clause.hint == verb::Attack && clause.isUnderHeading));
    if (const QString name = strangerIn(clause, text);
        !meant.isSure() && !name.isEmpty() && clause.things() > 0 && !isPlay(clause))
        meant.question = fill(Text::tr("The player has no ship “%1” (P3)."), excerpt(name));
    return meant;
}

/// "Lancer on H6" plays one or moves one, by what the deck and the board allow.
bool Interpreter::isPlay(const Clause& clause) const {
    const Mention card = cardsIn(clause).value(0);
    const Player& player = position_.players[position_.mover];
    const Mention* place = clause.object(Word::Hex);
    const bool isHome = place != nullptr && std::ranges::binary_search(player.territory, place->hex);
    const bool isInDeck = std::ranges::any_of(card.types, [&](int type) { return player.deck.contains(type); });
    if (clause.verb == verb::Build)
        return !clause.isWeak || isHome ||
               (isInDeck && card.own.isEmpty() && (place == nullptr || position_.ships.size() == played_.ships.size()));
    // "I take out a Scout on H4."
    if (clause.isWeak && card.isIndefinite && isInDeck && isHome && !board_.hasEnemyOf(position_.mover, place->hex))
        return true;
    if (card.types.isEmpty() || (clause.verb > verb::Move && clause.verb != verb::Place) ||
        (clause.verb == verb::Move && !clause.isWeak))
        return false;
    const bool isOnBoard = std::ranges::any_of(card.own, [&](int ship) { return ship < position_.ships.size(); });
    const bool goes = place != nullptr && isOneOf(place->link, {Word::To, Word::Arrow});
    const bool isNewThere = place != nullptr && std::ranges::any_of(card.own, [&](int ship) {
                                return ship >= position_.ships.size() && played_.ships[ship].hex == place->hex;
                            });
    const bool isNumbered =
        card.named != nullptr && (!card.named->things[reading::Named::Own].isEmpty() || card.hex.isSet());
    if (isNumbered ||
        (clause.verb == verb::None && clause.hint == verb::Move && clause.isUnderHeading && !card.isIndefinite))
        return false;
    if (clause.hint == verb::Build && clause.verb == verb::None && (clause.isUnderHeading || isHome) &&
        (!goes || !isOnBoard) && (isInDeck || !isOnBoard) && place != nullptr)
        return true;
    const bool areMore = (card.isAll || card.isPlural) && isInDeck && !goes &&
                         clause.objectsWhere(&Mention::isPlace).size() > 1 && clause.verb != verb::Move &&
                         std::ranges::count_if(card.own, [&](int ship) { return ship < position_.ships.size(); }) < 2;
    return isHome && (isNewThere || areMore || (card.own.isEmpty() && (isInDeck || !goes)) ||
                      (isInDeck && (card.isIndefinite || (!goes && !card.isOwn &&
                                                          (clause.verb == verb::Place || place->link == Word::At)))));
}

int Interpreter::shipPlayed(int card, Hex hex) {
    for (auto ship = static_cast<int>(played_.ships.size()); hex.isSet() && ship-- > position_.ships.size();)
        if (played_.ships[ship].card == card && played_.ships[ship].hex == hex) {
            claimed_ << ship;
            return ship;
        }
    for (auto ship = static_cast<int>(position_.ships.size()); !hex.isSet() && ship < played_.ships.size(); ++ship)
        if (played_.ships[ship].card == card && !claimed_.contains(ship)) {
            claimed_ << ship;
            return ship;
        }
    return none;
}

/// P2
reading::Interpretation Interpreter::play(const Clause& clause) {
    const reading::Mentions named = cardsIn(clause);
    reading::Mentions places = clause.objectsWhere(&Mention::isPlace);
    places.removeIf(std::not_fn(isGoal));
    if (named.isEmpty()) {
        Attempts attempts;
        for (const int card : places.isEmpty() ? QList<int>() : position_.players[position_.mover].deck.mid(0, 40))
            attempts << Attempt{{draft({Order::Kind::Play, card, places.first().hex})}};
        return places.isEmpty()
                   ? Interpretation()
                   : Interpretation::asking(Text::tr("Which card is meant (D1)?"), choose(attempts, {}).options);
    }
    if (places.isEmpty() && named.first().hex.isSet())
        places << Mention{{.word = Word::Hex, .hex = named.first().hex}};
    QList<int> cards;
    for (const Mention& card : named) {
        const auto counts = [&](const Mention& it) {
            return it.word == Word::Number && (std::abs(card.start - it.end) < 3 || it.start - card.end == 1);
        };
        const auto count = std::ranges::find_if(clause.objects, counts);
        if (card.types.size() > 1)
            return Interpretation::asking(Text::tr("Which card is meant (D1)?"));
        const bool isCounted =
            count != clause.objects.end() && (count->start < card.start || card.isPlural || places.size() > 1);
        cards += QList<int>(isCounted ? std::min(count->value, mostDeckCards + 1)
                            : named.size() == 1 && (card.isPlural || card.isAll) ? std::max<qsizetype>(1, places.size())
                                                                                 : 1,
                            card.types.first());
    }
    const bool goesOn = cards.size() == 1 && places.size() == 2 && isOneOf(places[1].link, {Word::To, Word::Arrow});
    if (cards.isEmpty() || (cards.size() != places.size() && !goesOn && !(cards.size() == 1 && places.isEmpty())))
        return Interpretation::asking(Text::tr("It needs a home hex for each card (P2)."));
    if (places.isEmpty() && clause.isWeak && clause.unknownWords() > 0)
        return {};
    Interpretation meant = Interpretation::sure({});
    for (qsizetype at = 0; at < cards.size(); ++at) {
        meant.options[0] << draft({Order::Kind::Play, cards[at], places.value(at).hex});
        if (const int ship = shipPlayed(cards[at], places.value(at).hex); ship != none)
            meant.madePieces << ship;
        meant.isLegal = meant.isLegal && position_.players[position_.mover].deck.contains(cards[at]);
    }
    unplaced_ = places.isEmpty() ? meant.options[0][0].order : none;
    if (goesOn && !meant.madePieces.isEmpty())
        meant.options[0] += attemptsAt(meant.madePieces.first(), places[1], false, clause).first().drafts;
    return meant;
}

Interpreter::Attempts Interpreter::attemptsAt(int index, const Mention& goal, bool attacks, const Clause& clause) {
    const Ship& ship = played_.ships[index];
    QList<Hex> hexes{goal.hex};
    if (!goal.isPlace()) {
        hexes.clear();
        for (const int enemy : goal.enemies.mid(0, 60))
            hexes << played_.ships[enemy].hex;
    }
    if (goal.isNearest && !hexes.isEmpty()) {
        const auto range = [&](Hex hex) { return distance(ship.hex, hex); };
        const int least = range(std::ranges::min(hexes, {}, range));
        hexes.removeIf([&](Hex hex) { return range(hex) > least; });
    }
    Attempts attempts;
    for (const Hex hex : std::as_const(hexes)) {
        const bool isEnemy = board_.hasEnemyOf(ship.player, hex);
        const bool isAttack = isEnemy || (attacks && clause.verb != verb::Engage);
        reading::Draft made = draft(
            {isAttack ? Order::Kind::Attack : Order::Kind::Move, index, hex == ship.hex && !attacks ? Hex{} : hex});
        made.isInferred = isEnemy && !attacks;
        const bool isNear = played_.isPassable(hex) && distance(ship.hex, hex) <= played_.cardOf(ship).speed;
        attempts << Attempt{{made}, isNear && (!isAttack || (isEnemy && board_.reach(ship).contains(hex)))};
    }
    return attempts;
}

/// P3 and P4
reading::Interpretation Interpreter::move(const Clause& clause, bool attacks) {
    Hex start;
    reading::Mentions goals;
    for (const Mention& it : clause.objects) {
        if (it.isPlace() &&
            (it.link == Word::From ||
             (it.link == Word::At && it.start < clause.verbStart + (clause.verb == verb::Listed ? 100 : 0) &&
              !clause.subjects.isEmpty() && !clause.isInherited)))
            start = it.hex;
        else if (isGoal(it) &&
                 (it.isPlace() || (it.word == Word::Name && it.isPiece() && (attacks || !clause.hasPlace()) &&
                                   (!it.enemies.isEmpty() || it.own.isEmpty()))))
            goals << it;
    }
    if (goals.size() == 2 && goals[0].isPlace() != goals[1].isPlace()) {
        const Mention place = goals[goals[0].isPlace() ? 0 : 1];
        const int there = board_.shipAt(place.hex);
        if (there != none && !goals[goals[0].isPlace() ? 1 : 0].enemies.contains(there))
            return Interpretation::asking(fill(Text::tr("The ship on %1 is %2, which is not the one named (P4)."),
                                               place.hex, played_.ships[there].name));
        goals = {place};
    }
    if (unplaced_ != none && !goals.isEmpty() && !clause.isRemark && clause.hedge == Word::None &&
        (clause.subjects.isEmpty() || clause.isInherited || clause.subjects[0].types.contains(orders_[unplaced_].what)))
        orders_[std::exchange(unplaced_, none)].goal =
            goals.last().isPlace() ? goals.last().hex : played_.ships.value(goals.last().enemies.value(0, none)).hex;
    if (goals.isEmpty())
        return clause.verb == verb::Listed && !start.isSet() && !clause.subjects.value(0).own.isEmpty()
                   ? Interpretation::sure({})
               : clause.verb == verb::Listed && board_.shipAt(start) != none ? Interpretation::sure({})
                                                                             : Interpretation();

    Clause order = clause;
    // "Play a Scout on H9, and the new Scout attacks."
    if (clause.verbs.contains(verb::Build) && !order.subjects.isEmpty() && order.subjects[0].own.size() > 1)
        order.subjects[0].own.removeIf([&](int ship) { return ship < position_.ships.size(); });
    QString fault;
    Interpretation meant =
        forEachActor(order, attacks || goals.size() > 1, [&](int ship, qsizetype turn, qsizetype actors) {
            reading::Mentions own = actors > 1 && actors == goals.size() ? reading::Mentions{goals[turn]} : goals;
            const Hex stands = played_.ships[ship].hex;
            if (own.size() > 1 && own.first().hex == stands)
                own.removeFirst();
            if (start.isSet() && start != stands) {
                fault = fill(Text::tr("%1 is on %2, not on %3 (P3)."), played_.ships[ship].name, stands, start);
                return Attempts();
            }
            if (!attacks && std::all_of(own.begin() + 1, own.end(), [](const Mention& it) {
                    return it.link == Word::To || it.link == Word::Arrow;
                }))
                own = {own.last()};
            Attempts attempts;
            for (const Mention& goal : std::as_const(own))
                attempts += attemptsAt(ship, goal, attacks, clause);
            return attempts;
        });
    if (!meant.isSure() && !fault.isEmpty() && meant.options.isEmpty())
        meant.question = fault;
    const Mention& goal = goals.last();
    const bool isLinked = isOneOf(goal.link, {Word::To, Word::Arrow});
    const bool isUnsaid =
        !attacks && !isLinked && !(clause.hasUnknownVerb() && meant.isLegal) &&
        (goal.isPlace() ? clause.verb == verb::None && clause.unknownBetween > 0 && goal.link == Word::None
                        : clause.verb != verb::Move && clause.hint != verb::Attack &&
                              (clause.verb != verb::None || clause.unknownWords() > 0));
    if (meant.isSure() && (isUnsaid || (goal.link == Word::Toward && (!goal.isPlace() || !meant.isLegal)) ||
                           (goals.size() > 1 && !isLinked && meant.options[0].size() < goals.size() &&
                            goals[0].hex != played_.ships[meant.options[0][0].piece].hex)))
        meant.question = Text::tr("Is this what is meant?");
    return meant;
}

reading::Interpretation Interpreter::hold(const Clause& clause) {
    if (clause.subjects.isEmpty() || (clause.isDistant && clause.unknownWords() > 0))
        return {};
    const Mention* place = clause.object(Word::Hex);
    if (place != nullptr && place->hex != clause.topic && isGoal(*place) &&
        !clause.subjects.first().own.contains(board_.shipAt(place->hex))) {
        Interpretation meant = move(clause, false);
        meant.question = fill(Text::tr("The unit is not on %1. Is it to stay, or to go there?"), place->hex);
        return meant;
    }
    if (clause.subjects.first().word == Word::Everything)
        return Interpretation::sure({});
    const Interpretation meant = forEachActor(clause, true, [&](int ship, qsizetype, qsizetype) {
        return Attempts{{{draft({Order::Kind::Move, ship, {}})}}};
    });
    return meant.isSure() || clause.subjects.first().own.isEmpty() ? meant : Interpretation::sure({});
}

} // namespace flagplot::cf
