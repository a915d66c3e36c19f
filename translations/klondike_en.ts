<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>%Ln move(s) made.</source>
        <translation>
            <numerusform>%Ln move made.</numerusform>
            <numerusform>%Ln moves made.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) on the foundations.</source>
        <translation>
            <numerusform>%n card on the foundations.</numerusform>
            <numerusform>%n cards on the foundations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s) and {time}.</source>
        <translation>
            <numerusform>Won in %Ln move and {time}.</numerusform>
            <numerusform>Won in %Ln moves and {time}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{key} plays today’s daily deal, for your streak of %Ln day(s).</source>
        <translation>
            <numerusform>{key} plays today’s daily deal, for your streak of %Ln day.</numerusform>
            <numerusform>{key} plays today’s daily deal, for your streak of %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln move(s) and {time}!</source>
        <translation>
            <numerusform>You won in %Ln move and {time}!</numerusform>
            <numerusform>You won in %Ln moves and {time}!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es)</source>
        <translation>
            <numerusform>%n more pass</numerusform>
            <numerusform>%n more passes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the stock.</source>
        <translation>
            <numerusform>%n card left in the stock.</numerusform>
            <numerusform>%n cards left in the stock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is %n draw(s) away.</source>
        <translation>
            <numerusform>{card} is %n draw away.</numerusform>
            <numerusform>{card} is %n draws away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A card to play is %n draw(s) away.</source>
        <translation>
            <numerusform>A card to play is %n draw away.</numerusform>
            <numerusform>A card to play is %n draws away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s), to where you can still win.</source>
        <translation>
            <numerusform>Went back %n move, to where you can still win.</numerusform>
            <numerusform>Went back %n moves, to where you can still win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could still win %n move(s) ago. {key} goes back there.</source>
        <translation>
            <numerusform>You could still win %n move ago. {key} goes back there.</numerusform>
            <numerusform>You could still win %n moves ago. {key} goes back there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) went to the foundations.</source>
        <translation>
            <numerusform>%n card went to the foundations.</numerusform>
            <numerusform>%n cards went to the foundations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over: %n card(s) in the stock.</source>
        <translation>
            <numerusform>Waste turned over: %n card in the stock.</numerusform>
            <numerusform>Waste turned over: %n cards in the stock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recycled %n card(s).</source>
        <extracomment>The waste was turned over and is the stock again. As short as can be.</extracomment>
        <translation>
            <numerusform>Recycled %n card.</numerusform>
            <numerusform>Recycled %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, after %n draw(s).</source>
        <translation>
            <numerusform>{card}, after %n draw.</numerusform>
            <numerusform>{card}, after %n draws.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) undone.</source>
        <translation>
            <numerusform>%n draw undone.</numerusform>
            <numerusform>%n draws undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more card(s) came back from the foundations.</source>
        <translation>
            <numerusform>%n more card came back from the foundations.</numerusform>
            <numerusform>%n more cards came back from the foundations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <extracomment>Cards that lie face down in a column.</extracomment>
        <translation>
            <numerusform>%n face down</numerusform>
            <numerusform>%n face down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Further up: %n face-down card(s).</source>
        <translation>
            <numerusform>Further up: %n face-down card.</numerusform>
            <numerusform>Further up: %n face-down cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card} and %n more.</source>
        <translation>
            <numerusform>Picked up {card} and %n more.</numerusform>
            <numerusform>Picked up {card} and %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more beneath</source>
        <translation>
            <numerusform>%n more beneath</numerusform>
            <numerusform>%n more beneath</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty</source>
        <extracomment>How many of the four foundations are empty.</extracomment>
        <translation>
            <numerusform>%n empty</numerusform>
            <numerusform>%n empty</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n useful move(s).</source>
        <translation>
            <numerusform>%n useful move.</numerusform>
            <numerusform>%n useful moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es) after this one.</source>
        <translation>
            <numerusform>%n more pass after this one.</numerusform>
            <numerusform>%n more passes after this one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen yet.</source>
        <translation>
            <numerusform>%n card not seen yet.</numerusform>
            <numerusform>%n cards not seen yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) that you have not seen yet.</source>
        <translation>
            <numerusform>%n draw that you have not seen yet.</numerusform>
            <numerusform>%n draws that you have not seen yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, on the next pass, in %n draw(s).</source>
        <translation>
            <numerusform>{card}, on the next pass, in %n draw.</numerusform>
            <numerusform>{card}, on the next pass, in %n draws.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, in %n draw(s).</source>
        <translation>
            <numerusform>{card}, in %n draw.</numerusform>
            <numerusform>{card}, in %n draws.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, under %n card(s).</source>
        <translation>
            <numerusform>{card} is in column {number}, under %n card.</numerusform>
            <numerusform>{card} is in column {number}, under %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %Ln daily deal(s) won in a row.</source>
        <translation>
            <numerusform>{mode}: %Ln daily deal won in a row.</numerusform>
            <numerusform>{mode}: %Ln daily deals won in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %Ln month(s) completed.</source>
        <translation>
            <numerusform>{mode}: %Ln month completed.</numerusform>
            <numerusform>{mode}: %Ln months completed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minute</numerusform>
            <numerusform>%Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s), to {card}.</source>
        <translation>
            <numerusform>Draw %n time, to {card}.</numerusform>
            <numerusform>Draw %n times, to {card}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s), to a card to play.</source>
        <translation>
            <numerusform>Draw %n time, to a card to play.</numerusform>
            <numerusform>Draw %n times, to a card to play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slower: %n second(s) for each offer.</source>
        <translation>
            <numerusform>Slower: %n second for each offer.</numerusform>
            <numerusform>Slower: %n seconds for each offer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Faster: %n second(s) for each offer.</source>
        <translation>
            <numerusform>Faster: %n second for each offer.</numerusform>
            <numerusform>Faster: %n seconds for each offer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stay at %n second(s) for each offer.</source>
        <translation>
            <numerusform>Stay at %n second for each offer.</numerusform>
            <numerusform>Stay at %n seconds for each offer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln earlier game(s) without a date.</source>
        <translation>
            <numerusform>Left out: %Ln earlier game without a date.</numerusform>
            <numerusform>Left out: %Ln earlier games without a date.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) or more</source>
        <translation>
            <numerusform>%n minute or more</numerusform>
            <numerusform>%n minutes or more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} to %n minute(s)</source>
        <translation>
            <numerusform>{start} to %n minute</numerusform>
            <numerusform>{start} to %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your game again, after %n move(s). Play on.</source>
        <translation>
            <numerusform>Your game again, after %n move. Play on.</numerusform>
            <numerusform>Your game again, after %n moves. Play on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won with help in %Ln move(s), {time}</source>
        <translation>
            <numerusform>{deal}: won with help in %Ln move, {time}</numerusform>
            <numerusform>{deal}: won with help in %Ln moves, {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won in %Ln move(s), {time}</source>
        <translation>
            <numerusform>{deal}: won in %Ln move, {time}</numerusform>
            <numerusform>{deal}: won in %Ln moves, {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln win in a row</numerusform>
            <numerusform>%Ln wins in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a daily streak of %Ln day(s)</source>
        <translation>
            <numerusform>a daily streak of %Ln day</numerusform>
            <numerusform>a daily streak of %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your bests are %Ln move(s) and {time}</source>
        <translation>
            <numerusform>your bests are %Ln move and {time}</numerusform>
            <numerusform>your bests are %Ln moves and {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you usually need %Ln move(s) and {time}</source>
        <translation>
            <numerusform>you usually need %Ln move and {time}</numerusform>
            <numerusform>you usually need %Ln moves and {time}</numerusform>
        </translation>
    </message>
</context>
</TS>
