#include "model/core/text.h"
#include "model/games/league/reading/order_parser.h"

#include <QRegularExpression>

/// The part of the parser that reads decisions, on a sheet and as answers.
namespace flagplot::league {

bool OrderParser::decision() {
    Order order;
    if (phrase_.accept({"accept", "accepts"})) {
        consent(Kind::Accept, Stance::Yes);
    } else if (phrase_.accept({"refuse", "reject", "do not accept", "don't accept"})) {
        consent(Kind::Accept, Stance::No);
    } else if (phrase_.accept({"permit", "allow", "let"})) {
        consent(Kind::Permit, Stance::Yes);
    } else if (phrase_.accept({"expel", "deny", "do not permit", "don't permit"})) {
        consent(Kind::Permit, Stance::No);
    } else if (phrase_.accept({"winner", "winner is"})) {
        // A semicolon has parted it from its strike.
        orders_ << Order{.kind = Kind::Strike, .team = need(team(), teams_, Text::tr("A team is needed."))};
    } else if (const bool no = phrase_.accept({"do not waive", "don't waive"});
               no || phrase_.accept({"waive", "waives"})) {
        phrase_.skip({"the", "my", "our", "right of way"});
        orders_ << Order{
            .kind = Kind::Waive, .planet = place(context_.planet), .stance = no ? Stance::No : Stance::Yes};
    } else if (phrase_.accept({"keep"})) {
        phrase_.skip({"all", "the", "plunder"});
        orders_ << Order{.kind = Kind::Share, .planet = place(context_.planet)};
    } else {
        Phrase ahead = phrase_;
        const bool isSecondChoice = Phrase(phrase_).accept({"otherwise", "else"});
        if (phrase_.accept({"joint strike", "joint attack", "strike"}))
            order.kind = Kind::Strike;
        else if (phrase_.accept({"fallback", "fall back", "otherwise", "else"}) || ahead.accept({"wait", "co-defend"}))
            order.kind = Kind::Fallback;
        else if (phrase_.accept({"declare", "declares"}) || ahead.accept({"neutral"}))
            order.kind = Kind::Declare;
        else if (phrase_.accept({"share", "share plunder", "share the plunder", "shares", "give"}))
            order.kind = Kind::Share;
        else
            return false;
        order.planet = place(order.kind == Kind::Strike ? context_.lastAttack : context_.planet);
        if (!tail(order))
            fail({});
        order.planet = place(order.planet);
        if (order.kind == Kind::Strike && order.planet == none)
            fail(Text::tr("Say which planet the joint strike attacks."));
        if (isSecondChoice && !orders_.isEmpty() && orders_.last().kind == Kind::Fallback)
            fail(Text::tr("There is only one fallback at a planet (L4)."));
        orders_ << order;
    }
    return true;
}

void OrderParser::consent(Kind kind, Stance stance) {
    QList<int> whom{
        phrase_.accept({"all", "anyone", "everyone"}) ? none : need(team(), teams_, Text::tr("A team is needed."))};
    QList<int> except;
    if (whom.first() == none && phrase_.accept({"except", "except for", "but"}))
        except << need(team(), teams_, Text::tr("A team is needed."));
    for (phrase_.skip({"and"}); const std::optional<int> more = team(); phrase_.skip({"and"}))
        (except.isEmpty() ? whom : except) << *more;
    phrase_.skip({"as", "a", "co-defender", "co-defenders", "neutrals", "to", "stay", "remain"});
    const int planet = place(kind == Kind::Permit ? context_.planet : none);
    for (const int other : std::as_const(whom))
        orders_ << Order{.kind = kind, .planet = planet, .team = other, .stance = stance};
    for (const int other : std::as_const(except))
        orders_ << Order{
            .kind = kind, .planet = planet, .team = other, .stance = stance == Stance::Yes ? Stance::No : Stance::Yes};
}

bool OrderParser::tail(Order& order) {
    const auto means = [&](Stance stance, std::initializer_list<const char*> words) {
        const bool found = phrase_.accept(words);
        order.stance = found ? stance : order.stance;
        return found;
    };
    switch (order.kind) {
    case Kind::Strike:
        if (!phrase_.accept({"alone", "none"}))
            strike(order);
        return true;
    case Kind::Fallback:
        if (!means(Stance::JumpOn, {"jump", "jump on"}))
            return means(Stance::Wait, {"wait", "wait in orbit", "orbit"}) ||
                   means(Stance::CoDefend, {"co-defend", "codefend", "co defend", "defend"});
        if (phrase_.accept({"to"}))
            order.target = need(planet(), planets_, Text::tr("A planet is needed."));
        else
            order.target = planet().value_or(none);
        phrase_.skip({"next turn"});
        return true;
    case Kind::Declare:
        phrase_.skip({"for", "the", "as"});
        return means(Stance::Attacker, {"attacker", "attackers"}) || means(Stance::Neutral, {"neutral"}) ||
               means(Stance::Defender, {"defender", "defenders", "defend"});
    case Kind::Share:
        return phrase_.accept({"keep", "keep all", "keep it all", "none", "nothing"}) || shares(order);
    case Kind::BattleResult:
        phrase_.skip({"the"});
        return means(Stance::Auto, {"auto", "auto-resolve", "dice"}) ||
               means(Stance::Attacker, {"attacker", "attackers"}) || means(Stance::Defender, {"defender", "defenders"});
    case Kind::Waive:
        return means(Stance::Yes, {"yes", "y", "waive"}) || means(Stance::No, {"no", "n", "attack"});
    default:
        return means(Stance::Yes, {"yes", "y", "ok", "accept", "permit", "allow"}) ||
               means(Stance::No, {"no", "n", "refuse", "expel", "deny"});
    }
}

/// The writer is a member, whether it lists itself or not.
void OrderParser::strike(Order& order) {
    phrase_.skip({"with", "members"});
    order.members = setOf({seat_, need(team(), teams_, Text::tr("A team is needed."))});
    for (phrase_.skip({"and", "+", "&"}); const std::optional<int> more = team(); phrase_.skip({"and", "+", "&"}))
        order.members.set(*more);
    if (phrase_.accept({"winner", "winner is", "the winner is", "under", "led by"}))
        order.team = need(team(), teams_, Text::tr("A team is needed."));
    else if (Phrase ahead = phrase_; !ahead.atEnd() && !ahead.accept({"at", "on", "against", "with"}))
        need({}, teams_, Text::tr("A team is needed."));
}

std::optional<Portion> OrderParser::amount() {
    static const QRegularExpression shape(R"(\A([0-9]{1,9})(%?)\z)");
    Phrase ahead = phrase_;
    const QRegularExpressionMatch match = shape.match(ahead.word());
    if (!match.hasMatch())
        return {};
    phrase_ = ahead;
    const Portion portion{none, match.captured(1).toInt(),
                          match.capturedLength(2) > 0 || phrase_.accept({"%", "percent", "per cent"})};
    if (const int most = portion.percent ? 100 : mostResources; portion.amount > most)
        fail(fill(Text::tr("%1 is too much: the most is %2."), portion.amount, most));
    return portion;
}

bool OrderParser::shares(Order& order) {
    while (!failure_) {
        std::optional<int> whose = team();
        phrase_.skip({"=", "gets"});
        std::optional<Portion> share = amount();
        if (!whose && !share && !phrase_.guesses(teams_).isEmpty())
            need({}, teams_, Text::tr("A team is needed."));
        if (!whose && !share)
            break;
        if (!share)
            fail(fill(Text::tr("Say how much goes to %1."), teams_.all()[*whose]));
        if (!whose) {
            phrase_.skip({"of the plunder", "to", "with", "for"});
            whose = need(team(), teams_, Text::tr("A team is needed."));
        }
        if (failure_)
            break;
        share->whose = *whose;
        order.portions << *share;
        phrase_.skip({"and"});
    }
    return !order.portions.isEmpty();
}

/// "Red / Alpha"; or the force or the team alone, where that leaves no doubt.
int OrderParser::forceAmong(const QList<int>& battle) {
    const Phrase start = phrase_;
    const auto among = [&](std::optional<int> side) -> std::optional<int> {
        QList<int> forces = battle;
        forces.removeIf([&](int index) { return side && position_.forces[index].team != *side; });
        QStringList names;
        for (const int index : std::as_const(forces))
            names << position_.forces[index].name;
        Phrase ahead = phrase_;
        const std::optional<int> named = ahead.name(Names(names));
        if (named &&
            std::ranges::count_if(names, [&](const QString& it) { return sameName(it, names[*named]); }) == 1) {
            phrase_ = ahead;
            return forces[*named];
        }
        return side && forces.size() == 1 ? std::optional(forces.first()) : std::nullopt;
    };
    const std::optional<int> side = team();
    const Phrase afterTeam = phrase_;
    const bool both = side && phrase_.accept({"/"});
    if (!both)
        phrase_ = start;
    std::optional<int> found = among(both ? side : std::nullopt);
    if (!found && side && !both) {
        phrase_ = afterTeam;
        found = among(side);
    }
    if (!found)
        fail(fill(Text::tr("“%1” does not start with one force of this battle. Write TEAM / FORCE = LOSSES."),
                  excerpt(start.rest())));
    return found.value_or(none);
}

bool OrderParser::losses(Order& order, const QList<int>& battle) {
    for (phrase_.skip({"wins", "win", "holds", "losses"}); !phrase_.atEnd() && !failure_; phrase_.skip({"and"})) {
        const int force = forceAmong(battle);
        phrase_.skip({"=", "loses", "lost"});
        const std::optional<int> lost = phrase_.number();
        phrase_.skip({"mechs", "mech"});
        if (!lost || std::ranges::count(order.portions, force, &Portion::whose) > 0)
            return false;
        order.portions << Portion{force, *lost};
    }
    return true;
}

Result<Order> OrderParser::readTail(Order subject, const QList<int>& battle, const QString& text) {
    phrase_ = Phrase(text);
    failure_.reset();
    const bool understood = tail(subject) && (subject.kind != Kind::BattleResult || subject.stance == Stance::Auto ||
                                              losses(subject, battle));
    if (!understood || !phrase_.atEnd())
        fail({});
    if (failure_)
        return *failure_;
    return subject;
}

Result<Order> readAnswer(const Position& position, int seat, const Order& subject, const QList<int>& battle,
                         const QString& text) {
    static const QRegularExpression stops(R"([.!]\s*\z|;(?=(?:[^"]*"[^"]*")*[^"]*\z))");
    const QString bare = QString(text).replace(stops, " ");
    OrderParser parser(position, seat);
    Result<Order> answer = parser.readTail(subject, battle, bare);
    if (const Result<Orders> whole = answer || seat < 0 ? Orders() : parser.read(bare); whole && whole->size() == 1) {
        Order order = whole->first();
        const bool fits = order.kind == Kind::Strike ? order.members.any() || order.team == none
                                                     : order.team == none || order.team == subject.team;
        if (order.kind == subject.kind && fits && (order.planet == none || order.planet == subject.planet)) {
            order.planet = subject.planet;
            order.team = order.kind == Kind::Strike ? order.team : subject.team;
            answer = order;
        }
    }
    if (answer && answer->members.any() && answer->team == none)
        return error(Text::tr("A joint strike needs a named winner."));
    if (!answer && answer.problems().first().text.isEmpty())
        return error(fill(Text::tr("“%1” does not answer this question."), excerpt(text)));
    return answer;
}

} // namespace flagplot::league
