<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>{player} pays %n credit(s) towards the {class} on {hex}: {paid} of {price} paid.</source>
        <translation>
            <numerusform>{player} pays %n credit towards the {class} on {hex}: {paid} of {price} paid.</numerusform>
            <numerusform>{player} pays %n credits towards the {class} on {hex}: {paid} of {price} paid.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} buys {upgrade} for %n credit(s).</source>
        <translation>
            <numerusform>{who} buys {upgrade} for %n credit.</numerusform>
            <numerusform>{who} buys {upgrade} for %n credits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} rolls %n die/dice at {other}{modifiers}</source>
        <translation>
            <numerusform>{who} rolls %n die at {other}{modifiers}</numerusform>
            <numerusform>{who} rolls %n dice at {other}{modifiers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} rolls %n die/dice at the mine on {to}</source>
        <translation>
            <numerusform>{who} rolls %n die at the mine on {to}</numerusform>
            <numerusform>{who} rolls %n dice at the mine on {to}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mine of {other_player} on {hex} rolls %n die/dice at {who}</source>
        <translation>
            <numerusform>The mine of {other_player} on {hex} rolls %n die at {who}</numerusform>
            <numerusform>The mine of {other_player} on {hex} rolls %n dice at {who}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{other_player} gains %n medal(s) for {who}, having dealt it the most damage ({damage}), and now has {total}.</source>
        <translation>
            <numerusform>{other_player} gains %n medal for {who}, having dealt it the most damage ({damage}), and now has {total}.</numerusform>
            <numerusform>{other_player} gains %n medals for {who}, having dealt it the most damage ({damage}), and now has {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} wins, with %n medal(s).</source>
        <translation>
            <numerusform>{player} wins, with %n medal.</numerusform>
            <numerusform>{player} wins, with %n medals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No player is left. {player} wins, with %n medal(s).</source>
        <translation>
            <numerusform>No player is left. {player} wins, with %n medal.</numerusform>
            <numerusform>No player is left. {player} wins, with %n medals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This was the last turn. {player} wins, with %n medal(s).</source>
        <translation>
            <numerusform>This was the last turn. {player} wins, with %n medal.</numerusform>
            <numerusform>This was the last turn. {player} wins, with %n medals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} now has %n medal(s), where before there were {before}.</source>
        <translation>
            <numerusform>{player} now has %n medal, where before there were {before}.</numerusform>
            <numerusform>{player} now has %n medals, where before there were {before}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New objective, worth %n medal(s): {text}</source>
        <translation>
            <numerusform>New objective, worth %n medal: {text}</numerusform>
            <numerusform>New objective, worth %n medals: {text}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagplot::ResolveWizard</name>
    <message numerus="yes">
        <source>%1. Type %n die/dice:</source>
        <translation>
            <numerusform>%1. Type %n die:</numerusform>
            <numerusform>%1. Type %n dice:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagplot::Text</name>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n ship</numerusform>
            <numerusform>%n ships</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n squadron(s)</source>
        <translation>
            <numerusform>%n squadron</numerusform>
            <numerusform>%n squadrons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n medal</numerusform>
            <numerusform>%n medals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shoot %1 on %2: %n die/dice</source>
        <translation>
            <numerusform>Shoot %1 on %2: %n die</numerusform>
            <numerusform>Shoot %1 on %2: %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Equip %1: %n credit(s)</source>
        <translation>
            <numerusform>Equip %1: %n credit</numerusform>
            <numerusform>Equip %1: %n credits</numerusform>
        </translation>
    </message>
</context>
</TS>
