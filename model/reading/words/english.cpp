#include "model/reading/words/english.h"

namespace flagplot::reading {
namespace {

constexpr bool weak = true;

std::span<const Phrases> verbsOfAction() {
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
         "shuffle~,nudge~,edge~,inch~,lumber~,plod~,trundle~,steam~,cruise~,glide~,boost~,bolt~,leap~,skip~ to,"
         "walk~,march~,wander~,sweep~,circle~,loop~,flank~,regroup~,rally~,reinforce~,occupy~,grab~,claim~,take~,"
         "get~,make~ for,set~ course,plot~ a course,course,off to,is off to,are off to,end~ up,end~ on,end~ at,"
         "end~ in,ram~,dive~,sidestep~,scurry~,limp~,close~ in,close~ to,transfer~,shove~,yeet~,leg~ it,book~ it,"
         "enter~,approach~,take~ cover,take~ position,take~ up position,take~ up station,take~ station,leave~ for,"
         "depart~,🚀,take~ wing,take~ off for,'s off to,scamper~,scuttle~,skedaddle~,skitter~,stalk~,prowl~,slink~,"
         "soar~,swoop~,streak~,surge~,thunder~,plough~,plow~,barrel~,hurtle~,coast~,float~,amble~,mosey~,saunter~,"
         "stroll~,trot~,waddle~,chug~,motor~,drive~,steer~,veer~,pivot~,wheel~,peel~ away,peel~ off,break~ for,"
         "break~ away,make~ way,make~ its way,make~ her way,make~ their way,make~ haste,make~ a run,make~ a break,"
         "make~ a dash,hurry~,hasten~,hustle~,scramble~,bounce~,bump~,nip~,pop~ over,pop~ up,pop~ back,pop~ down,"
         "pop~ across,scooch~,sidle~,shimmy~,tiptoe~,settle~,nestle~,perch~,anchor~,moor~,shelter~,lurk~,climb~,"
         "descend~ to,cross~,venture~,journey~,lunge~,plunge~,dip~,whizz~,whiz~,zoom~ off,blink~,jink~,dodge~ to,"
         "dodge~ into,hightail~ it,high tail~ it,haul~,drag~,tow~,lead~ to,helm,full ahead,form~ up,line~ up,"
         "close~ up,close~ on,catch~ up,tag~ along,bear~ down,carry~ on to,keep~ going,keep~ moving,stop~ at,"
         "stop~ on,finish~ on,finish~ at,arrive~,rejoin~,yoink~,snag~,nab~,secure~,displace~,navigate~,evade~ to,"
         "get~ back,gtfo,goin,movin,🏃,✈,🛸,to be on,to be at,to be in,to be moved,recall~,summon~ to,seek~,post~ to,"
         "end~ its turn,end~ her turn,end~ their turn,end~ the turn on,end~ the turn at,finish~ its turn,"
         "finish~ her turn,finish~ the turn on,seize~,repair~ to,scream~,flutter~,flit~,cover~ from,is to close to,"
         "will close to,to close to,dispatch~ the,dispatch~ my",
         verb::Move, weak},
        {Verb,
         "shoot~,attack~,atk,atks,att,attk,fire~,open~ fire,open~ up on,focus~ fire,concentrate~ fire,take~ a shot,"
         "take~ shots,take~ a pot shot,take~ a potshot,take~ a crack,take~ a pop,take~ a swing,take~ aim,have a go,"
         "has a go,combat,bombard~,broadside~,snipe~,strafe~,unload~,gang~ up,invade~,tgt,pew,pew pew,pewpew,"
         "make~ fire,make~ attack,make~ an attack,make~ a shot,give~ fire,pour~ fire,rain~ fire,sh,sht,shts,"
         "have another go,has another go,have one more go,has one more go,have one last go,has one last go,"
         "have a pop,has a pop,have a crack,has a crack",
         verb::Attack},
        {Verb,
         "target~,hit~,blast~,kill~,destroy~,strike~,hammer~,pound~,smash~,smack~,swat~,zap~,nuke~,whack~,wreck~,"
         "punish~,pummel~,plink~,poke~,pop~,ping~,pepper~,shell~,torpedo~,bomb~,batter~,blow~,crush~,clobber~,"
         "melt~,murder~,delete~,obliterate~,vaporize~,vaporise~,annihilate~,eliminate~,thump~,wallop~,slap~,punch~,"
         "bonk~,shred~,rake~,fry~,roast~,nail~,gun~,lase~,light~ up,lit up,take~ out,take~ down,pick~ off,mop~ up,"
         "lay~ into,tear~ into,rip~ into,let~ loose,let~ rip,let~ fly,unleash~,focus~,aim~,train~,volley~,salvo,"
         "salvos,barrage,shot,shots,potshot,potshots,all guns,lock~ on,deal~ with,take~ care of,clear~ out,"
         "polish~ off,put~ down,knock~ out,wipe~ out,vs,versus,💥,🔫,🎯,⚔,both barrels,concentrate~,turn~ its guns,"
         "turn~ her guns,turn~ their guns,guns,cannons,turbolasers,lasers,torpedoes,torps,say~ hello,say~ hi,"
         "give~ it to,go~ to town,chip~,soften~,plaster~,bully~,mess~ up,beat~ on,whale~ on,open~ up,clear~,blap~,"
         "blat~,bash~,bop~,biff~,belt~,clout~,dakka,brrr,smite~,slay~,scourge~,scorch~,sear~,singe~,lash~,maul~,"
         "savage~,gut~,skewer~,spear~,pierce~,riddle~,perforate~,ventilate~,hose~,spray~,pelt~,paste~,flatten~,"
         "splat~,splash~,squish~,swipe~,sting~,bite~,chomp~,tickle~,prod~,jab~,ding~,plug~,execute~,demolish~,"
         "atomize~,atomise~,incinerate~,erase~,shatter~,slam~,blaze~,rain~,loose~,discharge~,launch~ at,lob~,hurl~,"
         "let~ have it,let~ it have it,let~ them have it,let~ em have it,open~ on,turn~ on,turn~ his guns,"
         "bring~ her guns,bring~ its guns,batteries,battery fire,broadsides,fusillade,cannonade,missiles,weapons,"
         "gunnery,final blow,killing blow,coup de grace,parting shot,parting shots,another go,another crack,"
         "a crack,a pop,a pot,a go,return~ the favour,return~ the favor,retaliate~,answer~ with,pick~ on,"
         "beat~ up on,wail~ on,whittle~,work~ over,see~ off,see~ to,sort~ out,bring~ down,shoot~ down,gun~ down,"
         "put~ a hole,put~ holes,put~ some holes,draw~ a bead,shootin,blastin,firin,return~ fire,shoot~ back,"
         "fire~ back,double team~,tag team~,team~ up on,dispose~ of,get~ rid of,make~ short work of,"
         "make~ an example of,squash~,stomp~,silence~,chastise~,let~ her have it,let~ him have it,lay~ waste to,"
         "pour~ it into,empty~ its guns,empty~ her guns,give~ hell,say~ goodbye to,say~ goodnight to,another try,"
         "a try,a bash,a dig,a swipe,a punt,a blast,burn~,tir,tire sur,feu,fuego,feuer,dispara,atira",
         verb::Attack, weak},
        {Verb,
         "engage~,assault~,charge~,swarm~,intercept~,dogfight~,pounce~,fight~,tackle~,harass~,go~ after,go~ for,"
         "take~ on,chase~,hunt~,tangle~ with,pile~ on,pile~ in,pile~ into,pile~ onto,storm~,duel~,challenge~,"
         "fall~ upon,fall~ on,descend~ upon,descend~ on,set~ upon,mob~,dogpile~,pin~,brawl~,mix~ it up,"
         "get~ stuck in,get~ stuck into,jump~ on top of,battle~,confront~,ambush~,harry~,hound~,go~ get,"
         "go~ and get",
         verb::Engage, weak},
    });
    return phrases;
}

