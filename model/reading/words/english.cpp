#include "model/reading/words/english.h"

namespace flagplot::reading {
namespace {

constexpr bool weak = true;

std::span<const Phrases> englishVerbs() {
    using enum Word;
    static constexpr auto phrases = std::to_array<Phrases>({
        {Verb,
         "jump~,jmp,move~,mv,mov,mvt,movement,movements,advance~,reposition~,relocate~,redeploy~,hyperjump~,"
         "destination,dest,goto,maneuver~,manoeuvre~,maneuvre~",
         verb::Move},
        {Verb,
         "go~,gonna go,fly~,head~,hop~,send~,bring~,push~,pull~,run~,race~,rush~,sail~,slide~,slip~,scoot~,step~,"
         "shift~,swing~,drift~,creep~,crawl~,sneak~,dash~,dart~,zip~,zoom~,speed~,sprint~,warp~,travel~,proceed~,"
         "continue~ to,continue~ on to,press~,roll~,come~,return~,follow~,park~,sit~,land~,dock~,hide~,duck~,tuck~,"
         "shuffle~,nudge~,edge~,inch~,lumber~,plod~,trundle~,steam~,cruise~,glide~,burn~,boost~,bolt~,leap~,skip~ to,"
         "walk~,march~,wander~,sweep~,circle~,loop~,flank~,regroup~,rally~,reinforce~,occupy~,grab~,claim~,take~,"
         "get~,make~ for,set~ course,plot~ a course,course,off to,is off to,are off to,end~ up,end~ on,end~ at,end~ "
         "in,ram~,dive~,"
         "sidestep~,scurry~,limp~,close~ in,close~ to,transfer~,shove~,yeet~,leg~ it,book~ it,enter~,approach~,"
         "take~ cover,take~ position,take~ up position,take~ up station,take~ station,leave~ for,depart~,🚀",
         verb::Move, weak},
        {Verb,
         "shoot~,attack~,atk,atks,att,attk,fire~,open~ fire,open~ up on,return~ fire,focus~ fire,concentrate~ fire,"
         "take~ a shot,take~ shots,take~ a pot shot,take~ a potshot,take~ a crack,take~ a pop,take~ a swing,"
         "take~ aim,have a go,has a go,combat,bombard~,broadside~,snipe~,strafe~,unload~,gang~ up,finish~ off,"
         "invade~,tgt,pew,pew pew,pewpew",
         verb::Attack},
        {Verb,
         "target~,hit~,blast~,kill~,destroy~,strike~,hammer~,pound~,smash~,smack~,swat~,zap~,nuke~,whack~,"
         "wreck~,punish~,pummel~,plink~,poke~,pop~,ping~,pepper~,shell~,torpedo~,bomb~,batter~,blow~,crush~,"
         "clobber~,melt~,murder~,delete~,obliterate~,vaporize~,vaporise~,annihilate~,eliminate~,thump~,"
         "wallop~,slap~,punch~,bonk~,shred~,rake~,fry~,roast~,nail~,gun~,lase~,light~ up,lit up,take~ out,"
         "take~ down,pick~ off,mop~ up,lay~ into,tear~ into,rip~ into,let~ loose,let~ rip,let~ fly,unleash~,"
         "focus~,aim~,train~,volley~,salvo,salvos,barrage,shot,shots,potshot,potshots,all guns,lock~ on,"
         "deal~ with,take~ care of,clear~ out,polish~ off,put~ down,knock~ out,wipe~ out,vs,versus,💥,🔫,🎯,⚔,"
         "both barrels,concentrate~,turn~ its guns,turn~ her guns,turn~ their guns,guns,cannons,turbolasers,"
         "lasers,torpedoes,torps,say~ hello,say~ hi,give~ it to,go~ to town,chip~,soften~,plaster~,bully~,"
         "mess~ up,beat~ on,whale~ on,open~ up",
         verb::Attack, weak},
        {Verb,
         "engage~,assault~,charge~,swarm~,intercept~,dogfight~,pounce~,fight~,tackle~,harass~,go~ after,go~ for,"
         "take~ on,chase~,hunt~,tangle~ with,pile~ on,pile~ in,pile~ into,pile~ onto,storm~,duel~,challenge~",
         verb::Engage, weak},
        {Verb,
         "hold~ position,hold~ station,stay~ put,sit~ tight,sit~ still,stay~ still,hold~ still,stand~ still,"
         "stand~ fast,stand~ by,stand~ pat,stationary,do~ nothing,no move,no movement,no jump,no change,no action",
         verb::Hold},
        {Verb,
         "hold~,stay~,remain~,waits,waiting,idle~,chill~,hang~ back,hang~ out,hang~ tight,rests,dig~ in,hunker~,"
         "keep~ position,maintain~ position,keep~ station,sit~ there,sit~ out,sit~ this one out,stand~ ground,"
         "stand~ its ground,stand~ her ground,where it is,where they are,where she is,in place,unchanged",
         verb::Hold, weak},
        {Verb,
         "hold~ fire,hold~ its fire,hold~ their fire,hold~ her fire,hold~ your fire,hold~ my fire,hold~ our fire,"
         "weapons hold,weapons tight",
         verb::HoldFire},
        {Verb, "retreat~,retreat preference,ret", verb::Retreat},
        {Verb,
         "fall~ back,fallback,withdraw~,pull~ back,pull~ out,back~ off,back~ up,back~ away,drop~ back,flee~,"
         "escape~,run~ away,bug~ out,disengage~,retire~,evacuate~,bail~",
         verb::Withdraw, weak},
        {Verb, "build~,construct~,construction,buy~,purchase~,produce~,recruit~,commission~,lay~ down,lay~ the keel",
         verb::Build},
        {Verb,
         "start~,begin~,pay~,spend~,invest~,fund~,dump~,sink~,pour~,add~,queue~,top~ up,work~ on,continue~,new,fresh,"
         "credits,credit,creds,cred,cr,money,cash,funds,income,budget,production,shipyard,shipyards,hire~,bank~ into",
         verb::Build, weak},
        {Verb, "finish~,complete~,pay~ off,wrap~ up", verb::Finish, weak},
        {Verb, "deploy~,deployment", verb::Place},
        {Verb, "put~,place~,drop~,set~ up,stick~,plonk~,plop~,position~ the,position~ my", verb::Place, weak},
        {Verb,
         "no shoot,noshoot,truce,truces,ceasefire,cease~ fire,cease~ firing,non aggression,"
         "nonaggression,nap,armistice,ally~,allies,allied,alliance",
         verb::Peace},
        {Verb,
         "peace,pact,treaty,friends,friendly with,friendly to,friendly towards,friendly toward,a deal,our deal,"
         "the deal,my deal,team~ up,make~ nice,off limits",
         verb::Peace, weak},
        {Verb, "hostile,hostiles,hostility,hostilities,declare~ war,weapons free,fair game,open season", verb::War},
        {Verb, "war,at war,betray~,backstab~,enemies with,enemies again,gloves are off,gloves off", verb::War, weak},
        {Verb,
         "joint strike,joint attack,joint assault,strike~ jointly,attack~ jointly,jointly,combined strike,"
         "combined attack,joint op,joint operation,joint",
         verb::JointStrike},
        {Verb,
         "waive~,waiver,yield~ right of way,yield~ the right of way,give~ up right of way,give~ up the right of way,"
         "give~ up our right of way,give~ up my right of way,cede~",
         verb::Waive},
        {Verb,
         "pass,passes,passing,no orders,no moves,nothing from me,nothing from us,nothing for me,nothing this turn,"
         "nothing this round,nothing to do,skip~ my turn,skip~ this turn,skip~ turn,skip~ me,skip~ this one,end turn,"
         "end my turn,save my points",
         verb::Pass},
        {Verb, "resign~,surrender~,concede~,forfeit~,i give up,we give up,throw~ in the towel", verb::Resign},
        {Verb,
         "do~ the same,do~ likewise,so does,so do,so will,as does,likewise,ditto,same,same target,the same,"
         "follow~ suit,join~ in,help~,assist~,follow~ up,back~ it up,back~ her up,back~ them up,go~ second,"
         "go~ next,in support,as backup,do~ too",
         verb::Same, weak},

    });
    return phrases;
}

std::span<const Phrases> englishMentions() {
    using enum Word;
    static constexpr auto phrases = std::to_array<Phrases>({
        {Number, "two,a pair of,a couple of", 2},
        {Number, "three", 3},
        {Number, "four", 4},
        {Number, "five", 5},
        {Number, "six", 6},
        {Number, "seven", 7},
        {Number, "eight", 8},
        {Number, "nine", 9},
        {Number, "ten", 10},
        {Number, "eleven", 11},
        {Number, "twelve", 12},
        {Number, "fifteen", 15},
        {Number, "twenty", 20},
        {Number, "one,a single", 1, weak},
        {It, "it,she,itself,herself,that one"},
        {Them, "them,they,him,he,em,'em,her,they'll,she'll,he'll"},
        {It, "it'll"},
        {There, "there,that hex,same hex,the same hex,same place,same spot"},
        {Me, "i,me,we,us,myself,ourselves,i'll,we'll,i'm,im,we're,i'd,we'd,i've,we've,ive"},
        {Everything,
         "everything,everyone,everybody,anyone,anybody,all ships,all my ships,all units,all my units,"
         "all forces,all my forces,all our forces,every ship,every unit,whole fleet,entire fleet,all players,"
         "all of them,my ships,my fleet,our ships,the fleet,all hands,the lot"},
        {Everything,
         "everything else,everyone else,everybody else,anyone else,anybody else,all others,all the others,"
         "the others,others,the rest,rest,all the rest,the remainder,remainder,all other ships,all other units,"
         "other ships,other units,remaining ships,remaining units,nobody else,no one else,what 's left,"
         "whats left,what is left,whatever 's left,whatever is left,leftover,leftovers",
         1},

        {To, "to,into,onto,unto,on to,in to,till,2 hex"},
        {Arrow, "->,>"},
        {Toward, "toward,towards,in the direction of"},
        {At, "at,on,in,upon,against,@,inside,on top of,sitting on,sitting at,sitting in,parked on,parked at,"
             "currently on,currently at,currently in,located at,located on,that 's on,that is on,which is on,over at,"
             "over on,the one on,the one at,the one in,the ones on,the ones at"},
        {From, "from,off of,out of,starting at,starting on,starting from,leave~"},
        {With, "with,using,w /,together with,along with,alongside,by"},
        {For, "for"},
        {Of, "of"},
        {Via, "via,through,thru,by way of,past,around,across,pass~ through,pass~ by"},
        {Near, "near,next to,beside,behind,adjacent to,close to,closer to,nearer to,nearer,away from,in range of,"
               "out of range of,within range of,in front of,north of,south of,east of,west of,left of,right of,below,"
               "between,clear of,eyes on,eye on,line on,sight of,sight on,los to,los on,bead on,opposite,about,"
               "thanks to,due to,according to,compared to,up against"},
        {Named, "named,called,call it,call them,call her,name it,name them,name her,calling it,calling them,naming it,"
                "naming them,christened,christen it,christen her,callsign,to be called,to be named,dubbed"},
        {Winner, "winner,winner is,winner being,winner will be,led by,medals to,medals go to,medal to,medal goes to,"
                 "planet to,planet goes to,kill goes to,credit to,in favour of,in favor of"},
        {InsteadOf, "instead of,rather than,in place of,as opposed to"},
        {Except, "except,except for,apart from,other than,excluding,besides,aside from"},

        {Article,
         "the,this,these,hex,space,square,cell,tile,planet,little,big,poor,trusty,old,good old,lone,last,brave,"
         "plucky,beloved,dear,precious,shiny,lovely,pesky,annoying,damn,damned,stupid,bloody,remaining,sector"},
        {Article, "that,those", 1},
        {Indefinite, "a,an,some,any"},
        {Indefinite, "one of,either of,any of,one or other of,some of,half of,half,part of,most of,a few,a few of", 1},
        {Own, "my,our,friendly,own"},
        {Foreign, "enemy,their,his,your,opposing,enemy 's,opponent 's"},
        {All, "all,both,each,every,all of,both of,each of,all three,all four,the two,my two,the pair of"},
        {Another, "other,the other"},
        {Damaged, "damaged,wounded,hurt,injured,crippled,battered,weakened,beat up,beaten up,dying,limping,weak"},
        {Unhurt, "undamaged,healthy,unhurt,intact,full health,full hp"},
        {Nearest, "nearest,closest,adjacent,nearby,neighbouring,neighboring"},
        {Possessive, "'s"},
        {Wins,
         "wins,to win,as winner,as the winner,is winner,is the winner,to be the winner,get~ the planet,"
         "take~ the planet,keep~ the planet,have the planet,to get the planet,to take the planet,to keep the planet,"
         "get~ the medals,get~ the medal,take~ the medals,get~ the kill,get~ the credit,get~ the win,take~ the win"},
        {Percent, "%,percent,per cent,pct"},

    });
    return phrases;
}

std::span<const Phrases> englishHedges() {
    using enum Word;
    static constexpr auto phrases = std::to_array<Phrases>({
        {Not,
         "no,not,never,don't,dont,doesn't,doesnt,won't,wont,can't,cant,cannot,shouldn't,shouldnt,mustn't,isn't,isnt,"
         "aren't,arent,didn't,didnt,wouldn't,couldn't,neither,nor,without,avoid~,stop~,no longer,no more,no need to,"
         "refrain~ from,nobody,no one,none,under no circumstances,nicht,hold~ off,hold~ off on,save~,saving up,"
         "stay~ away from,stay~ out of,stay~ off,keep~ away from,keep~ out of,steer~ clear of,spare~,ignores,ignoring"},
        {Cancel, "cancel~,cancelled,scrap~,scratch~,ignore,disregard~,forget,forget about,undo,belay,rescind~,retract~,"
                 "revoke~,abort~,nix,call~ off,take back,remove,skip,scrub"},
        {Not, "no", 1},
        {Retract,
         "scratch that,scrap that,cancel that,ignore that,forget that,disregard that,belay that,strike that,"
         "delete that,drop that,nix that,undo that,scrub that,take that back,never mind,nevermind,nvm,forget it,"
         "don't do that,dont do that",
         1},
        {Ended,
         "is over,'s over,is off,'s off,is done,is dead,is void,is finished,is ended,is cancelled,is canceled,"
         "is broken,is history,has ended,are over,are off",
         1},
        {Ended, "end~,break~,break~ off,terminate~,dissolve~,lift~,"
                "tear~ up,done with,expired,quit~,ditch~"},
        {Retract, "no wait,wait no,no no,actually no,no actually,hmm no,hm no,oh no wait,nope,nah,no sorry,sorry no,"
                  "on second thought,on second thoughts,second thoughts,change of plan,change of plans,changed my mind,"
                  "change of heart,on reflection,thinking about it,er no,um no,uh no,err no"},
        {Correct, "actually,wait,oops,whoops,sorry,correction,edit,update,typo,i mean,i meant,meant,make that,make it,"
                  "change~,switch~,amend~,amendment,revise~,revised,rather,or rather,should be,should read,should say,"
                  "should have been,should've been,that should be,hang on,hold on,my bad,better yet,better make it,"
                  "better make that,let 's make it,let 's make that,let 's say,replace~"},
        {Instead, "instead,after all"},
        {If,
         "if,when,whenever,once,in case,in the event,should it,should the,should they,should my,should he,should she,"
         "should anyone,should any,should there,until,depending,depends,as soon as,whether,in which case,in that case,"
         "even if,iff"},
        {OnlyIf,
         "only if,unless,provided,providing,assuming,as long as,so long as,on condition,on the condition,only when,"
         "only once,conditional,contingent,subject to,except if,pending"},
        {Otherwise, "otherwise,else,or else,if not,failing that,alternatively,plan b,backup plan,backup,second choice"},
        {Or, "or,either"},
        {Maybe,
         "maybe,perhaps,might,may,could,possibly,probably,prob,probs,not sure,unsure,thinking of,thinking about,"
         "considering,tempted,leaning,wondering,hypothetically,for example,e . g,example,somewhere,or so,ish,"
         "debating,toying with,would have,would've,i wish,wish i could,said,says,suggested,suggests,told,advised,"
         "recommended,wants me to,asked me to"},
        {Undecided,
         "whichever,whatever,whoever,wherever,your call,your choice,you choose,you pick,you decide,up to you,"
         "dealer 's choice,dealers choice,haven't decided,havent decided,not decided,undecided,can't decide,"
         "cant decide,will confirm,i'll confirm,to be confirmed,tbc,tbd,tentative,tentatively,provisional,"
         "provisionally,draft,not final,still thinking,still deciding,flip a coin,surprise me,don't submit,"
         "don't lock,don't process,just kidding,jk,kidding,joking"},
        {Later, "next turn,next round,next time,next go,next move,later,following turn,turn after,next week,eventually,"
                "in future,in the future,in two turns,in a few turns,future turns,someday,one day,soon"},
        {Earlier,
         "last turn,last round,last time,last week,previous turn,previously,earlier,ago,was going to,was gonna,"
         "were going to,was planning,was thinking,was tempted,was about to,had planned,wanted to,originally,"
         "should have,should've,shouldn't have,could have,could've,thought about,thought of,used to,almost,nearly"},
        {Reason, "because,cause,cuz,coz,cos,bc,since,so that,so it can,so she can,so they can,so i can,so we can,"
                 "so it 's,so it is,so it doesn't,so they can't,so he can't,so she can't,so it can't,so nobody,"
                 "so i don't,in order to,hoping,hopefully,i hope,hope,which,where,who,ready to,ready for,"
                 "just in case,to be safe,that way,that should,that'll,that will,seeing as,given,now that,before it,"
                 "before they,before he,before she,while it,can't leave,can't let,can't have"},
        {Is, "is,are,am,be,being,they're,you're,must be,will be,would be", 2},
        {Is, "was,were,had,been,broke,broken,violated,refused,rejected,declined,turned down", 1},
        {Is, "has,got,look~,seem~,feel~,scare~,worry~,hate~,love~,like~ the look,deserve~,owe~,survive~,die~,"
             "took,lost,won,miss~,watch~,fear~,think~ that,know~,see~,saw,notice~,block~,threaten~,can see,sucks,"
             "rip,remember~,hasn't,haven't,wasn't,weren't,nice move,good move,nice shot,good shot,lucky shot,"
             "great shot,well played,expect~,bet,suspect~,predict~,assume,congrats,shame"},
        {Reason, "as", 1},
        {Loses, "lose,loses,losing,forced,beaten,driven back,pushed back,has to retreat,have to retreat,must retreat"},
        {Expected,
         "needed,necessary,need be,required,it comes to it,it comes to that,has to,have to,goes badly,goes wrong,"
         "go badly,go wrong,go south,goes south"},
    });
    return phrases;
}

std::span<const Phrases> englishSmallWords() {
    using enum Word;
    static constexpr auto phrases = std::to_array<Phrases>({
        {Request, "can you,could you,would you,will you,can u,could u,can i get,can i have,could i get,could i have,"
                  "can we get,can we have,may i have,mind moving"},
        {Asks, "what,how,why,can,does,do i,do you,did,should i,shall i,can i,could i,may i,any chance,how many,"
               "when is,when are,when do,when does,when will,when 's,where is,who is"},
        {Vague, "same as last turn,same as before,same as last time,same again,same orders,repeat last turn,"
                "repeat my,repeat orders,as last turn,like last turn,as before,the usual,as usual"},
        {Still, "still,stands,continues,as ever"},
        {First, "first,1st,goes first,going first,go first,leads,leading"},
        {Formality,
         "anything,questions,mistake,mistakes,unclear,wrong,hear,reply,late,too late,deadline,typos,format,formatting"},
        {Too, "too,also,as well"},
        {Now, "this turn,this round,for now,this time,for this turn,right now,from now on"},
        {Messages,
         "message,messages,email,mail,post,dm,sheet,all that,all of that,all of the above,the above,above,"
         "previous orders,earlier orders,old orders,last orders,my orders,those orders,what i said,what i sent"},
        {You, "you,u"},
        {And, "and,&,plus,n',as well as,+"},
        {Then, "then,and then,after that,afterwards,afterward,after which,before,followed by,next,finally,lastly,"
               "meanwhile,while,whilst,so,anyway,anyways"},
        {Then, "after", 1},
        {But, "but,though,although,however,yet"},

        {Filler, "please,pls,plz,will,would,should,shall,must,need~,want~,wanna,wants to,now,ok,okay,k,alright,right,"
                 "well,oh,ah,hmm,hm,um,uh,er,yeah,yes,yep,just,simply,only,again,use~,do,let,lets,let 's,have,make~,"
                 "keep~,try~,like,gonna,going to,is going to,are going to,is to,are to,is gonna,i think,i guess,"
                 "i reckon,i suppose,back,up,down,over,out,off,away,ahead,forward,forwards,along,straight,home,"
                 "across to,order,orders,standing order,standing orders,ps,p . s,pps,btw,fyi,lol,lmao,haha,hi,hello,"
                 "hey,thanks,thank you,thx,ty,cheers,gm,here,its,respectively,together,immediately,obviously,"
                 "of course,definitely,for sure,time to,will do,another,more,extra,second,turn,round,player,ship,"
                 "unit,squadron,squad,class,position,location,hp,if possible,if you can,if you could,if you would,"
                 "if you will,if you please,if you don't mind,if that 's ok,if that 's okay,if that 's alright,"
                 "if that 's allowed,if thats ok,if that is ok,if i may,if legal,if allowed,if that 's legal,"
                 "when you can,when you get a chance,when you get a moment,once more,once again,at once,as always,"
                 "as agreed,as promised,as follows,as ordered,as requested,almost forgot,nearly forgot,don't forget,"
                 "dont forget,forgot,why not,may as well,might as well,no matter what,whatever happens,no matter,"
                 "regardless,either way,like i said,as i said,that said,all in,after combat,after the combat,"
                 "before combat,in combat,as discussed,as planned,ships,fleet,units,forces,everything it has,"
                 "everything it 's got,everything she has,all it has,all it 's got,all she 's got,at will"},
        {To, "across to"},
        {Expected, "needed"},
        {Other, "someone else,somebody else,something else,nothing else,anything else,can't wait,cant wait,no mercy,"
                "no rush,no worries,no problem,no hard feelings,no offence,no offense,no regrets,no prisoners,"
                "no quarter,no idea,no time,no choice,no peeking,no guts,no glory,not bad,oh no,do or die,"
                "now or never,more or less,sooner or later,win or lose,or die trying,your move,your turn,your go,"
                "over to you,good luck,good game,long shot,big deal,here goes,here we go,let 's go,lets go,go team,"
                "glad to,glad you,glad that,glad i,glad we,so glad,i'm glad,am glad,for victory,to victory,"
                "for the win,on fire,under fire,of war,take care,take that,get well,heads up,by the way,thats it,"
                "that 's it,that 's all,thats all,that is all,no more orders,no other orders,no further orders,"
                "no other moves,see you,see ya,looking forward to,look forward to,at last,at least,in time,on time,"
                "all the best,for the record,in peace,peace out,sorry if,apologies if,let me know if,tell me if,"
                "shout if,lmk if,ping me if"},
    });
    return phrases;
}

} // namespace

QList<std::span<const Phrases>> plainEnglish() {
    return {englishVerbs(), englishMentions(), englishHedges(), englishSmallWords()};
}

} // namespace flagplot::reading
