<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name></name>
    <message>
        <source>Board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Sounds are unavailable: a library is missing ({detail}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Töne sind nicht verfügbar: Eine Bibliothek fehlt ({detail}).</translation>
    </message>
    <message>
        <source>Sounds are unavailable: no audio device was found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Töne sind nicht verfügbar: Es wurde kein Audiogerät gefunden.</translation>
    </message>
    <message>
        <source>Voice off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stimme aus.</translation>
    </message>
    <message>
        <source>The built-in voice stays off while a screen reader runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die eingebaute Stimme bleibt aus, solange ein Screenreader läuft.</translation>
    </message>
    <message>
        <source>Voice on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stimme an.</translation>
    </message>
    <message>
        <source>The voice is unavailable: a library is missing ({detail}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Stimme ist nicht verfügbar: Eine Bibliothek fehlt ({detail}).</translation>
    </message>
    <message>
        <source>The voice is unavailable: no speech engine answers. It needs an audio device, and on Linux the package speech-dispatcher.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Stimme ist nicht verfügbar: Keine Sprachausgabe antwortet. Sie braucht ein Audiogerät und unter Linux das Paket speech-dispatcher.</translation>
    </message>
    <message>
        <source>on</source>
        <extracomment>The state of a check box.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>aus</translation>
    </message>
    <message>
        <source>Back to the board.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurück zum Spielfeld.</translation>
    </message>
    <message>
        <source>Shown large: {place}. {key} or a click goes back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Groß angezeigt: {place}. {key} oder ein Klick führt zurück.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Search cancelled.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suche abgebrochen.</translation>
    </message>
    <message>
        <source>The search stopped unexpectedly. You can play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Suche wurde unerwartet beendet. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>You are playing {mode} already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du spielst schon im Modus {mode}.</translation>
    </message>
    <message>
        <source>There is no game before this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt kein voriges Spiel.</translation>
    </message>
    <message>
        <source>Exported to “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Als „{name}“ exportiert.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>The game is at its start already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Spiel steht schon am Anfang.</translation>
    </message>
    <message>
        <source>There is a way forward again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jetzt geht es wieder weiter.</translation>
    </message>
    <message>
        <source>Hint cleared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tipp verworfen.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine Karte aufgenommen.</translation>
    </message>
    <message>
        <source>No card is safe to send to the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine Karte kann gefahrlos auf die Zielstapel.</translation>
    </message>
    <message>
        <source>There is no card here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hier liegt keine Karte.</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tipp: {move}</translation>
    </message>
    <message>
        <source>The game is not saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Spiel ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Speichern funktioniert wieder.</translation>
    </message>
    <message>
        <source>The tutorial is not running.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Einführung läuft gerade nicht.</translation>
    </message>
    <message>
        <source>Well done.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gut gemacht.</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Permission was denied.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Zugriff wurde verweigert.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Datenträger ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das System meldet: {reason}.</translation>
    </message>
    <message>
        <source>Line {line}: {problem}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zeile {line}: {problem}</translation>
    </message>
    <message>
        <source>“{name}” could not be opened. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„{name}“ konnte nicht geöffnet werden. {cause}</translation>
    </message>
    <message>
        <source>“{name}” could not be written. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„{name}“ konnte nicht geschrieben werden. {cause}</translation>
    </message>
    <message>
        <source>Saving failed. {cause} You can play on, and saving resumes when it can.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Speichern ist fehlgeschlagen. {cause} Du kannst weiterspielen. Sobald es geht, wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>A saved file was damaged, so its last good copy is used. The damaged one is kept as “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine gespeicherte Datei war beschädigt, daher wird ihre letzte intakte Kopie verwendet. Die beschädigte bleibt als „{name}“ erhalten.</translation>
    </message>
    <message>
        <source>A saved file was damaged and there was no good copy. It is kept as “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine gespeicherte Datei war beschädigt, und es gab keine intakte Kopie. Sie bleibt als „{name}“ erhalten.</translation>
    </message>
    <message>
        <source>“{name}” comes from a newer version of this game. It is left as it is, so nothing is saved to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„{name}“ stammt aus einer neueren Version dieses Spiels. Die Datei bleibt unverändert, darin wird also nichts gespeichert.</translation>
    </message>
    <message>
        <source>“{name}” could not be read. It is left as it is, so nothing is saved to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„{name}“ konnte nicht gelesen werden. Die Datei bleibt unverändert, darin wird also nichts gespeichert.</translation>
    </message>
    <message>
        <source>Daily deal of {date}, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tagesspiel vom {date}, {mode}</translation>
    </message>
    <message>
        <source>Deal {number}, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spiel {number}, {mode}</translation>
    </message>
    <message>
        <source>Position “{name}”, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stellung „{name}“, {mode}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) made.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Ein Zug gemacht.</numerusform>
            <numerusform>%Ln Züge gemacht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) on the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Eine Karte auf den Zielstapeln.</numerusform>
            <numerusform>%n Karten auf den Zielstapeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>New game: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neues Spiel: {title}.</translation>
    </message>
    <message>
        <source>Back to your game: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurück zu deinem Spiel: {title}.</translation>
    </message>
    <message>
        <source>{key} brings back the game before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} holt das vorige Spiel zurück.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neu gestartet.</translation>
    </message>
    <message>
        <source>{key} takes this back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} nimmt das zurück.</translation>
    </message>
    <message>
        <source>The next daily deal comes at {time}, your time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das nächste Tagesspiel kommt um {time} deiner Ortszeit.</translation>
    </message>
    <message>
        <source>Welcome! {help} opens the help, {tutorial} starts a tutorial, and {voice} switches the voice on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Willkommen! {help} öffnet die Hilfe, {tutorial} startet eine Einführung und {voice} schaltet die Stimme ein.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln move(s) and {time}!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Gewonnen! Du hast einen Zug und {time} gebraucht.</numerusform>
            <numerusform>Gewonnen! Du hast %Ln Züge und {time} gebraucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} gibt ein neues Spiel.</translation>
    </message>
    <message>
        <source>You are stuck: no move leads forward. {undo} takes a move back, {restart} restarts, and {new} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du steckst fest: Kein Zug führt weiter. {undo} nimmt einen Zug zurück, {restart} startet neu und {new} gibt ein neues Spiel.</translation>
    </message>
    <message>
        <source>All cards are face up. {key} finishes the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle Karten liegen offen. {key} spielt zu Ende.</translation>
    </message>
    <message>
        <source>Score: {points}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Punkte: {points}.</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} aufgenommen.</translation>
    </message>
    <message>
        <source>Playing: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du spielst: {title}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Noch eine Karte im Talon.</numerusform>
            <numerusform>Noch %n Karten im Talon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zeit: {time}.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Moving cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karten bewegen</translation>
    </message>
    <message>
        <source>Turn 1 and Turn 3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehe 1 und Ziehe 3</translation>
    </message>
    <message>
        <source>When a game is lost</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wann ein Spiel verloren ist</translation>
    </message>
    <message>
        <source>Tips for beginners</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tipps für den Anfang</translation>
    </message>
    <message>
        <source>Playing by ear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach Gehör spielen</translation>
    </message>
    <message>
        <source>Playing with large cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit großen Karten spielen</translation>
    </message>
    <message>
        <source>Saved games and records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gespeicherte Spiele und Statistik</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. Each starts with an ace and goes up in that suit: 2 to 10, then jack, queen and king.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du gewinnst, wenn alle 52 Karten auf den vier Zielstapeln liegen. Jeder beginnt mit einem Ass und steigt in dessen Farbe auf: 2 bis 10, dann Bube, Dame und König.</translation>
    </message>
    <message>
        <source>The deal makes seven columns of one to seven cards, with only the top card face up. The other 24 cards are the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beim Geben entstehen sieben Spalten mit einer bis sieben Karten, von denen nur die oberste offen liegt. Die übrigen 24 Karten bilden den Talon.</translation>
    </message>
    <message>
        <source>Columns build down in alternating colours: a red 7 goes on a black 8. Hearts and diamonds are red; clubs and spades are black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In den Spalten wird absteigend angelegt, abwechselnd rot und schwarz: Eine rote 7 kommt auf eine schwarze 8. Herz und Karo sind rot, Kreuz und Pik sind schwarz.</translation>
    </message>
    <message>
        <source>Face-up cards in sequence are a run, and any part of a run moves together. A face-down card turns up when you uncover it. Only a king, alone or leading a run, may enter an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Offene Karten, die aufeinander passen, bilden eine Folge. Jeder Teil einer Folge lässt sich zusammen bewegen. Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt. In eine leere Spalte darf nur ein König, allein oder mit seiner Folge.</translation>
    </message>
    <message>
        <source>Draw from the stock to the waste, whose top card can be played. When the stock is empty, turn the waste over and go through it again, as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehe Karten vom Talon auf die Ablage, deren oberste Karte du spielen kannst. Ist der Talon leer, drehst du die Ablage um und gehst sie erneut durch, so oft du willst.</translation>
    </message>
    <message>
        <source>The top card of a foundation may come back to a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die oberste Karte eines Zielstapels darf zurück auf eine Spalte.</translation>
    </message>
    <message>
        <source>{tutorial} starts a tutorial of about five minutes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{tutorial} startet eine Einführung von etwa fünf Minuten.</translation>
    </message>
    <message>
        <source>With the mouse or a finger, click a card and then its destination, or drag it there. A double click plays a card to its best place, and a right click sends up every card that is safe.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit der Maus oder dem Finger klickst du auf eine Karte und dann auf ihr Ziel, oder du schiebst sie dorthin. Ein Doppelklick spielt eine Karte an ihren besten Platz, und ein Rechtsklick legt alle sicheren Karten auf die Zielstapel.</translation>
    </message>
    <message>
        <source>With the keyboard, press a column’s key, then {pick_up}, then the key of another column. The game moves as much of the run as fits. {best_place} plays a card to its best place, {to_foundation} sends it to its foundation, and {draw} draws.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit der Tastatur drückst du die Taste einer Spalte, dann {pick_up}, dann die Taste einer anderen Spalte. Das Spiel bewegt so viel von der Folge, wie passt. {best_place} spielt eine Karte an ihren besten Platz, {to_foundation} legt sie auf ihren Zielstapel und {draw} zieht vom Talon.</translation>
    </message>
    <message>
        <source>{hint} gives a hint, and {best_place} then plays it. {undo} takes back any move. When the stock and waste are empty and all cards are face up, {finish} finishes the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{hint} gibt einen Tipp, und {best_place} führt ihn dann aus. {undo} nimmt jeden Zug zurück. Wenn Talon und Ablage leer sind und alle Karten offen liegen, spielt {finish} zu Ende.</translation>
    </message>
    <message>
        <source>In Turn 1 you draw one card at a time, so you can reach every card of the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Im Modus Ziehe 1 ziehst du die Karten einzeln und erreichst so jede Karte des Talons.</translation>
    </message>
    <message>
        <source>In Turn 3 you draw three at a time, and only the top one can be played. Playing it frees the next, and changes which cards come up on the next pass. It is the harder mode. Choose the mode in the Game menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Im Modus Ziehe 3 ziehst du drei Karten auf einmal, und nur die oberste ist spielbar. Spielst du sie, wird die nächste frei, und im nächsten Durchgang kommen andere Karten nach oben. Das ist der schwerere Modus. Den Modus wählst du im Menü „Spiel“.</translation>
    </message>
    <message>
        <source>You are stuck when no moves can turn up a card, play a card from the waste, or add to the foundations. The game tells you, and you can undo, restart or deal again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du steckst fest, wenn keine Züge mehr eine Karte aufdecken, eine Karte von der Ablage spielen oder die Zielstapel erhöhen können. Das Spiel sagt es dir, und du kannst Züge zurücknehmen, neu starten oder neu geben.</translation>
    </message>
    <message>
        <source>Some shuffles cannot be won however well you play: about one in ten in Turn 1, and one in five in Turn 3. New games and daily deals can always be won, unless you choose “Any shuffle” in the Preferences. A wrong move can still lose them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Manche Mischungen sind auch mit bestem Spiel nicht zu gewinnen: etwa jede zehnte bei Ziehe 1 und jede fünfte bei Ziehe 3. Neue Spiele und Tagesspiele sind immer lösbar, außer du wählst in den Einstellungen „Beliebig gemischt“. Durch einen falschen Zug kannst du sie trotzdem verlieren.</translation>
    </message>
    <message>
        <source>The solver looks at the hidden cards. {can_win} asks it whether you can still win, {winning_move} shows a winning move, and {rewind} goes back to where you could still win. The records count such wins apart.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Löser sieht die verdeckten Karten. {can_win} fragt ihn, ob du noch gewinnen kannst, {winning_move} zeigt einen Gewinnzug und {rewind} geht dorthin zurück, wo du noch gewinnen konntest. Die Statistik zählt solche Siege gesondert.</translation>
    </message>
    <message>
        <source>Look through the stock first. It costs nothing but a little score.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sieh zuerst den Talon durch. Das kostet nur ein paar Punkte.</translation>
    </message>
    <message>
        <source>Prefer moves that turn up a card, above all in columns with many face down.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bevorzuge Züge, die eine Karte aufdecken, vor allem in Spalten mit vielen verdeckten Karten.</translation>
    </message>
    <message>
        <source>Empty a column only when a king is ready to move in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leere eine Spalte nur, wenn ein König dafür bereitliegt.</translation>
    </message>
    <message>
        <source>Do not rush cards to the foundations. Aces and twos can always go, but you may need higher cards to build on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lege Karten nicht zu früh auf die Zielstapel. Asse und Zweien dürfen immer dorthin, aber höhere Karten brauchst du vielleicht noch zum Anlegen.</translation>
    </message>
    <message>
        <source>The game speaks through your screen reader. Without one, {voice} switches on the built-in voice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Spiel spricht über deinen Screenreader. Hast du keinen, schaltet {voice} die eingebaute Stimme ein.</translation>
    </message>
    <message>
        <source>A card is named with its pile. “2 of 3” is its place in the run, counted from the deepest face-up card. “Fits here” means that the picked-up card may go there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Karte wird mit ihrem Stapel genannt. „2 von 3“ ist ihr Platz in der Folge, gezählt ab der tiefsten offenen Karte. „Passt hier“ heißt, dass die aufgenommene Karte dorthin darf.</translation>
    </message>
    <message>
        <source>{say_tops} says the top card of each column, and {say_deepest} the deepest face-up cards. {say_pile} says the current pile, {say_foundations} the foundations, and {say_board} the whole board.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_tops} nennt die oberste Karte jeder Spalte und {say_deepest} die tiefsten offenen Karten. {say_pile} nennt den aktuellen Stapel, {say_foundations} die Zielstapel und {say_board} das ganze Spielfeld.</translation>
    </message>
    <message>
        <source>{say_moves} says the useful moves, and {move_list} lists them to choose from. {say_destinations} says where this card can go, {say_stock} the stock cards seen so far, and {say_status} how the game stands. {find} finds a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_moves} nennt die sinnvollen Züge, und {move_list} listet sie zur Auswahl auf. {say_destinations} sagt, wohin diese Karte kann, {say_stock} nennt die bisher gesehenen Talonkarten und {say_status} den Spielstand. {find} sucht eine Karte.</translation>
    </message>
    <message>
        <source>{repeat} repeats the last message, and {messages} lists them all. The Preferences have fuller speech, short card names for braille, and sound cues.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{repeat} wiederholt die letzte Meldung, und {messages} listet alle auf. In den Einstellungen gibt es ausführlichere Ansagen, kurze Kartennamen für Braille und Signaltöne.</translation>
    </message>
    <message>
        <source>The cards grow with the window, and {full_screen} gives them the whole screen. {zoom_in} and {zoom_out} zoom up to 400%, and {zoom_fit} shows the whole board again. {magnify} shows one card as large as the window.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karten wachsen mit dem Fenster, und {full_screen} gibt ihnen den ganzen Bildschirm. {zoom_in} und {zoom_out} zoomen bis 400&#xa0;%, und {zoom_fit} zeigt wieder das ganze Spielfeld. {magnify} zeigt eine Karte so groß wie das Fenster.</translation>
    </message>
    <message>
        <source>The Preferences have larger text, themes with high contrast and a four-colour deck. Red suits are outlined and black suits are solid, so you need not see the colour.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In den Einstellungen gibt es größere Schrift, Designs mit hohem Kontrast und ein Vierfarbenblatt. Rote Symbole sind umrandet und schwarze gefüllt, du musst die Farbe also nicht sehen.</translation>
    </message>
    <message>
        <source>For an unsteady hand, a click anywhere in a column counts. In the Preferences you can switch dragging off, play with one click, and have repeated clicks or keys ignored for up to a second.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Für unruhige Hände zählt ein Klick an jeder Stelle einer Spalte. In den Einstellungen kannst du das Schieben abschalten, mit einem Klick spielen und wiederholte Klicks oder Tasten bis zu einer Sekunde lang ignorieren lassen.</translation>
    </message>
    <message>
        <source>Every move is saved, and the game goes on from there at the next start. {back} brings back the game before, and {recent} lists the recent ones.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeder Zug wird gespeichert, und beim nächsten Start geht das Spiel dort weiter. {back} holt das vorige Spiel zurück, und {recent} listet die letzten Spiele auf.</translation>
    </message>
    <message>
        <source>A game counts from its first move. If you leave it, it counts as lost until you come back and win it. {daily} starts the daily deal, which is the same for everybody.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Spiel zählt ab dem ersten Zug. Verlässt du es, gilt es als verloren, bis du zurückkehrst und es gewinnst. {daily} startet das Tagesspiel, das für alle gleich ist.</translation>
    </message>
    <message>
        <source>The score, if you show it: 5 for a card from the waste to a column, 5 for turning a card up, 10 for a card to a foundation, and minus 15 for taking one back. Turning the waste over costs 100 in Turn 1, and 20 from the fourth pass in Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Punkte, wenn du sie anzeigst: 5 für eine Karte von der Ablage auf eine Spalte, 5 für das Aufdecken einer Karte, 10 für eine Karte auf einen Zielstapel und minus 15, wenn du eine von dort zurückholst. Das Umdrehen der Ablage kostet bei Ziehe 1 jedes Mal 100 Punkte, bei Ziehe 3 ab dem vierten Durchgang 20 Punkte.</translation>
    </message>
    <message>
        <source>Winning move: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gewinnzug: {move}</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} führt den Zug aus.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is %n draw(s) away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Noch einmal ziehen, dann kommt {card:subject}.</numerusform>
            <numerusform>Noch %n-mal ziehen, dann kommt {card:subject}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A card to play is %n draw(s) away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Noch einmal ziehen, dann kommt eine spielbare Karte.</numerusform>
            <numerusform>Noch %n-mal ziehen, dann kommt eine spielbare Karte.</numerusform>
        </translation>
    </message>
    <message>
        <source>It turns up a card in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das deckt in Spalte {number} eine Karte auf.</translation>
    </message>
    <message>
        <source>It builds up a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das baut einen Zielstapel auf.</translation>
    </message>
    <message>
        <source>It frees column {number} for a king.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das macht Spalte {number} für einen König frei.</translation>
    </message>
    <message>
        <source>It helps to turn up a card in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das hilft, in Spalte {number} eine Karte aufzudecken.</translation>
    </message>
    <message>
        <source>It brings a card from the waste into play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das bringt eine Karte von der Ablage ins Spiel.</translation>
    </message>
    <message>
        <source>It makes room for the next move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das schafft Platz für den nächsten Zug.</translation>
    </message>
    <message>
        <source>Yes, you can still win. {key} shows the next winning move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ja, du kannst noch gewinnen. {key} zeigt den nächsten Gewinnzug.</translation>
    </message>
    <message>
        <source>No, this game cannot be won from here. {key} goes back to where it could.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nein, von hier aus ist das Spiel nicht zu gewinnen. {key} geht dorthin zurück, wo es noch möglich war.</translation>
    </message>
    <message>
        <source>It is not known whether you can still win: the search gave up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ob du noch gewinnen kannst, ist unbekannt: Die Suche hat aufgegeben.</translation>
    </message>
    <message>
        <source>This answer looks at the hidden cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Antwort nutzt die verdeckten Karten.</translation>
    </message>
    <message>
        <source>This game could not be won from the start. {key} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Spiel war von Anfang an nicht zu gewinnen. {key} gibt ein neues Spiel.</translation>
    </message>
    <message>
        <source>No earlier position was found that can be won. {key} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es wurde keine frühere Stellung gefunden, die zu gewinnen ist. {key} gibt ein neues Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s), to where you can still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Einen Zug zurückgegangen. Hier kannst du noch gewinnen.</numerusform>
            <numerusform>%n Züge zurückgegangen. Hier kannst du noch gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching. {key} cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suche läuft. {key} bricht ab.</translation>
    </message>
    <message>
        <source>The aim is to build all cards up on the four foundations, from ace to king. Most play happens in the seven columns. {left} and {right} move between the piles, and each column has its own key. Go to column 3: press {column_3}, or click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziel ist, alle Karten von Ass bis König auf die vier Zielstapel zu legen. Gespielt wird meist in den sieben Spalten. Mit {left} und {right} wechselst du den Stapel, und jede Spalte hat ihre eigene Taste. Geh zu Spalte 3: Drücke {column_3} oder klicke sie an.</translation>
    </message>
    <message>
        <source>Columns build down, red on black and black on red. Put the red 7 from column 3 on the black 8 in column 1: press {column_3}, {pick_up}, {column_1}. With the mouse, click the 7 and then column 1, or drag it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In den Spalten legst du absteigend an, Rot auf Schwarz und Schwarz auf Rot. Lege die rote 7 aus Spalte 3 auf die schwarze 8 in Spalte 1: Drücke {column_3}, {pick_up}, {column_1}. Oder klicke auf die 7 und dann auf Spalte 1, oder schiebe sie dorthin.</translation>
    </message>
    <message>
        <source>Cards in sequence are a run, and move together; {up} and {down} go along one. Move the run from column 1 onto the red 9 in column 5: press {column_1}, {pick_up}, {column_5}, or click the two columns. The game takes as many cards as fit.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Angelegte Karten bilden eine Folge und bewegen sich zusammen. Mit {up} und {down} gehst du sie durch. Lege die Folge aus Spalte 1 auf die rote 9 in Spalte 5: Drücke {column_1}, {pick_up}, {column_5} oder klicke beide Spalten an. Das Spiel nimmt so viele Karten, wie passen.</translation>
    </message>
    <message>
        <source>A face-down card turns up when you uncover it, and that is how games are won. Move the black 6 out of column 4: press {column_4} and then {best_place}, which finds the best place for a card. A double click does the same.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt, und so gewinnt man. Spiele die schwarze 6 aus Spalte 4: Drücke {column_4} und dann {best_place}, das findet den besten Platz für eine Karte. Ein Doppelklick tut dasselbe.</translation>
    </message>
    <message>
        <source>Only a king may enter an empty column. Move the king from column 6 to the empty column 1: press {column_6}, {pick_up}, {column_1}, or click the two columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In eine leere Spalte darf nur ein König. Lege den König aus Spalte 6 in die leere Spalte 1: Drücke {column_6}, {pick_up}, {column_1} oder klicke beide Spalten an.</translation>
    </message>
    <message>
        <source>When nothing moves, draw a card from the stock to the waste. You may go through the stock as often as you like. Press {draw}, or click the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wenn nichts mehr geht, ziehe eine Karte vom Talon auf die Ablage. Du darfst den Talon beliebig oft durchgehen. Drücke {draw} oder klicke auf den Talon.</translation>
    </message>
    <message>
        <source>An ace starts a foundation, and the 2 of its suit comes next. Send the ace from the waste to a foundation: with the focus on it press {to_foundation}, or double-click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Ass eröffnet einen Zielstapel, danach kommt die 2 derselben Farbe. Lege das Ass von der Ablage auf einen Zielstapel: Drücke {to_foundation}, wenn der Fokus darauf steht, oder doppelklicke darauf.</translation>
    </message>
    <message>
        <source>Every move can be taken back. Press {undo}, or click Undo in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeder Zug lässt sich zurücknehmen. Drücke {undo} oder klicke in der Werkzeugleiste auf „Zurück“.</translation>
    </message>
    <message>
        <source>A hint shows a good move and says why. Press {hint}, or click Hint in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Tipp zeigt einen guten Zug und sagt, warum. Drücke {hint} oder klicke in der Werkzeugleiste auf „Tipp“.</translation>
    </message>
    <message>
        <source>You can ask about the board at any time. {say_tops} tells the top card of every column, {say_moves} the useful moves, and {repeat} repeats a message. Ask a question now, by key or from the Ask menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du kannst jederzeit nach dem Spielfeld fragen. {say_tops} nennt die oberste Karte jeder Spalte, {say_moves} die sinnvollen Züge, und {repeat} wiederholt eine Meldung. Stelle jetzt eine Frage, per Taste oder im Menü „Fragen“.</translation>
    </message>
    <message>
        <source>That is all you need. {help} opens the rules and tips, and {tutorial} takes you back to your game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mehr brauchst du nicht. {help} öffnet die Regeln und Tipps, und {tutorial} bringt dich zurück zu deinem Spiel.</translation>
    </message>
    <message>
        <source>Tutorial. Your game is kept. {repeat_step} repeats a step, and {tutorial} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einführung. Dein Spiel bleibt erhalten. {repeat_step} wiederholt einen Schritt, {tutorial} beendet die Einführung.</translation>
    </message>
    <message>
        <source>Step {step} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schritt {step} von {count}:</translation>
    </message>
    <message>
        <source>No harm done, but this step asks for something else.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht schlimm, aber in diesem Schritt geht es um etwas anderes.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) went to the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Eine Karte auf die Zielstapel gelegt.</numerusform>
            <numerusform>%n Karten auf die Zielstapel gelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>To the foundations: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auf die Zielstapel: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over: %n card(s) in the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Ablage umgedreht: eine Karte im Talon.</numerusform>
            <numerusform>Ablage umgedreht: %n Karten im Talon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recycled %n card(s).</source>
        <extracomment>The waste was turned over and is the stock again. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Eine Karte zurück im Talon.</numerusform>
            <numerusform>%n Karten zurück im Talon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved {card} to foundation {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:object} auf Zielstapel {number} gelegt.</translation>
    </message>
    <message>
        <source>{card} to foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} auf Zielstapel.</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %n more to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card} und eine weitere auf Spalte {number}.</numerusform>
            <numerusform>{card} und %n weitere auf Spalte {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} auf Spalte {number}.</translation>
    </message>
    <message>
        <source>Moved.</source>
        <extracomment>Follows the name of the card that has just been moved.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gelegt.</translation>
    </message>
    <message>
        <source>It lies on {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Darunter liegt {card:subject}.</translation>
    </message>
    <message>
        <source>Drew {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} gezogen.</translation>
    </message>
    <message>
        <source>Drew {card}, over {cards}.</source>
        <extracomment>A draw in Turn 3: the playable card, and the other fanned ones.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} gezogen, darunter {cards}.</translation>
    </message>
    <message>
        <source>{card}; {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}; {cards}.</translation>
    </message>
    <message>
        <source>Over {cards}.</source>
        <extracomment>Follows the name of the playable card of the waste.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Darunter {cards}.</translation>
    </message>
    <message>
        <source>Stock empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Talon leer.</translation>
    </message>
    <message>
        <source>{key} turns the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} dreht die Ablage um.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ablage: {card}.</translation>
    </message>
    <message>
        <source>Waste empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ablage leer.</translation>
    </message>
    <message>
        <source>Third in the fan: {card}.</source>
        <extracomment>A card of the waste that was hidden under the fan of three until now.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dritte im Fächer: {card}.</translation>
    </message>
    <message>
        <source>Column {number} is empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spalte {number} ist leer.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spalte {number} zeigt {card}.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} liegt frei.</translation>
    </message>
    <message>
        <source>Turned up {card} in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In Spalte {number} wurde {card:subject} aufgedeckt.</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <extracomment>The focus has named the turned-up card, and then the move was told.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} aufgedeckt.</translation>
    </message>
    <message>
        <source>That turned a card up here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das hat hier eine Karte aufgedeckt.</translation>
    </message>
    <message>
        <source>Restart undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neustart zurückgenommen.</translation>
    </message>
    <message>
        <source>Going back undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rücksprung zurückgenommen.</translation>
    </message>
    <message>
        <source>Turning the waste over undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Umdrehen der Ablage zurückgenommen.</translation>
    </message>
    <message>
        <source>Draw undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehen zurückgenommen.</translation>
    </message>
    <message>
        <source>Undone: {card} back to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurückgenommen: {card} wieder auf Spalte {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to foundation {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurückgenommen: {card} wieder auf Zielstapel {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurückgenommen: {card} wieder auf der Ablage.</translation>
    </message>
    <message>
        <source>Move undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zug zurückgenommen.</translation>
    </message>
    <message>
        <source>The card under it is face down again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karte darunter ist wieder verdeckt.</translation>
    </message>
    <message numerus="yes">
        <source>%n more card(s) came back from the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Eine weitere Karte kam von den Zielstapeln zurück.</numerusform>
            <numerusform>%n weitere Karten kamen von den Zielstapeln zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restart redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neustart wiederhergestellt.</translation>
    </message>
    <message>
        <source>Going back redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rücksprung wiederhergestellt.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wiederhergestellt.</translation>
    </message>
    <message>
        <source>AJQK</source>
        <extracomment>The letters printed on the ace, jack, queen and king: exactly four.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ABDK</translation>
    </message>
    <message>
        <source>clubs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karo</translation>
    </message>
    <message>
        <source>hearts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Herz</translation>
    </message>
    <message>
        <source>spades</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pik</translation>
    </message>
    <message>
        <source>CDHS</source>
        <extracomment>A letter each for clubs, diamonds, hearts and spades, as in 9H: exactly four, all different.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>TKHP</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <comment>subject</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>das {suit} Ass</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <comment>subject</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>der {suit} Bube</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <comment>subject</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>die {suit} Dame</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <comment>subject</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>der {suit} König</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <comment>subject</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>die {suit} {rank}</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <comment>object</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>das {suit} Ass</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <comment>object</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>den {suit} Buben</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <comment>object</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>die {suit} Dame</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <comment>object</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>den {suit} König</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <comment>object</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>die {suit} {rank}</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{suit} Ass</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{suit} Bube</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{suit} Dame</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{suit} König</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{suit} {rank}</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spalte {number}</translation>
    </message>
    <message>
        <source>Foundation {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zielstapel {number}</translation>
    </message>
    <message>
        <source>Stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Waste</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>two three four five six seven eight nine ten</source>
        <extracomment>The ranks 2 to 10 as words, which a player may type: exactly nine, separated by spaces.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>zwei drei vier fünf sechs sieben acht neun zehn</translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <extracomment>Cards that lie face down in a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>eine verdeckt</numerusform>
            <numerusform>%n verdeckt</numerusform>
        </translation>
    </message>
    <message>
        <source>empty, takes a king</source>
        <extracomment>Said of a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>leer, für einen König</translation>
    </message>
    <message>
        <source>empty, takes an ace</source>
        <extracomment>Said of a foundation.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>leer, für ein Ass</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>the waste</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>leer</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>eine Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>empty, turns the waste over</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>leer, dreht die Ablage um</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>the stock</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>leer</translation>
    </message>
    <message>
        <source>picked up</source>
        <extracomment>Said of a card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>aufgenommen</translation>
    </message>
    <message>
        <source>fits here</source>
        <extracomment>The picked-up card may be put on this pile.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>passt hier</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>Said of a card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>{place} of {count}</source>
        <extracomment>The card&apos;s place in its run, counted from the deepest face-up card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{place} von {count}</translation>
    </message>
    <message>
        <source>This is the first pile.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das ist der erste Stapel.</translation>
    </message>
    <message>
        <source>This is the last pile.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das ist der letzte Stapel.</translation>
    </message>
    <message>
        <source>Nothing further down.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weiter unten ist nichts.</translation>
    </message>
    <message numerus="yes">
        <source>Further up: %n face-down card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Weiter oben: eine verdeckte Karte.</numerusform>
            <numerusform>Weiter oben: %n verdeckte Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing further up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weiter oben ist nichts.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card} and %n more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card} und eine weitere aufgenommen.</numerusform>
            <numerusform>{card} und %n weitere aufgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up.</source>
        <extracomment>Follows the name of the card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aufgenommen.</translation>
    </message>
    <message>
        <source>The card is red.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karte ist rot.</translation>
    </message>
    <message>
        <source>The card is black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karte ist schwarz.</translation>
    </message>
    <message>
        <source>{first} to {last} puts it on a column, {foundation} on its foundation, and {cancel} puts it back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{first} bis {last} legt sie auf eine Spalte, {foundation} auf ihren Zielstapel, und {cancel} legt sie zurück.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The picked-up card returns to its pile.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurückgelegt.</translation>
    </message>
    <message>
        <source>{pile}: {contents}.</source>
        <extracomment>A pile or a column&apos;s number, and what is in it.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: {contents}.</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a column</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>leer</translation>
    </message>
    <message numerus="yes">
        <source>%n more beneath</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>eine weitere darunter</numerusform>
            <numerusform>%n weitere darunter</numerusform>
        </translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Zielstapel sind leer.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty</source>
        <extracomment>How many of the four foundations are empty.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>einer leer</numerusform>
            <numerusform>%n leer</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zielstapel</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vom Talon ziehen.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Ablage umdrehen.</translation>
    </message>
    <message>
        <source>{card} from the waste to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} von der Ablage auf Spalte {target}.</translation>
    </message>
    <message>
        <source>{card} from the waste to its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} von der Ablage auf den Zielstapel.</translation>
    </message>
    <message>
        <source>{card} from its foundation to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} vom Zielstapel auf Spalte {target}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} aus Spalte {source} auf Spalte {target}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} aus Spalte {source} auf den Zielstapel.</translation>
    </message>
    <message numerus="yes">
        <source>%n useful move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Ein sinnvoller Zug.</numerusform>
            <numerusform>%n sinnvolle Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>No useful move on the table.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein sinnvoller Zug auf dem Spielfeld.</translation>
    </message>
    <message>
        <source>{card} cannot go anywhere.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} passt nirgends.</translation>
    </message>
    <message>
        <source>Stock and waste are both empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Talon und Ablage sind leer.</translation>
    </message>
    <message>
        <source>In the stock, next first: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Im Talon, der Reihe nach: {cards}.</translation>
    </message>
    <message>
        <source>In the waste, top first: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In der Ablage, von oben: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Eine Karte noch nicht gesehen.</numerusform>
            <numerusform>%n Karten noch nicht gesehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} liegt auf dem Zielstapel.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, under %n card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card:subject} liegt in Spalte {number}, unter einer Karte.</numerusform>
            <numerusform>{card:subject} liegt in Spalte {number}, unter %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} liegt in Spalte {number} obenauf.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} liegt oben auf der Ablage.</translation>
    </message>
    <message>
        <source>{card} is not in sight.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} ist nicht zu sehen.</translation>
    </message>
    <message>
        <source>{card} is in the stock or waste, but no draw brings it to the top.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} liegt im Talon oder in der Ablage, kommt aber beim Ziehen nie nach oben.</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %Ln daily deal(s) won in a row.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}: ein Tagesspiel in Serie gewonnen.</numerusform>
            <numerusform>{mode}: %Ln Tagesspiele in Serie gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: not played</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}: nicht gespielt</translation>
    </message>
    <message>
        <source>{date}: not won yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}: noch nicht gewonnen</translation>
    </message>
    <message>
        <source>{date}: won</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}: gewonnen</translation>
    </message>
    <message>
        <source>{date}: won with the solver’s help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}: mit Hilfe des Lösers gewonnen</translation>
    </message>
    <message>
        <source>{mode}: no games played yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: noch keine Spiele gespielt.</translation>
    </message>
    <message>
        <source>{mode}: played {played}, won {won}, which is {percent}%.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: {played} gespielt, {won} gewonnen, also {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>{mode}: wins with the solver’s help: {helped}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: Siege mit Hilfe des Lösers: {helped}.</translation>
    </message>
    <message>
        <source>{mode}: current streak {current}, longest streak {longest}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: aktuelle Serie {current}, längste Serie {longest}.</translation>
    </message>
    <message>
        <source>{mode}: best time {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: Bestzeit {time}.</translation>
    </message>
    <message>
        <source>{mode}: fewest moves {moves}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: wenigste Züge {moves}.</translation>
    </message>
    <message>
        <source>Cards cannot be put on the stock or the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auf Talon und Ablage kannst du keine Karten legen.</translation>
    </message>
    <message>
        <source>Cards do not move between foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karten wechseln nicht zwischen Zielstapeln.</translation>
    </message>
    <message>
        <source>Only a king can go to an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In eine leere Spalte darf nur ein König.</translation>
    </message>
    <message>
        <source>Only an ace can start a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nur ein Ass kann einen Zielstapel eröffnen.</translation>
    </message>
    <message>
        <source>Wrong suit: this foundation takes {suit}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falsche Farbe: Auf diesen Zielstapel gehört {suit}.</translation>
    </message>
    <message>
        <source>Wrong rank: no card of this run is one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falscher Wert: Keine Karte dieser Folge ist um eins niedriger als {onto}.</translation>
    </message>
    <message>
        <source>Wrong rank: {card} is not one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falscher Wert: {card} ist nicht um eins niedriger als {onto}.</translation>
    </message>
    <message>
        <source>Wrong colour: {card} and {onto} are both red.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falsche Farbe: {card} und {onto} sind beide rot.</translation>
    </message>
    <message>
        <source>Wrong colour: {card} and {onto} are both black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falsche Farbe: {card} und {onto} sind beide schwarz.</translation>
    </message>
    <message>
        <source>Not yet: the foundation needs {card} next.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Noch nicht: Der Zielstapel braucht erst {card:object}.</translation>
    </message>
    <message>
        <source>{card} is on its foundation already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} liegt schon auf dem Zielstapel.</translation>
    </message>
    <message>
        <source>Another card covers {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine andere Karte blockiert {card:object}.</translation>
    </message>
    <message>
        <source>To take a card off a foundation, pick it up and put it on a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um eine Karte vom Zielstapel zu holen, nimm sie auf und lege sie auf eine Spalte.</translation>
    </message>
    <message>
        <source>There is no better place for {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Für {card:object} gibt es keinen besseren Platz.</translation>
    </message>
    <message>
        <source>Possible instead: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stattdessen möglich: {move}</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>eine Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>eine Minute</numerusform>
            <numerusform>%Ln Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <extracomment>The mode in which one card is drawn at a time, or three.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehe {turn}</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zoom {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>New game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Previous</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voriger</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>You are stuck: no move leads forward.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du steckst fest: Kein Zug führt weiter.</translation>
    </message>
    <message>
        <source>All cards are face up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle Karten liegen offen.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zu Ende spielen</translation>
    </message>
    <message>
        <source>What next</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie weiter</translation>
    </message>
    <message>
        <source>Turn &amp;{turn}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehe &amp;{turn}</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neu &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Zurück zum vorigen Spiel</translation>
    </message>
    <message>
        <source>Recent &amp;games…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Letzte Spiele…</translation>
    </message>
    <message>
        <source>Deal by n&amp;umber…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spiel nach N&amp;ummer…</translation>
    </message>
    <message>
        <source>&amp;Daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Tagesspiel</translation>
    </message>
    <message>
        <source>D&amp;aily deals by date…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tagesspiele nach &amp;Datum…</translation>
    </message>
    <message>
        <source>&amp;Open position…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stellung ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Export position…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stellung e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Re&amp;cords…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Statisti&amp;k…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>T&amp;asten…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte z&amp;iehen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Auto-finish</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zu &amp;Ende spielen</translation>
    </message>
    <message>
        <source>&amp;Send up safe cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Sichere Karten auf die Zielstapel</translation>
    </message>
    <message>
        <source>&amp;List of moves…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Liste der Züge…</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Kann ich noch gewinnen?</translation>
    </message>
    <message>
        <source>&amp;Winning move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Gewinnzug</translation>
    </message>
    <message>
        <source>&amp;Go back to where I could still win</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurück, wo ich &amp;noch gewinnen konnte</translation>
    </message>
    <message>
        <source>Say column &amp;{number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spalte &amp;{number} ansagen</translation>
    </message>
    <message>
        <source>&amp;Ask</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Fragen</translation>
    </message>
    <message>
        <source>&amp;Top card of each column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Oberste Karte jeder Spalte</translation>
    </message>
    <message>
        <source>&amp;Deepest face-up cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Tiefste offene Karten</translation>
    </message>
    <message>
        <source>&amp;Current pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Aktueller Stapel</translation>
    </message>
    <message>
        <source>&amp;A column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Eine Spalte</translation>
    </message>
    <message>
        <source>Whole &amp;board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Ganzes Spielfeld</translation>
    </message>
    <message>
        <source>F&amp;oundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Zielstapel</translation>
    </message>
    <message>
        <source>Useful &amp;moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Sinnvolle Züge</translation>
    </message>
    <message>
        <source>Where this card can &amp;go</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Wohin diese Karte kann</translation>
    </message>
    <message>
        <source>Stoc&amp;k cards seen so far</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Bisher gesehene Talonkarten</translation>
    </message>
    <message>
        <source>&amp;Status</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>S&amp;pielstand</translation>
    </message>
    <message>
        <source>&amp;Find a card…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Karte suchen…</translation>
    </message>
    <message>
        <source>&amp;Repeat the last message</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Letzte &amp;Meldung wiederholen</translation>
    </message>
    <message>
        <source>&amp;List of messages…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Liste der Meldungen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Fit to the &amp;window</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ans &amp;Fenster anpassen</translation>
    </message>
    <message>
        <source>Show the card &amp;large</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte groß &amp;anzeigen</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Built-in &amp;voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eingebaute &amp;Stimme</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Rules and help…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Regeln und Hilfe…</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Einführung</translation>
    </message>
    <message>
        <source>Repeat this &amp;step</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diesen Schritt &amp;wiederholen</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Voriger Schritt</translation>
    </message>
    <message>
        <source>&amp;About Klondike Qt…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Über &amp;Klondike Qt…</translation>
    </message>
    <message>
        <source>Pile to the left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stapel links</translation>
    </message>
    <message>
        <source>Pile to the right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stapel rechts</translation>
    </message>
    <message>
        <source>Card above</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte weiter oben</translation>
    </message>
    <message>
        <source>Card below</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte weiter unten</translation>
    </message>
    <message>
        <source>First pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Erster Stapel</translation>
    </message>
    <message>
        <source>Last pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Letzter Stapel</translation>
    </message>
    <message>
        <source>Go to or put on column {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zu Spalte {number} gehen oder dort anlegen</translation>
    </message>
    <message>
        <source>Go to the waste</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zur Ablage gehen</translation>
    </message>
    <message>
        <source>Go to or put on the foundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zu den Zielstapeln gehen oder dort anlegen</translation>
    </message>
    <message>
        <source>Go to or put on foundation {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zu Zielstapel {number} gehen oder dort anlegen</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aufnehmen oder hinlegen</translation>
    </message>
    <message>
        <source>Put back or cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurücklegen oder abbrechen</translation>
    </message>
    <message>
        <source>Play to the best place</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>An den besten Platz spielen</translation>
    </message>
    <message>
        <source>Send to the foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auf den Zielstapel legen</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ansicht nach oben</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ansicht nach unten</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ansicht nach links</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ansicht nach rechts</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>Klondike Qt met an error that it did not expect.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In Klondike Qt ist ein unerwarteter Fehler aufgetreten.</translation>
    </message>
    <message>
        <source>Your game is saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dein Spiel ist gespeichert.</translation>
    </message>
    <message>
        <source>Your last move could not be saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dein letzter Zug konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>You can play on. If the game behaves oddly, quit and start it again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du kannst weiterspielen. Falls sich das Spiel seltsam verhält, beende es und starte es wieder.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Einzelheiten stehen in {file}.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Was passiert ist</translation>
    </message>
    <message>
        <source>Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Tab goes to the stock, the columns, the foundations, and then the buttons.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Tabulatortaste führt zum Talon, zu den Spalten, zu den Zielstapeln und dann zu den Schaltflächen.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Topic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Help text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hilfetext</translation>
    </message>
    <message>
        <source>About Klondike Qt</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Über Klondike Qt</translation>
    </message>
    <message>
        <source>Solitaire for people who cannot see well, or at all, and for everybody else.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Solitär für Menschen, die schlecht oder gar nicht sehen, und für alle anderen.</translation>
    </message>
    <message>
        <source>Klondike Qt is free software under the MIT licence. It never uses the network.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klondike Qt ist freie Software unter der MIT-Lizenz. Es greift nie auf das Netzwerk zu.</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6 {version} under the GNU Lesser General Public License, version 3; Python under the PSF licence; platformdirs under the MIT licence; and tqdm under the MPL 2.0 and MIT licences. Their full texts come with the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es verwendet Qt und PySide6 {version} unter der GNU Lesser General Public License, Version 3; Python unter der PSF-Lizenz; platformdirs unter der MIT-Lizenz; und tqdm unter den Lizenzen MPL 2.0 und MIT. Die vollständigen Texte liegen dem Spiel bei.</translation>
    </message>
    <message>
        <source>The translations are model-translated. Corrections from native speakers are welcome.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Übersetzungen stammen von einem Sprachmodell. Korrekturen von Muttersprachlern sind willkommen.</translation>
    </message>
    <message>
        <source>New key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>Press the new key for “{command}”. Escape cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke die neue Taste für „{command}“. Escape bricht ab.</translation>
    </message>
    <message>
        <source>Keys with Alt open the menus. Press another key.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tasten mit Alt öffnen die Menüs. Drücke eine andere Taste.</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Befehle und ihre Tasten</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ä&amp;ndern…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Standard</translation>
    </message>
    <message>
        <source>&amp;Reset all…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle &amp;zurücksetzen…</translation>
    </message>
    <message>
        <source>{key} is already the key for “{other}”. Take it for “{command}”?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} ist schon die Taste für „{other}“. Für „{command}“ übernehmen?</translation>
    </message>
    <message>
        <source>&amp;Take the key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Taste übernehmen</translation>
    </message>
    <message>
        <source>All keys are back to their defaults.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle Tasten sind wieder auf Standard gesetzt.</translation>
    </message>
    <message>
        <source>Set all keys back to their defaults?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle Tasten auf Standard zurücksetzen?</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Meldungen, neueste zuerst</translation>
    </message>
    <message>
        <source>Messages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sinnvolle Züge</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gewonnen.</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Letzte Spiele</translation>
    </message>
    <message>
        <source>Look</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>preferences</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Hands</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bedienung</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ansagen und Töne</translation>
    </message>
    <message>
        <source>As the system</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Dark cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dunkle Karten</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schwarz auf Weiß</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gelb auf Schwarz</translation>
    </message>
    <message>
        <source>Large print</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Traditionell</translation>
    </message>
    <message>
        <source>By the window’s shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach Fensterform</translation>
    </message>
    <message>
        <source>Wide</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Breit</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>layout</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>None</source>
        <comment>animation</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Fast</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Normal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Text size, in percent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schriftgröße in Prozent</translation>
    </message>
    <message>
        <source>Theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Design</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kartenbild</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rote Symbole umrandet</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vierfarbenblatt</translation>
    </message>
    <message>
        <source>Layout</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Stock on the right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Talon rechts</translation>
    </message>
    <message>
        <source>Animation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Easy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beliebig gemischt</translation>
    </message>
    <message>
        <source>Language</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>New games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neue Spiele</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uhr anzeigen</translation>
    </message>
    <message>
        <source>Show the move count</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zahl der Züge anzeigen</translation>
    </message>
    <message>
        <source>Show the score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Punkte anzeigen</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Klick spielt eine Karte</translation>
    </message>
    <message>
        <source>Cards can be dragged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karten lassen sich schieben</translation>
    </message>
    <message>
        <source>Safe cards go up by themselves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sichere Karten von selbst auf die Zielstapel</translation>
    </message>
    <message>
        <source>Ignore a repeated click for (milliseconds)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wiederholten Klick ignorieren (Millisekunden)</translation>
    </message>
    <message>
        <source>Ignore a repeated key for (milliseconds)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wiederholte Taste ignorieren (Millisekunden)</translation>
    </message>
    <message>
        <source>Speech</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ansagen</translation>
    </message>
    <message>
        <source>Brief</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Full</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausführlich</translation>
    </message>
    <message>
        <source>Short card names, for braille</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kurze Kartennamen für Braille</translation>
    </message>
    <message>
        <source>Built-in voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eingebaute Stimme</translation>
    </message>
    <message>
        <source>Voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Voice speed, from −10 to 10</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sprechtempo, von −10 bis 10</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Signaltöne</translation>
    </message>
    <message>
        <source>Volume, in percent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lautstärke in Prozent</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Deal by number</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spiel nach Nummer</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number from 1 to {last}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„{text}“ ist keine ganze Zahl von 1 bis {last}.</translation>
    </message>
    <message>
        <source>Deal number, from 1 to {last}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spielnummer, von 1 bis {last}</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte suchen</translation>
    </message>
    <message>
        <source>Card to find, such as {short} or {long}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gesuchte Karte, zum Beispiel {short} oder {long}</translation>
    </message>
    <message>
        <source>Card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„{text}“ ist keine Karte.</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Positions (*.json *.jsonl)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stellungen (*.json *.jsonl)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stellung öffnen</translation>
    </message>
    <message>
        <source>Export position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stellung exportieren</translation>
    </message>
    <message>
        <source>Records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>The records were reset.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Statistik wurde zurückgesetzt.</translation>
    </message>
    <message>
        <source>Reset all records, with those of the daily deals? This cannot be undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die ganze Statistik zurücksetzen, auch die der Tagesspiele? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Zurücksetzen…</translation>
    </message>
    <message>
        <source>Daily deals by date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tagesspiele nach Datum</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Escape</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Escape</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„{name}“</translation>
    </message>
    <message>
        <source>no key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>keine Taste</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{command}: {keys}</translation>
    </message>
    <message>
        <source>There is no message yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt noch keine Meldung.</translation>
    </message>
    <message>
        <source>Full screen. {key} leaves it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vollbild. {key} beendet es.</translation>
    </message>
    <message>
        <source>Left full screen.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vollbild beendet.</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Menüleiste</translation>
    </message>
    <message>
        <source>Message bar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Meldungsleiste</translation>
    </message>
    <message>
        <source>Searching</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Moves {count}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Züge {count}</translation>
    </message>
    <message>
        <source>Score {points}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Punkte {points}</translation>
    </message>
    <message>
        <source>Less</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Whole message</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ganze Meldung</translation>
    </message>
    <message>
        <source>New</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zu Ende</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Large card</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Große Karte</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vollbild beenden</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Preferences</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>The view goes no further.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weiter geht die Ansicht nicht.</translation>
    </message>
    <message>
        <source>Scrolled.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ansicht verschoben.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file holds no position.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Datei enthält keine Stellung.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Datei ist kein Text in UTF-8 oder UTF-16.</translation>
    </message>
    <message>
        <source>The position is longer than {limit} characters.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Stellung ist länger als {limit} Zeichen.</translation>
    </message>
    <message>
        <source>Brackets are nested more than {limit} deep.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Klammern sind mehr als {limit} Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The position is cut off: its JSON does not end.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Stellung ist abgeschnitten: Ihr JSON endet nicht.</translation>
    </message>
    <message>
        <source>This is not valid JSON, at character {column}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das ist kein gültiges JSON, bei Zeichen {column}.</translation>
    </message>
    <message>
        <source>A position must be a JSON object, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Stellung muss ein JSON-Objekt sein, nicht {value}.</translation>
    </message>
    <message>
        <source>The field {field} is given twice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Feld {field} kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The field {field} is missing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Feld {field} fehlt.</translation>
    </message>
    <message>
        <source>The field {field} must be text, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Feld {field} muss Text sein, nicht {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be 1 or 3, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Feld {field} muss 1 oder 3 sein, nicht {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be a list of {count} piles.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Feld {field} muss eine Liste von {count} Stapeln sein.</translation>
    </message>
    <message>
        <source>{pile} must have the lists &quot;down&quot; and &quot;up&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile} muss die Listen &quot;down&quot; und &quot;up&quot; haben.</translation>
    </message>
    <message>
        <source>{pile} must be a list of cards, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile} muss eine Liste von Karten sein, nicht {value}.</translation>
    </message>
    <message>
        <source>{pile}: {value} is not a card, such as 9H or TD.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: {value} ist keine Karte wie 9H oder TD.</translation>
    </message>
    <message>
        <source>{pile}: {card} appears twice. First place: {other}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: {card} kommt zweimal vor. Erste Stelle: {other}.</translation>
    </message>
    <message>
        <source>Cards are missing: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es fehlen Karten: {cards}.</translation>
    </message>
    <message>
        <source>{pile} has face-down cards but none face up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile} hat verdeckte Karten, aber keine offene.</translation>
    </message>
    <message>
        <source>{pile}: {card} cannot lie on {onto}. A run goes down in alternating colours.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: {card} kann nicht auf {onto} liegen. Eine Folge steigt ab, abwechselnd rot und schwarz.</translation>
    </message>
    <message>
        <source>{pile}: {card} is out of order. A foundation goes up in one suit from the ace.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: {card} liegt an der falschen Stelle. Ein Zielstapel steigt in einer Farbe vom Ass an auf.</translation>
    </message>
</context>
</TS>