std::span<const Phrases> otherVerbs() {
    using enum Word;
    static constexpr auto phrases = std::to_array<Phrases>({
        {Verb,
         "hold~ position,hold~ station,stay~ put,sit~ tight,sit~ still,stay~ still,hold~ still,stand~ still,"
         "stand~ fast,stand~ by,stand~ pat,stationary,do~ nothing,no move,no movement,no jump,no change,no action,"
         "keep~ its place,keep~ her place,keep~ their place",
         verb::Hold},
        {Verb,
         "hold~,stay~,remain~,waits,waiting,idle~,chill~,hang~ back,hang~ out,hang~ tight,rests,dig~ in,hunker~,"
         "keep~ position,maintain~ position,keep~ station,sit~ there,sit~ out,sit~ this one out,stand~ ground,"
         "stand~ its ground,stand~ her ground,where it is,where they are,where she is,in place,unchanged,"
         "stay~ home,stay~ behind,at home,loiter~,linger~,lie~ low,lay~ low,stick~ around,sit~ pretty,stay~ where,"
         "hold~ the line,hold~ the fort,: nothing,- nothing,remain~ on station,stay~ on station,bide~",
         verb::Hold, weak},
        {Verb,
         "hold~ fire,hold~ its fire,hold~ their fire,hold~ her fire,hold~ your fire,hold~ my fire,hold~ our fire,"
         "weapons hold,weapons tight,shoot~ nothing,fire~ at nothing,shoot~ at nothing,shoot~ nobody,shoot~ no one",
         verb::HoldFire},
        {Verb, "retreat~,retreat preference,ret", verb::Retreat},
        {Verb,
         "fall~ back,fallback,withdraw~,pull~ back,pull~ out,back~ off,back~ up,back~ away,drop~ back,flee~,"
         "escape~,run~ away,bug~ out,disengage~,retire~,evacuate~,bail~,evade~,dodge~,elude~,melt~ away,slip~ away,"
         "slink~ away,peel~ back,back~ out,bow~ out,beat~ a retreat,scarper~,skulk~",
         verb::Withdraw, weak},
        {Verb, "build~,construct~,construction,buy~,purchase~,produce~,recruit~,commission~,lay~ down,lay~ the keel",
         verb::Build},
        {Verb,
         "start~,begin~,pay~,spend~,invest~,fund~,dump~,sink~,pour~,add~,queue~,top~ up,work~ on,continue~,new,"
         "fresh,credits,credit,creds,cred,cr,money,cash,funds,income,budget,production,shipyard,shipyards,hire~,"
         "afford,bank~ into,payment,payments,instalment,installment,deposit,down payment,contribute~,allocate~,feed~,"
         "funnel~,chuck~ in,carry~ on with,keep~ on with,continue~ with,begin~ work,start~ work,forge~,order~ a,"
         "order~ up,slipway,drydock,dry dock,yard,yards,dockyard,keel,coin,coins,treasury,monies,💰,🔨,🏗,🛠,"
         "start~ saving,begin~ saving,save~ towards,save~ toward,moneys,dosh,dough,resources,on hull,on the hull,"
         "into the hull,to the hull,towards the hull,coffers,dividend,berth",
         verb::Build, weak},
        {Verb, "finish~,complete~,pay~ off,wrap~ up,finish~ off,finish~ up,round~ off,top~ off,done building",
         verb::Finish, weak},
        {Verb, "deploy~,deployment", verb::Place},
        {Verb,
         "put~,place~,drop~,set~ up,stick~,plonk~,plop~,position~ the,position~ my,chuck~,bung~,throw~,toss~,slot~",
         verb::Place, weak},
        {Verb,
         "no shoot,noshoot,truce,truces,ceasefire,cease~ fire,cease~ firing,non aggression,nonaggression,nap,"
         "armistice,ally~,allies,allied,alliance,no shooting list,no fire list,do not shoot list,don't shoot list,"
         "non hostile,make~ peace with,made peace with,'s off limits,is off limits,are off limits",
         verb::Peace},
        {Verb,
         "peace,pact,treaty,friends,friendly with,friendly to,friendly towards,friendly toward,a deal,our deal,"
         "the deal,my deal,team~ up,make~ nice,off limits,an understanding,an agreement,an arrangement,an accord,"
         "on good terms,buddies,pals,mates now,made up,bury~ the hatchet,buried the hatchet,made peace,friend now,"
         "my friend now,as friendly,to friendly,is friendly,as a friend,as an ally,as friends,agreement,"
         "understanding,arrangement,accord,deal,friendship,olive branch",
         verb::Peace, weak},
        {Verb, "hostile,hostiles,hostility,hostilities,declare~ war,weapons free,fair game,open season", verb::War},
        {Verb,
         "war,at war,betray~,backstab~,enemies with,enemies again,gloves are off,gloves off,a target again,"
         "a target now,a valid target,back on the menu,on the menu,an enemy again,my enemy,an enemy now,"
         "enemy again,enemies now,shoot on sight,kill on sight",
         verb::War, weak},
        {Verb,
         "joint strike,joint attack,joint assault,strike~ jointly,attack~ jointly,jointly,combined strike,"
         "combined attack,joint op,joint operation,joint",
         verb::JointStrike},
        {Verb,
         "waive~,waiver,yield~ right of way,yield~ the right of way,give~ up right of way,"
         "give~ up the right of way,give~ up our right of way,give~ up my right of way,cede~,let~ him go first,"
         "let~ her go first,let~ them go first,yield~ to",
         verb::Waive},
        {Verb,
         "pass,passes,passing,no orders,no moves,nothing from me,nothing from us,nothing for me,nothing this turn,"
         "nothing this round,nothing to do,skip~ my turn,skip~ this turn,skip~ turn,skip~ me,skip~ this one,"
         "end turn,end my turn,save my points,sit~ this turn out,i sit this one out,i'll sit this one out,"
         "bank~ the points,bank~ my points,save~ the points,i do nothing,i'll do nothing,doing nothing this turn,"
         "i'll just skip,i'll skip,i skip,just skip",
         verb::Pass},
        {Verb, "resign~,surrender~,concede~,forfeit~,i give up,we give up,throw~ in the towel", verb::Resign},
        {Verb,
         "do~ the same,do~ likewise,so does,so do,so will,as does,likewise,ditto,same,same target,the same,"
         "follow~ suit,join~ in,help~,assist~,follow~ up,back~ it up,back~ her up,back~ them up,go~ second,"
         "go~ next,in support,as backup,do~ too,same thing,same deal,do~ the same thing,pile~ on too,join~ her,"
         "join~ it,join~ them,add~ its guns,add~ her guns,chip~ in,pile~ in after,pile~ in too,go~ in after,"
         "go~ in too,go~ in second,attack~ too,attack~ as well,attack~ next,attack~ second,attack~ after,"
         "straight after,right after,just after,straight afterwards",
         verb::Same, weak},

    });
    return phrases;
}

