#include "model/games/league/reading/interpreter.h"

namespace flagplot::league {

const reading::Vocabulary& vocabulary() {
    using enum reading::Word;
    namespace verb = reading::verb;
    static constexpr auto words = std::to_array<reading::Phrases>({
        {Verb,
         "capture~,conquer~,seize~,raid~,retake~,colonise~,colonize~,annex~,besiege~,finish~ off,descend~ upon,"
         "descend~ on,fall~ upon",
         verb::Attack},
        {Verb, "garrison~", verb::Move, true},
        {Verb,
         "hire~,raise~,train~,muster~,order~ up,bolster~,strengthen~,beef~ up,enlist~,draft~,levy~,deliver~,"
         "supply~,provide~,yield~",
         verb::Build, true},
        {Verb, "split~,split~ off,detach~,peel~ off,break~ off,spin~ off,carve~ off,peel~,carve~,hive~ off,separate~",
         Splits},
        {Verb, "merge~,combine~,fold~", Merges},
        {Verb, "join~,link~ up", Merges, true},
        {Verb, "fallback,fall back at,fall back :,fall back on,fallback plan,backup plan,plan b", FallsBack},
        {Verb,
         "wait~ in orbit,stay~ in orbit,sit~ in orbit,hold~ in orbit,remain~ in orbit,bide our time,bide my time,"
         "bide their time,bide its time,hang~ in orbit,hang~ around in orbit,loiter~ in orbit,park~ in orbit",
         Waits},
        {Verb, "wait~,orbit~,: wait,is wait,to wait,just wait", Waits, true},
        {Correct, "wait COMMA,oh wait,wait actually,wait .,wait !,wait -"},
        {Retract, "no wait,wait no"},
        {Verb, "defend~,guard~,protect~", Defends, true},
        {Verb,
         "co defend~,codefend~,co defender,co defenders,codefender,codefenders,co defence,co defense,help~ "
         "defend,join~ the defence,join~ the defense",
         CoDefends},
        {Verb, "co defending,co defends,may co defend,can co defend,may help defend,can help defend", CoDefends},
        {Verb, "declare~,declaration,side~ with,side~,support~,fight~ for,back~ the,stand~ with,throw~ in with",
         Declares},
        {Verb,
         "declare~ war,withdraw~ it,withdraw~ my offer,withdraw~ the offer,withdraw~ our offer,withdraw~ that offer",
         verb::War},
        {Verb, "accept~", Accepts},
        {Verb, "welcome~", Accepts, true},
        {Verb, "refuse~,reject~,decline~,turn~ down", Refuses},
        {Verb, "permit~,allow~,may stay,can stay,may remain,can remain", Permits},
        {Verb, "expel~,deny~,kick~ out,kick~,evict~,throw~ out", Expels},
        {Verb, "share~,divide~,plunder :,loot :,spoils :", Shares},
        {Verb,
         "give~,keep~ the plunder,keep~ the loot,keep~ all the plunder,keep~ all the loot,keep~ plunder,"
         "keep it all,keep all,plunder stays with me,plunder stays with us,loot stays with me,loot stays with us,"
         "plunder is mine,loot is mine,plunder is ours,loot is ours,keep~ the spoils",
         Shares, true},
        {Verb, "strike at,strike :", verb::JointStrike},
        {Term, "attacker,attackers", static_cast<int>(league::Term::Attacker)},
        {Term, "defender,defenders,owner", static_cast<int>(league::Term::Defender)},
        {Term, "neutral,neutrals,neutrality", static_cast<int>(league::Term::Neutral)},
        {Term, "alone,solo", static_cast<int>(league::Term::Alone)},
        {Term, "plunder,loot,spoils", static_cast<int>(league::Term::Plunder)},
        {Term, "half,half of,evenly,equally,fifty fifty", static_cast<int>(league::Term::Half)},
        {Term, "'s offer,the offer,their offer,his offer,her offer", static_cast<int>(league::Term::Offer)},
        {Number, "a mech,a new mech,another mech,one,another on,another at,another in", 1},
        {Everything, "all but,everyone but,anyone but,everybody but", 2},
        {Winner, "under,the winner is"},
        {Expected, "wants to,want to,offer to,offers to,wishes to,wish to,asks to,ask to", 1},
        {Named, "become~,becoming,to form,to become,forming,as a new force,as a new force called,as a new force "
                "named,into a new force called,into a new force named,a new force called,a new force named"},
        {Loses,
         "right of way,outnumbered,outranked,bumped,beaten to it,beats us,beats me,there first,second place,"
         "not first,outrank~,outnumber~,beat us to it,beats us to it,beat me to it,beats me to it,bigger,stronger,"
         "larger,priority,precedence,dibs,first pick,first go,ahead of us,before us,ahead of me,before me"},
        {Expected, "offers,asks,attacked,attacks us,attacks me,comes,shows up,turns up,we win,i win,it falls,contested,"
                   "a fight,a battle,a contest,war come,war comes,battle come,battle comes,they ask,he asks,she asks,"
                   "they offer,they want,they like"},
        {Filler, "mech,mechs,troops,force,forces,members,offer,offering,propose~,anywhere,everywhere,lance,"
                 "if he'll have me,if she'll have me,if they'll have me,if he accepts,if she accepts,if they accept,"
                 "if he agrees,if she agrees,if they agree,if he 's up for it,if she 's up for it,if he 's willing,"
                 "if she 's willing,if he wants,if she wants,if they want"},
    });
    static const reading::Vocabulary vocabulary(
        words,
        {.movers = {verb::Move, verb::Hold, verb::Retreat, verb::Withdraw, verb::Place, Splits, Merges},
         .gathering = {verb::JointStrike, FallsBack, Declares, Accepts, Refuses, Permits, Expels, Shares},
         .contingent = {FallsBack, Waits, CoDefends, Declares, Accepts, Refuses, Permits, Expels, Shares, verb::Waive},
         .naming = {Splits, verb::Build},
         .onLosing = FallsBack,
         .countsTroops = true});
    return vocabulary;
}

Addressee addresseeOf(const Position& position) {
    Addressee addressee{position.turn, position.teamNames(), position.planetNames()};
    for (const Force& force : position.forces)
        addressee.names << force.name;
    addressee.names.removeDuplicates();
    return addressee;
}

reading::Scene sceneOf(const Position& position, int seat, qsizetype firstNew) {
    reading::Scene scene{
        .addressee = addresseeOf(position), .seat = seat, .map = HexMap(position.map.rows(), position.map.columns())};
    for (const Force& force : position.forces)
        scene.pieces << reading::Scene::Piece{.name = force.name,
                                              .owner = force.team,
                                              .hex = position.planets[force.planet].hex,
                                              .isNew = scene.pieces.size() >= firstNew};
    for (const Planet& planet : position.planets)
        scene.places << reading::Scene::Place{planet.name, {planet.hex}};
    return scene;
}

} // namespace flagplot::league
