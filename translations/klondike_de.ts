<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name></name>
    <message>
        <source>Board</source>
        <extracomment>The table with all the cards.</extracomment>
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
        <source>The built-in voice stays off while a screen reader runs. Switch it on again to have it all the same.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die eingebaute Stimme bleibt aus, solange ein Screenreader läuft. Willst du sie trotzdem, schalte sie noch einmal ein.</translation>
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
        <source>The voice is unavailable: no speech engine answers. It needs an audio device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Stimme ist nicht verfügbar: Keine Sprachausgabe antwortet. Sie braucht ein Audiogerät.</translation>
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
        <source>Shown large: {place}.</source>
        <extracomment>{place} is a pile with its card, as when the focus reaches it.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Groß angezeigt: {place}.</translation>
    </message>
    <message>
        <source>{magnify} or a click goes back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{magnify} oder ein Klick führt zurück.</translation>
    </message>
    <message>
        <source>A click goes back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Klick führt zurück.</translation>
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
        <source>No move leads forward from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Von hier führt kein Zug weiter.</translation>
    </message>
    <message>
        <source>The picked-up card went back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die aufgenommene Karte liegt wieder an ihrem Platz.</translation>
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
        <source>That game is no longer kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Spiel ist nicht mehr gespeichert.</translation>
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
        <source>Paused</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pause</translation>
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
        <source>No card is safe to send up</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine sichere Karte fürs Ziel</translation>
    </message>
    <message>
        <source>There is no card here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hier liegt keine Karte.</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <extracomment>Wherever {move} ends a text, it is a whole sentence with its own full stop.</extracomment>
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
        <source>Your settings are saved now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Deine Einstellungen sind jetzt gespeichert.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nächste Lektion</translation>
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
        <source>A file cannot have that name.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>So kann eine Datei nicht heißen.</translation>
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
        <source>Your settings could not be saved. {cause} They hold until you quit.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Deine Einstellungen konnten nicht gespeichert werden. {cause} Sie gelten, bis du das Spiel beendest.</translation>
    </message>
    <message>
        <source>Another window of this game has taken over saving. Nothing is saved from this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein anderes Fenster dieses Spiels hat das Speichern übernommen. Aus diesem wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, so its last good copy is used.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„{name}“ war beschädigt, daher wird die letzte intakte Kopie verwendet.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and there was no good copy.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„{name}“ war beschädigt, und es gab keine intakte Kopie.</translation>
    </message>
    <message>
        <source>The damaged one is kept as “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die beschädigte Datei bleibt als „{name}“ erhalten.</translation>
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
        <source>Easy</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schwer</translation>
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
        <source>You have won three games, so the levels are mixed from now on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du hast drei Spiele gewonnen. Ab jetzt wechseln die Stufen.</translation>
    </message>
    <message>
        <source>Mixed levels from now on</source>
        <comment>braille</comment>
        <extracomment>Braille: a new player&apos;s games are no longer all Easy.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ab jetzt wechselnde Stufen</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Willkommen!</translation>
    </message>
    <message>
        <source>{help} opens the help, and {tutorial} starts a tutorial.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{help} öffnet die Hilfe, und {tutorial} startet eine Einführung.</translation>
    </message>
    <message>
        <source>How do you play?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie spielst du?</translation>
    </message>
    <message>
        <source>{help} opens the help, {tutorial} starts a tutorial, and {voice} switches the voice on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{help} öffnet die Hilfe, {tutorial} startet eine Einführung, und {voice} schaltet die Stimme ein.</translation>
    </message>
    <message>
        <source>“How do you play?” in the View menu sets the game up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit „Wie spielst du?“ im Menü „Ansicht“ richtest du das Spiel ein.</translation>
    </message>
    <message>
        <source>The tutorial shows you how to play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Einführung zeigt dir, wie man spielt.</translation>
    </message>
    <message>
        <source>{pause} goes on.</source>
        <extracomment>{pause} is the key that ends the pause.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit {pause} geht es weiter.</translation>
    </message>
    <message>
        <source>Press the switch to go on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke den Taster, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Spiel ist angehalten.</translation>
    </message>
    <message>
        <source>Not begun.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht begonnen.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s) and {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Gewonnen in einem Zug, Zeit: {time}.</numerusform>
            <numerusform>Gewonnen in %Ln Zügen, Zeit: {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played on {date}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gespielt am {date}.</translation>
    </message>
    <message>
        <source>{home} home</source>
        <comment>braille</comment>
        <extracomment>Braille: the cards on the foundations.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{home} im Ziel</translation>
    </message>
    <message>
        <source>not begun</source>
        <comment>braille</comment>
        <extracomment>Braille: a game in which no move was made.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nicht begonnen</translation>
    </message>
    <message>
        <source>daily {date}</source>
        <comment>braille</comment>
        <extracomment>Braille: the daily deal of a date.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tag {date}</translation>
    </message>
    <message>
        <source>New game: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neu gegeben: {title}.</translation>
    </message>
    <message>
        <source>Back to your game: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fortgesetzt: {title}.</translation>
    </message>
    <message>
        <source>{key} brings back the game before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} holt das vorige Spiel zurück.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Spiel geht weiter.</translation>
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
    <message numerus="yes">
        <source>{key} plays today’s daily deal, for your streak of %Ln day(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{key} startet das heutige Tagesspiel, für deine Serie von einem Tag.</numerusform>
            <numerusform>{key} startet das heutige Tagesspiel, für deine Serie von %Ln Tagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} plays today’s daily deal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} startet das heutige Tagesspiel.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln move(s) and {time}!</source>
        <extracomment>{time} is such as “6 minutes 12 seconds”, and takes no form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Gewonnen! Du hast einen Zug und {time} gebraucht.</numerusform>
            <numerusform>Gewonnen! Du hast %Ln Züge und {time} gebraucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} startet ein neues Spiel.</translation>
    </message>
    <message>
        <source>{rewind} goes back to where you could still win, {review} reviews the game, {undo} takes a move back, and {new} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{rewind} geht dorthin zurück, wo du noch gewinnen konntest, {review} öffnet den Rückblick, {undo} nimmt einen Zug zurück, und {new} startet ein neues Spiel.</translation>
    </message>
    <message>
        <source>{rewind} back
{review} review
{new} new game</source>
        <comment>braille</comment>
        <extracomment>Braille: the keys for a player who is stuck. Keep the three lines, each as short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{rewind} zurück
{review} Rückblick
{new} neues Spiel</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Festgefahren!</translation>
    </message>
    <message>
        <source>{finish} finishes the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{finish} spielt zu Ende.</translation>
    </message>
    <message numerus="yes">
        <source>{home} home, %n move(s)</source>
        <comment>braille</comment>
        <extracomment>Braille: the status, with the cards on the foundations and the moves made.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{home} im Ziel, %n Zug</numerusform>
            <numerusform>{home} im Ziel, %n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n still face down.</source>
        <extracomment>Cards in the columns.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Eine Karte verdeckt.</numerusform>
            <numerusform>%n Karten verdeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every column card is face up, and the rest can go up by itself.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle Karten der Spalten liegen offen, der Rest geht von selbst.</translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Noch ein Durchgang</numerusform>
            <numerusform>Noch %n Durchgänge</numerusform>
        </translation>
    </message>
    <message>
        <source>Last pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Letzter Durchgang</translation>
    </message>
    <message>
        <source>Vegas total: {points}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vegas-Summe: {points}.</translation>
    </message>
    <message>
        <source>Total {points}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Summe {points}</translation>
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
            <numerusform>Eine Karte im Talon.</numerusform>
            <numerusform>%n Karten im Talon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zeit: {time}.</translation>
    </message>
    <message>
        <source>The first ten keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die ersten zehn Tasten</translation>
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
        <source>Planning the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit dem Talon planen</translation>
    </message>
    <message>
        <source>Choosing a game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Spiel wählen</translation>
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
        <source>Lessons and practice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lektionen und Übungen</translation>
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
        <source>Playing with switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit Tastern spielen</translation>
    </message>
    <message>
        <source>Saved games and records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gespeicherte Spiele und Statistik</translation>
    </message>
    <message>
        <source>Any card, or a column’s whole run, may enter an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In eine leere Spalte darf jede Karte oder die ganze Folge einer Spalte.</translation>
    </message>
    <message>
        <source>Only a king, alone or leading a run, may enter an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In eine leere Spalte darf nur ein König, allein oder mit seiner Folge.</translation>
    </message>
    <message>
        <source>When the stock is empty, turn the waste over and go through it again, as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ist der Talon leer, drehst du die Ablage um und gehst sie erneut durch, so oft du willst.</translation>
    </message>
    <message>
        <source>You go through the stock once in Turn 1, and three times in Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du gehst den Talon bei Ziehe 1 einmal durch, bei Ziehe 3 dreimal.</translation>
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
        <source>Face-up cards in sequence are a run, and any part of a run moves together. A face-down card turns up when you uncover it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Offene Karten, die aufeinander passen, bilden eine Folge. Jeder Teil einer Folge lässt sich zusammen bewegen. Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.</translation>
    </message>
    <message>
        <source>Draw from the stock to the waste, whose top card can be played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehe Karten vom Talon auf die Ablage, deren oberste Karte du spielen kannst.</translation>
    </message>
    <message>
        <source>{hint} gives a hint, and {best_place} then plays it. {undo} takes back any move. Once the columns are all face up and drawing alone wins, {finish} finishes the game. {pause} pauses.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{hint} gibt einen Tipp, und {best_place} führt ihn dann aus. {undo} nimmt jeden Zug zurück. Sobald alle Spalten offen liegen und bloßes Ziehen gewinnt, spielt {finish} zu Ende. {pause} pausiert das Spiel.</translation>
    </message>
    <message>
        <source>{planner} opens the planner beside the board. It shows the stock cards that you have seen, draw by draw, and lists those that fit first. Right Arrow tells what taking one brings within reach, and Enter draws to it. {second_lesson} starts a lesson on this.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{planner} öffnet den Talonplaner neben dem Spielfeld. Er zeigt der Reihe nach die Talonkarten, die du gesehen hast, und nennt die passenden zuerst. Pfeil nach rechts sagt, an welche Karten du kommst, wenn du eine nimmst, und die Eingabetaste zieht bis zu ihr. {second_lesson} startet eine Lektion dazu.</translation>
    </message>
    <message>
        <source>Some shuffles cannot be won however well you play: about one in ten in Turn 1, and one in five in Turn 3. New games and daily deals can always be won, unless you choose “Any shuffle”. A wrong move can still lose them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Manche Spiele sind nicht zu gewinnen, egal wie gut du spielst: etwa jedes zehnte bei Ziehe 1 und jedes fünfte bei Ziehe 3. Neue Spiele und Tagesspiele sind immer lösbar, außer du wählst „Beliebig gemischt“. Mit einem falschen Zug kannst du sie trotzdem verlieren.</translation>
    </message>
    <message>
        <source>The solver looks at the hidden cards. {can_win} asks it whether you can still win, {winning_move} shows a winning move, and {rewind} goes back to where you could still win. A win with its help extends no streak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Löser sieht die verdeckten Karten. {can_win} fragt ihn, ob du noch gewinnen kannst, {winning_move} zeigt einen Gewinnzug, und {rewind} geht dorthin zurück, wo du noch gewinnen konntest. Ein Sieg mit seiner Hilfe verlängert keine Serie.</translation>
    </message>
    <message>
        <source>{review} reviews the game. It names the move that lost it, and says whether that was a mistake or bad luck. {show_me} shows a better play, {step_back} and {step_forward} step through the moves, and {try_again} plays on from there. The Preferences can also warn you of such a move at once.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{review} öffnet den Rückblick. Er nennt den Zug, der den Sieg gekostet hat, und sagt, ob es ein Fehler oder Pech war. {show_me} führt einen besseren Weg vor, mit {step_back} und {step_forward} gehst du die Züge durch, und mit {try_again} spielst du von dort weiter. In den Einstellungen kannst du dich auch sofort nach so einem Zug warnen lassen.</translation>
    </message>
    <message>
        <source>Do not rush cards to the foundations: you may need them to build on. Aces and twos can always go from a column. In Turn 3, even taking an ace regroups the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lege Karten nicht zu früh auf die Zielstapel: Vielleicht brauchst du sie noch zum Anlegen. Asse und Zweien aus einer Spalte können immer hinauf. Bei Ziehe 3 verschiebt selbst ein Ass, das du nimmst, die Dreiergruppen im Talon.</translation>
    </message>
    <message>
        <source>{practice} starts short puzzles, and leaves them. In each you turn up one face-down card, and a natural move makes that impossible. Your game waits, and no record changes. {solution} shows the solution, and {next_puzzle} gives the next puzzle. One that you miss comes back after three days.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{practice} startet und beendet kurze Aufgaben. In jeder sollst du eine Karte aufdecken, und ein naheliegender Zug macht das unmöglich. Dein Spiel wartet, und die Statistik bleibt unverändert. {solution} zeigt die Lösung, und {next_puzzle} stellt die nächste Aufgabe. Schaffst du eine nicht, kommt sie nach drei Tagen wieder.</translation>
    </message>
    <message>
        <source>Practice in the Game menu has puzzles for each lesson that a review can name:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unter „Übungen“ im Menü „Spiel“ gibt es Aufgaben zu jeder Lektion, die ein Rückblick nennen kann:</translation>
    </message>
    <message>
        <source>{column_1} to {column_7} go to the columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{column_1} bis {column_7} führen zu den Spalten.</translation>
    </message>
    <message>
        <source>{waste} goes to the waste, where the drawn card lies.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{waste} führt zur Ablage, wo die gezogene Karte liegt.</translation>
    </message>
    <message>
        <source>{best_place} plays the card there to its best place.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{best_place} spielt die Karte dort an ihren besten Platz.</translation>
    </message>
    <message>
        <source>{pick_up} picks it up instead, and a column’s key then puts it there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pick_up} nimmt sie stattdessen auf, und die Taste einer Spalte legt sie dann dort an.</translation>
    </message>
    <message>
        <source>{draw} draws.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{draw} zieht vom Talon.</translation>
    </message>
    <message>
        <source>{draw_until} draws until a card fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{draw_until} zieht, bis eine Karte passt.</translation>
    </message>
    <message>
        <source>{say_tops} says the top card of each column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_tops} nennt die oberste Karte jeder Spalte.</translation>
    </message>
    <message>
        <source>{say_moves} says the useful moves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_moves} nennt die sinnvollen Züge.</translation>
    </message>
    <message>
        <source>{hint} gives a hint, and {best_place} then plays it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{hint} gibt einen Tipp, und {best_place} führt ihn dann aus.</translation>
    </message>
    <message>
        <source>{undo} takes a move back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{undo} nimmt einen Zug zurück.</translation>
    </message>
    <message>
        <source>Those are enough to win. {find_command} finds any other command: type what you want to do. {card_menu} lists what can be done with a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das reicht zum Gewinnen. {find_command} findet jeden anderen Befehl: Gib ein, was du tun willst. {card_menu} listet auf, was du mit einer Karte tun kannst.</translation>
    </message>
    <message>
        <source>The game speaks through your screen reader. Without one, {voice} switches on the built-in voice. After {describe_keys}, each key says what it does instead of doing it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Spiel spricht über deinen Screenreader. Hast du keinen, schaltet {voice} die eingebaute Stimme ein. Nach {describe_keys} sagt jede Taste, was sie tut, statt es zu tun.</translation>
    </message>
    <message>
        <source>If letters and arrows do not reach the game, switch off Narrator’s scan mode or VoiceOver’s Quick Nav.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kommen Buchstaben und Pfeiltasten nicht im Spiel an, schalte den Scanmodus der Windows-Sprachausgabe oder die Schnellnavigation von VoiceOver aus.</translation>
    </message>
    <message>
        <source>{say_deepest} says the deepest face-up card of each column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_deepest} nennt die tiefste offene Karte jeder Spalte.</translation>
    </message>
    <message>
        <source>{say_destinations} says where this card can go, or what it waits for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_destinations} sagt, wohin diese Karte passt oder worauf sie wartet.</translation>
    </message>
    <message>
        <source>{say_stock} says the stock cards seen so far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_stock} nennt die bisher gesehenen Talonkarten.</translation>
    </message>
    <message>
        <source>{say_status} says how the game stands.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_status} nennt den Spielstand.</translation>
    </message>
    <message>
        <source>{find} finds a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{find} sucht eine Karte.</translation>
    </message>
    <message>
        <source>{repeat} repeats the last message, and {messages} lists them all. The Preferences have fuller speech, sound cues and a braille style.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{repeat} wiederholt die letzte Meldung, und {messages} listet alle auf. In den Einstellungen gibt es ausführlichere Ansagen, Signaltöne und einen Braille-Stil.</translation>
    </message>
    <message>
        <source>In the braille style, “7H c2 1dn” is the 7 of hearts in column 2, with one card face down. “7H c2&gt;c1 c2:3S*” is its move to column 1, which turned up the 3 of spades.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Im Braille-Stil ist „7H s2 1v“ die Herz 7 in Spalte 2, mit einer verdeckten Karte. „7H s2&gt;s1 s2:3P*“ ist ihr Zug auf Spalte 1, der die Pik 3 aufgedeckt hat.</translation>
    </message>
    <message>
        <source>“How do you play?” in the View menu shows giant cards, larger text and themes with high contrast. You can also choose your own colours. Red suits are outlined and black suits are solid, so you need not see the colour.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„Wie spielst du?“ im Menü „Ansicht“ zeigt riesige Karten, größere Schrift und Designs mit hohem Kontrast. Du kannst auch eigene Farben wählen. Rote Symbole sind umrandet und schwarze gefüllt, du musst die Farbe also nicht erkennen.</translation>
    </message>
    <message>
        <source>Choose one switch or two in the Preferences. A switch is anything that sends Space, Enter or a click. With one, the game offers the useful moves in turn, from left to right, and a press takes the offer. With two, Space steps and Enter takes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wähle in den Einstellungen einen oder zwei Taster. Ein Taster ist alles, was Leertaste, Eingabe oder einen Klick sendet. Mit einem bietet das Spiel die sinnvollen Züge von links nach rechts an, und ein Druck wählt den Zug. Mit zweien schaltet die Leertaste weiter, und die Eingabetaste wählt.</translation>
    </message>
    <message>
        <source>“More” leads to a pause, every possible move, another game, the records, the pace, and closing the game. After three rounds the offers rest until you press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unter „Mehr“ findest du die Pause, alle möglichen Züge, ein anderes Spiel, die Statistik, das Tempo und das Beenden. Nach drei Runden ruhen die Angebote, bis du drückst.</translation>
    </message>
    <message>
        <source>A press closes a dialog such as this one. The Preferences turn switches off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Druck schließt einen Dialog wie diesen. In den Einstellungen schaltest du die Taster ab.</translation>
    </message>
    <message>
        <source>A game that you leave after a move counts as lost until you come back and win it. Only a win without hints sets a best time. {records} shows your records, and {days} the calendar of daily deals.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Spiel, das du nach einem Zug verlässt, gilt als verloren, bis du zurückkehrst und es gewinnst. Nur ein Sieg ohne Tipps zählt für die Bestzeit. {records} zeigt deine Statistik und {days} den Kalender der Tagesspiele.</translation>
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
        <source>{draw_until} draws until a card fits, or to the card that a hint or Find has just named. It is undone in one step.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{draw_until} zieht, bis eine Karte passt oder bis die Karte kommt, die ein Tipp oder die Suche gerade genannt hat. Das lässt sich in einem Schritt zurücknehmen.</translation>
    </message>
    <message>
        <source>{new} deals at once, and {choose_new} lets you choose the mode, the level and the rules. Easy, medium and hard deals can all be won. Plain play often wins an easy one, and seldom a hard one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{new} gibt sofort ein neues Spiel, und mit {choose_new} wählst du Modus, Stufe und Regeln. Leichte, mittlere und schwere Spiele sind alle lösbar. Ohne Planung gewinnt man ein leichtes oft, ein schweres selten.</translation>
    </message>
    <message>
        <source>Under Vegas rules you go through the stock once in Turn 1, and three times in Turn 3. A game costs 52 points, each card on a foundation earns 5, and the score adds up from game to game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach den Vegas-Regeln gehst du den Talon bei Ziehe 1 einmal durch, bei Ziehe 3 dreimal. Ein Spiel kostet 52 Punkte, jede Karte auf einem Zielstapel bringt 5, und die Punkte summieren sich von Spiel zu Spiel.</translation>
    </message>
    <message>
        <source>Under Relaxed rules an empty column takes a card of any rank, or a column’s whole face-up run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach den Regeln „Locker“ darf in eine leere Spalte jede Karte oder die ganze offene Folge einer Spalte.</translation>
    </message>
    <message>
        <source>{daily} starts the daily deal, which is the same for everybody. {copy} copies a deal to send to a friend, and {paste} plays one that you were sent.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{daily} startet das Tagesspiel, das für alle gleich ist. {copy} kopiert ein Spiel zum Weitergeben, und {paste} startet eines, das man dir geschickt hat.</translation>
    </message>
    <message>
        <source>You are stuck when no moves can turn up a card, play a card from the waste, or add to the foundations. The game tells you, and you can undo, restart or deal again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du steckst fest, wenn keine Züge mehr eine Karte aufdecken, eine Karte von der Ablage spielen oder die Zielstapel erhöhen können. Das Spiel sagt es dir, und du kannst Züge zurücknehmen, neu starten oder neu geben.</translation>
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
        <source>An empty column takes any run, so use it to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In eine leere Spalte darf jede Folge. Nutze das, um eine Karte aufzudecken.</translation>
    </message>
    <message>
        <source>Empty a column only when a king is ready to move in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leere eine Spalte nur, wenn ein König dafür bereitliegt.</translation>
    </message>
    <message>
        <source>A card is named with its pile. “2 of 3” is its place in the run, counted from the deepest face-up card. “Fits here” means that the picked-up card may go there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Karte wird mit ihrem Stapel genannt. „2 von 3“ ist ihr Platz in der Folge, gezählt ab der tiefsten offenen Karte. „Passt hier“ heißt, dass die aufgenommene Karte dorthin darf.</translation>
    </message>
    <message>
        <source>The cards grow with the window, and {full_screen} gives them the whole screen. {zoom_in} and {zoom_out} zoom up to 400%, and {zoom_fit} shows the whole board again. {magnify} shows one card as large as the window. With bold marks, so does a long press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karten wachsen mit dem Fenster, und {full_screen} gibt ihnen den ganzen Bildschirm. {zoom_in} und {zoom_out} zoomen bis 400 %, und {zoom_fit} zeigt wieder das ganze Spielfeld. {magnify} zeigt eine Karte so groß wie das Fenster. Bei kräftigen Markierungen geht das auch mit langem Drücken.</translation>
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
    <message>
        <source>No card that you have seen does better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine Karte, die du gesehen hast, ist besser.</translation>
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
        <source>{key} draws that far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} zieht bis dorthin.</translation>
    </message>
    <message>
        <source>Leave {card}: taking it would regroup the stock, and hide that card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lass {card:object} liegen: Sonst verschiebt sich der Talon, und die gesuchte Karte kommt nicht nach oben.</translation>
    </message>
    <message>
        <source>{card} can wait: it comes round again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} kann warten und kommt später wieder.</translation>
    </message>
    <message>
        <source>The hint rates that card higher than {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dem Tipp ist diese Karte wichtiger als {card:subject}.</translation>
    </message>
    <message>
        <source>leave {card}</source>
        <comment>braille</comment>
        <extracomment>Braille: the hint draws past this card on purpose.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} lassen</translation>
    </message>
    <message>
        <source>Play that card first, and then turn up column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spiele erst diese Karte und decke dann in Spalte {number} auf.</translation>
    </message>
    <message>
        <source>Column {number} waits, since this turns up column {other}, where more is hidden.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spalte {number} wartet, denn dieser Zug deckt in Spalte {other} auf, wo mehr verdeckt ist.</translation>
    </message>
    <message>
        <source>The move from column {number} will still be there afterwards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Zug aus Spalte {number} geht auch danach noch.</translation>
    </message>
    <message>
        <source>The hint rates that card higher than turning up column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dem Tipp ist diese Karte wichtiger als das Aufdecken in Spalte {number}.</translation>
    </message>
    <message>
        <source>{column} waits</source>
        <comment>braille</comment>
        <extracomment>Braille: a card could be turned up in this column, but the hint draws first.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{column} wartet</translation>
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
        <source>It frees column {number} for any card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das macht Spalte {number} für jede Karte frei.</translation>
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
        <source>Yes, you can still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ja, du kannst noch gewinnen.</translation>
    </message>
    <message>
        <source>No, this game cannot be won from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nein, von hier aus ist das Spiel nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>No, it is lost</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nein, verloren</translation>
    </message>
    <message>
        <source>{key} goes back to where it could.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} geht dorthin zurück, wo es noch möglich war.</translation>
    </message>
    <message>
        <source>Not known: the search gave up</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unklar: Suche aufgegeben</translation>
    </message>
    <message>
        <source>{key} shows the next winning move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} zeigt den nächsten Gewinnzug.</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Spiel war von Anfang an nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>No earlier position was found that can be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es wurde keine frühere Stellung gefunden, die zu gewinnen ist.</translation>
    </message>
    <message>
        <source>{key} now leads to the win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} führt jetzt zum Sieg.</translation>
    </message>
    <message numerus="yes">
        <source>You could still win %n move(s) ago.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Vor einem Zug konntest du noch gewinnen.</numerusform>
            <numerusform>Vor %n Zügen konntest du noch gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} goes back there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} geht dorthin zurück.</translation>
    </message>
    <message>
        <source>This review is ready: {game}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Rückblick ist fertig: {game}.</translation>
    </message>
    <message>
        <source>{key} opens it now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} öffnet ihn.</translation>
    </message>
    <message>
        <source>Searching, {percent}% done.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suche läuft, {percent}&#xa0;% fertig.</translation>
    </message>
    <message>
        <source>Searching.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suche läuft.</translation>
    </message>
    <message>
        <source>{cancel} cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{cancel} bricht ab.</translation>
    </message>
    <message>
        <source>A press cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Druck bricht ab.</translation>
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
    <message numerus="yes">
        <source>Went back %n move(s), to where you can still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Einen Zug zurückgegangen. Hier kannst du noch gewinnen.</numerusform>
            <numerusform>%n Züge zurückgegangen. Hier kannst du noch gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Or: {way}</source>
        <extracomment>The other way to do a step of the tutorial: a whole sentence, such as &quot;Press D.&quot;</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Oder: {way}</translation>
    </message>
    <message>
        <source>The aim is to build all cards up on the four foundations, from ace to king. Most play happens in the seven columns. Go to column 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziel ist, alle Karten von Ass bis König auf die vier Zielstapel zu legen. Gespielt wird meist in den sieben Spalten. Gehe zu Spalte 3.</translation>
    </message>
    <message>
        <source>Press {column_3}. Each column has its key, and {left} and {right} go between them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {column_3}. Jede Spalte hat ihre Taste, und mit {left} und {right} wechselst du zwischen ihnen.</translation>
    </message>
    <message>
        <source>Click its card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klicke auf ihre Karte.</translation>
    </message>
    <message>
        <source>Columns build down, red on black and black on red. Put the red 7 from column 3 on the black 8 in column 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In den Spalten legst du absteigend an, Rot auf Schwarz und Schwarz auf Rot. Lege die rote 7 aus Spalte 3 auf die schwarze 8 in Spalte 1.</translation>
    </message>
    <message>
        <source>Press {column_3}, {pick_up}, {column_1}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {column_3}, {pick_up}, {column_1}.</translation>
    </message>
    <message>
        <source>Click the 7 and then the 8, or drag it there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klicke auf die 7 und dann auf die 8, oder schiebe sie dorthin.</translation>
    </message>
    <message>
        <source>Cards in sequence are a run, and move together. Move the run from column 1 onto the red 9 in column 5. The game takes as many cards as fit.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Angelegte Karten bilden eine Folge und bewegen sich zusammen. Lege die Folge aus Spalte 1 auf die rote 9 in Spalte 5. Das Spiel nimmt so viele Karten, wie passen.</translation>
    </message>
    <message>
        <source>Press {column_1}, {pick_up}, {column_5}. {up} and {down} go along a run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {column_1}, {pick_up}, {column_5}. Mit {up} und {down} gehst du eine Folge entlang.</translation>
    </message>
    <message>
        <source>Click one column and then the other.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klicke auf die eine Spalte und dann auf die andere.</translation>
    </message>
    <message>
        <source>A face-down card turns up when you uncover it, and that is how games are won. Move the black 6 out of column 4. The game can find its best place.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt, und so gewinnt man. Spiele die schwarze 6 aus Spalte 4. Das Spiel findet ihren besten Platz.</translation>
    </message>
    <message>
        <source>Press {column_4} and then {best_place}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {column_4} und dann {best_place}.</translation>
    </message>
    <message>
        <source>Double-click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Doppelklicke auf die Karte.</translation>
    </message>
    <message>
        <source>Only a king may enter an empty column. Move the king from column 6 to the empty column 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In eine leere Spalte darf nur ein König. Lege den König aus Spalte 6 in die leere Spalte 1.</translation>
    </message>
    <message>
        <source>Press {column_6}, {pick_up}, {column_1}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {column_6}, {pick_up}, {column_1}.</translation>
    </message>
    <message>
        <source>When nothing moves, draw a card from the stock to the waste. You may go through the stock as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wenn nichts mehr geht, ziehe eine Karte vom Talon auf die Ablage. Du darfst den Talon beliebig oft durchgehen.</translation>
    </message>
    <message>
        <source>Press {draw}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {draw}.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klicke auf den Talon.</translation>
    </message>
    <message>
        <source>An ace starts a foundation, and the 2 of its suit comes next. Send the ace from the waste to a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Ass eröffnet einen Zielstapel, danach kommt die 2 derselben Farbe. Lege das Ass von der Ablage auf einen Zielstapel.</translation>
    </message>
    <message>
        <source>Press {waste} to go to the waste, and then {best_place}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gehe mit {waste} zur Ablage und drücke dann {best_place}.</translation>
    </message>
    <message>
        <source>Choose {draw_until}.</source>
        <extracomment>{draw_until} is the way to a command in the menus, or the name of its button.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wähle {draw_until}.</translation>
    </message>
    <message>
        <source>That is all you need.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mehr brauchst du nicht.</translation>
    </message>
    <message>
        <source>{find_command} finds any other command, and {help} opens the rules and tips. {tutorial} takes you back to your game. {second_lesson} starts a short lesson on planning and Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{find_command} findet jeden anderen Befehl, und {help} öffnet Regeln und Tipps. {tutorial} bringt dich zurück zu deinem Spiel. {second_lesson} startet eine kurze Lektion zum Planen und zu Ziehe 3.</translation>
    </message>
    <message>
        <source>“Leave” takes you back to your game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„Beenden“ bringt dich zurück zu deinem Spiel.</translation>
    </message>
    <message>
        <source>Choose {say_deepest}.</source>
        <extracomment>For the mouse: the placeholder is the way to a menu item.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wähle {say_deepest}.</translation>
    </message>
    <message>
        <source>Click it, and choose {say_destinations}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klicke auf die Karte und wähle {say_destinations}.</translation>
    </message>
    <message>
        <source>Choose {planner}, and double-click a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wähle {planner} und doppelklicke auf eine Karte.</translation>
    </message>
    <message>
        <source>Taking a card from the waste changes which cards come up on the next pass, so look at the planner again after each.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nimmst du eine Karte von der Ablage, kommen im nächsten Durchgang andere nach oben. Sieh danach also wieder in den Talonplaner.</translation>
    </message>
    <message>
        <source>{tutorial} takes you back to your game. {draw_until} draws until a card fits, and {describe_keys} explains any key.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{tutorial} bringt dich zurück zu deinem Spiel. {draw_until} zieht, bis eine Karte passt, und {describe_keys} erklärt jede Taste.</translation>
    </message>
    <message>
        <source>{repeat_step} repeats a step, and {tutorial} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{repeat_step} wiederholt einen Schritt, und {tutorial} beendet die Einführung.</translation>
    </message>
    <message>
        <source>The aim is to build all cards up on the four foundations, from ace to king. At each step, wait for the offer that does it, and press the switch.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziel ist, alle Karten von Ass bis König auf die vier Zielstapel zu legen. Warte bei jedem Schritt auf das passende Angebot und drücke dann den Taster.</translation>
    </message>
    <message>
        <source>Tutorial. Your game is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einführung. Dein Spiel bleibt erhalten.</translation>
    </message>
    <message>
        <source>Every move can be taken back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeder Zug lässt sich zurücknehmen.</translation>
    </message>
    <message>
        <source>Press {undo}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {undo}.</translation>
    </message>
    <message>
        <source>Click Undo in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klicke in der Werkzeugleiste auf „Zurück“.</translation>
    </message>
    <message>
        <source>A hint shows a good move and says why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Tipp zeigt einen guten Zug und sagt, warum.</translation>
    </message>
    <message>
        <source>Press {hint}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {hint}.</translation>
    </message>
    <message>
        <source>Click Hint in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klicke in der Werkzeugleiste auf „Tipp“.</translation>
    </message>
    <message>
        <source>You need not draw card by card. Let the game draw until one fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du musst nicht Karte für Karte ziehen. Lass das Spiel ziehen, bis eine passt.</translation>
    </message>
    <message>
        <source>Press {draw_until}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {draw_until}.</translation>
    </message>
    <message>
        <source>You can ask about the board at any time. Ask a question now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du kannst jederzeit nach dem Spielfeld fragen. Stelle jetzt eine Frage.</translation>
    </message>
    <message>
        <source>{say_tops} tells the top card of every column, and {say_moves} the useful moves. {repeat} repeats a message.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_tops} nennt die oberste Karte jeder Spalte und {say_moves} die sinnvollen Züge. {repeat} wiederholt eine Meldung.</translation>
    </message>
    <message>
        <source>Choose one from the Ask menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wähle eine im Menü „Fragen“.</translation>
    </message>
    <message>
        <source>In Turn 3 a draw turns three cards, and only the top one can be played. It is named first. Draw now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bei Ziehe 3 ziehst du drei Karten auf einmal, und nur die oberste ist spielbar. Sie wird zuerst genannt. Ziehe jetzt.</translation>
    </message>
    <message>
        <source>A whole run moves by its deepest face-up card, so those cards tell which columns can be cleared. Ask for them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine ganze Folge wird mit ihrer tiefsten offenen Karte bewegt. Diese Karten verraten also, welche Spalten sich räumen lassen. Frage nach ihnen.</translation>
    </message>
    <message>
        <source>Press {say_deepest}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {say_deepest}.</translation>
    </message>
    <message>
        <source>You need not try each column in turn. Ask where the black 6 in column 4 can go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du musst nicht jede Spalte ausprobieren. Frage, wohin die schwarze 6 in Spalte 4 kann.</translation>
    </message>
    <message>
        <source>Press {column_4} and then {say_destinations}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {column_4} und dann {say_destinations}.</translation>
    </message>
    <message>
        <source>The card that you drew is still on the waste. Go back to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die gezogene Karte liegt noch auf der Ablage. Gehe zu ihr zurück.</translation>
    </message>
    <message>
        <source>Press {waste}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {waste}.</translation>
    </message>
    <message>
        <source>Click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klicke auf die Karte.</translation>
    </message>
    <message>
        <source>The stock planner lists the stock cards that you have seen, here all of them. It tells which can be reached and which fit. Use it to draw to a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Talonplaner listet die Talonkarten auf, die du gesehen hast, hier alle. Er sagt, welche erreichbar sind und welche passen. Ziehe damit bis zu einer Karte.</translation>
    </message>
    <message>
        <source>Press {planner}, choose a card with the arrow keys, and press Enter.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Drücke {planner}, wähle mit den Pfeiltasten eine Karte und drücke Eingabe.</translation>
    </message>
    <message>
        <source>Step {step} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schritt {step} von {count}.</translation>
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
    <message>
        <source>home:</source>
        <comment>braille</comment>
        <extracomment>Braille: these cards went to the foundations.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziel:</translation>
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
    <message>
        <source>{card} to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} auf Spalte {number}.</translation>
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
        <extracomment>The card just named lies on these.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Darunter {cards}.</translation>
    </message>
    <message>
        <source>Run from {card} to {last}, onto {onto} in column {number}.</source>
        <extracomment>A run of cards was moved. {card}, {last} and {onto} are cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Folge von {card} bis {last}, auf {onto:object} in Spalte {number}.</translation>
    </message>
    <message>
        <source>Run from {card} to {last}, into column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Folge von {card} bis {last}, in Spalte {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card}, after %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card}, nach einmal Ziehen.</numerusform>
            <numerusform>{card}, nach %n-mal Ziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Talon leer.</translation>
    </message>
    <message>
        <source>Take care: the waste can be turned over only once more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Achtung: Die Ablage lässt sich nur noch einmal umdrehen.</translation>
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
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} aufgedeckt.</translation>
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
        <source>Auto-finish undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Zu-Ende-Spielen ist zurückgenommen.</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Einmal Ziehen zurückgenommen.</numerusform>
            <numerusform>%n-mal Ziehen zurückgenommen.</numerusform>
        </translation>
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
        <source>Undone: the run from {card} back to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurückgenommen: Folge ab {card} wieder auf Spalte {number}.</translation>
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
        <translation>Zurückgenommen: {card} wieder auf die Ablage.</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurück: {move}</translation>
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
        <source>empty, takes any card</source>
        <extracomment>Said of a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>leer, für jede Karte</translation>
    </message>
    <message>
        <source>empty, turns the waste over for the last time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>leer, dreht die Ablage zum letzten Mal um</translation>
    </message>
    <message>
        <source>empty, no passes left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>leer, kein Durchgang mehr</translation>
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
        <source>{column_1} to {column_7} puts it on a column, {to_foundation} on its foundation, and {cancel} puts it back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{column_1} bis {column_7} legt sie auf eine Spalte, {to_foundation} auf ihren Zielstapel, und {cancel} legt sie zurück.</translation>
    </message>
    <message>
        <source>Click where it should go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klicke auf das Ziel.</translation>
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
        <extracomment>Cards of the waste that lie under the visible ones.</extracomment>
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
        <source>Possible: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Möglich: {move}</translation>
    </message>
    <message>
        <source>It waits for an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karte wartet auf eine leere Spalte.</translation>
    </message>
    <message>
        <source>It waits for {one}.</source>
        <extracomment>“It” is a card, as are {one} and {other}.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karte wartet auf {one:object}.</translation>
    </message>
    <message>
        <source>It waits for {one} or {other}.</source>
        <extracomment>“It” is a card, as are {one} and {other}.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karte wartet auf {one:object} oder {other:object}.</translation>
    </message>
    <message>
        <source>{card} waits for {what}</source>
        <comment>braille</comment>
        <extracomment>Braille: a card cannot move until one of these cards, or an empty column, is there.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} wartet auf {what}</translation>
    </message>
    <message>
        <source>space</source>
        <comment>braille</comment>
        <extracomment>Braille: an empty column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>{card} is covered</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} ist blockiert</translation>
    </message>
    <message>
        <source>Its foundation needs {card} next.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Zielstapel braucht erst {card:object}.</translation>
    </message>
    <message>
        <source>{card} out of reach</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} unerreichbar</translation>
    </message>
    <message numerus="yes">
        <source>Not in sight: %n card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Nicht zu sehen: eine Karte.</numerusform>
            <numerusform>Nicht zu sehen: %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in sight: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht zu sehen: {cards}.</translation>
    </message>
    <message>
        <source>Not in sight:</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht zu sehen:</translation>
    </message>
    <message>
        <source>Stock or waste</source>
        <extracomment>Stands before a colon and a number of cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Talon oder Ablage</translation>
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
    <message>
        <source>{card} from the waste onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} von der Ablage auf {onto:object} in Spalte {target}.</translation>
    </message>
    <message>
        <source>{card} from its foundation onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} vom Zielstapel auf {onto:object} in Spalte {target}.</translation>
    </message>
    <message>
        <source>{card} from column {source} onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} aus Spalte {source} auf {onto:object} in Spalte {target}.</translation>
    </message>
    <message>
        <source>That turns up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das deckt eine Karte auf.</translation>
    </message>
    <message>
        <source>That empties column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das leert Spalte {number}.</translation>
    </message>
    <message>
        <source>That frees {card} for its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das macht {card:object} für den Zielstapel frei.</translation>
    </message>
    <message>
        <source>That opens a way forward.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das hilft weiter.</translation>
    </message>
    <message>
        <source>That gains nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das bringt nichts.</translation>
    </message>
    <message>
        <source>{card}, waste to {target}</source>
        <extracomment>A move in a list, in as few words as can be. The numbers are columns.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, Ablage auf {target}</translation>
    </message>
    <message>
        <source>{card}, waste to foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, Ablage auf Zielstapel</translation>
    </message>
    <message>
        <source>{card}, foundation to {target}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, Zielstapel auf {target}</translation>
    </message>
    <message>
        <source>{card}, {source} to {target}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, von {source} auf {target}</translation>
    </message>
    <message>
        <source>{card}, {source} to foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, von {source} auf Zielstapel</translation>
    </message>
    <message>
        <source>{move}, turns a card.</source>
        <extracomment>{move} is such as &quot;9 of hearts, 3 to 5&quot;. The same goes for the next three texts.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}, deckt auf.</translation>
    </message>
    <message>
        <source>{move}, empties a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}, leert eine Spalte.</translation>
    </message>
    <message>
        <source>{move}, frees a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}, macht eine Karte frei.</translation>
    </message>
    <message>
        <source>{move}, opens a way.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}, hilft weiter.</translation>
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
        <source>It fits on its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passt auf den Zielstapel.</translation>
    </message>
    <message>
        <source>It fits on columns {numbers}.</source>
        <extracomment>“It” is the card just named. {numbers} is a list, which takes a form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passt auf die Spalten {numbers:and}.</translation>
    </message>
    <message>
        <source>It fits on column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passt auf Spalte {number}.</translation>
    </message>
    <message>
        <source>{key} draws to {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} zieht, bis {card:subject} kommt.</translation>
    </message>
    <message>
        <source>{draw} turns the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{draw} dreht die Ablage um.</translation>
    </message>
    <message>
        <source>A click on the stock turns the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Klick auf den Talon dreht die Ablage um.</translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es) after this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Nach diesem noch ein Durchgang.</numerusform>
            <numerusform>Nach diesem noch %n Durchgänge.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last pass.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das ist der letzte Durchgang.</translation>
    </message>
    <message>
        <source>No passes are left: the waste cannot be turned over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Durchgang mehr: Die Ablage lässt sich nicht umdrehen.</translation>
    </message>
    <message>
        <source>No passes left</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Durchgang mehr</translation>
    </message>
    <message>
        <source>No card to come fits</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine kommende Karte passt</translation>
    </message>
    <message>
        <source>{card} comes only after you turn the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} kommt erst, wenn du die Ablage umdrehst.</translation>
    </message>
    <message>
        <source>{card}: next pass</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}: nächster Durchgang</translation>
    </message>
    <message>
        <source>No card that is left on this pass fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In diesem Durchgang passt keine Karte mehr.</translation>
    </message>
    <message>
        <source>No card fits but {card}, which is on the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nur {card:subject} auf der Ablage passt.</translation>
    </message>
    <message>
        <source>Only {card} fits, on the waste</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nur {card} passt, auf der Ablage</translation>
    </message>
    <message>
        <source>No card that drawing can reach fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine erreichbare Talonkarte passt.</translation>
    </message>
    <message>
        <source>Nothing drawn: {card} is on the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht gezogen: {card:subject} liegt auf der Ablage.</translation>
    </message>
    <message>
        <source>Ask again to draw past it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wiederhole den Befehl, um trotzdem zu ziehen.</translation>
    </message>
    <message>
        <source>{card} fits! Again draws past it</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} passt! Nochmal zieht weiter</translation>
    </message>
    <message>
        <source>Fitting now: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jetzt passend: {cards}.</translation>
    </message>
    <message>
        <source>Within reach: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Erreichbar: {cards}.</translation>
    </message>
    <message>
        <source>next</source>
        <comment>braille</comment>
        <extracomment>Braille: the stock cards that drawing will bring.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>dann</translation>
    </message>
    <message numerus="yes">
        <source>{key} has %n more.</source>
        <extracomment>{key} opens the stock planner, which lists more cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{key} zeigt eine weitere.</numerusform>
            <numerusform>{key} zeigt %n weitere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <extracomment>More cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Und eine weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <comment>braille</comment>
        <extracomment>Braille: how many stock cards have not been seen.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n unbekannt</numerusform>
            <numerusform>%n unbekannt</numerusform>
        </translation>
    </message>
    <message>
        <source>Drawing reaches no more cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Durch Ziehen kommst du an keine weitere Karte.</translation>
    </message>
    <message>
        <source>{card} (fits)</source>
        <extracomment>In a list of stock cards: this one could be played now. The list gives it its form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} (passt)</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Eine Karte noch nicht gesehen.</numerusform>
            <numerusform>%n Karten noch nicht gesehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) that you have not seen yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Einmal ziehen, Karte noch unbekannt.</numerusform>
            <numerusform>%n-mal ziehen, Karten noch unbekannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, on the waste now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, jetzt auf der Ablage.</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) unseen</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%nx ziehen: unbekannt</numerusform>
            <numerusform>%nx ziehen: unbekannt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, in %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card}, einmal ziehen.</numerusform>
            <numerusform>{card}, %n-mal ziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits column {number}.</source>
        <extracomment>In a row of the stock planner, after a card. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passt auf Spalte {number}.</translation>
    </message>
    <message>
        <source>Fits foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passt auf Zielstapel.</translation>
    </message>
    <message>
        <source>Next pass.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nächster Durchgang.</translation>
    </message>
    <message>
        <source>next pass</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nä. Durchg.</translation>
    </message>
    <message>
        <source>Taking it brings {cards} within reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nimmst du die Karte, kommst du an {cards:object_and}.</translation>
    </message>
    <message>
        <source>frees</source>
        <comment>braille</comment>
        <extracomment>Braille: before the cards that come within reach.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>befreit</translation>
    </message>
    <message>
        <source>Taking it brings no other seen card within reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nimmst du die Karte, wird keine weitere bekannte erreichbar.</translation>
    </message>
    <message>
        <source>frees none</source>
        <comment>braille</comment>
        <extracomment>Braille: no card comes within reach.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>befreit nichts</translation>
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
    <message>
        <source>{mode}: not played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: nicht gespielt.</translation>
    </message>
    <message>
        <source>{mode}: not won yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: noch nicht gewonnen.</translation>
    </message>
    <message>
        <source>{mode}: won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: gewonnen.</translation>
    </message>
    <message>
        <source>Next daily deal: {time}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nächstes Tagesspiel: {time}</translation>
    </message>
    <message>
        <source>{mode}: won with hints.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: mit Tipps gewonnen.</translation>
    </message>
    <message>
        <source>{mode}: won with the solver’s help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: mit Hilfe des Lösers gewonnen.</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day&apos;s daily deals, in both modes.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht gespielt.</translation>
    </message>
    <message>
        <source>Today, {date}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Heute, {date}.</translation>
    </message>
    <message>
        <source>T{turn}</source>
        <comment>braille</comment>
        <extracomment>Braille: Turn 1 or Turn 3.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Z{turn}</translation>
    </message>
    <message>
        <source>begun</source>
        <comment>braille</comment>
        <extracomment>Braille: how a daily deal stands, in six letters at most.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>offen</translation>
    </message>
    <message>
        <source>won</source>
        <comment>braille</comment>
        <extracomment>Braille: a day&apos;s deal was won unaided.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>braille</comment>
        <extracomment>Braille: won with hints.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>solver</source>
        <comment>braille</comment>
        <extracomment>Braille: won with the solver&apos;s help.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Löser</translation>
    </message>
    <message>
        <source>today</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>heute</translation>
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
        <source>Daily streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tagesserie</translation>
    </message>
    <message>
        <source>Won this month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Siege im Monat</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %n of {days} won this month.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}: diesen Monat eins von {days} gewonnen.</numerusform>
            <numerusform>{mode}: diesen Monat %n von {days} gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Completed months</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Volle Monate</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %Ln month(s) completed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}: ein voller Monat.</numerusform>
            <numerusform>{mode}: %Ln volle Monate.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>A figure of the records and its value, such as &quot;Best time: 4 minutes&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>In place of a best time or the like, before the first win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>noch nichts</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Siegquote</translation>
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
        <source>Vegas total</source>
        <extracomment>The points of all Vegas games in both modes, added up.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vegas-Summe</translation>
    </message>
    <message>
        <source>Usual time</source>
        <extracomment>The median time of a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Übliche Zeit</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>How many games were played.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>How many games were won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aktuelle Serie</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Best time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Siege mit Hilfe</translation>
    </message>
    <message>
        <source>{mode}, {level}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}, {level}</translation>
    </message>
    <message>
        <source>First-try wins</source>
        <extracomment>The share of games that were won without help, a restart or an earlier attempt.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Siege auf Anhieb</translation>
    </message>
    <message>
        <source>First-try wins on your own will be plotted here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hier erscheinen deine Siege auf Anhieb und ohne Hilfe.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln game(s) from before hints were counted.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Nicht enthalten: ein Spiel aus der Zeit, als Tipps noch nicht gezählt wurden.</numerusform>
            <numerusform>Nicht enthalten: %Ln Spiele aus der Zeit, als Tipps noch nicht gezählt wurden.</numerusform>
        </translation>
    </message>
    <message>
        <source>First-try wins on your own: {last} ({end}).</source>
        <extracomment>{first} and {last} are percentages. {start} and {end} are days, weeks or months.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Siege auf Anhieb, ohne Hilfe: {last} ({end}).</translation>
    </message>
    <message>
        <source>First-try wins on your own: {last} ({end}), as at first ({start}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Siege auf Anhieb, ohne Hilfe: {last} ({end}), wie am Anfang ({start}).</translation>
    </message>
    <message>
        <source>First-try wins on your own went from {first} ({start}) to {last} ({end}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Siege auf Anhieb, ohne Hilfe: anfangs {first} ({start}), zuletzt {last} ({end}).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>ein Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>This plot begins with your next win on your own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Diagramm beginnt mit deinem nächsten Sieg ohne Hilfe.</translation>
    </message>
    <message>
        <source>A win on your own usually takes you {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Für einen Sieg ohne Hilfe brauchst du meist {time}.</translation>
    </message>
    <message>
        <source>{mode}, all games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}, alle Spiele</translation>
    </message>
    <message>
        <source>Other</source>
        <extracomment>In the records, after Easy, Medium and Hard: the games that have no level.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>A calendar&apos;s heading, such as &quot;March 2026&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A Qt date format, with d for the day and MMM for the month&apos;s short name: &quot;4 Mar&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>week of {date}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Woche vom {date}</translation>
    </message>
    <message>
        <source>Day</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Week</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Woche</translation>
    </message>
    <message>
        <source>Month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Year</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jahr</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) or more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>eine Minute oder mehr</numerusform>
            <numerusform>%n Minuten oder mehr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} to %n minute(s)</source>
        <extracomment>A range of winning times.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{start} bis eine Minute</numerusform>
            <numerusform>{start} bis %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Minutes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Only a longer run fits there. It begins with {card}.</source>
        <extracomment>A card was dragged to where only a longer run fits. {card} is the first card of that run.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dorthin passt nur eine längere Folge. Sie beginnt mit {card:dative}.</translation>
    </message>
    <message>
        <source>No card goes here</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hier passt keine Karte</translation>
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
        <source>Kings only</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nur Könige</translation>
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
        <source>Wrong suit</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falsche Farbe</translation>
    </message>
    <message>
        <source>Wrong rank: no card of this run is one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falscher Wert: Keine Karte dieser Folge ist um eins niedriger als {onto:subject}.</translation>
    </message>
    <message>
        <source>Wrong rank: {card} is not one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falscher Wert: {card:subject} ist nicht um eins niedriger als {onto:subject}.</translation>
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
        <source>Wrong rank: {card} on {onto}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falscher Wert: {card} auf {onto}</translation>
    </message>
    <message>
        <source>Wrong colour: {card} on {onto}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falsche Farbe: {card} auf {onto}</translation>
    </message>
    <message>
        <source>Not yet: the foundation needs {card} next.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Noch nicht: Der Zielstapel braucht erst {card:object}.</translation>
    </message>
    <message>
        <source>Foundation needs {card}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zielstapel braucht {card}</translation>
    </message>
    <message>
        <source>{card} is on its foundation already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} liegt schon auf dem Zielstapel.</translation>
    </message>
    <message>
        <source>Already there</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Liegt schon dort</translation>
    </message>
    <message>
        <source>but {move}</source>
        <comment>braille</comment>
        <extracomment>Braille: another move is possible.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>aber {move}</translation>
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
        <source>Pick it up to take it off</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zum Zurückholen aufnehmen</translation>
    </message>
    <message>
        <source>There is no better place for {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Für {card:object} gibt es keinen besseren Platz.</translation>
    </message>
    <message>
        <source>No place for {card}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Platz für {card}</translation>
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
        <source>%Ln minute(s) {seconds}</source>
        <extracomment>A length of time, such as &quot;6 minutes 12 seconds&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>eine Minute {seconds}</numerusform>
            <numerusform>%Ln Minuten {seconds}</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>rules</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>deal {number}, {mode}</source>
        <extracomment>Follows &quot;Klondike Qt, &quot; in a copied line.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spiel {number}, {mode}</translation>
    </message>
    <message>
        <source>daily deal of {date}, {mode}</source>
        <extracomment>Follows &quot;Klondike Qt, &quot; in a copied line. The date is written as 2026-03-01.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tagesspiel vom {date}, {mode}</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <extracomment>The mode in which one card is drawn at a time, or three.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehe {turn}</translation>
    </message>
    <message>
        <source>Vegas</source>
        <extracomment>A set of rules, with a score in points.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A set of rules: any card may start a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Locker</translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won with help in %Ln move(s), {time}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}: mit Hilfe gewonnen in einem Zug, {time}</numerusform>
            <numerusform>{deal}: mit Hilfe gewonnen in %Ln Zügen, {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won with {hints} in %Ln move(s), {time}</source>
        <extracomment>{hints} is such as &quot;3 hints&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}: gewonnen in einem Zug, {time}, {hints}</numerusform>
            <numerusform>{deal}: gewonnen in %Ln Zügen, {time}, {hints}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won in %Ln move(s), {time}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}: gewonnen in einem Zug, {time}</numerusform>
            <numerusform>{deal}: gewonnen in %Ln Zügen, {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>ein Tipp</numerusform>
            <numerusform>%Ln Tipps</numerusform>
        </translation>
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
        <extracomment>A button: the step before.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voriger</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>This is the start of the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das ist der Anfang des Spiels.</translation>
    </message>
    <message>
        <source>This is the game’s last move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das ist der letzte Zug des Spiels.</translation>
    </message>
    <message>
        <source>This game has no better play to show.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>In diesem Spiel gibt es keinen besseren Zug zu zeigen.</translation>
    </message>
    <message>
        <source>The face-down cards show only once a game is won or lost.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die verdeckten Karten werden erst gezeigt, wenn das Spiel gewonnen oder verloren ist.</translation>
    </message>
    <message>
        <source>{key} shows that play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} führt es vor.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Move before</source>
        <extracomment>A button in a review: goes to the previous move. “Move” is a noun.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>In a review: go to the puzzles of its lesson. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Face-down cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verdeckte Karten</translation>
    </message>
    <message>
        <source>Next move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>The solution, from the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Lösung, von Anfang an.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the tutorial, practice or a review.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>That move lost the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieser Zug hat den Sieg gekostet.</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rückblick auf das Spiel</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurück zu meinem Spiel</translation>
    </message>
    <message>
        <source>Go back to where I could still win</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurück zur letzten Gewinnchance</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: the same deal from its start.</extracomment>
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
        <source>C&amp;hoose a new game…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neues Spiel &amp;wählen…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neu &amp;starten</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Frühere Spiele</translation>
    </message>
    <message>
        <source>Turn 1 or Turn 3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehe 1 oder Ziehe 3</translation>
    </message>
    <message>
        <source>Numbered deals and files</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spielnummern und Dateien</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Zurück zum vorigen Spiel</translation>
    </message>
    <message>
        <source>Back to m&amp;y game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurück zu &amp;meinem Spiel</translation>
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
        <source>Sharing a ga&amp;me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spiel te&amp;ilen</translation>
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
        <source>Pau&amp;se</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Copy this deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Spiel &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste a deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spiel &amp;einfügen</translation>
    </message>
    <message>
        <source>No clock runs here, so there is nothing to pause.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hier läuft keine Uhr, also gibt es nichts zu pausieren.</translation>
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
        <source>Draw until one &amp;fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehen, bis eine &amp;passt</translation>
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
        <source>Several moves at once</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mehrere Züge auf einmal</translation>
    </message>
    <message>
        <source>&amp;Send up safe cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Sichere Karten auf die Zielstapel</translation>
    </message>
    <message>
        <source>Planning</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Planen</translation>
    </message>
    <message>
        <source>&amp;List of moves…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Liste der Züge…</translation>
    </message>
    <message>
        <source>Stock &amp;planner…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>T&amp;alonplaner…</translation>
    </message>
    <message>
        <source>Help from the solver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hilfe vom Löser</translation>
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
        <translation>Zurück zur letzte&amp;n Gewinnchance</translation>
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
        <translation>&amp;Wohin diese Karte passt</translation>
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
        <source>Cards in words</source>
        <extracomment>A group of commands that say or list cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karten ansagen</translation>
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
        <source>&amp;How do you play?…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>W&amp;ie spielst du?…</translation>
    </message>
    <message>
        <source>Car&amp;ds and table…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karten und &amp;Tisch…</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>A noun: a group of commands.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zoom</translation>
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
        <source>Text &amp;size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sch&amp;riftgröße</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>My own &amp;colours…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Eigene Farben…</translation>
    </message>
    <message>
        <source>Parts of the window</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Teile des Fensters</translation>
    </message>
    <message>
        <source>Column &amp;numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spalten&amp;nummern</translation>
    </message>
    <message>
        <source>Toolba&amp;r</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Werkzeugleiste</translation>
    </message>
    <message>
        <source>Built-in &amp;voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eingebaute &amp;Stimme</translation>
    </message>
    <message>
        <source>Text at {percent}%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schrift auf {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Your own colours stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Deine eigenen Farben bleiben.</translation>
    </message>
    <message>
        <source>Column numbers on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spaltennummern an.</translation>
    </message>
    <message>
        <source>Column numbers off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spaltennummern aus.</translation>
    </message>
    <message>
        <source>Toolbar on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Werkzeugleiste an.</translation>
    </message>
    <message>
        <source>Toolbar off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Werkzeugleiste aus.</translation>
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
        <source>&amp;Find a command…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Say what &amp;keys do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Tasten erklären</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Einführung</translation>
    </message>
    <message>
        <source>&amp;Lesson on planning</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Lektion zum Planen</translation>
    </message>
    <message>
        <source>Steps of the tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schritte der Einführung</translation>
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
        <extracomment>A command that moves the focus.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte weiter oben</translation>
    </message>
    <message>
        <source>Card below</source>
        <extracomment>A command that moves the focus.</extracomment>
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
        <source>What can be done with this card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Was mit dieser Karte möglich ist</translation>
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
        <source>The command line cannot be used: {detail}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Befehlszeile ist nicht verwendbar: {detail}</translation>
    </message>
    <message>
        <source>The game is running already, but does not answer. Close it and try again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Spiel läuft schon, antwortet aber nicht. Schließe es und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Klondike Qt could not start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klondike Qt konnte nicht starten</translation>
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
        <source>Search</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Help text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hilfetext</translation>
    </message>
    <message>
        <source>H and Shift+H go from heading to heading. {key} searches, and F3 again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>H und Umschalt+H springen von Überschrift zu Überschrift. {key} sucht, F3 sucht weiter.</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>{title}, heading</source>
        <extracomment>Spoken for a heading in the help.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{title}, Überschrift</translation>
    </message>
    <message>
        <source>There is no further heading.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt keine weitere Überschrift.</translation>
    </message>
    <message>
        <source>Type what to search for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gib ein, wonach du suchst.</translation>
    </message>
    <message>
        <source>“{text}” is not in the help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„{text}“ steht nicht in der Hilfe.</translation>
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
        <source>&amp;Copy a report</source>
        <extracomment>A button. It copies details that help to find a fault.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Bericht kopieren</translation>
    </message>
    <message>
        <source>Copied the version, the system and the last messages. Nothing was sent.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Version, System und die letzten Meldungen wurden kopiert. Gesendet wurde nichts.</translation>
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
        <source>Type a name, or what you want to do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gib einen Namen ein oder was du tun willst</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Befehle und ihre Tasten</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Befehl passt.</translation>
    </message>
    <message>
        <source>{command}. {place} of {count}.</source>
        <extracomment>A command with its keys, and its place among those that were found.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{command}. {place} von {count}.</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Ausführen</translation>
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
        <source>No screen reader was found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es wurde kein Screenreader gefunden.</translation>
    </message>
    <message>
        <source>Screen reader: {name}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Screenreader: {name}</translation>
    </message>
    <message>
        <source>A screen reader is running.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Screenreader läuft.</translation>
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
        <source>Show</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sinnvolle Züge</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Stock planner</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Talonplaner</translation>
    </message>
    <message>
        <source>Choose a new game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neues Spiel wählen</translation>
    </message>
    <message>
        <source>Today’s daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Heutiges Tagesspiel</translation>
    </message>
    <message>
        <source>Empty for any deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leer: beliebiges Spiel</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Today’s daily deal in {state}</source>
        <extracomment>{state} is such as “Turn 1: not played”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Heutiges Tagesspiel, {state}</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Letzte Spiele</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the preferences: the appearance.</extracomment>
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
        <extracomment>A page of the preferences: mouse, keys and switches.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bedienung</translation>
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
        <source>Giant print</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Riesendruck</translation>
    </message>
    <message>
        <source>Traditional</source>
        <extracomment>A kind of card face.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Traditionell</translation>
    </message>
    <message>
        <source>Blue compass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Blauer Kompass</translation>
    </message>
    <message>
        <source>Red vines</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rote Ranken</translation>
    </message>
    <message>
        <source>Green fans</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Grüne Fächer</translation>
    </message>
    <message>
        <source>Purple sky</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lila Himmel</translation>
    </message>
    <message>
        <source>White</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Cream</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Creme</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Light green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hellgrün</translation>
    </message>
    <message>
        <source>Light blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hellblau</translation>
    </message>
    <message>
        <source>Light grey</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hellgrau</translation>
    </message>
    <message>
        <source>Pink</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Orange</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Dark red</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dunkelrot</translation>
    </message>
    <message>
        <source>Dark green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dunkelgrün</translation>
    </message>
    <message>
        <source>Brown</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Purple</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dunkelgrau</translation>
    </message>
    <message>
        <source>Dark blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dunkelblau</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>By the window’s shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach Fensterform</translation>
    </message>
    <message>
        <source>Wide</source>
        <extracomment>A layout of the board.</extracomment>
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
        <extracomment>A speed of animation.</extracomment>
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
        <source>Bold</source>
        <comment>marks</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kräftig</translation>
    </message>
    <message>
        <source>Quiet</source>
        <comment>marks</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dezent</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>toolbar and menus</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>Simple</source>
        <comment>toolbar and menus</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Einfach</translation>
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
        <source>Cards and table</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karten und Tisch</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rückseite</translation>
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
        <source>Green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Wood</source>
        <extracomment>A surface for the table.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Stock on the right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Talon rechts</translation>
    </message>
    <message>
        <source>Show the column numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spaltennummern anzeigen</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Werkzeugleiste anzeigen</translation>
    </message>
    <message>
        <source>Animation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beliebig gemischt</translation>
    </message>
    <message>
        <source>Any level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jede Stufe</translation>
    </message>
    <message>
        <source>You draw one card at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du ziehst die Karten einzeln.</translation>
    </message>
    <message>
        <source>You draw three at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du ziehst drei auf einmal.</translation>
    </message>
    <message>
        <source>Plain play often wins.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Oft ohne Planung zu gewinnen.</translation>
    </message>
    <message>
        <source>It can be won, with some care.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit etwas Sorgfalt zu gewinnen.</translation>
    </message>
    <message>
        <source>It can be won, but plain play seldom does.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lösbar, aber selten ohne Planung.</translation>
    </message>
    <message>
        <source>It can be won, and may be of any level.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lösbar, die Stufe ist beliebig.</translation>
    </message>
    <message>
        <source>It may be impossible to win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vielleicht nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Only a king starts a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nur ein König eröffnet eine Spalte.</translation>
    </message>
    <message>
        <source>You play for points, with few passes through the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du spielst um Punkte, mit wenigen Durchgängen.</translation>
    </message>
    <message>
        <source>Any card can start a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jede Karte kann eine Spalte eröffnen.</translation>
    </message>
    <message>
        <source>{mode}: not played</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: nicht gespielt</translation>
    </message>
    <message>
        <source>{mode}: not won yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: noch nicht gewonnen</translation>
    </message>
    <message>
        <source>{mode}: won</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: gewonnen</translation>
    </message>
    <message>
        <source>{mode}: won with help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: mit Hilfe gewonnen</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the preferences: speech and sounds.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hören</translation>
    </message>
    <message>
        <source>Choose the sounds…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Töne wählen…</translation>
    </message>
    <message>
        <source>Basics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Allgemein</translation>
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
        <source>Warn me when a move loses the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Warnen, wenn ein Zug den Sieg kostet</translation>
    </message>
    <message>
        <source>Mention the daily deal at the start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Beim Start an das Tagesspiel erinnern</translation>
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
        <source>None</source>
        <comment>switches</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>One switch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Taster</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zwei Taster</translation>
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
        <source>Play with switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit Tastern spielen</translation>
    </message>
    <message>
        <source>Seconds for each offer, with one switch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sekunden je Angebot, mit einem Taster</translation>
    </message>
    <message>
        <source>Speech</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ansagen</translation>
    </message>
    <message>
        <source>Brief</source>
        <extracomment>How much is spoken.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Full</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausführlich</translation>
    </message>
    <message>
        <source>Cards and table…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karten und Tisch…</translation>
    </message>
    <message>
        <source>Marks on the cards</source>
        <extracomment>How a picked-up card, its destinations and a hint are shown.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Toolbar and menus</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Werkzeugleiste und Menüs</translation>
    </message>
    <message>
        <source>Order of the offers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Reihenfolge der Angebote</translation>
    </message>
    <message>
        <source>Read out the top cards of a new game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Oberste Karten eines neuen Spiels ansagen</translation>
    </message>
    <message>
        <source>Say where a drawn card fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ansagen, wohin eine gezogene Karte passt</translation>
    </message>
    <message>
        <source>Say the useful moves after each move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach jedem Zug die sinnvollen Züge ansagen</translation>
    </message>
    <message>
        <source>Braille style, for 40 cells</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Braille-Stil, für 40 Zeichen</translation>
    </message>
    <message>
        <source>Short card names, such as 9H</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kurze Kartennamen wie 9H</translation>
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
        <extracomment>The name of a row of tabs.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Deal by number</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spiel nach Nummer</translation>
    </message>
    <message>
        <source>Copied: {text}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kopiert: {text}.</translation>
    </message>
    <message>
        <source>Copied this game’s starting position.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Anfangsstellung dieses Spiels kopiert.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a deal first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt keinen Text zum Einfügen. Kopiere zuerst ein Spiel.</translation>
    </message>
    <message>
        <source>The daily deal of {date} has not come yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Tagesspiel vom {date} gibt es noch nicht.</translation>
    </message>
    <message>
        <source>pasted</source>
        <comment>name of a position</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>eingefügt</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number from 1 to {last}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„{text}“ ist keine ganze Zahl von 1 bis {last}.</translation>
    </message>
    <message>
        <source>The copied text names no deal. You can paste a line copied from this game, a deal number, or a position from: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der kopierte Text nennt kein Spiel. Einfügen kannst du eine aus diesem Spiel kopierte Zeile, eine Spielnummer oder eine Stellung aus: {formats}.</translation>
    </message>
    <message>
        <source>The copied position could not be read. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die kopierte Stellung konnte nicht gelesen werden. {cause}</translation>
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
        <source>Find</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Cards to find, such as {short}, {long}, red 9, kings or hearts</source>
        <extracomment>&quot;red 9&quot;, &quot;kings&quot; and &quot;hearts&quot; are things to type, so use words that Find knows.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gesuchte Karten, etwa {short}, {long}, rote 9, Könige oder Herz</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>„{text}“ ist keine Karte.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Positions (*.json *.jsonl *.txt)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stellungen (*.json *.jsonl *.txt)</translation>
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
        <extracomment>The player&apos;s statistics.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Reset &amp;total…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Summe auf 0…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>By level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach Stufe</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Siegzeiten</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Set the Vegas total to 0? The other records stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Vegas-Summe auf 0 setzen? Die übrige Statistik bleibt.</translation>
    </message>
    <message>
        <source>Export records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Statistik exportieren</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tabellen (*.csv)</translation>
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
        <source>Previous month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Heute</translation>
    </message>
    <message>
        <source>Play {mode}</source>
        <extracomment>A button that starts the chosen day’s deal in a mode, such as &quot;Turn 1&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode} spielen</translation>
    </message>
    <message>
        <source>{month}, {mode}</source>
        <extracomment>The calendar&apos;s heading, such as &quot;March 2026, Turn 1&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{month}, {mode}</translation>
    </message>
    <message>
        <source>{month}, completed</source>
        <extracomment>A month of the calendar in which every daily deal of the mode was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{month}, voller Monat</translation>
    </message>
    <message>
        <source>There are no earlier daily deals.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gibt keine früheren Tagesspiele.</translation>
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
        <source>Comma</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Full stop</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Minus</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Equals</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gleich</translation>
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
        <source>{key} leaves it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} beendet es.</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vollbild.</translation>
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
        <extracomment>The name of the solver&apos;s progress bar.</extracomment>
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
        <extracomment>A button that puts a long message away.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Repeat the result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ergebnis wiederholen</translation>
    </message>
    <message>
        <source>Winning move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gewinnzug</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button or choice that shows the rest.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Draw until one fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehen, bis eine passt.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Every possible move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle möglichen Züge</translation>
    </message>
    <message>
        <source>Read the board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spielfeld vorlesen</translation>
    </message>
    <message>
        <source>Read the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Talon vorlesen</translation>
    </message>
    <message>
        <source>Ask the solver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Den Löser fragen</translation>
    </message>
    <message>
        <source>Another game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Anderes Spiel</translation>
    </message>
    <message>
        <source>Change the scan</source>
        <extracomment>The scan is the offering of choices in turn, for a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tempo und Reihenfolge</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Programm beenden</translation>
    </message>
    <message>
        <source>Choose the mode and level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Modus und Stufe wählen</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Practise with puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit Aufgaben üben</translation>
    </message>
    <message>
        <source>Back to the game before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurück zum vorigen Spiel</translation>
    </message>
    <message>
        <source>Really close? No, go on playing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wirklich beenden? Nein, weiterspielen.</translation>
    </message>
    <message>
        <source>Yes, close. My game is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ja, beenden. Mein Spiel bleibt erhalten.</translation>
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
        <source>Draw to fit</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bis es passt</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zu Ende</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Choose</source>
        <comment>toolbar</comment>
        <extracomment>Opens the dialog &quot;Choose a new game&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kalender</translation>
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
    <message>
        <source>c{number}</source>
        <comment>braille</comment>
        <extracomment>Braille: a column, in one letter.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>s{number}</translation>
    </message>
    <message>
        <source>f{number}</source>
        <comment>braille</comment>
        <extracomment>Braille: a foundation, in one letter.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>z{number}</translation>
    </message>
    <message>
        <source>st</source>
        <comment>braille</comment>
        <extracomment>Braille: the stock and the waste, in two letters at most.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ta</translation>
    </message>
    <message>
        <source>w</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ab</translation>
    </message>
    <message>
        <source>{count}dn</source>
        <comment>braille</comment>
        <extracomment>Braille: how many cards lie face down, as short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{count}v</translation>
    </message>
    <message>
        <source>{card} in {count}d</source>
        <comment>braille</comment>
        <extracomment>Braille: a stock card is so many draws away. &quot;d&quot; stands for draws.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} in {count}x</translation>
    </message>
    <message>
        <source>draw</source>
        <comment>braille</comment>
        <extracomment>Braille: the advice to draw from the stock.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ziehen</translation>
    </message>
    <message>
        <source>held</source>
        <comment>braille</comment>
        <extracomment>Braille: the card is picked up, or the picked-up card fits here. A short word each.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hand</translation>
    </message>
    <message>
        <source>fits</source>
        <comment>braille</comment>
        <extracomment>Braille: the card can be played.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>passt</translation>
    </message>
    <message>
        <source>Not won</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht gewonnen</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Won with hints</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit Tipps gewonnen</translation>
    </message>
    <message>
        <source>Won with help from the solver</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit Hilfe des Lösers gewonnen</translation>
    </message>
    <message>
        <source>In play</source>
        <extracomment>The result of the game that is on the table.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>Turn 1 or Turn 3.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Rules</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spielnummer</translation>
    </message>
    <message>
        <source>Position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>Columns of a spreadsheet. &quot;Counted&quot; is whether the game counts towards the win rate.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Counted</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gewertet</translation>
    </message>
    <message>
        <source>No</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zug {number} hat den Sieg gekostet: {move}</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Spiel war nie zu gewinnen.</translation>
    </message>
    <message>
        <source>{undo} takes it back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{undo} nimmt ihn zurück.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Spiel ist nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>{rewind} goes back to where you could still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{rewind} geht dorthin zurück, wo du noch gewinnen konntest.</translation>
    </message>
    <message>
        <source>No move has lost this game: it can still be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kein Zug hat den Sieg gekostet: Das Spiel ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>After “Try again”, “Hint” leads to the win.</source>
        <extracomment>“Try again” and “Hint” are the names of buttons.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach „Neu versuchen“ führt dich „Tipp“ zum Sieg.</translation>
    </message>
    <message>
        <source>This deal could never be won, so no move of yours lost it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Spiel war nie zu gewinnen, es lag also an keinem deiner Züge.</translation>
    </message>
    <message>
        <source>The solver could not decide whether a move lost this game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Löser konnte nicht klären, ob ein Zug den Sieg gekostet hat.</translation>
    </message>
    <message>
        <source>It was a mistake.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das war ein Fehler.</translation>
    </message>
    <message>
        <source>This time, that would have lost too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diesmal hättest du auch damit verloren.</translation>
    </message>
    <message>
        <source>It was bad luck.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das war Pech.</translation>
    </message>
    <message>
        <source>It was bad luck: the hint gives that move too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das war Pech: Auch der Tipp empfiehlt diesen Zug.</translation>
    </message>
    <message>
        <source>It is unclear whether that was a mistake or bad luck.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ob das ein Fehler oder Pech war, ist unklar.</translation>
    </message>
    <message>
        <source>The hint gives that move too, so you are not to blame.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auch der Tipp empfiehlt diesen Zug, dich trifft also keine Schuld.</translation>
    </message>
    <message>
        <source>A play that would have kept the win begins: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Weg zum Sieg hätte so begonnen: {move}</translation>
    </message>
    <message numerus="yes">
        <source>You won this game in %n move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Du hast dieses Spiel in einem Zug gewonnen.</numerusform>
            <numerusform>Du hast dieses Spiel in %n Zügen gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hint needs %n move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Mit den Tipps braucht man einen Zug.</numerusform>
            <numerusform>Mit den Tipps braucht man %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hint does not win it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit den Tipps allein gewinnt man es nicht.</translation>
    </message>
    <message>
        <source>Move {number} was your riskiest: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zug {number} war dein riskantester: {move}</translation>
    </message>
    <message>
        <source>The better play: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Besser wäre: {move}</translation>
    </message>
    <message>
        <source>The better play begins: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der bessere Weg beginnt so: {move}</translation>
    </message>
    <message>
        <source>No card was unknown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle Karten waren bekannt.</translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, and as many after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Mischt man die verdeckten Karten neu, ist nach deinem Zug etwa eines von 10 Spielen zu gewinnen, nach der besten Alternative ebenso.</numerusform>
            <numerusform>Mischt man die verdeckten Karten neu, sind nach deinem Zug etwa %n von 10 Spielen zu gewinnen, nach der besten Alternative ebenso viele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, compared with {best} in 10 after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Mischt man die verdeckten Karten neu, ist nach deinem Zug etwa eines von 10 Spielen zu gewinnen, nach der besten Alternative {best}.</numerusform>
            <numerusform>Mischt man die verdeckten Karten neu, sind nach deinem Zug etwa %n von 10 Spielen zu gewinnen, nach der besten Alternative {best}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, hardly any deal can be won after your move, compared with about %n deal(s) in 10 after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Mischt man die verdeckten Karten neu, ist nach deinem Zug kaum ein Spiel zu gewinnen, nach der besten Alternative etwa eines von 10.</numerusform>
            <numerusform>Mischt man die verdeckten Karten neu, ist nach deinem Zug kaum ein Spiel zu gewinnen, nach der besten Alternative etwa %n von 10.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your move blocked {onto}, so {card} had nowhere to go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach deinem Zug war {onto:subject} nicht mehr frei, und {card:subject} passte nirgends mehr.</translation>
    </message>
    <message>
        <source>Your move took the empty column from {card}, which then had nowhere to go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach deinem Zug war die leere Spalte besetzt, und {card:subject} passte nirgends mehr.</translation>
    </message>
    <message>
        <source>After your move, {card} could never be played from the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach deinem Zug ließ sich {card:subject} nie mehr aus dem Talon spielen.</translation>
    </message>
    <message>
        <source>After your move, {card} could never leave its column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach deinem Zug konnte {card:subject} die Spalte nie mehr verlassen.</translation>
    </message>
    <message>
        <source>It could be won at the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Am Anfang war das Spiel zu gewinnen.</translation>
    </message>
    <message>
        <source>It could still be won after move {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach Zug {number} war das Spiel noch zu gewinnen.</translation>
    </message>
    <message>
        <source>It could not be won after move {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach Zug {number} war das Spiel nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>{onto} was needed for {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{onto:subject} wurde für {card:object} gebraucht.</translation>
    </message>
    <message>
        <source>Can be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lösbar.</translation>
    </message>
    <message>
        <source>Cannot be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht lösbar.</translation>
    </message>
    <message>
        <source>Not decided.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ungeklärt.</translation>
    </message>
    <message>
        <source>Review, at the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rückblick, am Anfang.</translation>
    </message>
    <message>
        <source>Review, after move {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rückblick, nach Zug {number} von {count}.</translation>
    </message>
    <message>
        <source>That was your riskiest move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das war dein riskantester Zug.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Anfang.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zug {number}: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Moves {first} to {last}: %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Züge {first} bis {last}: einmal gezogen.</numerusform>
            <numerusform>Züge {first} bis {last}: %n-mal gezogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The better play, step {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der bessere Weg, Schritt {number} von {count}.</translation>
    </message>
    <message>
        <source>The play that keeps the win, step {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Weg zum Sieg, Schritt {number} von {count}.</translation>
    </message>
    <message>
        <source>Going on returns to the moves that you played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Danach geht es zurück zu deinen eigenen Zügen.</translation>
    </message>
    <message>
        <source>The face-down cards are hidden again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Karten sind wieder verdeckt.</translation>
    </message>
    <message>
        <source>The face-down cards, in the order in which they turn up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die verdeckten Karten, in der Reihenfolge des Aufdeckens.</translation>
    </message>
    <message>
        <source>No card is face down here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hier ist keine Karte verdeckt.</translation>
    </message>
    <message>
        <source>This deal counts as helped from now on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Spiel gilt ab jetzt als mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>{step_back} and {step_forward} step through the game, {move_list} lists its moves, {try_again} tries again from here, and {review} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit {step_back} und {step_forward} gehst du das Spiel durch, {move_list} listet die Züge auf, mit {try_again} versuchst du es ab hier neu, und {review} beendet den Rückblick.</translation>
    </message>
    <message>
        <source>{try_again} plays on from here, and {review} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit {try_again} spielst du ab hier weiter, und {review} beendet den Rückblick.</translation>
    </message>
    <message>
        <source>“Try again” plays on from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit „Neu versuchen“ spielst du ab hier weiter.</translation>
    </message>
    <message>
        <source>This is a review.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du bist im Rückblick.</translation>
    </message>
    <message numerus="yes">
        <source>Your game again, after %n move(s). Play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Du bist wieder im Spiel, nach einem Zug.</numerusform>
            <numerusform>Du bist wieder im Spiel, nach %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game again, from the start. Play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du bist wieder im Spiel, ganz am Anfang.</translation>
    </message>
    <message>
        <source>Playing with switches is off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Taster sind abgeschaltet.</translation>
    </message>
    <message>
        <source>One switch: moves are offered in turn, and a press takes one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Taster: Die Züge werden der Reihe nach angeboten, ein Druck wählt einen.</translation>
    </message>
    <message>
        <source>Two switches: one goes to the next offer, and the other takes it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zwei Taster: Einer geht zum nächsten Angebot, der andere wählt es.</translation>
    </message>
    <message>
        <source>From left to right</source>
        <extracomment>The order in which moves are offered to a player with a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Von links nach rechts</translation>
    </message>
    <message>
        <source>Guided: the best move first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Geführt: bester Zug zuerst</translation>
    </message>
    <message>
        <source>The hint’s move is now offered first. A win counts as one with hints.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Tipp wird jetzt zuerst angeboten. Ein Sieg zählt dann als Sieg mit Tipps.</translation>
    </message>
    <message>
        <source>The moves are now offered from left to right.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Züge werden jetzt von links nach rechts angeboten.</translation>
    </message>
    <message>
        <source>Undo the restart.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Den Neustart zurücknehmen.</translation>
    </message>
    <message>
        <source>Undo going back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Den Rücksprung zurücknehmen.</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Das Ziehen zurücknehmen.</numerusform>
            <numerusform>%n-mal Ziehen zurücknehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the draw.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Ziehen zurücknehmen.</translation>
    </message>
    <message>
        <source>Undo: {move}</source>
        <extracomment>An offer to take a move back, such as &quot;Undo: 8 of spades from column 7 to column 1.&quot;</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zurücknehmen: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s), to {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Einmal ziehen, bis {card:subject} kommt.</numerusform>
            <numerusform>%n-mal ziehen, bis {card:subject} kommt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s) to reach a playable card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Einmal ziehen, bis eine spielbare Karte kommt.</numerusform>
            <numerusform>%n-mal ziehen, bis eine spielbare Karte kommt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slower: %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Langsamer: eine Sekunde je Angebot.</numerusform>
            <numerusform>Langsamer: %n Sekunden je Angebot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Faster: %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Schneller: eine Sekunde je Angebot.</numerusform>
            <numerusform>Schneller: %n Sekunden je Angebot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stay at %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Bei einer Sekunde je Angebot bleiben.</numerusform>
            <numerusform>Bei %n Sekunden je Angebot bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A press closes the open dialog or menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Druck schließt den offenen Dialog oder das Menü.</translation>
    </message>
    <message>
        <source>The scan is resting. Press the switch to go on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Angebote ruhen. Drücke den Taster, um weiterzumachen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>ein Sieg in Serie</numerusform>
            <numerusform>%Ln Siege in Serie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a daily streak of %Ln day(s)</source>
        <extracomment>A clause in a list after a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>eine Tagesserie von einem Tag</numerusform>
            <numerusform>eine Tagesserie von %Ln Tagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your bests are %Ln move(s) and {time}</source>
        <extracomment>A clause in a list after a win. {time} is such as “6 minutes 12 seconds”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>deine Rekorde sind ein Zug und {time}</numerusform>
            <numerusform>deine Rekorde sind %Ln Züge und {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you usually need %Ln move(s) and {time}</source>
        <extracomment>A clause in a list after a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>meist brauchst du einen Zug und {time}</numerusform>
            <numerusform>meist brauchst du %Ln Züge und {time}</numerusform>
        </translation>
    </message>
    <message>
        <source>with the solver’s help, which sets no record</source>
        <extracomment>How the game was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>mit Hilfe des Lösers, daher kein Rekord</translation>
    </message>
    <message numerus="yes">
        <source>Won, solver: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Sieg, Löser: %n Zug {time}</numerusform>
            <numerusform>Sieg, Löser: %n Züge {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, {hints}: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12, and {hints} such as &quot;2 hints&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Sieg, {hints}: %n Zug {time}</numerusform>
            <numerusform>Sieg, {hints}: %n Züge {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, own: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Sieg, allein: %n Zug {time}</numerusform>
            <numerusform>Sieg, allein: %n Züge {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest {value}</source>
        <extracomment>The longest streak of wins.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Längste {value}</translation>
    </message>
    <message>
        <source>Daily streak {value}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tagesserie {value}</translation>
    </message>
    <message>
        <source>from a position, which counts for nothing</source>
        <extracomment>How the game was won: it began from a file.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vorgegebene Stellung, daher nicht gewertet</translation>
    </message>
    <message numerus="yes">
        <source>with %Ln hint(s), which sets no record</source>
        <extracomment>How the game was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>mit einem Tipp, daher kein Rekord</numerusform>
            <numerusform>mit %Ln Tipps, daher kein Rekord</numerusform>
        </translation>
    </message>
    <message>
        <source>on your own: new records for time and moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ohne Hilfe: neue Rekorde bei Zeit und Zügen</translation>
    </message>
    <message>
        <source>on your own: a new record for time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ohne Hilfe: eine neue Bestzeit</translation>
    </message>
    <message>
        <source>on your own: a new record for moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ohne Hilfe: ein neuer Rekord bei den Zügen</translation>
    </message>
    <message>
        <source>on your own</source>
        <extracomment>How the game was won. It follows “You won in 90 moves and 5 minutes!”, and is capitalised.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ohne Hilfe</translation>
    </message>
    <message>
        <source>Only a deal’s first win counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bei jedem Spiel zählt nur der erste Sieg.</translation>
    </message>
    <message>
        <source>A win after its day adds no day to the streak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein nachgeholter Sieg verlängert die Tagesserie nicht.</translation>
    </message>
    <message>
        <source>Not counted</source>
        <comment>braille</comment>
        <extracomment>Braille: this win is not added to the records.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nicht gewertet</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long a game took.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Siege in Serie</translation>
    </message>
    <message>
        <source>Old best {value}</source>
        <extracomment>The record before this win: a time or a number of moves.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alter Rekord {value}</translation>
    </message>
    <message>
        <source>Best {value}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rekord {value}</translation>
    </message>
    <message>
        <source>Usual {value}</source>
        <extracomment>The median: a time or a number of moves.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Üblich {value}</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>&amp;Review this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Rückblick auf das Spiel</translation>
    </message>
    <message>
        <source>Move &amp;before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Voriger Zug</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Nächster Zug</translation>
    </message>
    <message>
        <source>The move that &amp;lost the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Zug, der den &amp;Sieg gekostet hat</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vor&amp;führen</translation>
    </message>
    <message>
        <source>Show the &amp;face-down cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verdeckte &amp;Karten zeigen</translation>
    </message>
    <message>
        <source>&amp;Try again from here</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Ab hier neu versuchen</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>In practice: play the puzzle&apos;s solution on the board. As short as can be.
----------
In a review: play the better line on the board. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back over a game.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>On the button &quot;Copy result&quot;, once it was pressed.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>setup</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>By ear</source>
        <extracomment>A way to play: with a screen reader or the built-in voice.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach Gehör</translation>
    </message>
    <message>
        <source>Braille</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Braille</translation>
    </message>
    <message>
        <source>Traditional cards on a green table.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Traditionelle Karten auf grünem Tisch.</translation>
    </message>
    <message>
        <source>Large ranks and suits, and bold marks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Große Werte und Symbole, kräftige Markierungen.</translation>
    </message>
    <message>
        <source>The largest ranks and suits, and larger text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die größten Werte und Symbole, größere Schrift.</translation>
    </message>
    <message>
        <source>Giant print on dark cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Riesendruck auf dunklen Karten.</translation>
    </message>
    <message>
        <source>Giant print in two colours, and the largest text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Riesendruck in zwei Farben, die größte Schrift.</translation>
    </message>
    <message>
        <source>Speech and sounds, with or without a screen reader.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sprache und Töne, mit oder ohne Screenreader.</translation>
    </message>
    <message>
        <source>Short lines, for a display of 40 cells.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kurze Texte, für eine Zeile mit 40 Zeichen.</translation>
    </message>
    <message>
        <source>Moves are offered in turn, and a press takes one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Züge werden nacheinander angeboten, ein Druck wählt.</translation>
    </message>
    <message>
        <source>{look}. You can change this in the View menu.</source>
        <extracomment>{look} is the name of a setup, such as “Large print”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{look}. Du kannst das im Menü „Ansicht“ ändern.</translation>
    </message>
    <message>
        <source>{look}. Switches stay on until they are turned off in the Preferences.</source>
        <extracomment>{look} is the name of a setup. The switches are those that a player presses.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{look}. Die Taster bleiben an, bis du sie in den Einstellungen abschaltest.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the felt</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>their colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Red suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rote Symbole</translation>
    </message>
    <message>
        <source>Black suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schwarze Symbole</translation>
    </message>
    <message>
        <source>Red suits have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rote Symbole haben nur einen Kontrast von {ratio} zu 1.</translation>
    </message>
    <message>
        <source>Black suits have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schwarze Symbole haben nur einen Kontrast von {ratio} zu 1.</translation>
    </message>
    <message>
        <source>Cards on the table have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karten auf dem Tisch haben nur einen Kontrast von {ratio} zu 1.</translation>
    </message>
    <message>
        <source>The contrast is good.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der Kontrast ist gut.</translation>
    </message>
    <message>
        <source>Warning: a contrast below 7 to 1 is hard to see.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Achtung: Ein Kontrast unter 7 zu 1 ist schwer zu sehen.</translation>
    </message>
    <message>
        <source>My own colours</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eigene Farben</translation>
    </message>
    <message>
        <source>Use the &amp;theme’s colours</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Farben des &amp;Designs</translation>
    </message>
    <message>
        <source>As the theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wie im Design</translation>
    </message>
    <message>
        <source>The theme’s colours are back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Es gelten wieder die Farben des Designs.</translation>
    </message>
    <message>
        <source>A card reaches a foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte kommt auf Zielstapel</translation>
    </message>
    <message>
        <source>A card is turned up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte wird aufgedeckt</translation>
    </message>
    <message>
        <source>A column is emptied</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spalte wird leer</translation>
    </message>
    <message>
        <source>A drawn card fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gezogene Karte passt</translation>
    </message>
    <message>
        <source>You are stuck</source>
        <comment>sound</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du steckst fest</translation>
    </message>
    <message>
        <source>A card is picked up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte wird aufgenommen</translation>
    </message>
    <message>
        <source>A card is put down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte wird hingelegt</translation>
    </message>
    <message>
        <source>The stock starts again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Talon beginnt von vorn</translation>
    </message>
    <message>
        <source>A move is refused</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zug wird abgelehnt</translation>
    </message>
    <message>
        <source>The edge of the board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rand des Spielfelds</translation>
    </message>
    <message>
        <source>The game is won</source>
        <comment>sound</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spiel ist gewonnen</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Töne</translation>
    </message>
    <message>
        <source>The same in both ears</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Auf beiden Ohren gleich</translation>
    </message>
    <message>
        <source>Listen</source>
        <extracomment>A button that plays a sound.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Listen: {name}</source>
        <extracomment>A button that plays a sound cue; {name} is what the cue stands for.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Anhören: {name}</translation>
    </message>
    <message>
        <source>Turn 1 or Turn 3?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ziehe 1 oder Ziehe 3?</translation>
    </message>
    <message>
        <source>This deal does not say how many cards are drawn at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Spiel gibt nicht an, wie viele Karten auf einmal gezogen werden.</translation>
    </message>
    <message>
        <source>Keys now say what they do, and do nothing. Escape ends this.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Tasten sagen jetzt nur, was sie tun. Escape beendet das.</translation>
    </message>
    <message>
        <source>Keys work again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Tasten wirken wieder.</translation>
    </message>
    <message>
        <source>{key}: {command}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key}: {command}.</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} tut nichts.</translation>
    </message>
    <message>
        <source>That is for the review of a game, which {review} opens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das gehört zum Rückblick auf ein Spiel. {review} öffnet ihn.</translation>
    </message>
    <message>
        <source>Moves of this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Züge dieses Spiels</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>In a review: play on from the move that is shown. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Neu versuchen</translation>
    </message>
    <message>
        <source>That key works on the cards. Escape goes back to them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Taste wirkt bei den Karten. Escape führt zu ihnen zurück.</translation>
    </message>
    <message>
        <source>That works only in a game of your own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das geht nur in deinem eigenen Spiel.</translation>
    </message>
    <message>
        <source>take back, go back, mistake, oops</source>
        <comment>search</comment>
        <extracomment>Each of the strings marked &quot;search&quot; lists what a player might type to find one command, separated by commas. Give your language&apos;s own phrases, as many as are useful.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>rückgängig, zurück, Fehler, hoppla</translation>
    </message>
    <message>
        <source>do again, forward</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>wiederholen, noch mal, vorwärts</translation>
    </message>
    <message>
        <source>next card, turn a card, flip, stock, deck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nächste Karte, Karte umdrehen, abheben, Talon, Stock, Stapel</translation>
    </message>
    <message>
        <source>skip, next card that fits, go through the stock</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>überspringen, nächste passende Karte, Talon durchblättern</translation>
    </message>
    <message>
        <source>tip, advice, suggest a move, what now, stuck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hinweis, Rat, Zug vorschlagen, was nun, komme nicht weiter</translation>
    </message>
    <message>
        <source>complete, collect, end the game</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fertig spielen, abräumen, einsammeln, abschließen</translation>
    </message>
    <message>
        <source>move this card, play this card</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte bewegen, Karte spielen, Karte verschieben</translation>
    </message>
    <message>
        <source>select, grab, drop</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>auswählen, nehmen, greifen, ablegen, anlegen</translation>
    </message>
    <message>
        <source>home, send up, ace pile</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>nach oben, hochlegen, Ass-Stapel, Grundstapel</translation>
    </message>
    <message>
        <source>drawn card, discard pile</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>gezogene Karte, Ablagestapel, Abwurf</translation>
    </message>
    <message>
        <source>context menu, actions</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kontextmenü, Aktionen</translation>
    </message>
    <message>
        <source>choose a move, all moves, history</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zug wählen, alle Züge, Verlauf</translation>
    </message>
    <message>
        <source>plan, threes, what comes next, deck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>planen, Dreier, was kommt als Nächstes, Stock</translation>
    </message>
    <message>
        <source>winnable, solvable, lost, stuck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>gewinnbar, lösbar, verloren, festgefahren</translation>
    </message>
    <message>
        <source>solve, solution, solver</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>lösen, Lösung, Löser</translation>
    </message>
    <message>
        <source>rewind, rescue, lost</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>zurückspulen, retten, verloren</translation>
    </message>
    <message>
        <source>why did I lose, mistake, analyse, coach</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>warum habe ich verloren, Fehler, Analyse, Trainer</translation>
    </message>
    <message>
        <source>what can I do, possible moves, options</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>was kann ich tun, mögliche Züge, Möglichkeiten</translation>
    </message>
    <message>
        <source>score, time, progress, face down</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Punkte, Zeit, Fortschritt, verdeckt</translation>
    </message>
    <message>
        <source>read the columns, overview</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spalten vorlesen, Überblick</translation>
    </message>
    <message>
        <source>read everything, table, describe</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>alles vorlesen, Tisch, beschreiben</translation>
    </message>
    <message>
        <source>where is, search, locate</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>wo ist, wo liegt, finden</translation>
    </message>
    <message>
        <source>say again, what was that</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>noch mal sagen, wie bitte, was war das</translation>
    </message>
    <message>
        <source>deal, shuffle, another game, give up</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>geben, mischen, anderes Spiel, aufgeben</translation>
    </message>
    <message>
        <source>difficulty, level, easy, hard, rules, Vegas</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Schwierigkeit, Stufe, leicht, schwer, Regeln, Vegas</translation>
    </message>
    <message>
        <source>start again, start over, same cards</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>von vorn, noch mal anfangen, gleiche Karten</translation>
    </message>
    <message>
        <source>calendar, yesterday</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Kalender, gestern</translation>
    </message>
    <message>
        <source>save to a file</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>in Datei speichern, sichern</translation>
    </message>
    <message>
        <source>load a file, import</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Datei laden, importieren</translation>
    </message>
    <message>
        <source>share, send to a friend</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>teilen, an Freunde schicken, weitergeben</translation>
    </message>
    <message>
        <source>break, stop the clock</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>unterbrechen, Uhr anhalten</translation>
    </message>
    <message>
        <source>statistics, results, wins, streak, best time</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rekorde, Ergebnisse, Siege, Serie, Bestzeit</translation>
    </message>
    <message>
        <source>settings, options, language, sounds, braille, speech</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Optionen, Sprache, Töne, Braille, Sprachausgabe</translation>
    </message>
    <message>
        <source>shortcuts, keyboard, change a key</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tastenkürzel, Tastatur, Taste ändern</translation>
    </message>
    <message>
        <source>exit, close, leave</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>schließen, verlassen, aufhören</translation>
    </message>
    <message>
        <source>bigger, larger, enlarge</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>größer, heranzoomen</translation>
    </message>
    <message>
        <source>smaller</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>kleiner, herauszoomen</translation>
    </message>
    <message>
        <source>magnify, bigger</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lupe, größer</translation>
    </message>
    <message>
        <source>speak, speech, talk, mute</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sprechen, Sprachausgabe, vorlesen, stumm</translation>
    </message>
    <message>
        <source>help, how to play, manual</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hilfe, Anleitung, Handbuch, wie spielt man</translation>
    </message>
    <message>
        <source>puzzles, exercises, get better</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rätsel, Übungen, Training, besser werden</translation>
    </message>
    <message>
        <source>setup, large print, screen reader, switch</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>einrichten, Großdruck, große Schrift, Screenreader, Taster</translation>
    </message>
    <message>
        <source>look, colours, theme, card backs</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aussehen, Farben, Design, Rückseite</translation>
    </message>
    <message>
        <source>learn, teach me, beginner</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>lernen, erklären, Anfänger</translation>
    </message>
    <message>
        <source>Sent up too early</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zu früh auf den Zielstapel</translation>
    </message>
    <message>
        <source>Two cards, one place</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zwei Karten, ein Platz</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der falsche König</translation>
    </message>
    <message>
        <source>Column cards first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Spaltenkarten zuerst</translation>
    </message>
    <message>
        <source>The order of the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Reihenfolge im Talon</translation>
    </message>
    <message>
        <source>The right move too soon</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Richtiger Zug, zu früh</translation>
    </message>
    <message>
        <source>Look before you play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Erst schauen, dann spielen</translation>
    </message>
    <message>
        <source>Keep a card off the foundation while another card may need to lie on it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lege keine Karte auf den Zielstapel, solange du sie noch zum Anlegen brauchen könntest.</translation>
    </message>
    <message>
        <source>When two cards fit one place, give it to the one that frees more face-down cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passen zwei Karten an einen Platz, nimm die, die mehr verdeckte Karten frei macht.</translation>
    </message>
    <message>
        <source>Keep an empty column for a king that helps to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Halte eine leere Spalte für einen König frei, der beim Aufdecken hilft.</translation>
    </message>
    <message>
        <source>Do not give a stock card the place that a column card is waiting for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gib einer Talonkarte nicht den Platz, auf den eine Karte aus einer Spalte wartet.</translation>
    </message>
    <message>
        <source>In Turn 3 each card you take regroups the stock, so keep those you need in reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bei Ziehe 3 verschiebt jede genommene Karte den Talon. Achte darauf, dass du noch an die wichtigen Karten kommst.</translation>
    </message>
    <message>
        <source>Leave a card in the stock until playing it helps to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lass eine Karte im Talon, bis sie beim Aufdecken hilft.</translation>
    </message>
    <message>
        <source>Look through the stock first, and play the cards that you need.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sieh zuerst den Talon durch, und spiele dann die Karten, die du brauchst.</translation>
    </message>
    <message>
        <source>The lesson is “{name}”. {principle}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Lektion heißt „{name}“. {principle}</translation>
    </message>
    <message>
        <source>{card} went up and shut in {other}, which was wanted back in a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} kam auf den Zielstapel und blockierte {other:object}. Diese Karte wurde aber wieder in einer Spalte gebraucht.</translation>
    </message>
    <message>
        <source>{card} went up while {other} still had a use for it in a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} kam auf den Zielstapel, wurde aber in einer Spalte noch für {other:object} gebraucht.</translation>
    </message>
    <message>
        <source>{card} took the place on {onto}, where {other} would have freed more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} nahm den Platz auf {onto:dative}. Dort hätte {other:subject} mehr frei gemacht.</translation>
    </message>
    <message>
        <source>{card} took the empty column, which {other} would have used better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} nahm die leere Spalte, die {other:subject} besser genutzt hätte.</translation>
    </message>
    <message>
        <source>{card} came from the stock and took the place of {other} on {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} kam aus dem Talon und nahm {other:dative} den Platz auf {onto:dative} weg.</translation>
    </message>
    <message>
        <source>After that draw, {other} would not come up when it was needed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nach diesem Ziehen kam {other:subject} nicht mehr rechtzeitig nach oben.</translation>
    </message>
    <message>
        <source>Once {card} had left the stock, {other} would not come up when needed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Als {card:subject} aus dem Talon war, kam {other:subject} nicht mehr rechtzeitig nach oben.</translation>
    </message>
    <message>
        <source>{card} could have waited. It buried {other}, which could have gone up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} hätte warten können. So konnte {other:subject} nicht mehr auf den Zielstapel.</translation>
    </message>
    <message>
        <source>{card} could have waited. The card under {other} can be freed without it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} hätte warten können. Die Karte unter {other:dative} lässt sich auch so aufdecken.</translation>
    </message>
    <message>
        <source>The better play uses a stock card that you had not drawn yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Der bessere Weg nutzt eine Talonkarte, die du noch nicht gezogen hattest.</translation>
    </message>
    <message>
        <source>You played the {card} before you had seen a more useful stock card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Du hast {card:object} gespielt, bevor du eine nützlichere Talonkarte gesehen hattest.</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aufgabe {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}, Turn {turn}: turn up a face-down card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aufgabe {number}, Ziehe {turn}: Decke eine Karte auf.</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese hast du beim letzten Mal nicht geschafft.</translation>
    </message>
    <message>
        <source>{planner} lists the stock, {solution} shows the solution, and {practice} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{planner} listet den Talon auf, {solution} zeigt die Lösung, und {practice} beendet die Übung.</translation>
    </message>
    <message>
        <source>Now no card can be turned up any more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jetzt lässt sich keine Karte mehr aufdecken.</translation>
    </message>
    <message>
        <source>{card} could still have left its column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} hätte die Spalte noch verlassen können.</translation>
    </message>
    <message>
        <source>{restart} tries again, {undo} takes the move back, and {solution} shows the solution.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{restart} beginnt von vorn, {undo} nimmt den Zug zurück, und {solution} zeigt die Lösung.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>That solves it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das ist die Lösung.</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Aufgabe kommt in ein paar Tagen wieder.</translation>
    </message>
    <message>
        <source>{next_puzzle} gives the next puzzle, and {practice} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{next_puzzle} stellt die nächste Aufgabe, und {practice} beendet die Übung.</translation>
    </message>
    <message>
        <source>submenu</source>
        <extracomment>Spoken after the name of a menu item.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Untermenü</translation>
    </message>
    <message>
        <source>That is for the puzzles, which {practice} opens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das gehört zu den Aufgaben. {practice} öffnet sie.</translation>
    </message>
    <message>
        <source>Practise &amp;{number}: {lesson}</source>
        <extracomment>A menu item that gives the puzzles of one lesson.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Übung &amp;{number}: {lesson}</translation>
    </message>
    <message>
        <source>Prac&amp;tice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Übun&amp;gen</translation>
    </message>
    <message>
        <source>&amp;Practise with puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mit &amp;Aufgaben üben</translation>
    </message>
    <message>
        <source>&amp;Next puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Show the &amp;solution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Lösung zeigen</translation>
    </message>
    <message>
        <source>This card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Diese Karte</translation>
    </message>
    <message>
        <source>Do it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Draw to it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dorthin ziehen</translation>
    </message>
    <message>
        <source>More</source>
        <comment>planner</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Right Arrow says more</source>
        <extracomment>It is the arrow that points right in every language.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pfeil nach rechts sagt mehr</translation>
    </message>
    <message>
        <source>All levels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alle Stufen</translation>
    </message>
    <message>
        <source>Your most frequent lessons</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Deine häufigsten Lektionen</translation>
    </message>
    <message>
        <source>The lessons that your reviews name will be counted here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hier werden die Lektionen aus deinen Rückblicken gezählt.</translation>
    </message>
    <message>
        <source>Practise the first</source>
        <extracomment>A button: puzzles for the first lesson in the list.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die erste üben</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nächster Durchgang</translation>
    </message>
    <message>
        <source>This pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieser Durchgang</translation>
    </message>
    <message>
        <source>A pass without {card}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Durchgang ohne {card:object}</translation>
    </message>
    <message>
        <source>Offers</source>
        <extracomment>The list of choices that a player takes with a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Angebote</translation>
    </message>
    <message>
        <source>Read again</source>
        <extracomment>Buttons under a long text that is shown a page at a time.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Read on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Weiterlesen</translation>
    </message>
    <message>
        <source>Command</source>
        <comment>key</comment>
        <extracomment>The ⌘ key of a Mac.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Option</source>
        <comment>key</comment>
        <extracomment>The ⌥ key of a Mac.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Control</source>
        <comment>key</comment>
        <extracomment>The ⌃ key of a Mac.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Control</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>key</comment>
        <extracomment>An arrow key, in words. So are the next three.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pfeil links</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pfeil rechts</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pfeil nach oben</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pfeil nach unten</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>End</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Alt</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Umschalt</translation>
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
        <source>The file is not UTF-8 or UTF-16 text. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Die Datei ist kein Text in UTF-8 oder UTF-16. Lesbare Formate: {formats}.</translation>
    </message>
    <message>
        <source>This is not a deal or a position. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das ist kein Spiel und keine Stellung. Lesbare Formate: {formats}.</translation>
    </message>
    <message>
        <source>This deal does not say whether it is for Turn 1 or Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dieses Spiel gibt nicht an, ob es für Ziehe 1 oder Ziehe 3 ist.</translation>
    </message>
    <message>
        <source>A PySolFC deal needs a &quot;Talon:&quot; line and a line for each of the seven columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein PySolFC-Spiel braucht eine Zeile &quot;Talon:&quot; und eine Zeile für jede der sieben Spalten.</translation>
    </message>
    <message>
        <source>A Klondike-Solver deal has {count} digits, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ein Klondike-Solver-Spiel hat {count} Ziffern, nicht {value}.</translation>
    </message>
    <message>
        <source>{value} is a number for Klondike-Solver&apos;s own shuffle, which this game cannot repeat. Write out the deal&apos;s cards instead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{value} ist eine Nummer für das Mischverfahren von Klondike-Solver, das dieses Spiel nicht nachbilden kann. Schreibe stattdessen die Karten aus.</translation>
    </message>
    <message>
        <source>Card {number}: {value} is not a rank from 01 to 13 and a suit from 1 to 4.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Karte {number}: {value} ist kein Wert von 01 bis 13 mit einer Farbe von 1 bis 4.</translation>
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
        <source>A position must be a JSON object, not {value}. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Eine Stellung muss ein JSON-Objekt sein, nicht {value}. Lesbare Formate: {formats}.</translation>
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
        <source>The field {field} must be one of {choices}, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Feld {field} muss einen der Werte {choices} haben, nicht {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be a whole number from 0 to {limit}, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Feld {field} muss eine ganze Zahl von 0 bis {limit} sein, nicht {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be a list of moves, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Das Feld {field} muss eine Liste von Zügen sein, nicht {value}.</translation>
    </message>
    <message>
        <source>Move {number}: {value} is not a move, such as d or w-t3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zug {number}: {value} ist kein Zug wie d oder w-t3.</translation>
    </message>
    <message>
        <source>Move {number}: the rules do not allow {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zug {number}: Die Regeln erlauben {value} nicht.</translation>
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