std::span<const Phrases> mentionsAndLinks() {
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
        {Number, "thirteen", 13},
        {Number, "fourteen", 14},
        {Number, "sixteen", 16},
        {Number, "twenty", 20},
        {Number, "twenty five", 25},
        {Number, "thirty", 30},
        {Number, "forty", 40},
        {Number, "fifty", 50},
        {Number, "sixty", 60},
        {Number, "one,a single", 1, weak},
        {It, "it,she,itself,herself,that one,shes,hes"},
        {Them, "them,they,him,he,em,'em,her,they'll,she'll,he'll,each other,one another,eachother,hers,theirs"},
        {It, "it'll"},
        {There, "there,that hex,same hex,the same hex,same place,same spot"},
        {There,
         "its place,her place,their place,his place,its spot,her spot,their spot,its old spot,her old spot,"
         "their old spot,its old hex,her old hex,their old hex,the hex it left,the hex she left,"
         "the hex they left,the vacated hex",
         1},
        {Me, "i,me,we,us,myself,ourselves,i'll,we'll,i'm,im,we're,i've,we've,ive,i'd like,we'd like,i'd love,"
             "i'd better,we'd better,i'd best,i'd rather,i'd prefer,i'd want,i'd quite like,i'd really like,"
             "i'd also like,i'd just like,i'd then like,i'd say,i would like,i would also like,i would really like"},
        {Everything,
         "everything,everyone,everybody,anyone,anybody,all ships,all my ships,all units,all my units,"
         "all forces,all my forces,all our forces,every ship,every unit,whole fleet,entire fleet,all players,"
         "all of them,my ships,my fleet,our ships,the fleet,all hands,the lot,both my ships,both of my ships,both our "
         "ships"},
        {Everything,
         "everything else,everyone else,everybody else,anyone else,anybody else,all others,all the others,"
         "the others,others,the rest,rest,all the rest,the remainder,remainder,all other ships,all other units,"
         "other ships,other units,remaining ships,remaining units,what 's left,whats left,what is left,"
         "whatever 's left,whatever is left,what 's spare,what is spare,leftover,leftovers,the change,the balance,the "
         "difference,the spare,"
         "what remains,whatever remains,anything left,any left over,left over",
         1},

        {To, "to,into,onto,unto,on to,in to,till,2 hex,as far as,all the way to"},
        {Arrow, "->,>"},
        {Toward, "toward,towards,in the direction of"},
        {At, "at,on,in,upon,against,@,inside,on top of,sitting on,sitting at,sitting in,parked on,parked at,"
             "currently on,currently at,currently in,located at,located on,that 's on,that is on,which is on,over at,"
             "over on,the one on,the one at,the one in,the ones on,the ones at,this one on,this one at,this one in,"
             "that one on,that one at,that one in,this on,which is at,which is in,that is at,that is in,that 's at,"
             "who is on,who is at,standing on,standing at,lurking on,lurking at,hiding on,hiding at,hiding in,"
             "loitering on,loitering at"},
        {From, "from,off of,out of,starting at,starting on,starting from"},
        {With, "with,using,w /,together with,along with,alongside,by,w"},
        {For, "for,as for"},
        {Of, "of"},
        {Via, "via,through,thru,by way of,past,around,across,pass~ through,pass~ by"},
        {Near, "near,next to,beside,behind,adjacent to,close to,closer to,nearer to,nearer,away from,in range of,"
               "out of range of,within range of,in front of,north of,south of,east of,west of,left of,right of,below,"
               "between,clear of,eyes on,eye on,line on,sight of,sight on,los to,los on,bead on,opposite,about,"
               "thanks to,due to,according to,compared to,up against"},
        {Named,
         "named,called,call it,call them,call her,name it,name them,name her,calling it,calling them,naming it,"
         "naming them,christened,christen it,christen her,callsign,to be called,to be named,dubbed,to be known as,"
         "known as,call him,name is,designation,designated,i'll call it,i'll call them,i'll call her,i name it,"
         "i name her,under the name,with the name"},
        {Winner,
         "winner,winner is,winner being,winner will be,led by,medals to,medals go to,medal to,medal goes to,"
         "planet to,planet goes to,kill goes to,credit to,in favour of,in favor of,the winner is,the winner being,"
         "the winner will be,with the winner"},
        {InsteadOf, "instead of,rather than,in place of,as opposed to"},
        {Except, "except,except for,apart from,other than,excluding,besides,aside from"},

    });
    return phrases;
}

