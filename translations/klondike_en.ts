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
        <extracomment>{time} is such as “6 minutes 12 seconds”, and takes no form.</extracomment>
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
        <source>{home} home, %n move(s)</source>
        <comment>braille</comment>
        <extracomment>Braille: the status, with the cards on the foundations and the moves made.</extracomment>
        <translation>
            <numerusform>{home} home, %n move</numerusform>
            <numerusform>{home} home, %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n still face down.</source>
        <extracomment>Cards in the columns.</extracomment>
        <translation>
            <numerusform>%n still face down.</numerusform>
            <numerusform>%n still face down.</numerusform>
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
        <source>You could still win %n move(s) ago.</source>
        <translation>
            <numerusform>You could still win %n move ago.</numerusform>
            <numerusform>You could still win %n moves ago.</numerusform>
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
        <extracomment>Cards of the waste that lie under the visible ones.</extracomment>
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
        <source>{key} has %n more.</source>
        <extracomment>{key} opens the stock planner, which lists more cards.</extracomment>
        <translation>
            <numerusform>{key} has %n more.</numerusform>
            <numerusform>{key} has %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <extracomment>More cards.</extracomment>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <comment>braille</comment>
        <extracomment>Braille: how many stock cards have not been seen.</extracomment>
        <translation>
            <numerusform>%n unseen</numerusform>
            <numerusform>%n unseen</numerusform>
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
        <source>%n draw(s) unseen</source>
        <comment>braille</comment>
        <translation>
            <numerusform>%n draw unseen</numerusform>
            <numerusform>%n draws unseen</numerusform>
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
        <source>Not in sight: %n card(s).</source>
        <translation>
            <numerusform>Not in sight: %n card.</numerusform>
            <numerusform>Not in sight: %n cards.</numerusform>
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
        <source>{mode}: %n of {days} won this month.</source>
        <translation>
            <numerusform>{mode}: %n of {days} won this month.</numerusform>
            <numerusform>{mode}: %n of {days} won this month.</numerusform>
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
        <source>%Ln minute(s) {seconds}</source>
        <extracomment>A length of time, such as &quot;6 minutes 12 seconds&quot;.</extracomment>
        <translation>
            <numerusform>%Ln minute {seconds}</numerusform>
            <numerusform>%Ln minutes {seconds}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undo %n draw(s).</source>
        <translation>
            <numerusform>Undo %n draw.</numerusform>
            <numerusform>Undo %n draws.</numerusform>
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
        <source>Draw %n time(s) to reach a playable card.</source>
        <translation>
            <numerusform>Draw %n time to reach a playable card.</numerusform>
            <numerusform>Draw %n times to reach a playable card.</numerusform>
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
        <source>Left out: %Ln game(s) from before hints were counted.</source>
        <translation>
            <numerusform>Left out: %Ln game from before hints were counted.</numerusform>
            <numerusform>Left out: %Ln games from before hints were counted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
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
        <extracomment>A range of winning times.</extracomment>
        <translation>
            <numerusform>{start} to %n minute</numerusform>
            <numerusform>{start} to %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moves {first} to {last}: %n draw(s).</source>
        <translation>
            <numerusform>Moves {first} to {last}: %n draw.</numerusform>
            <numerusform>Moves {first} to {last}: %n draws.</numerusform>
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
        <source>{deal}: won with {hints} in %Ln move(s), {time}</source>
        <extracomment>{hints} is such as &quot;3 hints&quot;.</extracomment>
        <translation>
            <numerusform>{deal}: won with {hints} in %Ln move, {time}</numerusform>
            <numerusform>{deal}: won with {hints} in %Ln moves, {time}</numerusform>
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
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln hint</numerusform>
            <numerusform>%Ln hints</numerusform>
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
        <extracomment>A clause in a list after a win.</extracomment>
        <translation>
            <numerusform>a daily streak of %Ln day</numerusform>
            <numerusform>a daily streak of %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your bests are %Ln move(s) and {time}</source>
        <extracomment>A clause in a list after a win. {time} is such as “6 minutes 12 seconds”.</extracomment>
        <translation>
            <numerusform>your bests are %Ln move and {time}</numerusform>
            <numerusform>your bests are %Ln moves and {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you usually need %Ln move(s) and {time}</source>
        <extracomment>A clause in a list after a win.</extracomment>
        <translation>
            <numerusform>you usually need %Ln move and {time}</numerusform>
            <numerusform>you usually need %Ln moves and {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>with %Ln hint(s), which sets no record</source>
        <extracomment>How the game was won.</extracomment>
        <translation>
            <numerusform>with %Ln hint, which sets no record</numerusform>
            <numerusform>with %Ln hints, which sets no record</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, solver: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12.</extracomment>
        <translation>
            <numerusform>Won, solver: %n move {time}</numerusform>
            <numerusform>Won, solver: %n moves {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, {hints}: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12, and {hints} such as &quot;2 hints&quot;.</extracomment>
        <translation>
            <numerusform>Won, {hints}: %n move {time}</numerusform>
            <numerusform>Won, {hints}: %n moves {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, own: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12.</extracomment>
        <translation>
            <numerusform>Won, own: %n move {time}</numerusform>
            <numerusform>Won, own: %n moves {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <comment>braille</comment>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won this game in %n move(s).</source>
        <translation>
            <numerusform>You won this game in %n move.</numerusform>
            <numerusform>You won this game in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hint needs %n move(s).</source>
        <translation>
            <numerusform>The hint needs %n move.</numerusform>
            <numerusform>The hint needs %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, and as many after the best alternative.</source>
        <translation>
            <numerusform>With the hidden cards shuffled, about %n deal in 10 can be won after your move, and as many after the best alternative.</numerusform>
            <numerusform>With the hidden cards shuffled, about %n deals in 10 can be won after your move, and as many after the best alternative.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, compared with {best} in 10 after the best alternative.</source>
        <translation>
            <numerusform>With the hidden cards shuffled, about %n deal in 10 can be won after your move, compared with {best} in 10 after the best alternative.</numerusform>
            <numerusform>With the hidden cards shuffled, about %n deals in 10 can be won after your move, compared with {best} in 10 after the best alternative.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, hardly any deal can be won after your move, compared with about %n deal(s) in 10 after the best alternative.</source>
        <translation>
            <numerusform>With the hidden cards shuffled, hardly any deal can be won after your move, compared with about %n deal in 10 after the best alternative.</numerusform>
            <numerusform>With the hidden cards shuffled, hardly any deal can be won after your move, compared with about %n deals in 10 after the best alternative.</numerusform>
        </translation>
    </message>
</context>
</TS>