std::span<const Phrases> determiners() {
    using enum Word;
    static constexpr auto phrases = std::to_array<Phrases>({
        {Article,
         "the,this,these,hex,space,square,cell,tile,planet,little,big,poor,trusty,old,good old,lone,last,brave,"
         "plucky,beloved,dear,precious,shiny,lovely,pesky,annoying,damn,damned,stupid,bloody,remaining,sector"},
        {Article, "that,those", 1},
        {Indefinite, "a,an,some,any,another"},
        {Indefinite, "one of,either of,any of,one or other of,some of,half of,half,part of,most of,a few,a few of", 1},
        {Own, "my,our,friendly,own"},
        {Foreign, "enemy,their,his,your,opposing,enemy 's,opponent 's"},
        {All, "all,both,each,every,all of,both of,each of,all three,all four,the two,my two,the pair of,both my,both "
              "our,both of my,both of our"},
        {Another, "other,the other"},
        {Damaged,
         "damaged,wounded,hurt,injured,crippled,battered,weakened,beat up,beaten up,dying,limping,weak,1 hp,1hp,"
         "2 hp,2hp,one hp,half dead,nearly dead,almost dead,low hp,banged up,dented,smoking,bruised,mauled,scarred,"
         "shot up,weaker,1 life,2 life,one life,1 health,2 health,one health,1 hull,2 hull,1 hit point,"
         "one hit point,1 of life"},
        {Unhurt, "undamaged,healthy,unhurt,intact,full health,full hp,full,full strength,full hull,unscathed,untouched,"
                 "pristine,healthier"},
        {Newest, "the new,my new,the fresh,my fresh,the brand new,my brand new,the shiny new,my shiny new,newly built,"
                 "freshly built,just built,newly played,newly finished"},
        {Nearest, "nearest,closest,adjacent,nearby,neighbouring,neighboring,the near,the nearer,the closer"},
        {Possessive, "'s"},
        {Wins, "wins,to win,as winner,as the winner,is winner,is the winner,to be the winner,get~ the planet,"
               "take~ the planet,keep~ the planet,have the planet,to get the planet,to take the planet,"
               "to keep the planet,get~ the medals,get~ the medal,take~ the medals,get~ the kill,get~ the credit,"
               "get~ the win,take~ the win,can have the planet,can keep the planet,can take the planet,can have it,"
               "can keep it,can take it,gets it,keeps it,takes the win,as the named winner,named winner,win it,wins it,"
               "should win,will win,the winner,am the winner,be the winner,will be the winner,'s the winner,"
               "being the winner,to be winner,to be named winner,to be named the winner,winners,the winners,"
               "be named winner,can be winner,can be the winner,can win,may be the winner"},
        {Percent, "%,percent,per cent,pct"},

    });
    return phrases;
}

std::span<const Phrases> negationsAndConditions() {
    using enum Word;
    static constexpr auto phrases = std::to_array<Phrases>({
        {Not, "no,not,never,don't,dont,doesn't,doesnt,won't,wont,can't,cant,cannot,shouldn't,shouldnt,mustn't,isn't,"
              "isnt,aren't,arent,didn't,didnt,wouldn't,couldn't,neither,nor,without,avoid~,stop~,no longer,no more,"
              "no need to,refrain~ from,nobody,no one,none,under no circumstances,nicht,hold~ off,hold~ off on,"
              "stay~ away from,stay~ out of,stay~ off,keep~ away from,keep~ out of,steer~ clear of,ignores,ignoring,"
              "spares,sparing,no point,no point in,no sense,no sense in,no use,no reason to,no way,nobody else,"
              "no one else,nothing for,nothing to,none of my ships,none of my units,none of my fleet,none of mine,"
              "no ship of mine,no ships of mine,none of our ships"},
        {Cancel, "cancel~,cancelled,scrap~,scratch~,ignore,disregard~,forget,forget about,undo,belay,rescind~,retract~,"
                 "revoke~,abort~,nix,call~ off,take back,remove,skip,scrub"},
        {Not, "no", 1},
        {Not, "save~,save~ up", 2},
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
                  "change of heart,er no,um no,uh no,err no,decided against,decided against it,decided not to,"
                  "thought better of it,but no,so no,not today,not happening,not this time,you know what no"},
        {Correct,
         "actually,oops,whoops,sorry,correction,edit,update,typo,make it,change~,switch~,amend~,amendment,revise~,"
         "revised,rather,or rather,should be,hang on,hold on,my bad,better yet,better make it,better make that,"
         "let 's make it,let 's make that,let 's say,replace~,best make it,is better,it 's better,it is better,"
         "on reflection,thinking about it,swap that"},
        {Correct, "wait,better", 2},
        {Instead, "instead,after all"},
        {Correct,
         "i mean,i meant,meant,make that,should read,should say,that should be,should have been,should've been", 1},
        {If, "if,when,whenever,once,in case,in the event,should it,should the,should they,should my,should he,"
             "should she,should anyone,should any,should there,until,depending,depends,as soon as,whether,"
             "wherever it,wherever he,wherever she,wherever they,wheresoever,in which case,iff,wait~ for,wait~ "
             "until,wait~ till,wait~ to see,hang~ on until,hold~ off until,"
             "in the case,on the off chance,supposing,should that,should this,should things,should we,where necessary,"
             "where needed,in the unlikely event,on the chance"},
        {If, "in case of", 1},
        {If, "in that case", 2},
        {OnlyIf,
         "only if,unless,provided,providing,assuming,as long as,so long as,on condition,on the condition,only when,"
         "only once,conditional,contingent,subject to,except if,pending,not if,not when,never if"},
        {Otherwise, "otherwise,else,or else,if not,failing that,alternatively,plan b,backup plan,backup,second choice"},
        {Or, "or,either"},
        {Maybe,
         "maybe,perhaps,possibly,probably,prob,probs,not sure,unsure,thinking of,thinking about,tempted,leaning,"
         "wondering,hypothetically,for example,e . g,example,somewhere,or so,ish,debating,toying with,would have,"
         "would've,wish i could,said,says,suggested,suggests,told,advised,recommended,wants me to,asked me to,i'd,"
         "we'd,ideally,in theory,in an ideal world,consider~,pondering,contemplating,thinks,expects,reckons,bluff~,"
         "remind me,i wish i"},
        {Maybe, "might,may,could,would", 1},
        {Undecided,
         "whichever,whatever,whoever,wherever,your call,your choice,you choose,you pick,you decide,up to you,"
         "dealer 's choice,dealers choice,haven't decided,havent decided,not decided,undecided,can't decide,"
         "cant decide,will confirm,i'll confirm,to be confirmed,tbc,tbd,tentative,tentatively,provisional,"
         "provisionally,draft,not final,still thinking,still deciding,flip a coin,surprise me,don't submit,"
         "don't lock,don't process,just kidding,jk,kidding,joking,what you think,you think best,you think is best,"
         "you see fit,you like best,your judgement,your judgment,your discretion,as you like,as you wish,"
         "anywhere safe,tell you tonight,tell you tomorrow,tell you later,get back to you,sleep on it,i'll decide,"
         "don't care which,don't mind which,doesn't matter which,either is fine,either one,the choice to,"
         "the choice is yours,idc,u pick,u choose,u decide,i trust you,you know which,check with,confirm with,"
         "clear it with,run it by,pencil in,pencilled in,penciled in,as you see fit,as you think best,"
         "as you think fit,as you please,however you like,however you want,choose what,choose which,choose for me,"
         "pick for me,decide for me,you know better,you know best"},
    });
    return phrases;
}

std::span<const Phrases> timesAndRemarks() {
    using enum Word;
    static constexpr auto phrases = std::to_array<Phrases>({
        {Later, "next turn,next round,next time,next go,next move,later,following turn,turn after,next week,eventually,"
                "in future,in the future,in two turns,in a few turns,future turns,someday,one day,soon,long term,"
                "longer term,in the long run,down the line,at some point,in a turn or two,in a couple of turns,"
                "the turn after,not yet"},
        {Earlier,
         "last turn,last round,last time,last week,previous turn,previously,earlier,ago,was thinking,wanted to,"
         "almost,nearly,old orders,old plan,old order,original orders,original plan,i said,i wrote"},
        {Earlier,
         "was going to,was gonna,were going to,was planning,was tempted,was about to,had planned,originally,"
         "should have,should've,shouldn't have,could have,could've,thought about,thought of,used to,"
         "intended to,had intended,had meant to,was meaning to,planned to,had hoped to,at first,initially,"
         "did think about,did think of,did consider,had thought of,had thought about,toyed with,was all set to",
         1},
        {Reason,
         "because,cause,cuz,coz,cos,bc,since,so that,so it can,so she can,so they can,so i can,so we can,"
         "so it doesn't,so they can't,so he can't,so she can't,so it can't,so nobody,so i don't,in order to,hoping,"
         "hopefully,i hope,hope,which,where,who,ready to,ready for,just in case,to be safe,that way,that should,"
         "that'll,that will,seeing as,given,now that,while it,can't leave,can't let,can't have,so that it,"
         "in the hope,just so,to make sure,in preparation,setting up,lining up,blocking,covering,so there 's,"
         "that puts,that makes,that leaves,that gives,that takes,that brings,that gets,that keeps,before it gets,"
         "before it dies,before it can,before they can,before they get,before they die,before he,before she gets,"
         "before she can,before it is,before it 's,even if,even though,cost~,costing,if only to,if only because"},
        {Is, "is,are,am,be,being,they're,you're,must be,will be,would be", 2},
        {Is, "was,were,had,been,broke,broken,violated,refused,rejected,declined,turned down", 1},
        {Is, "has,got,look~,seem~,feel~,scare~,worry~,hate~,love~,like~ the look,deserve~,owe~,survive~,die~,took,lost,"
             "won,miss~,watch~,fear~,think~ that,know~,see~,saw,notice~,block~,threaten~,can see,sucks,rip,remember~,"
             "hasn't,haven't,wasn't,weren't,nice move,good move,nice shot,good shot,lucky shot,great shot,well played,"
             "expect~,bet,suspect~,predict~,assume,congrats,shame,annoy~,bother~,terrify~,frighten~,eye~,glare~,stare~,"
             "loom~,regret~,wonder~,noticed,realise~,realize~,believe~,admire~,gave,sound~,belong~,matter~,count~,"
             "can reach,can hit,out of range,in trouble,in danger,can wait,must wait,has to wait,have to wait,"
             "will have to wait,shadow~,face~,observe~,monitor~,track~,keep~ an eye,keep~ watch,laugh~,sneer~,wave~,"
             "taunt~,mock~,spot~,spy~,sight~,outnumber~,outgun~,outrange~,outclass~,dwarf~,trust~,envy~,respect~,pity~,"
             "dislike~,despise~,loathe~,mourn~,dread~,await~,brace~,prepare~ for,endure~,suffer~,tank~,absorb~,shrug~,"
             "hear~ from,meet~ with,stand~ between,stand~ a chance,need~ help,lack~,share~ a hex,can handle,can't take,"
             "overlook~,resemble~,remind~,apologise~ to,apologize~ to,dream~,glower~,ponder~,study~,survey~,gaze~,"
             "regard~,reach~,appears to,appear to"},
        {Reason, "as", 1},
        {Loses, "lose,loses,losing,forced,beaten,driven back,pushed back,obliged,defeat,defeated,compelled,repulsed,"
                "bested,worsted"},
        {Loses, "on a loss,on loss,on losing,on defeat,upon defeat,upon losing,on a defeat", 2},
        {Loses, "has to retreat,have to retreat,must retreat,needs to retreat,forced to retreat", 1},
        {Expected,
         "needed,necessary,need be,required,it comes to it,it comes to that,has to,have to,goes badly,goes wrong,"
         "go badly,go wrong,go south,goes south,go against us,goes against us,go against me,goes against me,"
         "go against her,goes against her,go ill,goes ill,goes poorly,the worst happen,the worst happens,"
         "worst comes to worst"},
    });
    return phrases;
}

std::span<const Phrases> smallWords() {
    using enum Word;
    static constexpr auto phrases = std::to_array<Phrases>({
        {Request, "can you,could you,would you,will you,can u,could u,can i get,can i have,could i get,could i have,"
                  "can we get,can we have,may i have,mind moving,could i,may i,might i,any chance you could,"
                  "any chance you can,would you mind,do you mind,is it ok to,is it okay to,it would be great if,"
                  "it'd be great if,it would be good if,it would be lovely if,it would be nice if,i'd be grateful if,"
                  "i would be grateful if,i should be grateful if,i'd be obliged if,i would be obliged if,"
                  "i'd appreciate it if,i would appreciate it if,would it be possible to,would it be possible for,"
                  "is it possible to,would it be ok to,would it be ok if,is it ok if"},
        {Asks, "what,how,why,can,does,do i,do you,did,should i,shall i,any chance,how many,when is,when are,when do,"
               "when does,when will,when 's,where is,who is"},
        {Asks, "can i,can we", 1},
        {Vague,
         "same as last turn,same as before,same as last time,same again,same orders,repeat last turn,repeat my,"
         "repeat orders,as last turn,like last turn,as before,the usual,as usual,same moves,same shots,same plan,"
         "same move as,same shot as,same as last round,same as last week,usual,as last week,as last time,"
         "as last round,like last time,like last week,as previous,as per last turn,as per usual,yes please,"
         "yes do that,yes to that,yes to both,yes to all,yes that 's right,yes that is right,yes thats right,"
         "yes correct,yes exactly,same place as always,same as always,same as usual,same as ever,"
         "same place as before,same place as last"},
        {Unspecified, "something,as many,as much,a bit,a little,thereabouts,the best,biggest,cheapest,anything big,"
                      "anything cheap"},
        {Still, "still,stands,continues,as ever"},
        {Keep, "keep~"},
        {Unbuilt,
         "in construction,under construction,being built,i'm building,im building,i am building,i was building,"
         "on the slip,on the slips,on the slipway,in the yard,in the shipyard,in progress"},
        {Approves,
         "looks safe,looks safest,looks good,looks fine,looks best,looks nice,looks ok,seems safe,seems safest,"
         "seems best,seems good,seems fine,seems the best,seems the safest,seems the least bad,sounds good,"
         "should do,should be safe,should be fine,would do,would be best,would be good,is best,is safest"},
        {Agreed, "i'm taking it,i'll take it,i said yes,i'm in,count me in", 1},
        {Keep, "leave~", 1},
        {Agreed, "agree~,accept~,shook on it,shook hands,signed"},
        {First, "first,1st,goes first,going first,go first,leads,leading"},
        {Formality, "anything,questions,mistake,mistakes,unclear,wrong,hear,reply,late,too late,deadline,typos,format,"
                    "formatting,daft,silly,dumb,confusing,illegible,problem,problems,issue,issues"},
        {Too, "too,also,as well"},
        {Now, "this turn,this round,for now,this time,for this turn,right now,from now on"},
        {Messages, "message,messages,email,mail,post,dm,sheet,all that,all of that,all of the above,the above,above,"
                   "previous orders,earlier orders,last orders,my orders,those orders,what i said,what i sent"},
        {You, "you,u"},
        {And, "and,&,plus,n',as well as,+,n"},
        {Then,
         "then,and then,after that,afterwards,afterward,after which,followed by,next,finally,lastly,meanwhile,"
         "while,whilst,anyway,anyways,once built,once it 's built,once it is built,once they're built,"
         "once they are built,once it 's done,once it 's finished,once it 's ready,once it 's out,"
         "once that 's done,once done,once finished,when it 's built,when it 's done,when it 's ready,"
         "when that 's done,when built,when done,as soon as it 's built,as soon as it 's done,after this,"
         "when the shooting 's done,when the shooting is done,once the shooting 's done,once the shooting is done,"
         "once she has fired,once it has fired,once it 's fired,once she 's fired,once they have fired,"
         "once they've fired,having fired,when the dust settles,once the dust settles,after the shot,"
         "after the shooting,after she 's fired,after it 's fired,after she has fired,after it has fired,"
         "after they've fired,after they have fired,after that 's done"},
        {Then, "after", 1},
        {Then, "before,prior to", 2},
        {Then, "so,therefore,hence,thus", 3},
        {But, "but,though,although,however,yet"},
    });
    return phrases;
}

std::span<const Phrases> emptyWords() {
    using enum Word;
    static constexpr auto phrases = std::to_array<Phrases>({
        {Filler,
         "will,should,shall,must,wanna,wants to,now,ok,okay,k,alright,right,well,oh,ah,hmm,hm,um,uh,er,yeah,yes,"
         "yep,just,simply,only,again,use~,do,let,lets,let 's,make~,try~,gonna,going to,is going to,are going to,"
         "is to,are to,is gonna,i think,i guess,i reckon,i suppose,up,down,over,out,away,along,straight,home,"
         "across to,order,orders,standing order,standing orders,ps,p . s,pps,btw,fyi,lol,lmao,haha,hi,hello,hey,"
         "thanks,thank you,thx,ty,cheers,gm,here,its,respectively,together,immediately,obviously,of course,"
         "definitely,for sure,time to,will do,more,extra,turn,round,player,ship,unit,squadron,squad,class,position,"
         "location,hp,if possible,if you can,if you could,if you would,if you will,if you please,if you don't mind,"
         "if that 's ok,if that 's okay,if that 's alright,if that 's allowed,if thats ok,if that is ok,if i may,"
         "if legal,if allowed,if that 's legal,when you can,when you get a chance,when you get a moment,once more,"
         "once again,at once,as always,as agreed,as promised,as follows,as ordered,as requested,almost forgot,"
         "nearly forgot,don't forget,dont forget,forgot,why not,may as well,might as well,no matter what,"
         "whatever happens,no matter,regardless,either way,like i said,as i said,that said,all in,after combat,"
         "after the combat,before combat,in combat,as discussed,as planned,ships,fleet,units,forces,"
         "everything it has,everything it 's got,everything she has,all it has,all it 's got,all she 's got,"
         "at will,thereafter,thence,henceforth,forthwith,hereby,anon,kindly,quick,real quick,asap,anymore,any more,"
         "stuff,list,put me down for,put me down as,put us down for,mark me as,sign me up for,choose,i'll go with,"
         "go with,going with,opt for,gotta,got to,gunna,lemme,ya,yo,mate,dude,pal,boss,sir,man,bro,guys,folks,tho,"
         "tbh,imo,rn,plz,cheeky,one hex,1 hex,two hexes,2 hexes,three hexes,3 hexes,a hex,one space,1 space,"
         "two spaces,2 spaces,one step,a step,full speed,at full speed,flank speed,at flank speed,at top speed,"
         "point blank,at point blank,at range,at long range,alas,indeed,sadly,as well then,if it can,if she can,"
         "if they can,if able,if i can,if in range,if it 's in range,if it is in range,if it reaches,"
         "if it can reach,if i can afford it,if i counted right,if i've counted right,if i counted correctly,"
         "if my maths is right,if my math is right,if i'm not mistaken,if i read the map right,"
         "if i'm reading the map right,if i'm reading this right,if i understand right,if i understand correctly,"
         "if i remember right,if memory serves,iirc,if that works,if that makes sense,if you'd be so kind,"
         "if you would be so kind,if you wouldn't mind,if it is possible,if it 's possible,if it 's not too late,"
         "if it 's ok,if it is ok,if it 's allowed,if i'm lucky,if we're lucky,if there 's any justice,"
         "if the dice allow,if the dice are kind,if all goes well,with any luck,when ready,when you are ready,"
         "when you're ready,when you have time,if nothing else,if i'm honest,if you ask me,what i want is,"
         "what i want is for,what i'd like is,what i'd like is for,my plan is to,the plan is to,plan is to,"
         "the plan is for,the idea is to,i'd like for,i would like for,feel free to,go ahead and,i've decided to,"
         "i have decided to,decided to,i decided to,spare,has orders to,have orders to,ordered,instructed,directed,"
         "tasked,cleared to,free to,love to,hate to,happy to,keen to,prefer to,i'm happy to,would love,would want,"
         "would prefer,would rather,best to,better to,safest to,safer to,easiest to,about time to,going ahead to,"
         "plan to,intend to,choose to,elect to,aim to,wish to,remember to,be sure to,make sure to,like this,"
         "like so,decided,chosen,picked,opted for,settled on,had better,had best,preferred,preference,prefer~,"
         "default,shall now,let it be known,be it known,it is decreed,i decree,it is my will,having,for the rest,"
         "if need,in case not,in case it didn't,in case it didnt,in case it did not,in case you missed it,"
         "in case you didn't get it,in case it got lost,number,item,nr,start again,start over,finna,may be put,"
         "may be spent,may be used,time for,it 's time for,it is time for,it 's time to,it is time to,"
         "all i'm doing is,all i am doing is,all i want is,all i do is,all i need is,has permission to,"
         "have permission to,is cleared to,is authorised to,is authorized to,has been told to,have been told to,"
         "has been ordered to,have been ordered to,looks like,seems like,it looks like,it seems,hit or miss,"
         "whatever the result,whatever the outcome,win or lose,come what may,it 's best if,it is best if,"
         "it 's best to,it is best to,it 's better to,it 's not too late to,it is not too late to,"
         "i hope it 's not too late to,until further notice,until i say otherwise,until i say so,"
         "until told otherwise,for the time being,for the foreseeable,of mine,of ours,until new order,"
         "until new orders,until further orders,which remain,which remains,that remain,that remains,that are left,"
         "which are left,card called,card named,upgrade called,title called,quick one,short one,brief one,"
         "quiet one,easy one,simple one,boring one"},
        {To, "across to"},
        {Expected, "needed"},
        {Filler, "off", filler::Off},
        {Filler, "want~,like,have,need~,would like", filler::Wish},
        {Filler, "second,2nd,third,3rd,fourth,4th,fifth,middle", filler::Ordinal},
        {Filler, "forward,forwards,fwd,back,backward,backwards,ahead,onward,onwards,closer", filler::Bearing},
        {Filler, "please,pls,plz,pretty please", filler::Please},
        {Other,
         "someone else,somebody else,something else,nothing else,anything else,can't wait,cant wait,no mercy,"
         "no rush,no worries,no problem,no hard feelings,no offence,no offense,no regrets,no prisoners,no quarter,"
         "no idea,no time,no choice,no peeking,no guts,no glory,not bad,oh no,do or die,now or never,more or less,"
         "sooner or later,or die trying,your move,your turn,your go,over to you,good luck,good game,long shot,"
         "big deal,here goes,here we go,let 's go,lets go,go team,glad you,glad that,glad i,glad we,so glad,"
         "i'm glad,am glad,for victory,to victory,for the win,on fire,under fire,of war,take care,take that,"
         "get well,heads up,by the way,thats it,that 's it,that 's all,thats all,that is all,no more orders,"
         "no other orders,no further orders,no other moves,see you,see ya,looking forward to,look forward to,"
         "at last,at least,in time,on time,all the best,for the record,in peace,peace out,sorry if,apologies if,"
         "let me know if,tell me if,shout if,lmk if,ping me if,glad to see,glad to be,glad to hear,glad to have,"
         "glad to help,glad to know,keep it up,keep it simple,keep it short,keeping it simple,keeping it short,"
         "leave it at that,keep them coming,no pressure,no drama,no biggie,no kidding,no joke,no doubt,no wonder,"
         "no luck,no surrender,no fear,no guts no glory,not sorry,not much,never again,wish me luck,"
         "fingers crossed,take your time,go easy,here i come,bring it on,hit me up,shoot me a message,"
         "shoot me a dm,got to go,gotta go,gotta run,got to run,have to go,have to run,must dash,must run,"
         "how 's it going,going well,on the go,on the move,or what,one way or another,sorry for,sorry about,"
         "sorry to,sorry i'm,sorry im,sorry it 's,sorry its,sorry this,sorry these,sorry again,sorry not sorry,"
         "sorry mate,sorry lads,wait and see,wait for it,wait for me,can not wait,cannot wait,no thanks,"
         "no thank you,no thx,no ta,not you,no comment,no promises,no sweat,no complaints,no surprises,no surprise,"
         "no heroics,no funny business,no tricks,no frills,no fuss,next turn 's,next week 's,what 's going on,"
         "whats going on,is going on here,back and forth,to and fro,car park"},
    });
    return phrases;
}

} // namespace

QList<std::span<const Phrases>> plainEnglish() {
    return {verbsOfAction(),          otherVerbs(),      mentionsAndLinks(), determiners(),
            negationsAndConditions(), timesAndRemarks(), smallWords(),       emptyWords()};
}

} // namespace flagplot::reading
