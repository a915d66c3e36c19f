<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name></name>
    <message>
        <source>Board</source>
        <extracomment>The table with all the cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Sounds are unavailable: a library is missing ({detail}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les sons sont indisponibles&#xa0;: il manque une bibliothèque ({detail}).</translation>
    </message>
    <message>
        <source>Sounds are unavailable: no audio device was found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les sons sont indisponibles&#xa0;: aucun périphérique audio n’a été trouvé.</translation>
    </message>
    <message>
        <source>Voice off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voix désactivée.</translation>
    </message>
    <message>
        <source>The built-in voice stays off while a screen reader runs. Switch it on again to have it all the same.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La voix intégrée reste coupée tant qu’un lecteur d’écran fonctionne. Activez-la de nouveau pour l’avoir quand même.</translation>
    </message>
    <message>
        <source>Voice on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voix activée.</translation>
    </message>
    <message>
        <source>The voice is unavailable: a library is missing ({detail}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La voix est indisponible&#xa0;: il manque une bibliothèque ({detail}).</translation>
    </message>
    <message>
        <source>The voice is unavailable: no speech engine answers. It needs an audio device, and on Linux the package speech-dispatcher.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La voix est indisponible&#xa0;: aucune synthèse vocale ne répond. Il lui faut un périphérique audio et, sous Linux, le paquet speech-dispatcher.</translation>
    </message>
    <message>
        <source>The voice is unavailable: no speech engine answers. It needs an audio device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La voix est indisponible&#xa0;: aucune synthèse vocale ne répond. Il lui faut un périphérique audio.</translation>
    </message>
    <message>
        <source>on</source>
        <extracomment>The state of a check box.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>activé</translation>
    </message>
    <message>
        <source>off</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>désactivé</translation>
    </message>
    <message>
        <source>Back to the board.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retour au tapis.</translation>
    </message>
    <message>
        <source>Shown large: {place}.</source>
        <extracomment>{place} is a pile with its card, as when the focus reaches it.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En grand&#xa0;: {place}.</translation>
    </message>
    <message>
        <source>{magnify} or a click goes back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{magnify} ou un clic pour revenir.</translation>
    </message>
    <message>
        <source>A click goes back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un clic pour revenir.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Search cancelled.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Recherche annulée.</translation>
    </message>
    <message>
        <source>No move leads forward from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plus aucun coup ne fait avancer la partie.</translation>
    </message>
    <message>
        <source>The picked-up card went back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La carte en main a repris sa place.</translation>
    </message>
    <message>
        <source>The search stopped unexpectedly. You can play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La recherche s’est arrêtée de façon inattendue. Vous pouvez continuer à jouer.</translation>
    </message>
    <message>
        <source>You are playing {mode} already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous jouez déjà en mode {mode}.</translation>
    </message>
    <message>
        <source>That game is no longer kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette partie n’est plus conservée.</translation>
    </message>
    <message>
        <source>There is no game before this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il n’y a pas de partie précédente.</translation>
    </message>
    <message>
        <source>Exported to “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Position exportée dans «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Paused</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En pause</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>The game is at its start already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La partie est déjà à son début.</translation>
    </message>
    <message>
        <source>There is a way forward again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous pouvez de nouveau avancer.</translation>
    </message>
    <message>
        <source>Hint cleared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Indice effacé.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucune carte en main.</translation>
    </message>
    <message>
        <source>No card is safe to send to the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucune carte ne peut monter aux fondations sans risque.</translation>
    </message>
    <message>
        <source>No card is safe to send up</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucune carte à monter sans risque</translation>
    </message>
    <message>
        <source>There is no card here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il n’y a pas de carte ici.</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <extracomment>Wherever {move} ends a text, it is a whole sentence with its own full stop.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Indice&#xa0;: {move}</translation>
    </message>
    <message>
        <source>The game is not saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La partie n’est pas enregistrée.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>L’enregistrement fonctionne de nouveau.</translation>
    </message>
    <message>
        <source>Your settings are saved now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vos réglages sont maintenant enregistrés.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>The tutorial is not running.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le tutoriel n’est pas en cours.</translation>
    </message>
    <message>
        <source>Well done.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bravo.</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ce fichier ou ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>Permission was denied.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>L’accès a été refusé.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le disque est en lecture seule.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le système indique&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Line {line}: {problem}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ligne {line}&#xa0;: {problem}</translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un fichier ne peut pas porter ce nom.</translation>
    </message>
    <message>
        <source>“{name}” could not be opened. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Impossible d’ouvrir «&#xa0;{name}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>“{name}” could not be written. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Impossible d’écrire «&#xa0;{name}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>Saving failed. {cause} You can play on, and saving resumes when it can.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>L’enregistrement a échoué. {cause} Vous pouvez continuer à jouer&#xa0;: il reprendra dès que possible.</translation>
    </message>
    <message>
        <source>Your settings could not be saved. {cause} They hold until you quit.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vos réglages n’ont pas pu être enregistrés. {cause} Ils valent jusqu’à la fermeture du jeu.</translation>
    </message>
    <message>
        <source>Another window of this game has taken over saving. Nothing is saved from this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Une autre fenêtre du jeu se charge de l’enregistrement. Rien n’est enregistré depuis celle-ci.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, so its last good copy is used.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le fichier «&#xa0;{name}&#xa0;» était endommagé&#xa0;: sa dernière copie intacte est utilisée.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and there was no good copy.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le fichier «&#xa0;{name}&#xa0;» était endommagé, et il n’y avait pas de copie intacte.</translation>
    </message>
    <message>
        <source>The damaged one is kept as “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le fichier endommagé est conservé sous le nom «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” comes from a newer version of this game. It is left as it is, so nothing is saved to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«&#xa0;{name}&#xa0;» vient d’une version plus récente du jeu. Le fichier reste tel quel&#xa0;: rien n’y est enregistré.</translation>
    </message>
    <message>
        <source>“{name}” could not be read. It is left as it is, so nothing is saved to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Impossible de lire «&#xa0;{name}&#xa0;». Le fichier reste tel quel&#xa0;: rien n’y est enregistré.</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Daily deal of {date}, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Donne du {date}, {mode}</translation>
    </message>
    <message>
        <source>Deal {number}, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Donne {number}, {mode}</translation>
    </message>
    <message>
        <source>Position “{name}”, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Position «&#xa0;{name}&#xa0;», {mode}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) made.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln coup joué.</numerusform>
            <numerusform>%Ln coups joués.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) on the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Cartes sur les fondations&#xa0;: %n.</numerusform>
            <numerusform>%n cartes sur les fondations.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have won three games, so the levels are mixed from now on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous avez gagné trois parties&#xa0;: les niveaux seront désormais variés.</translation>
    </message>
    <message>
        <source>Mixed levels from now on</source>
        <comment>braille</comment>
        <extracomment>Braille: a new player&apos;s games are no longer all Easy.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Niveaux variés désormais</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bienvenue&#xa0;!</translation>
    </message>
    <message>
        <source>{help} opens the help, and {tutorial} starts a tutorial.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{help} ouvre l’aide, et {tutorial} lance un tutoriel.</translation>
    </message>
    <message>
        <source>How do you play?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Comment jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>{help} opens the help, {tutorial} starts a tutorial, and {voice} switches the voice on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{help} ouvre l’aide, {tutorial} lance un tutoriel et {voice} active la voix.</translation>
    </message>
    <message>
        <source>“How do you play?” in the View menu sets the game up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pour adapter le jeu, choisissez «&#xa0;Comment jouez-vous&#xa0;?&#xa0;» dans le menu «&#xa0;Affichage&#xa0;».</translation>
    </message>
    <message>
        <source>The tutorial shows you how to play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le tutoriel vous apprend à jouer.</translation>
    </message>
    <message>
        <source>{pause} goes on.</source>
        <extracomment>{pause} is the key that ends the pause.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pause} pour reprendre.</translation>
    </message>
    <message>
        <source>Press the switch to go on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur le contacteur pour reprendre.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>Not begun.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pas commencée.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s) and {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Gagnée en %Ln coup et {time}.</numerusform>
            <numerusform>Gagnée en %Ln coups et {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played on {date}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jouée le {date}.</translation>
    </message>
    <message>
        <source>{home} home</source>
        <comment>braille</comment>
        <extracomment>Braille: the cards on the foundations.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{home} en fond.</translation>
    </message>
    <message>
        <source>not begun</source>
        <comment>braille</comment>
        <extracomment>Braille: a game in which no move was made.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>pas commencée</translation>
    </message>
    <message>
        <source>daily {date}</source>
        <comment>braille</comment>
        <extracomment>Braille: the daily deal of a date.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>jour {date}</translation>
    </message>
    <message>
        <source>New game: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nouvelle partie&#xa0;: {title}.</translation>
    </message>
    <message>
        <source>Back to your game: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retour à votre partie&#xa0;: {title}.</translation>
    </message>
    <message>
        <source>{key} brings back the game before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} reprend la partie précédente.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La partie reprend.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partie recommencée.</translation>
    </message>
    <message>
        <source>{key} takes this back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} pour annuler.</translation>
    </message>
    <message>
        <source>The next daily deal comes at {time}, your time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La prochaine donne du jour arrive à {time}, heure locale.</translation>
    </message>
    <message numerus="yes">
        <source>{key} plays today’s daily deal, for your streak of %Ln day(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{key} lance la donne du jour, pour prolonger votre série de %Ln jour.</numerusform>
            <numerusform>{key} lance la donne du jour, pour prolonger votre série de %Ln jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} plays today’s daily deal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} lance la donne du jour.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln move(s) and {time}!</source>
        <extracomment>{time} is such as “6 minutes 12 seconds”, and takes no form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Vous avez gagné en %Ln coup et {time}&#xa0;!</numerusform>
            <numerusform>Vous avez gagné en %Ln coups et {time}&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} lance une nouvelle partie.</translation>
    </message>
    <message>
        <source>{rewind} goes back to where you could still win, {review} reviews the game, {undo} takes a move back, and {new} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{rewind} revient là où vous pouviez encore gagner, {review} analyse la partie, {undo} annule un coup et {new} lance une nouvelle partie.</translation>
    </message>
    <message>
        <source>{rewind} back
{review} review
{new} new game</source>
        <comment>braille</comment>
        <extracomment>Braille: the keys for a player who is stuck. Keep the three lines, each as short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{rewind} revenir
{review} analyse
{new} nouvelle partie</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bloqué&#xa0;!</translation>
    </message>
    <message>
        <source>{finish} finishes the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La touche {finish} termine la partie.</translation>
    </message>
    <message numerus="yes">
        <source>{home} home, %n move(s)</source>
        <comment>braille</comment>
        <extracomment>Braille: the status, with the cards on the foundations and the moves made.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{home} en fond., %n coup</numerusform>
            <numerusform>{home} en fond., %n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n still face down.</source>
        <extracomment>Cards in the columns.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Cartes encore cachées&#xa0;: %n.</numerusform>
            <numerusform>Il reste %n cartes cachées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every column card is face up, and the rest can go up by itself.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Toutes les cartes des colonnes sont visibles, et le reste peut monter tout seul.</translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Encore %n passage</numerusform>
            <numerusform>Encore %n passages</numerusform>
        </translation>
    </message>
    <message>
        <source>Last pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dernier passage</translation>
    </message>
    <message>
        <source>Vegas total: {points}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Total Vegas&#xa0;: {points}.</translation>
    </message>
    <message>
        <source>Total {points}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Total {points}</translation>
    </message>
    <message>
        <source>Score: {points}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Score&#xa0;: {points}.</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En main&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Playing: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partie en cours&#xa0;: {title}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Cartes dans la pioche&#xa0;: %n.</numerusform>
            <numerusform>Il reste %n cartes dans la pioche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Temps&#xa0;: {time}.</translation>
    </message>
    <message>
        <source>The first ten keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les dix premières touches</translation>
    </message>
    <message>
        <source>The rules</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>Moving cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Déplacer les cartes</translation>
    </message>
    <message>
        <source>Turn 1 and Turn 3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tirage 1 et Tirage 3</translation>
    </message>
    <message>
        <source>Planning the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Prévoir la pioche</translation>
    </message>
    <message>
        <source>Choosing a game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Choisir une partie</translation>
    </message>
    <message>
        <source>When a game is lost</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Quand une partie est perdue</translation>
    </message>
    <message>
        <source>Tips for beginners</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Conseils pour débuter</translation>
    </message>
    <message>
        <source>Lessons and practice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leçons et entraînement</translation>
    </message>
    <message>
        <source>Playing by ear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jouer à l’oreille</translation>
    </message>
    <message>
        <source>Playing with large cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jouer avec de grandes cartes</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jouer avec des contacteurs</translation>
    </message>
    <message>
        <source>Saved games and records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Parties enregistrées et statistiques</translation>
    </message>
    <message>
        <source>Any card, or a column’s whole run, may enter an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Toute carte, ou la suite entière d’une colonne, peut aller sur une colonne vide.</translation>
    </message>
    <message>
        <source>Only a king, alone or leading a run, may enter an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seul un roi, avec ou sans sa suite, peut aller sur une colonne vide.</translation>
    </message>
    <message>
        <source>When the stock is empty, turn the waste over and go through it again, as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Quand la pioche est vide, retournez la défausse et parcourez-la de nouveau, autant de fois que vous voulez.</translation>
    </message>
    <message>
        <source>You go through the stock once in Turn 1, and three times in Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous parcourez la pioche une fois en Tirage 1, et trois fois en Tirage 3.</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. Each starts with an ace and goes up in that suit: 2 to 10, then jack, queen and king.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous gagnez en plaçant les 52 cartes sur les quatre fondations. Chacune commence par un as et monte dans la même enseigne&#xa0;: du 2 au 10, puis valet, dame et roi.</translation>
    </message>
    <message>
        <source>The deal makes seven columns of one to seven cards, with only the top card face up. The other 24 cards are the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La donne forme sept colonnes d’une à sept cartes, dont seule celle du dessus est visible. Les 24 autres cartes forment la pioche.</translation>
    </message>
    <message>
        <source>Columns build down in alternating colours: a red 7 goes on a black 8. Hearts and diamonds are red; clubs and spades are black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les colonnes descendent en alternant les couleurs&#xa0;: un 7 rouge va sur un 8 noir. Cœur et carreau sont rouges&#xa0;; trèfle et pique sont noirs.</translation>
    </message>
    <message>
        <source>Face-up cards in sequence are a run, and any part of a run moves together. A face-down card turns up when you uncover it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Des cartes visibles qui se suivent forment une suite, qui se déplace d’un bloc, en entier ou en partie. Une carte cachée se retourne quand vous la dégagez.</translation>
    </message>
    <message>
        <source>Draw from the stock to the waste, whose top card can be played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les cartes piochées vont sur la défausse, dont la carte du dessus peut être jouée.</translation>
    </message>
    <message>
        <source>{hint} gives a hint, and {best_place} then plays it. {undo} takes back any move. Once the columns are all face up and drawing alone wins, {finish} finishes the game. {pause} pauses.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{hint} donne un indice, et {best_place} le joue ensuite. {undo} annule n’importe quel coup. Quand les colonnes sont toutes visibles et qu’il suffit de piocher pour gagner, {finish} termine la partie. {pause} met en pause.</translation>
    </message>
    <message>
        <source>{planner} opens the planner beside the board. It shows the stock cards that you have seen, draw by draw, and lists those that fit first. Right Arrow tells what taking one brings within reach, and Enter draws to it. {second_lesson} starts a lesson on this.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{planner} ouvre le plan de la pioche à côté du tapis. Il montre les cartes déjà vues, tirage par tirage, et cite d’abord celles qui sont jouables. La flèche droite dit quelles cartes deviennent accessibles si vous en prenez une, et Entrée pioche jusqu’à elle. {second_lesson} lance une leçon à ce sujet.</translation>
    </message>
    <message>
        <source>Some shuffles cannot be won however well you play: about one in ten in Turn 1, and one in five in Turn 3. New games and daily deals can always be won, unless you choose “Any shuffle”. A wrong move can still lose them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Certaines donnes sont impossibles à gagner, même en jouant bien&#xa0;: environ une sur dix en Tirage 1, et une sur cinq en Tirage 3. Les nouvelles parties et les donnes du jour sont toujours gagnables, sauf si vous choisissez «&#xa0;Au hasard&#xa0;». Un mauvais coup peut tout de même les faire perdre.</translation>
    </message>
    <message>
        <source>The solver looks at the hidden cards. {can_win} asks it whether you can still win, {winning_move} shows a winning move, and {rewind} goes back to where you could still win. A win with its help extends no streak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le solveur regarde les cartes cachées. {can_win} lui demande si vous pouvez encore gagner, {winning_move} montre un coup gagnant et {rewind} revient là où vous pouviez encore gagner. Une victoire avec son aide ne prolonge aucune série.</translation>
    </message>
    <message>
        <source>{review} reviews the game. It names the move that lost it, and says whether that was a mistake or bad luck. {show_me} shows a better play, {step_back} and {step_forward} step through the moves, and {try_again} plays on from there. The Preferences can also warn you of such a move at once.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{review} analyse la partie. L’analyse désigne le coup perdant, et dit si c’était une erreur ou de la malchance. {show_me} montre comment mieux jouer, {step_back} et {step_forward} parcourent les coups, et {try_again} reprend la partie à cet endroit. Dans les Préférences, vous pouvez aussi demander un avertissement immédiat après un tel coup.</translation>
    </message>
    <message>
        <source>Do not rush cards to the foundations: you may need them to build on. Aces and twos can always go from a column. In Turn 3, even taking an ace regroups the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ne montez pas trop vite les cartes aux fondations&#xa0;: elles peuvent servir à en poser d’autres. Les as et les deux des colonnes peuvent toujours monter. En Tirage 3, même prendre un as décale la pioche.</translation>
    </message>
    <message>
        <source>{practice} starts short puzzles, and leaves them. In each you turn up one face-down card, and a natural move makes that impossible. Your game waits, and no record changes. {solution} shows the solution, and {next_puzzle} gives the next puzzle. One that you miss comes back after three days.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{practice} ouvre de courts exercices, et les quitte. Dans chacun, il faut retourner une carte cachée, et un coup tentant rend cela impossible. Votre partie attend, et les statistiques ne changent pas. {solution} montre la solution, et {next_puzzle} passe à l’exercice suivant. Un exercice manqué revient trois jours plus tard.</translation>
    </message>
    <message>
        <source>Practice in the Game menu has puzzles for each lesson that a review can name:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«&#xa0;Entraînement&#xa0;», dans le menu «&#xa0;Partie&#xa0;», propose des exercices pour chaque leçon qu’une analyse peut citer&#xa0;:</translation>
    </message>
    <message>
        <source>{column_1} to {column_7} go to the columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les touches {column_1} à {column_7} mènent aux colonnes.</translation>
    </message>
    <message>
        <source>{waste} goes to the waste, where the drawn card lies.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{waste} mène à la défausse, où se trouve la carte piochée.</translation>
    </message>
    <message>
        <source>{best_place} plays the card there to its best place.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{best_place} joue la carte où vous êtes à sa meilleure place.</translation>
    </message>
    <message>
        <source>{pick_up} picks it up instead, and a column’s key then puts it there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pick_up} la prend en main, puis la touche d’une colonne l’y pose.</translation>
    </message>
    <message>
        <source>{draw} draws.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{draw} pioche.</translation>
    </message>
    <message>
        <source>{draw_until} draws until a card fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{draw_until} pioche jusqu’à une carte jouable.</translation>
    </message>
    <message>
        <source>{say_tops} says the top card of each column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_tops} annonce la carte du dessus de chaque colonne.</translation>
    </message>
    <message>
        <source>{say_moves} says the useful moves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_moves} annonce les coups utiles.</translation>
    </message>
    <message>
        <source>{hint} gives a hint, and {best_place} then plays it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{hint} donne un indice, et {best_place} le joue ensuite.</translation>
    </message>
    <message>
        <source>{undo} takes a move back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{undo} annule un coup.</translation>
    </message>
    <message>
        <source>Those are enough to win. {find_command} finds any other command: type what you want to do. {card_menu} lists what can be done with a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ces touches suffisent pour gagner. {find_command} trouve toute autre commande&#xa0;: tapez ce que vous voulez faire. {card_menu} liste ce qu’on peut faire d’une carte.</translation>
    </message>
    <message>
        <source>The game speaks through your screen reader. Without one, {voice} switches on the built-in voice. After {describe_keys}, each key says what it does instead of doing it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le jeu parle par votre lecteur d’écran. Si vous n’en avez pas, {voice} active la voix intégrée. Après {describe_keys}, chaque touche dit ce qu’elle fait au lieu de le faire.</translation>
    </message>
    <message>
        <source>If letters and arrows do not reach the game, switch off Narrator’s scan mode or VoiceOver’s Quick Nav.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Si les lettres et les flèches n’arrivent pas au jeu, désactivez le mode balayage du Narrateur ou la navigation rapide de VoiceOver.</translation>
    </message>
    <message>
        <source>{say_deepest} says the deepest face-up card of each column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_deepest} annonce la carte visible la plus profonde de chaque colonne.</translation>
    </message>
    <message>
        <source>{say_destinations} says where this card can go, or what it waits for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_destinations} dit où cette carte peut aller, ou ce qu’elle attend.</translation>
    </message>
    <message>
        <source>{say_stock} says the stock cards seen so far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_stock} annonce les cartes de la pioche déjà vues.</translation>
    </message>
    <message>
        <source>{say_status} says how the game stands.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_status} dit où en est la partie.</translation>
    </message>
    <message>
        <source>{find} finds a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{find} cherche une carte.</translation>
    </message>
    <message>
        <source>{repeat} repeats the last message, and {messages} lists them all. The Preferences have fuller speech, sound cues and a braille style.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{repeat} répète le dernier message, et {messages} les affiche tous. Les Préférences proposent des annonces plus détaillées, des signaux sonores et un style braille.</translation>
    </message>
    <message>
        <source>In the braille style, “7H c2 1dn” is the 7 of hearts in column 2, with one card face down. “7H c2&gt;c1 c2:3S*” is its move to column 1, which turned up the 3 of spades.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En style braille, «&#xa0;7C c2 1cc&#xa0;» est le 7 de cœur en colonne 2, avec une carte cachée. «&#xa0;7C c2&gt;c1 c2:3P*&#xa0;» est son déplacement en colonne 1, qui a retourné le 3 de pique.</translation>
    </message>
    <message>
        <source>“How do you play?” in the View menu shows giant cards, larger text and themes with high contrast. You can also choose your own colours. Red suits are outlined and black suits are solid, so you need not see the colour.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«&#xa0;Comment jouez-vous&#xa0;?&#xa0;», dans le menu «&#xa0;Affichage&#xa0;», propose des cartes géantes, un texte plus grand et des thèmes très contrastés. Vous pouvez aussi choisir vos couleurs. Les enseignes rouges sont évidées et les noires sont pleines&#xa0;: inutile de distinguer la couleur.</translation>
    </message>
    <message>
        <source>Choose one switch or two in the Preferences. A switch is anything that sends Space, Enter or a click. With one, the game offers the useful moves in turn, from left to right, and a press takes the offer. With two, Space steps and Enter takes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Choisissez un ou deux contacteurs dans les Préférences. Tout ce qui envoie Espace, Entrée ou un clic peut servir de contacteur. Avec un seul, le jeu propose les coups utiles tour à tour, de gauche à droite, et un appui valide. Avec deux, Espace avance et Entrée valide.</translation>
    </message>
    <message>
        <source>“More” leads to a pause, every possible move, another game, the records, the pace, and closing the game. After three rounds the offers rest until you press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«&#xa0;Plus&#xa0;» mène à la pause, à tous les coups possibles, à une autre partie, aux statistiques, à la vitesse et à la fermeture du jeu. Après trois tours, le défilement s’arrête jusqu’au prochain appui.</translation>
    </message>
    <message>
        <source>A press closes a dialog such as this one. The Preferences turn switches off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un appui ferme une fenêtre comme celle-ci. Les contacteurs se désactivent dans les Préférences.</translation>
    </message>
    <message>
        <source>A game that you leave after a move counts as lost until you come back and win it. Only a win without hints sets a best time. {records} shows your records, and {days} the calendar of daily deals.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Une partie quittée après un coup compte comme perdue tant que vous ne revenez pas la gagner. Seule une victoire sans indice compte pour le meilleur temps. {records} affiche vos statistiques, et {days} le calendrier des donnes du jour.</translation>
    </message>
    <message>
        <source>The top card of a foundation may come back to a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La carte du dessus d’une fondation peut revenir sur une colonne.</translation>
    </message>
    <message>
        <source>{tutorial} starts a tutorial of about five minutes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{tutorial} lance un tutoriel d’environ cinq minutes.</translation>
    </message>
    <message>
        <source>With the mouse or a finger, click a card and then its destination, or drag it there. A double click plays a card to its best place, and a right click sends up every card that is safe.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>À la souris ou au doigt, cliquez sur une carte puis sur sa destination, ou faites-la glisser. Un double clic joue une carte à sa meilleure place, et un clic droit fait monter toutes les cartes sans risque.</translation>
    </message>
    <message>
        <source>With the keyboard, press a column’s key, then {pick_up}, then the key of another column. The game moves as much of the run as fits. {best_place} plays a card to its best place, {to_foundation} sends it to its foundation, and {draw} draws.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Au clavier, appuyez sur la touche d’une colonne, puis sur {pick_up}, puis sur la touche d’une autre colonne. Le jeu déplace la partie de la suite qui convient. {best_place} joue une carte à sa meilleure place, {to_foundation} l’envoie à sa fondation et {draw} pioche.</translation>
    </message>
    <message>
        <source>In Turn 1 you draw one card at a time, so you can reach every card of the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En Tirage 1, vous piochez une carte à la fois&#xa0;: toutes les cartes de la pioche sont donc accessibles.</translation>
    </message>
    <message>
        <source>In Turn 3 you draw three at a time, and only the top one can be played. Playing it frees the next, and changes which cards come up on the next pass. It is the harder mode. Choose the mode in the Game menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En Tirage 3, vous piochez trois cartes à la fois, et seule celle du dessus peut être jouée. La jouer libère la suivante et change les cartes qui sortent au prochain passage. C’est le mode le plus difficile. Choisissez le mode dans le menu «&#xa0;Partie&#xa0;».</translation>
    </message>
    <message>
        <source>{draw_until} draws until a card fits, or to the card that a hint or Find has just named. It is undone in one step.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{draw_until} pioche jusqu’à une carte jouable, ou jusqu’à celle qu’un indice ou la recherche vient de nommer. Cela s’annule en une fois.</translation>
    </message>
    <message>
        <source>{new} deals at once, and {choose_new} lets you choose the mode, the level and the rules. Easy, medium and hard deals can all be won. Plain play often wins an easy one, and seldom a hard one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{new} distribue aussitôt, et {choose_new} permet de choisir le mode, le niveau et les règles. Les donnes faciles, moyennes et difficiles sont toutes gagnables. En jouant simplement, on gagne souvent une donne facile, et rarement une difficile.</translation>
    </message>
    <message>
        <source>Under Vegas rules you go through the stock once in Turn 1, and three times in Turn 3. A game costs 52 points, each card on a foundation earns 5, and the score adds up from game to game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Avec les règles Vegas, vous parcourez la pioche une fois en Tirage 1, et trois fois en Tirage 3. Une partie coûte 52 points, chaque carte sur une fondation en rapporte 5, et le score se cumule de partie en partie.</translation>
    </message>
    <message>
        <source>Under Relaxed rules an empty column takes a card of any rank, or a column’s whole face-up run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Avec les règles «&#xa0;Souples&#xa0;», une colonne vide accepte une carte de toute valeur, ou toute la suite visible d’une colonne.</translation>
    </message>
    <message>
        <source>{daily} starts the daily deal, which is the same for everybody. {copy} copies a deal to send to a friend, and {paste} plays one that you were sent.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{daily} lance la donne du jour, la même pour tout le monde. {copy} copie une donne pour l’envoyer à un proche, et {paste} lance celle qu’on vous a envoyée.</translation>
    </message>
    <message>
        <source>You are stuck when no moves can turn up a card, play a card from the waste, or add to the foundations. The game tells you, and you can undo, restart or deal again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La partie est bloquée quand aucun coup ne permet de retourner une carte, de jouer une carte de la défausse ou de compléter les fondations. Le jeu vous le dit, et vous pouvez annuler, recommencer ou redistribuer.</translation>
    </message>
    <message>
        <source>Look through the stock first. It costs nothing but a little score.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Parcourez d’abord la pioche. Cela ne coûte que quelques points.</translation>
    </message>
    <message>
        <source>Prefer moves that turn up a card, above all in columns with many face down.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Préférez les coups qui retournent une carte, surtout dans les colonnes qui en cachent beaucoup.</translation>
    </message>
    <message>
        <source>An empty column takes any run, so use it to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Une colonne vide accepte toute suite&#xa0;: profitez-en pour retourner une carte.</translation>
    </message>
    <message>
        <source>Empty a column only when a king is ready to move in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ne videz une colonne que si un roi est prêt à l’occuper.</translation>
    </message>
    <message>
        <source>A card is named with its pile. “2 of 3” is its place in the run, counted from the deepest face-up card. “Fits here” means that the picked-up card may go there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Chaque carte est annoncée avec sa pile. «&#xa0;2 sur 3&#xa0;» est sa place dans la suite, à partir de la carte visible la plus profonde. «&#xa0;Pose possible&#xa0;» signifie que la carte en main peut aller là.</translation>
    </message>
    <message>
        <source>The cards grow with the window, and {full_screen} gives them the whole screen. {zoom_in} and {zoom_out} zoom up to 400%, and {zoom_fit} shows the whole board again. {magnify} shows one card as large as the window. With bold marks, so does a long press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les cartes grandissent avec la fenêtre, et {full_screen} leur donne tout l’écran. {zoom_in} et {zoom_out} règlent le zoom jusqu’à 400&#xa0;%, et {zoom_fit} montre de nouveau tout le tapis. {magnify} affiche une carte aussi grande que la fenêtre. Avec les repères épais, un appui long fait de même.</translation>
    </message>
    <message>
        <source>For an unsteady hand, a click anywhere in a column counts. In the Preferences you can switch dragging off, play with one click, and have repeated clicks or keys ignored for up to a second.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Si votre main tremble, un clic n’importe où dans une colonne suffit. Dans les Préférences, vous pouvez désactiver le glisser-déposer, jouer d’un seul clic et faire ignorer les clics ou les touches répétés pendant une seconde au plus.</translation>
    </message>
    <message>
        <source>Every move is saved, and the game goes on from there at the next start. {back} brings back the game before, and {recent} lists the recent ones.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Chaque coup est enregistré, et la partie reprend au même point au prochain démarrage. {back} reprend la partie précédente, et {recent} affiche les parties récentes.</translation>
    </message>
    <message>
        <source>The score, if you show it: 5 for a card from the waste to a column, 5 for turning a card up, 10 for a card to a foundation, and minus 15 for taking one back. Turning the waste over costs 100 in Turn 1, and 20 from the fourth pass in Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le score, si vous l’affichez&#xa0;: 5 points pour une carte de la défausse vers une colonne, 5 pour une carte retournée, 10 pour une carte montée sur une fondation et moins 15 pour en reprendre une. Retourner la défausse coûte 100 points en Tirage 1, et 20 à partir du quatrième passage en Tirage 3.</translation>
    </message>
    <message>
        <source>Winning move: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coup gagnant&#xa0;: {move}</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} joue ce coup.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is %n draw(s) away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card:subject} sort dans %n tirage.</numerusform>
            <numerusform>{card:subject} sort dans %n tirages.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen does better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucune carte déjà vue ne fait mieux.</translation>
    </message>
    <message numerus="yes">
        <source>A card to play is %n draw(s) away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Une carte jouable sort dans %n tirage.</numerusform>
            <numerusform>Une carte jouable sort dans %n tirages.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} draws that far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} pioche jusque-là.</translation>
    </message>
    <message>
        <source>Leave {card}: taking it would regroup the stock, and hide that card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Laissez {card:object}&#xa0;: sinon la pioche se décale, et cette carte ne sort plus.</translation>
    </message>
    <message>
        <source>{card} can wait: it comes round again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} peut attendre le prochain passage.</translation>
    </message>
    <message>
        <source>The hint rates that card higher than {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Selon l’indice, cette carte vaut mieux que {card:subject}.</translation>
    </message>
    <message>
        <source>leave {card}</source>
        <comment>braille</comment>
        <extracomment>Braille: the hint draws past this card on purpose.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>laisser {card}</translation>
    </message>
    <message>
        <source>Play that card first, and then turn up column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jouez d’abord cette carte, puis retournez celle de la colonne {number}.</translation>
    </message>
    <message>
        <source>Column {number} waits, since this turns up column {other}, where more is hidden.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La colonne {number} attend, car ce coup retourne une carte en colonne {other}, qui en cache plus.</translation>
    </message>
    <message>
        <source>The move from column {number} will still be there afterwards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le coup de la colonne {number} restera possible ensuite.</translation>
    </message>
    <message>
        <source>The hint rates that card higher than turning up column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Selon l’indice, mieux vaut jouer cette carte qu’en retourner une en colonne {number}.</translation>
    </message>
    <message>
        <source>{column} waits</source>
        <comment>braille</comment>
        <extracomment>Braille: a card could be turned up in this column, but the hint draws first.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{column} attend</translation>
    </message>
    <message>
        <source>It turns up a card in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela retourne une carte en colonne {number}.</translation>
    </message>
    <message>
        <source>It builds up a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela fait monter une fondation.</translation>
    </message>
    <message>
        <source>It frees column {number} for any card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela libère la colonne {number} pour toute carte.</translation>
    </message>
    <message>
        <source>It frees column {number} for a king.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela libère la colonne {number} pour un roi.</translation>
    </message>
    <message>
        <source>It helps to turn up a card in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela aide à retourner une carte en colonne {number}.</translation>
    </message>
    <message>
        <source>It brings a card from the waste into play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela met en jeu une carte de la défausse.</translation>
    </message>
    <message>
        <source>It makes room for the next move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela fait de la place pour le coup suivant.</translation>
    </message>
    <message>
        <source>Yes, you can still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Oui, vous pouvez encore gagner.</translation>
    </message>
    <message>
        <source>No, this game cannot be won from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Non, cette partie ne peut plus être gagnée.</translation>
    </message>
    <message>
        <source>No, it is lost</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Non, c’est perdu</translation>
    </message>
    <message>
        <source>{key} goes back to where it could.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} revient là où elle pouvait l’être.</translation>
    </message>
    <message>
        <source>Not known: the search gave up</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Inconnu&#xa0;: recherche abandonnée</translation>
    </message>
    <message>
        <source>{key} shows the next winning move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} montre le prochain coup gagnant.</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette partie était impossible à gagner dès le début.</translation>
    </message>
    <message>
        <source>No earlier position was found that can be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucune position antérieure gagnable n’a été trouvée.</translation>
    </message>
    <message>
        <source>{key} now leads to the win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} mène maintenant à la victoire.</translation>
    </message>
    <message numerus="yes">
        <source>You could still win %n move(s) ago.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Vous pouviez encore gagner il y a %n coup.</numerusform>
            <numerusform>Vous pouviez encore gagner il y a %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} goes back there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} y revient.</translation>
    </message>
    <message>
        <source>This review is ready: {game}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>L’analyse est prête&#xa0;: {game}.</translation>
    </message>
    <message>
        <source>{key} opens it now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} l’ouvre maintenant.</translation>
    </message>
    <message>
        <source>Searching, {percent}% done.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Recherche en cours, {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Searching.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Recherche en cours.</translation>
    </message>
    <message>
        <source>{cancel} cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{cancel} pour arrêter.</translation>
    </message>
    <message>
        <source>A press cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un appui arrête la recherche.</translation>
    </message>
    <message>
        <source>It is not known whether you can still win: the search gave up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Impossible de dire si vous pouvez encore gagner&#xa0;: la recherche n’a pas abouti.</translation>
    </message>
    <message>
        <source>This answer looks at the hidden cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette réponse tient compte des cartes cachées.</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s), to where you can still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Retour de %n coup en arrière, là où vous pouvez encore gagner.</numerusform>
            <numerusform>Retour de %n coups en arrière, là où vous pouvez encore gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Or: {way}</source>
        <extracomment>The other way to do a step of the tutorial: a whole sentence, such as &quot;Press D.&quot;</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ou bien&#xa0;: {way}</translation>
    </message>
    <message>
        <source>The aim is to build all cards up on the four foundations, from ace to king. Most play happens in the seven columns. Go to column 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le but est de monter toutes les cartes sur les quatre fondations, de l’as au roi. L’essentiel se joue dans les sept colonnes. Allez en colonne 3.</translation>
    </message>
    <message>
        <source>Press {column_3}. Each column has its key, and {left} and {right} go between them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {column_3}. Chaque colonne a sa touche, et {left} et {right} passent de l’une à l’autre.</translation>
    </message>
    <message>
        <source>Click its card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cliquez sur sa carte.</translation>
    </message>
    <message>
        <source>Columns build down, red on black and black on red. Put the red 7 from column 3 on the black 8 in column 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les colonnes descendent, rouge sur noir et noir sur rouge. Posez le 7 rouge de la colonne 3 sur le 8 noir de la colonne 1.</translation>
    </message>
    <message>
        <source>Press {column_3}, {pick_up}, {column_1}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {column_3}, {pick_up}, {column_1}.</translation>
    </message>
    <message>
        <source>Click the 7 and then the 8, or drag it there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cliquez sur le 7 puis sur le 8, ou faites-le glisser.</translation>
    </message>
    <message>
        <source>Cards in sequence are a run, and move together. Move the run from column 1 onto the red 9 in column 5. The game takes as many cards as fit.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Des cartes qui se suivent forment une suite et bougent ensemble. Posez la suite de la colonne 1 sur le 9 rouge de la colonne 5. Le jeu prend les cartes qui conviennent.</translation>
    </message>
    <message>
        <source>Press {column_1}, {pick_up}, {column_5}. {up} and {down} go along a run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {column_1}, {pick_up}, {column_5}. {up} et {down} parcourent une suite.</translation>
    </message>
    <message>
        <source>Click one column and then the other.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cliquez sur une colonne puis sur l’autre.</translation>
    </message>
    <message>
        <source>A face-down card turns up when you uncover it, and that is how games are won. Move the black 6 out of column 4. The game can find its best place.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Une carte cachée se retourne quand vous la dégagez, et c’est ainsi qu’on gagne. Sortez le 6 noir de la colonne 4. Le jeu sait trouver sa meilleure place.</translation>
    </message>
    <message>
        <source>Press {column_4} and then {best_place}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {column_4} puis sur {best_place}.</translation>
    </message>
    <message>
        <source>Double-click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Double-cliquez sur la carte.</translation>
    </message>
    <message>
        <source>Only a king may enter an empty column. Move the king from column 6 to the empty column 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seul un roi peut aller sur une colonne vide. Posez le roi de la colonne 6 sur la colonne 1, qui est vide.</translation>
    </message>
    <message>
        <source>Press {column_6}, {pick_up}, {column_1}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {column_6}, {pick_up}, {column_1}.</translation>
    </message>
    <message>
        <source>When nothing moves, draw a card from the stock to the waste. You may go through the stock as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Quand rien ne bouge, piochez une carte&#xa0;: elle va sur la défausse. Vous pouvez parcourir la pioche autant de fois que vous voulez.</translation>
    </message>
    <message>
        <source>Press {draw}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {draw}.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cliquez sur la pioche.</translation>
    </message>
    <message>
        <source>An ace starts a foundation, and the 2 of its suit comes next. Send the ace from the waste to a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un as commence une fondation, puis vient le 2 de la même enseigne. Envoyez l’as de la défausse sur une fondation.</translation>
    </message>
    <message>
        <source>Press {waste} to go to the waste, and then {best_place}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {waste} pour aller à la défausse, puis sur {best_place}.</translation>
    </message>
    <message>
        <source>Choose {draw_until}.</source>
        <extracomment>{draw_until} is the way to a command in the menus, or the name of its button.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Choisissez {draw_until}.</translation>
    </message>
    <message>
        <source>That is all you need.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous savez l’essentiel.</translation>
    </message>
    <message>
        <source>{find_command} finds any other command, and {help} opens the rules and tips. {tutorial} takes you back to your game. {second_lesson} starts a short lesson on planning and Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{find_command} trouve toute autre commande, et {help} ouvre les règles et les conseils. {tutorial} vous ramène à votre partie. {second_lesson} lance une courte leçon sur la stratégie et le Tirage 3.</translation>
    </message>
    <message>
        <source>“Leave” takes you back to your game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«&#xa0;Quitter&#xa0;» vous ramène à votre partie.</translation>
    </message>
    <message>
        <source>Choose {say_deepest}.</source>
        <extracomment>For the mouse: the placeholder is the way to a menu item.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Choisissez {say_deepest}.</translation>
    </message>
    <message>
        <source>Click it, and choose {say_destinations}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cliquez dessus, puis choisissez {say_destinations}.</translation>
    </message>
    <message>
        <source>Choose {planner}, and double-click a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Choisissez {planner}, puis double-cliquez sur une carte.</translation>
    </message>
    <message>
        <source>Taking a card from the waste changes which cards come up on the next pass, so look at the planner again after each.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Prendre une carte de la défausse change celles qui sortent au passage suivant&#xa0;: consultez le plan à chaque fois.</translation>
    </message>
    <message>
        <source>{tutorial} takes you back to your game. {draw_until} draws until a card fits, and {describe_keys} explains any key.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{tutorial} vous ramène à votre partie. {draw_until} pioche jusqu’à une carte jouable, et {describe_keys} explique chaque touche.</translation>
    </message>
    <message>
        <source>{repeat_step} repeats a step, and {tutorial} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{repeat_step} répète une étape, et {tutorial} quitte le tutoriel.</translation>
    </message>
    <message>
        <source>The aim is to build all cards up on the four foundations, from ace to king. At each step, wait for the offer that does it, and press the switch.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le but est de monter toutes les cartes sur les quatre fondations, de l’as au roi. À chaque étape, attendez le bon choix, puis appuyez sur le contacteur.</translation>
    </message>
    <message>
        <source>Tutorial. Your game is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tutoriel. Votre partie est conservée.</translation>
    </message>
    <message>
        <source>Every move can be taken back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tout coup peut être annulé.</translation>
    </message>
    <message>
        <source>Press {undo}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {undo}.</translation>
    </message>
    <message>
        <source>Click Undo in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cliquez sur «&#xa0;Annuler&#xa0;» dans la barre d’outils.</translation>
    </message>
    <message>
        <source>A hint shows a good move and says why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un indice montre un bon coup et dit pourquoi.</translation>
    </message>
    <message>
        <source>Press {hint}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {hint}.</translation>
    </message>
    <message>
        <source>Click Hint in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cliquez sur «&#xa0;Indice&#xa0;» dans la barre d’outils.</translation>
    </message>
    <message>
        <source>You need not draw card by card. Let the game draw until one fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Inutile de piocher carte par carte. Laissez le jeu piocher jusqu’à une carte jouable.</translation>
    </message>
    <message>
        <source>Press {draw_until}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {draw_until}.</translation>
    </message>
    <message>
        <source>You can ask about the board at any time. Ask a question now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous pouvez interroger le jeu à tout moment. Posez une question maintenant.</translation>
    </message>
    <message>
        <source>{say_tops} tells the top card of every column, and {say_moves} the useful moves. {repeat} repeats a message.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_tops} annonce la carte du dessus de chaque colonne, et {say_moves} les coups utiles. {repeat} répète un message.</translation>
    </message>
    <message>
        <source>Choose one from the Ask menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Choisissez-en une dans le menu «&#xa0;Demander&#xa0;».</translation>
    </message>
    <message>
        <source>In Turn 3 a draw turns three cards, and only the top one can be played. It is named first. Draw now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En Tirage 3, vous piochez trois cartes, et seule celle du dessus peut être jouée. Elle est annoncée en premier. Piochez maintenant.</translation>
    </message>
    <message>
        <source>A whole run moves by its deepest face-up card, so those cards tell which columns can be cleared. Ask for them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Une suite entière se déplace par sa carte visible la plus profonde&#xa0;: ces cartes disent donc quelles colonnes peuvent être dégagées. Demandez-les.</translation>
    </message>
    <message>
        <source>Press {say_deepest}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {say_deepest}.</translation>
    </message>
    <message>
        <source>You need not try each column in turn. Ask where the black 6 in column 4 can go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Inutile d’essayer chaque colonne. Demandez où peut aller le 6 noir de la colonne 4.</translation>
    </message>
    <message>
        <source>Press {column_4} and then {say_destinations}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {column_4} puis sur {say_destinations}.</translation>
    </message>
    <message>
        <source>The card that you drew is still on the waste. Go back to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La carte piochée est toujours sur la défausse. Retournez-y.</translation>
    </message>
    <message>
        <source>Press {waste}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {waste}.</translation>
    </message>
    <message>
        <source>Click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cliquez dessus.</translation>
    </message>
    <message>
        <source>The stock planner lists the stock cards that you have seen, here all of them. It tells which can be reached and which fit. Use it to draw to a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le plan de la pioche liste les cartes déjà vues, ici toutes. Il dit lesquelles sont accessibles et lesquelles sont jouables. Utilisez-le pour piocher jusqu’à une carte.</translation>
    </message>
    <message>
        <source>Press {planner}, choose a card with the arrow keys, and press Enter.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur {planner}, choisissez une carte avec les flèches, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Step {step} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Étape {step} sur {count}.</translation>
    </message>
    <message>
        <source>No harm done, but this step asks for something else.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ce n’est pas grave, mais cette étape demande autre chose.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) went to the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n carte est montée aux fondations.</numerusform>
            <numerusform>%n cartes sont montées aux fondations.</numerusform>
        </translation>
    </message>
    <message>
        <source>To the foundations: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aux fondations&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>home:</source>
        <comment>braille</comment>
        <extracomment>Braille: these cards went to the foundations.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fond.&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over: %n card(s) in the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Défausse retournée&#xa0;: %n carte dans la pioche.</numerusform>
            <numerusform>Défausse retournée&#xa0;: %n cartes dans la pioche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recycled %n card(s).</source>
        <extracomment>The waste was turned over and is the stock again. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Pioche refaite, %n carte.</numerusform>
            <numerusform>Pioche refaite, %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved {card} to foundation {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} monte sur la fondation {number}.</translation>
    </message>
    <message>
        <source>{card} to foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} en fondation.</translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} en colonne {number}.</translation>
    </message>
    <message>
        <source>It lies on {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La carte est sur {card:object}.</translation>
    </message>
    <message>
        <source>Drew {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tirage&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Drew {card}, over {cards}.</source>
        <extracomment>A draw in Turn 3: the playable card, and the other fanned ones.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tirage&#xa0;: {card}, sur {cards:object}.</translation>
    </message>
    <message>
        <source>{card}; {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}&#xa0;; {cards}.</translation>
    </message>
    <message>
        <source>Over {cards}.</source>
        <extracomment>The card just named lies on these.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dessous&#xa0;: {cards:and}.</translation>
    </message>
    <message>
        <source>Run from {card} to {last}, onto {onto} in column {number}.</source>
        <extracomment>A run of cards was moved. {card}, {last} and {onto} are cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suite {card:from} {last:to}, sur {onto:object} en colonne {number}.</translation>
    </message>
    <message>
        <source>Run from {card} to {last}, into column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suite {card:from} {last:to}, en colonne {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card}, after %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card}, après %n tirage.</numerusform>
            <numerusform>{card}, après %n tirages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pioche vide.</translation>
    </message>
    <message>
        <source>Take care: the waste can be turned over only once more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Attention&#xa0;: la défausse ne peut plus être retournée qu’une fois.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Défausse&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Waste empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Défausse vide.</translation>
    </message>
    <message>
        <source>Third in the fan: {card}.</source>
        <extracomment>A card of the waste that was hidden under the fan of three until now.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Troisième de l’éventail&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Column {number} is empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Colonne {number} vide.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Colonne {number}&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela dégage {card:object}.</translation>
    </message>
    <message>
        <source>Turned up {card} in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} apparaît en colonne {number}.</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} apparaît.</translation>
    </message>
    <message>
        <source>Restart undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retour au début annulé.</translation>
    </message>
    <message>
        <source>Going back undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retour en arrière annulé.</translation>
    </message>
    <message>
        <source>Auto-finish undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fin automatique annulée.</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n tirage annulé.</numerusform>
            <numerusform>%n tirages annulés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning the waste over undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retournement de la défausse annulé.</translation>
    </message>
    <message>
        <source>Draw undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tirage annulé.</translation>
    </message>
    <message>
        <source>Undone: the run from {card} back to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annulé&#xa0;: {card:subject} et sa suite reviennent en colonne {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annulé&#xa0;: {card:subject} revient en colonne {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to foundation {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annulé&#xa0;: {card:subject} revient sur la fondation {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annulé&#xa0;: {card:subject} revient sur la défausse.</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annulé&#xa0;: {move}</translation>
    </message>
    <message>
        <source>The card under it is face down again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La carte du dessous est de nouveau cachée.</translation>
    </message>
    <message numerus="yes">
        <source>%n more card(s) came back from the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n autre carte est revenue des fondations.</numerusform>
            <numerusform>%n autres cartes sont revenues des fondations.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restart redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retour au début rétabli.</translation>
    </message>
    <message>
        <source>Going back redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retour en arrière rétabli.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rétabli.</translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <extracomment>Cards that lie face down in a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>cartes cachées&#xa0;: %n</numerusform>
            <numerusform>%n cachées</numerusform>
        </translation>
    </message>
    <message>
        <source>empty, takes a king</source>
        <extracomment>Said of a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vide, attend un roi</translation>
    </message>
    <message>
        <source>empty, takes an ace</source>
        <extracomment>Said of a foundation.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vide, attend un as</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>the waste</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vide</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>empty, turns the waste over</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vide, retourne la défausse</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>the stock</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vide</translation>
    </message>
    <message>
        <source>empty, takes any card</source>
        <extracomment>Said of a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vide, accepte toute carte</translation>
    </message>
    <message>
        <source>empty, turns the waste over for the last time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vide, retourne la défausse une dernière fois</translation>
    </message>
    <message>
        <source>empty, no passes left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vide, plus aucun passage</translation>
    </message>
    <message>
        <source>picked up</source>
        <extracomment>Said of a card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>en main</translation>
    </message>
    <message>
        <source>fits here</source>
        <extracomment>The picked-up card may be put on this pile.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>pose possible</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>Said of a card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>carte couverte</translation>
    </message>
    <message>
        <source>{place} of {count}</source>
        <extracomment>The card&apos;s place in its run, counted from the deepest face-up card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{place} sur {count}</translation>
    </message>
    <message>
        <source>This is the first pile.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C’est la première pile.</translation>
    </message>
    <message>
        <source>This is the last pile.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C’est la dernière pile.</translation>
    </message>
    <message>
        <source>Nothing further down.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rien plus bas.</translation>
    </message>
    <message numerus="yes">
        <source>Further up: %n face-down card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Plus haut&#xa0;: %n carte cachée.</numerusform>
            <numerusform>Plus haut&#xa0;: %n cartes cachées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing further up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rien plus haut.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card} and %n more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>En main&#xa0;: {card} et %n de plus.</numerusform>
            <numerusform>En main&#xa0;: {card} et %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up.</source>
        <extracomment>Follows the name of the card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En main.</translation>
    </message>
    <message>
        <source>The card is red.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La carte est rouge.</translation>
    </message>
    <message>
        <source>The card is black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La carte est noire.</translation>
    </message>
    <message>
        <source>{column_1} to {column_7} puts it on a column, {to_foundation} on its foundation, and {cancel} puts it back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les touches {column_1} à {column_7} la posent sur une colonne, {to_foundation} sur sa fondation, et {cancel} la remet en place.</translation>
    </message>
    <message>
        <source>Click where it should go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cliquez là où elle doit aller.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The picked-up card returns to its pile.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carte reposée.</translation>
    </message>
    <message>
        <source>{pile}: {contents}.</source>
        <extracomment>A pile or a column&apos;s number, and what is in it.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}&#xa0;: {contents}.</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a column</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vide</translation>
    </message>
    <message numerus="yes">
        <source>%n more beneath</source>
        <extracomment>Cards of the waste that lie under the visible ones.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n autre dessous</numerusform>
            <numerusform>%n autres dessous</numerusform>
        </translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les fondations sont vides.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty</source>
        <extracomment>How many of the four foundations are empty.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n vide</numerusform>
            <numerusform>%n vides</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fondations</translation>
    </message>
    <message>
        <source>Possible: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coup possible&#xa0;: {move}</translation>
    </message>
    <message>
        <source>It waits for an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette carte attend une colonne vide.</translation>
    </message>
    <message>
        <source>It waits for {one}.</source>
        <extracomment>“It” is a card, as are {one} and {other}.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette carte attend {one:object}.</translation>
    </message>
    <message>
        <source>It waits for {one} or {other}.</source>
        <extracomment>“It” is a card, as are {one} and {other}.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette carte attend {one:object} ou {other:object}.</translation>
    </message>
    <message>
        <source>{card} waits for {what}</source>
        <comment>braille</comment>
        <extracomment>Braille: a card cannot move until one of these cards, or an empty column, is there.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} attend {what}</translation>
    </message>
    <message>
        <source>space</source>
        <comment>braille</comment>
        <extracomment>Braille: an empty column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>col. vide</translation>
    </message>
    <message>
        <source>{card} is covered</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} sous une autre</translation>
    </message>
    <message>
        <source>Its foundation needs {card} next.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sa fondation attend d’abord {card:object}.</translation>
    </message>
    <message>
        <source>{card} out of reach</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} hors de portée</translation>
    </message>
    <message numerus="yes">
        <source>Not in sight: %n card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Hors de vue&#xa0;: %n carte.</numerusform>
            <numerusform>Hors de vue&#xa0;: %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in sight: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hors de vue&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Not in sight:</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hors de vue&#xa0;:</translation>
    </message>
    <message>
        <source>Stock or waste</source>
        <extracomment>Stands before a colon and a number of cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pioche ou défausse</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Piochez.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retournez la défausse.</translation>
    </message>
    <message>
        <source>{card} from the waste to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de la défausse à la colonne {target}.</translation>
    </message>
    <message>
        <source>{card} from the waste to its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de la défausse à sa fondation.</translation>
    </message>
    <message>
        <source>{card} from its foundation to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de sa fondation à la colonne {target}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de la colonne {source} à la colonne {target}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de la colonne {source} à sa fondation.</translation>
    </message>
    <message>
        <source>{card} from the waste onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de la défausse, sur {onto:object} en colonne {target}.</translation>
    </message>
    <message>
        <source>{card} from its foundation onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de sa fondation, sur {onto:object} en colonne {target}.</translation>
    </message>
    <message>
        <source>{card} from column {source} onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de la colonne {source}, sur {onto:object} en colonne {target}.</translation>
    </message>
    <message>
        <source>That turns up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela retourne une carte.</translation>
    </message>
    <message>
        <source>That empties column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela vide la colonne {number}.</translation>
    </message>
    <message>
        <source>That frees {card} for its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela libère {card:object} pour sa fondation.</translation>
    </message>
    <message>
        <source>That opens a way forward.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela permet d’avancer.</translation>
    </message>
    <message>
        <source>That gains nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela n’apporte rien.</translation>
    </message>
    <message>
        <source>{card}, waste to {target}</source>
        <extracomment>A move in a list, in as few words as can be. The numbers are columns.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de la défausse à la {target}</translation>
    </message>
    <message>
        <source>{card}, waste to foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de la défausse à la fondation</translation>
    </message>
    <message>
        <source>{card}, foundation to {target}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de la fondation à la {target}</translation>
    </message>
    <message>
        <source>{card}, {source} to {target}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de la {source} à la {target}</translation>
    </message>
    <message>
        <source>{card}, {source} to foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, de la {source} à la fondation</translation>
    </message>
    <message>
        <source>{move}, turns a card.</source>
        <extracomment>{move} is such as &quot;9 of hearts, 3 to 5&quot;. The same goes for the next three texts.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}, retourne une carte.</translation>
    </message>
    <message>
        <source>{move}, empties a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}, vide une colonne.</translation>
    </message>
    <message>
        <source>{move}, frees a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}, libère une carte.</translation>
    </message>
    <message>
        <source>{move}, opens a way.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}, ouvre une voie.</translation>
    </message>
    <message numerus="yes">
        <source>%n useful move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n coup utile.</numerusform>
            <numerusform>%n coups utiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>No useful move on the table.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucun coup utile sur le tapis.</translation>
    </message>
    <message>
        <source>{card} cannot go anywhere.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} ne peut aller nulle part.</translation>
    </message>
    <message>
        <source>Stock and waste are both empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La pioche et la défausse sont vides.</translation>
    </message>
    <message>
        <source>It fits on its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Va sur sa fondation.</translation>
    </message>
    <message>
        <source>It fits on columns {numbers}.</source>
        <extracomment>“It” is the card just named. {numbers} is a list, which takes a form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Va sur les colonnes {numbers:and}.</translation>
    </message>
    <message>
        <source>It fits on column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Va en colonne {number}.</translation>
    </message>
    <message>
        <source>{key} draws to {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} fait sortir {card:object}.</translation>
    </message>
    <message>
        <source>{draw} turns the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{draw} retourne la défausse.</translation>
    </message>
    <message>
        <source>A click on the stock turns the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un clic sur la pioche retourne la défausse.</translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es) after this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Encore %n passage après celui-ci.</numerusform>
            <numerusform>Encore %n passages après celui-ci.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last pass.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C’est le dernier passage.</translation>
    </message>
    <message>
        <source>No passes are left: the waste cannot be turned over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plus aucun passage&#xa0;: la défausse ne peut pas être retournée.</translation>
    </message>
    <message>
        <source>No passes left</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plus aucun passage</translation>
    </message>
    <message>
        <source>No card to come fits</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucune carte jouable à venir</translation>
    </message>
    <message>
        <source>{card} comes only after you turn the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} ne sort qu’une fois la défausse retournée.</translation>
    </message>
    <message>
        <source>{card}: next pass</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}&#xa0;: passage suiv.</translation>
    </message>
    <message>
        <source>No card that is left on this pass fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plus aucune carte jouable à ce passage.</translation>
    </message>
    <message>
        <source>No card fits but {card}, which is on the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucune carte jouable, sauf {card:subject}, sur la défausse.</translation>
    </message>
    <message>
        <source>Only {card} fits, on the waste</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seule jouable&#xa0;: {card}, défausse</translation>
    </message>
    <message>
        <source>No card that drawing can reach fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucune carte accessible en piochant n’est jouable.</translation>
    </message>
    <message>
        <source>Nothing drawn: {card} is on the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucun tirage&#xa0;: {card:subject} est sur la défausse.</translation>
    </message>
    <message>
        <source>Ask again to draw past it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Redemandez pour piocher quand même.</translation>
    </message>
    <message>
        <source>{card} fits! Again draws past it</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} ok&#xa0;! Répétez pour piocher</translation>
    </message>
    <message>
        <source>Fitting now: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous pouvez jouer&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Within reach: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>À votre portée&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>next</source>
        <comment>braille</comment>
        <extracomment>Braille: the stock cards that drawing will bring.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>puis</translation>
    </message>
    <message numerus="yes">
        <source>{key} has %n more.</source>
        <extracomment>{key} opens the stock planner, which lists more cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{key} en liste %n de plus.</numerusform>
            <numerusform>{key} en liste %n de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <extracomment>More cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Et %n de plus.</numerusform>
            <numerusform>Et %n de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <comment>braille</comment>
        <extracomment>Braille: how many stock cards have not been seen.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n non vue</numerusform>
            <numerusform>%n non vues</numerusform>
        </translation>
    </message>
    <message>
        <source>Drawing reaches no more cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Piocher ne donne accès à aucune autre carte.</translation>
    </message>
    <message>
        <source>{card} (fits)</source>
        <extracomment>In a list of stock cards: this one could be played now. The list gives it its form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} (jouable)</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n carte pas encore vue.</numerusform>
            <numerusform>%n cartes pas encore vues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) that you have not seen yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n tirage pas encore vu.</numerusform>
            <numerusform>%n tirages pas encore vus.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, on the waste now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, déjà sur la défausse.</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) unseen</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n tirage non vu</numerusform>
            <numerusform>%n tirages non vus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, in %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card}, dans %n tirage.</numerusform>
            <numerusform>{card}, dans %n tirages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits column {number}.</source>
        <extracomment>In a row of the stock planner, after a card. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Va en colonne {number}.</translation>
    </message>
    <message>
        <source>Fits foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Va en fondation.</translation>
    </message>
    <message>
        <source>Next pass.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passage suivant.</translation>
    </message>
    <message>
        <source>next pass</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>passage suiv.</translation>
    </message>
    <message>
        <source>Taking it brings {cards} within reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En la prenant, vous pourrez atteindre {cards:object}.</translation>
    </message>
    <message>
        <source>frees</source>
        <comment>braille</comment>
        <extracomment>Braille: before the cards that come within reach.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>libère</translation>
    </message>
    <message>
        <source>Taking it brings no other seen card within reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La prendre ne donne accès à aucune autre carte déjà vue.</translation>
    </message>
    <message>
        <source>frees none</source>
        <comment>braille</comment>
        <extracomment>Braille: no card comes within reach.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ne libère rien</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} est sur sa fondation.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, under %n card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card:subject} est en colonne {number}. Cartes par-dessus&#xa0;: %n.</numerusform>
            <numerusform>{card:subject} est en colonne {number}, sous %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} est sur le dessus de la colonne {number}.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} est sur le dessus de la défausse.</translation>
    </message>
    <message>
        <source>{card} is not in sight.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} n’est pas visible.</translation>
    </message>
    <message>
        <source>{card} is in the stock or waste, but no draw brings it to the top.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} est dans la pioche ou la défausse, mais n’arrive sur le dessus à aucun tirage.</translation>
    </message>
    <message>
        <source>{mode}: not played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}&#xa0;: pas jouée.</translation>
    </message>
    <message>
        <source>{mode}: not won yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}&#xa0;: pas encore gagnée.</translation>
    </message>
    <message>
        <source>{mode}: won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}&#xa0;: gagnée.</translation>
    </message>
    <message>
        <source>Next daily deal: {time}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Prochaine donne&#xa0;: {time}</translation>
    </message>
    <message>
        <source>{mode}: won with hints.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}&#xa0;: gagnée avec des indices.</translation>
    </message>
    <message>
        <source>{mode}: won with the solver’s help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}&#xa0;: gagnée avec l’aide du solveur.</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day&apos;s daily deals, in both modes.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pas jouée.</translation>
    </message>
    <message>
        <source>Today, {date}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aujourd’hui, {date}.</translation>
    </message>
    <message>
        <source>T{turn}</source>
        <comment>braille</comment>
        <extracomment>Braille: Turn 1 or Turn 3.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>T{turn}</translation>
    </message>
    <message>
        <source>begun</source>
        <comment>braille</comment>
        <extracomment>Braille: how a daily deal stands, in six letters at most.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>début</translation>
    </message>
    <message>
        <source>won</source>
        <comment>braille</comment>
        <extracomment>Braille: a day&apos;s deal was won unaided.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>gagnée</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>braille</comment>
        <extracomment>Braille: won with hints.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>indice</translation>
    </message>
    <message>
        <source>solver</source>
        <comment>braille</comment>
        <extracomment>Braille: won with the solver&apos;s help.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>solv.</translation>
    </message>
    <message>
        <source>today</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>aujourd’hui</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %Ln daily deal(s) won in a row.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}&#xa0;: série de %Ln jour.</numerusform>
            <numerusform>{mode}&#xa0;: %Ln donnes du jour gagnées d’affilée.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jours d’affilée</translation>
    </message>
    <message>
        <source>Won this month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Victoires du mois</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %n of {days} won this month.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}&#xa0;: %n jour gagné sur {days} ce mois-ci.</numerusform>
            <numerusform>{mode}&#xa0;: %n jours gagnés sur {days} ce mois-ci.</numerusform>
        </translation>
    </message>
    <message>
        <source>Completed months</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mois complets</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %Ln month(s) completed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}&#xa0;: %Ln mois complet.</numerusform>
            <numerusform>{mode}&#xa0;: %Ln mois complets.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>A figure of the records and its value, such as &quot;Best time: 4 minutes&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{name}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>In place of a best time or the like, before the first win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>pas encore</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>{mode}: no games played yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}&#xa0;: aucune partie jouée pour l’instant.</translation>
    </message>
    <message>
        <source>{mode}: played {played}, won {won}, which is {percent}%.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}&#xa0;: parties jouées, {played}&#xa0;; gagnées, {won}, soit {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Vegas total</source>
        <extracomment>The points of all Vegas games in both modes, added up.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Total Vegas</translation>
    </message>
    <message>
        <source>Usual time</source>
        <extracomment>The median time of a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Temps habituel</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>How many games were played.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>How many games were won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Best time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Record de coups</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gagnées avec aide</translation>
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
        <translation>Gagnées au premier essai</translation>
    </message>
    <message>
        <source>First-try wins on your own will be plotted here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vos victoires sans aide au premier essai seront tracées ici.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln game(s) from before hints were counted.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Non comptée&#xa0;: %Ln partie d’avant le décompte des indices.</numerusform>
            <numerusform>Non comptées&#xa0;: %Ln parties d’avant le décompte des indices.</numerusform>
        </translation>
    </message>
    <message>
        <source>First-try wins on your own: {last} ({end}).</source>
        <extracomment>{first} and {last} are percentages. {start} and {end} are days, weeks or months.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Victoires sans aide au premier essai&#xa0;: {last} ({end}).</translation>
    </message>
    <message>
        <source>First-try wins on your own: {last} ({end}), as at first ({start}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Victoires sans aide au premier essai&#xa0;: {last} ({end}), comme au début ({start}).</translation>
    </message>
    <message>
        <source>First-try wins on your own went from {first} ({start}) to {last} ({end}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vos victoires sans aide au premier essai sont passées de {first} ({start}) à {last} ({end}).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>This plot begins with your next win on your own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ce graphique commencera à votre prochaine victoire sans aide.</translation>
    </message>
    <message>
        <source>A win on your own usually takes you {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Une victoire sans aide vous prend d’habitude {time}.</translation>
    </message>
    <message>
        <source>{mode}, all games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}, toutes les parties</translation>
    </message>
    <message>
        <source>Other</source>
        <extracomment>In the records, after Easy, Medium and Hard: the games that have no level.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Autres</translation>
    </message>
    <message>
        <source>Games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Parties</translation>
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
        <translation>d MMM</translation>
    </message>
    <message>
        <source>week of {date}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>semaine du {date}</translation>
    </message>
    <message>
        <source>Day</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Week</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Semaine</translation>
    </message>
    <message>
        <source>Month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Year</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Année</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) or more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n minute ou plus</numerusform>
            <numerusform>%n minutes ou plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} to %n minute(s)</source>
        <extracomment>A range of winning times.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{start} à %n minute</numerusform>
            <numerusform>{start} à %n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Minutes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>Only a longer run fits there. It begins with {card}.</source>
        <extracomment>A card was dragged to where only a longer run fits. {card} is the first card of that run.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seule une suite plus longue peut aller là. Elle commence par {card:object}.</translation>
    </message>
    <message>
        <source>No card goes here</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucune carte ne va ici</translation>
    </message>
    <message>
        <source>Cards cannot be put on the stock or the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>On ne pose pas de carte sur la pioche ni sur la défausse.</translation>
    </message>
    <message>
        <source>Cards do not move between foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les cartes ne passent pas d’une fondation à l’autre.</translation>
    </message>
    <message>
        <source>Only a king can go to an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seul un roi peut aller sur une colonne vide.</translation>
    </message>
    <message>
        <source>Kings only</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Roi seulement</translation>
    </message>
    <message>
        <source>Only an ace can start a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seul un as peut commencer une fondation.</translation>
    </message>
    <message>
        <source>Wrong suit: this foundation takes {suit}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mauvaise enseigne&#xa0;: cette fondation attend du {suit}.</translation>
    </message>
    <message>
        <source>Wrong suit</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mauvaise enseigne</translation>
    </message>
    <message>
        <source>Wrong rank: no card of this run is one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mauvaise valeur&#xa0;: aucune carte de cette suite ne se pose sur {onto:object}.</translation>
    </message>
    <message>
        <source>Wrong rank: {card} is not one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mauvaise valeur&#xa0;: {card:subject} ne se pose pas sur {onto:object}. Il faut la valeur juste en dessous.</translation>
    </message>
    <message>
        <source>Wrong colour: {card} and {onto} are both red.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mauvaise couleur&#xa0;: {card:subject} et {onto:subject} sont deux cartes rouges.</translation>
    </message>
    <message>
        <source>Wrong colour: {card} and {onto} are both black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mauvaise couleur&#xa0;: {card:subject} et {onto:subject} sont deux cartes noires.</translation>
    </message>
    <message>
        <source>Wrong rank: {card} on {onto}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mauvaise valeur&#xa0;: {card} sur {onto}</translation>
    </message>
    <message>
        <source>Wrong colour: {card} on {onto}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Même couleur&#xa0;: {card} sur {onto}</translation>
    </message>
    <message>
        <source>Not yet: the foundation needs {card} next.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pas encore&#xa0;: la fondation attend {card:object}.</translation>
    </message>
    <message>
        <source>Foundation needs {card}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La fondation attend {card}</translation>
    </message>
    <message>
        <source>{card} is on its foundation already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} est déjà sur sa fondation.</translation>
    </message>
    <message>
        <source>Already there</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Déjà en place</translation>
    </message>
    <message>
        <source>but {move}</source>
        <comment>braille</comment>
        <extracomment>Braille: another move is possible.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>mais {move}</translation>
    </message>
    <message>
        <source>Another card covers {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Une autre carte couvre {card:object}.</translation>
    </message>
    <message>
        <source>To take a card off a foundation, pick it up and put it on a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pour retirer une carte d’une fondation, prenez-la et posez-la sur une colonne.</translation>
    </message>
    <message>
        <source>Pick it up to take it off</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Prenez-la pour la retirer</translation>
    </message>
    <message>
        <source>There is no better place for {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il n’y a pas de meilleure place pour {card:object}.</translation>
    </message>
    <message>
        <source>No place for {card}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pas de place pour {card}</translation>
    </message>
    <message>
        <source>Possible instead: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Autre possibilité&#xa0;: {move}</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) {seconds}</source>
        <extracomment>A length of time, such as &quot;6 minutes 12 seconds&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln minute {seconds}</numerusform>
            <numerusform>%Ln minutes {seconds}</numerusform>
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
        <translation>donne {number}, {mode}</translation>
    </message>
    <message>
        <source>daily deal of {date}, {mode}</source>
        <extracomment>Follows &quot;Klondike Qt, &quot; in a copied line. The date is written as 2026-03-01.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>donne du {date}, {mode}</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <extracomment>The mode in which one card is drawn at a time, or three.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tirage {turn}</translation>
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
        <translation>Souples</translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won with help in %Ln move(s), {time}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}&#xa0;: gagnée avec aide en %Ln coup, {time}</numerusform>
            <numerusform>{deal}&#xa0;: gagnée avec aide en %Ln coups, {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won with {hints} in %Ln move(s), {time}</source>
        <extracomment>{hints} is such as &quot;3 hints&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}&#xa0;: gagnée avec {hints} en %Ln coup, {time}</numerusform>
            <numerusform>{deal}&#xa0;: gagnée avec {hints} en %Ln coups, {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won in %Ln move(s), {time}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}&#xa0;: gagnée en %Ln coup, {time}</numerusform>
            <numerusform>{deal}&#xa0;: gagnée en %Ln coups, {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln indice</numerusform>
            <numerusform>%Ln indices</numerusform>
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
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: the step before.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Précédente</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>This is the start of the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C’est le début de la partie.</translation>
    </message>
    <message>
        <source>This is the game’s last move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C’est le dernier coup de la partie.</translation>
    </message>
    <message>
        <source>This game has no better play to show.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il n’y a pas de meilleure variante à montrer dans cette partie.</translation>
    </message>
    <message>
        <source>The face-down cards show only once a game is won or lost.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les cartes cachées ne se montrent qu’une fois la partie gagnée ou perdue.</translation>
    </message>
    <message>
        <source>{key} shows that play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} montre cette variante.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Move before</source>
        <extracomment>A button in a review: goes to the previous move. “Move” is a noun.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>In a review: go to the puzzles of its lesson. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Face-down cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartes cachées</translation>
    </message>
    <message>
        <source>Next move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>The solution, from the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La solution, depuis le début.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Exercice suivant</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the tutorial, practice or a review.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>That move lost the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ce coup a fait perdre la partie.</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Analyser la partie</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retour à ma partie</translation>
    </message>
    <message>
        <source>Go back to where I could still win</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Revenir là où je pouvais gagner</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: the same deal from its start.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>You are stuck: no move leads forward.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partie bloquée&#xa0;: aucun coup ne permet d’avancer.</translation>
    </message>
    <message>
        <source>All cards are face up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Toutes les cartes sont visibles.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Terminer la partie</translation>
    </message>
    <message>
        <source>Turn &amp;{turn}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tirage &amp;{turn}</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>C&amp;hoose a new game…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Choisir une nouvelle partie…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Parties précédentes</translation>
    </message>
    <message>
        <source>Turn 1 or Turn 3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tirage 1 ou Tirage 3</translation>
    </message>
    <message>
        <source>Numbered deals and files</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Donnes numérotées et fichiers</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Re&amp;venir à la partie précédente</translation>
    </message>
    <message>
        <source>Back to m&amp;y game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retour à &amp;ma partie</translation>
    </message>
    <message>
        <source>Recent &amp;games…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>P&amp;arties récentes…</translation>
    </message>
    <message>
        <source>Deal by n&amp;umber…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Donne par n&amp;uméro…</translation>
    </message>
    <message>
        <source>Sharing a ga&amp;me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Parta&amp;ger une partie</translation>
    </message>
    <message>
        <source>&amp;Daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Donne du &amp;jour</translation>
    </message>
    <message>
        <source>D&amp;aily deals by date…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Donnes du jour par &amp;date…</translation>
    </message>
    <message>
        <source>&amp;Open position…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Ouvrir une position…</translation>
    </message>
    <message>
        <source>&amp;Export position…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>E&amp;xporter la position…</translation>
    </message>
    <message>
        <source>Re&amp;cords…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Statistiques…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pré&amp;férences…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Touches…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Copy this deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Copier cette donne</translation>
    </message>
    <message>
        <source>&amp;Paste a deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C&amp;oller une donne</translation>
    </message>
    <message>
        <source>No clock runs here, so there is nothing to pause.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucun chronomètre ne tourne ici&#xa0;: il n’y a rien à mettre en pause.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Coup</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Piocher</translation>
    </message>
    <message>
        <source>Draw until one &amp;fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Piocher &amp;jusqu’à une carte jouable</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Auto-finish</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Terminer la partie</translation>
    </message>
    <message>
        <source>Several moves at once</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plusieurs coups à la fois</translation>
    </message>
    <message>
        <source>&amp;Send up safe cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Monter les cartes sans risque</translation>
    </message>
    <message>
        <source>Planning</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Prévoir</translation>
    </message>
    <message>
        <source>&amp;List of moves…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Liste des coups…</translation>
    </message>
    <message>
        <source>Stock &amp;planner…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plan &amp;de la pioche…</translation>
    </message>
    <message>
        <source>Help from the solver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aide du solveur</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Puis-je &amp;encore gagner&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Winning move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coup &amp;gagnant</translation>
    </message>
    <message>
        <source>&amp;Go back to where I could still win</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Re&amp;venir là où je pouvais gagner</translation>
    </message>
    <message>
        <source>Say column &amp;{number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annoncer la colonne &amp;{number}</translation>
    </message>
    <message>
        <source>&amp;Ask</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Demander</translation>
    </message>
    <message>
        <source>&amp;Top card of each column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carte du &amp;dessus de chaque colonne</translation>
    </message>
    <message>
        <source>&amp;Deepest face-up cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartes &amp;visibles les plus profondes</translation>
    </message>
    <message>
        <source>&amp;Current pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pile &amp;actuelle</translation>
    </message>
    <message>
        <source>&amp;A column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Une colonne</translation>
    </message>
    <message>
        <source>Whole &amp;board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Tout le tapis</translation>
    </message>
    <message>
        <source>F&amp;oundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Fondations</translation>
    </message>
    <message>
        <source>Useful &amp;moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Coups utiles</translation>
    </message>
    <message>
        <source>Where this card can &amp;go</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Où cette carte peut aller</translation>
    </message>
    <message>
        <source>Stoc&amp;k cards seen so far</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartes de la &amp;pioche déjà vues</translation>
    </message>
    <message>
        <source>&amp;Status</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>État de la part&amp;ie</translation>
    </message>
    <message>
        <source>&amp;Find a card…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C&amp;hercher une carte…</translation>
    </message>
    <message>
        <source>Cards in words</source>
        <extracomment>A group of commands that say or list cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annoncer les cartes</translation>
    </message>
    <message>
        <source>&amp;Repeat the last message</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Répéter le dernier message</translation>
    </message>
    <message>
        <source>&amp;List of messages…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Liste des messages…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A&amp;ffichage</translation>
    </message>
    <message>
        <source>&amp;How do you play?…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Comment &amp;jouez-vous&#xa0;?…</translation>
    </message>
    <message>
        <source>Car&amp;ds and table…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Cartes et tapis…</translation>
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
        <translation>&amp;Agrandir</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Réduire</translation>
    </message>
    <message>
        <source>Fit to the &amp;window</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ajuster à la &amp;fenêtre</translation>
    </message>
    <message>
        <source>Show the card &amp;large</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Afficher la carte en &amp;grand</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Taille du texte</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>T&amp;hème</translation>
    </message>
    <message>
        <source>My own &amp;colours…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mes &amp;couleurs…</translation>
    </message>
    <message>
        <source>Parts of the window</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Éléments de la fenêtre</translation>
    </message>
    <message>
        <source>Column &amp;numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Numéros des colonnes</translation>
    </message>
    <message>
        <source>Toolba&amp;r</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Barre d’outils</translation>
    </message>
    <message>
        <source>Built-in &amp;voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Voix intégrée</translation>
    </message>
    <message>
        <source>Text at {percent}%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Texte à {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Your own colours stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vos couleurs sont conservées.</translation>
    </message>
    <message>
        <source>Column numbers on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Numéros des colonnes affichés.</translation>
    </message>
    <message>
        <source>Column numbers off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Numéros des colonnes masqués.</translation>
    </message>
    <message>
        <source>Toolbar on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Barre d’outils affichée.</translation>
    </message>
    <message>
        <source>Toolbar off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Barre d’outils masquée.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Rules and help…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Règles et aide…</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C&amp;hercher une commande…</translation>
    </message>
    <message>
        <source>Say what &amp;keys do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Expliquer les touches</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Tutoriel</translation>
    </message>
    <message>
        <source>&amp;Lesson on planning</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Leçon de stratégie</translation>
    </message>
    <message>
        <source>Steps of the tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Étapes du tutoriel</translation>
    </message>
    <message>
        <source>Repeat this &amp;step</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Répéter &amp;cette étape</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Étape &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;About Klondike Qt…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>À propos de &amp;Klondike Qt…</translation>
    </message>
    <message>
        <source>Pile to the left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pile de gauche</translation>
    </message>
    <message>
        <source>Pile to the right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pile de droite</translation>
    </message>
    <message>
        <source>Card above</source>
        <extracomment>A command that moves the focus.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carte plus haut</translation>
    </message>
    <message>
        <source>Card below</source>
        <extracomment>A command that moves the focus.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carte plus bas</translation>
    </message>
    <message>
        <source>First pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Première pile</translation>
    </message>
    <message>
        <source>Last pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dernière pile</translation>
    </message>
    <message>
        <source>Go to or put on column {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aller ou poser en colonne {number}</translation>
    </message>
    <message>
        <source>Go to the waste</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aller à la défausse</translation>
    </message>
    <message>
        <source>Go to or put on the foundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aller ou poser aux fondations</translation>
    </message>
    <message>
        <source>Go to or put on foundation {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aller ou poser en fondation {number}</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Prendre ou poser</translation>
    </message>
    <message>
        <source>Put back or cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Reposer ou abandonner</translation>
    </message>
    <message>
        <source>Play to the best place</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jouer à la meilleure place</translation>
    </message>
    <message>
        <source>Send to the foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Envoyer à la fondation</translation>
    </message>
    <message>
        <source>What can be done with this card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Que faire de cette carte</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Faire défiler vers le haut</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Faire défiler vers le bas</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Faire défiler vers la gauche</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Faire défiler vers la droite</translation>
    </message>
    <message>
        <source>The command line cannot be used: {detail}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La ligne de commande est inutilisable&#xa0;: {detail}</translation>
    </message>
    <message>
        <source>The game is running already, but does not answer. Close it and try again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le jeu est déjà lancé, mais ne répond pas. Fermez-le et réessayez.</translation>
    </message>
    <message>
        <source>Klondike Qt could not start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klondike Qt n’a pas pu démarrer</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>Klondike Qt met an error that it did not expect.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klondike Qt a rencontré une erreur inattendue.</translation>
    </message>
    <message>
        <source>Your game is saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Votre partie est enregistrée.</translation>
    </message>
    <message>
        <source>Your last move could not be saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Votre dernier coup n’a pas pu être enregistré.</translation>
    </message>
    <message>
        <source>You can play on. If the game behaves oddly, quit and start it again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous pouvez continuer à jouer. Si le jeu se comporte bizarrement, quittez-le et relancez-le.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les détails sont dans {file}.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Tab goes to the stock, the columns, the foundations, and then the buttons.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La touche de tabulation mène à la pioche, aux colonnes, aux fondations, puis aux boutons.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Topic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Search</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Help text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Texte de l’aide</translation>
    </message>
    <message>
        <source>H and Shift+H go from heading to heading. {key} searches, and F3 again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>H et Maj+H vont de titre en titre. {key} lance une recherche, et F3 la poursuit.</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>{title}, heading</source>
        <extracomment>Spoken for a heading in the help.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{title}, titre</translation>
    </message>
    <message>
        <source>There is no further heading.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il n’y a pas d’autre titre.</translation>
    </message>
    <message>
        <source>Type what to search for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tapez le texte à chercher.</translation>
    </message>
    <message>
        <source>“{text}” is not in the help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«&#xa0;{text}&#xa0;» ne figure pas dans l’aide.</translation>
    </message>
    <message>
        <source>About Klondike Qt</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>À propos de Klondike Qt</translation>
    </message>
    <message>
        <source>Solitaire for people who cannot see well, or at all, and for everybody else.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un solitaire pour les personnes qui voient mal ou pas du tout, et pour toutes les autres.</translation>
    </message>
    <message>
        <source>Klondike Qt is free software under the MIT licence. It never uses the network.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klondike Qt est un logiciel libre sous licence MIT. Il n’utilise jamais le réseau.</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6 {version} under the GNU Lesser General Public License, version 3; Python under the PSF licence; platformdirs under the MIT licence; and tqdm under the MPL 2.0 and MIT licences. Their full texts come with the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il utilise Qt et PySide6 {version} sous la GNU Lesser General Public License, version 3&#xa0;; Python sous licence PSF&#xa0;; platformdirs sous licence MIT&#xa0;; et tqdm sous licences MPL 2.0 et MIT. Leurs textes complets sont fournis avec le jeu.</translation>
    </message>
    <message>
        <source>The translations are model-translated. Corrections from native speakers are welcome.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les traductions ont été faites par un modèle de langage. Les corrections de locuteurs natifs sont bienvenues.</translation>
    </message>
    <message>
        <source>&amp;Copy a report</source>
        <extracomment>A button. It copies details that help to find a fault.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Copier un &amp;rapport</translation>
    </message>
    <message>
        <source>Copied the version, the system and the last messages. Nothing was sent.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La version, le système et les derniers messages ont été copiés. Rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>New key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nouvelle touche</translation>
    </message>
    <message>
        <source>Press the new key for “{command}”. Escape cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Appuyez sur la nouvelle touche pour «&#xa0;{command}&#xa0;». Échap annule.</translation>
    </message>
    <message>
        <source>Keys with Alt open the menus. Press another key.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les touches avec Alt ouvrent les menus. Appuyez sur une autre touche.</translation>
    </message>
    <message>
        <source>Type a name, or what you want to do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tapez un nom, ou ce que vous voulez faire</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Commandes et leurs touches</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucune commande ne correspond.</translation>
    </message>
    <message>
        <source>{command}. {place} of {count}.</source>
        <extracomment>A command with its keys, and its place among those that were found.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{command}. {place} sur {count}.</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Chercher une commande</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Exécuter</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Par &amp;défaut</translation>
    </message>
    <message>
        <source>&amp;Reset all…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tout &amp;réinitialiser…</translation>
    </message>
    <message>
        <source>{key} is already the key for “{other}”. Take it for “{command}”?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} est déjà la touche de «&#xa0;{other}&#xa0;». La prendre pour «&#xa0;{command}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Take the key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Prendre la touche</translation>
    </message>
    <message>
        <source>All keys are back to their defaults.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Toutes les touches ont été réinitialisées.</translation>
    </message>
    <message>
        <source>Set all keys back to their defaults?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Remettre toutes les touches par défaut&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Réinitialiser</translation>
    </message>
    <message>
        <source>No screen reader was found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucun lecteur d’écran n’a été trouvé.</translation>
    </message>
    <message>
        <source>Screen reader: {name}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lecteur d’écran&#xa0;: {name}</translation>
    </message>
    <message>
        <source>A screen reader is running.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un lecteur d’écran est actif.</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Messages, du plus récent au plus ancien</translation>
    </message>
    <message>
        <source>Messages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Show</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coups utiles</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Stock planner</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plan de la pioche</translation>
    </message>
    <message>
        <source>Choose a new game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Choisir une nouvelle partie</translation>
    </message>
    <message>
        <source>Today’s daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Empty for any deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vide&#xa0;: toute donne</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Today’s daily deal in {state}</source>
        <extracomment>{state} is such as “Turn 1: not played”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Donne du jour en {state}</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Parties récentes</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Analyser</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the preferences: the appearance.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>preferences</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Hands</source>
        <extracomment>A page of the preferences: mouse, keys and switches.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gestes</translation>
    </message>
    <message>
        <source>As the system</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Dark cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartes sombres</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Noir sur blanc</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jaune sur noir</translation>
    </message>
    <message>
        <source>Large print</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Giant print</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Caractères géants</translation>
    </message>
    <message>
        <source>Traditional</source>
        <extracomment>A kind of card face.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Traditionnel</translation>
    </message>
    <message>
        <source>Blue compass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Boussole bleue</translation>
    </message>
    <message>
        <source>Red vines</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vignes rouges</translation>
    </message>
    <message>
        <source>Green fans</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Éventails verts</translation>
    </message>
    <message>
        <source>Purple sky</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ciel violet</translation>
    </message>
    <message>
        <source>White</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Cream</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Crème</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Light green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vert clair</translation>
    </message>
    <message>
        <source>Light blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bleu clair</translation>
    </message>
    <message>
        <source>Light grey</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gris clair</translation>
    </message>
    <message>
        <source>Pink</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rose</translation>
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
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Dark red</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rouge foncé</translation>
    </message>
    <message>
        <source>Dark green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vert foncé</translation>
    </message>
    <message>
        <source>Brown</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Marron</translation>
    </message>
    <message>
        <source>Purple</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gris foncé</translation>
    </message>
    <message>
        <source>Dark blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bleu foncé</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Noir</translation>
    </message>
    <message>
        <source>By the window’s shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Selon la fenêtre</translation>
    </message>
    <message>
        <source>Wide</source>
        <extracomment>A layout of the board.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Large</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>layout</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>None</source>
        <comment>animation</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A speed of animation.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Normal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Slow</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Bold</source>
        <comment>marks</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Épais</translation>
    </message>
    <message>
        <source>Quiet</source>
        <comment>marks</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Discrets</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>toolbar and menus</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Complets</translation>
    </message>
    <message>
        <source>Simple</source>
        <comment>toolbar and menus</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Simples</translation>
    </message>
    <message>
        <source>Text size, in percent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Taille du texte, en pourcentage</translation>
    </message>
    <message>
        <source>Theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dessin des cartes</translation>
    </message>
    <message>
        <source>Cards and table</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartes et tapis</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Enseignes rouges évidées</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jeu à quatre couleurs</translation>
    </message>
    <message>
        <source>Layout</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Wood</source>
        <extracomment>A surface for the table.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Stock on the right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pioche à droite</translation>
    </message>
    <message>
        <source>Show the column numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Afficher les numéros des colonnes</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Afficher la barre d’outils</translation>
    </message>
    <message>
        <source>Animation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Any level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tout niveau</translation>
    </message>
    <message>
        <source>You draw one card at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous piochez une carte à la fois.</translation>
    </message>
    <message>
        <source>You draw three at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous en piochez trois à la fois.</translation>
    </message>
    <message>
        <source>Plain play often wins.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jouer simplement suffit souvent.</translation>
    </message>
    <message>
        <source>It can be won, with some care.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gagnable, avec un peu d’attention.</translation>
    </message>
    <message>
        <source>It can be won, but plain play seldom does.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gagnable, mais rarement sans réfléchir.</translation>
    </message>
    <message>
        <source>It can be won, and may be of any level.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gagnable, de n’importe quel niveau.</translation>
    </message>
    <message>
        <source>It may be impossible to win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Peut-être impossible à gagner.</translation>
    </message>
    <message>
        <source>Only a king starts a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seul un roi commence une colonne.</translation>
    </message>
    <message>
        <source>You play for points, with few passes through the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous jouez aux points, avec peu de passages.</translation>
    </message>
    <message>
        <source>Any card can start a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Toute carte peut commencer une colonne.</translation>
    </message>
    <message>
        <source>{mode}: not played</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}&#xa0;: pas jouée</translation>
    </message>
    <message>
        <source>{mode}: not won yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}&#xa0;: pas encore gagnée</translation>
    </message>
    <message>
        <source>{mode}: won</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}&#xa0;: gagnée</translation>
    </message>
    <message>
        <source>{mode}: won with help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}&#xa0;: gagnée avec aide</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the preferences: speech and sounds.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Écoute</translation>
    </message>
    <message>
        <source>Choose the sounds…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Choisir les sons…</translation>
    </message>
    <message>
        <source>Basics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Essentiel</translation>
    </message>
    <message>
        <source>Language</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Langue</translation>
    </message>
    <message>
        <source>New games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nouvelles parties</translation>
    </message>
    <message>
        <source>Warn me when a move loses the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>M’avertir d’un coup perdant</translation>
    </message>
    <message>
        <source>Mention the daily deal at the start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rappeler la donne du jour au démarrage</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Afficher le chronomètre</translation>
    </message>
    <message>
        <source>Show the move count</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Afficher le nombre de coups</translation>
    </message>
    <message>
        <source>Show the score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Afficher le score</translation>
    </message>
    <message>
        <source>None</source>
        <comment>switches</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>One switch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un contacteur</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Deux contacteurs</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un seul clic joue la carte</translation>
    </message>
    <message>
        <source>Cards can be dragged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Glisser-déposer des cartes</translation>
    </message>
    <message>
        <source>Safe cards go up by themselves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les cartes sans risque montent seules</translation>
    </message>
    <message>
        <source>Ignore a repeated click for (milliseconds)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ignorer un clic répété (millisecondes)</translation>
    </message>
    <message>
        <source>Ignore a repeated key for (milliseconds)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ignorer une touche répétée (millisecondes)</translation>
    </message>
    <message>
        <source>Play with switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jouer avec des contacteurs</translation>
    </message>
    <message>
        <source>Seconds for each offer, with one switch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Secondes par choix, avec un contacteur</translation>
    </message>
    <message>
        <source>Speech</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annonces</translation>
    </message>
    <message>
        <source>Brief</source>
        <extracomment>How much is spoken.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Brèves</translation>
    </message>
    <message>
        <source>Full</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Détaillées</translation>
    </message>
    <message>
        <source>Cards and table…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartes et tapis…</translation>
    </message>
    <message>
        <source>Marks on the cards</source>
        <extracomment>How a picked-up card, its destinations and a hint are shown.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Repères sur les cartes</translation>
    </message>
    <message>
        <source>Toolbar and menus</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Barre d’outils et menus</translation>
    </message>
    <message>
        <source>Order of the offers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ordre des choix</translation>
    </message>
    <message>
        <source>Read out the top cards of a new game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lire les cartes d’une nouvelle partie</translation>
    </message>
    <message>
        <source>Say where a drawn card fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dire où va une carte piochée</translation>
    </message>
    <message>
        <source>Say the useful moves after each move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dire les coups utiles après chaque coup</translation>
    </message>
    <message>
        <source>Braille style, for 40 cells</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Style braille, pour 40 cellules</translation>
    </message>
    <message>
        <source>Short card names, such as 9H</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Noms de cartes courts, comme 9C</translation>
    </message>
    <message>
        <source>Built-in voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voix intégrée</translation>
    </message>
    <message>
        <source>Voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voix</translation>
    </message>
    <message>
        <source>Voice speed, from −10 to 10</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Débit de la voix, de −10 à 10</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Signaux sonores</translation>
    </message>
    <message>
        <source>Volume, in percent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Volume, en pourcentage</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Pages</source>
        <extracomment>The name of a row of tabs.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Deal by number</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Donne par numéro</translation>
    </message>
    <message>
        <source>Copied: {text}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Copié&#xa0;: {text}.</translation>
    </message>
    <message>
        <source>Copied this game’s starting position.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Position de départ de cette partie copiée.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a deal first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il n’y a pas de texte à coller. Copiez d’abord une donne.</translation>
    </message>
    <message>
        <source>The daily deal of {date} has not come yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La donne du {date} n’est pas encore sortie.</translation>
    </message>
    <message>
        <source>pasted</source>
        <comment>name of a position</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>collée</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number from 1 to {last}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un nombre entier de 1 à {last}.</translation>
    </message>
    <message>
        <source>The copied text names no deal. You can paste a line copied from this game, a deal number, or a position from: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le texte copié ne désigne aucune donne. Vous pouvez coller une ligne copiée depuis ce jeu, un numéro de donne ou une position venant de&#xa0;: {formats}.</translation>
    </message>
    <message>
        <source>The copied position could not be read. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Impossible de lire la position copiée. {cause}</translation>
    </message>
    <message>
        <source>Deal number, from 1 to {last}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Numéro de la donne, de 1 à {last}</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Chercher une carte</translation>
    </message>
    <message>
        <source>Find</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Cards to find, such as {short}, {long}, red 9, kings or hearts</source>
        <extracomment>&quot;red 9&quot;, &quot;kings&quot; and &quot;hearts&quot; are things to type, so use words that Find knows.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartes à chercher, comme {short}, {long}, 9 rouge, rois ou cœur</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une carte.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Positions (*.json *.jsonl *.txt)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Positions (*.json *.jsonl *.txt)</translation>
    </message>
    <message>
        <source>Open position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ouvrir une position</translation>
    </message>
    <message>
        <source>Export position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Exporter la position</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The player&apos;s statistics.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Reset &amp;total…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Total à zéro…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>By level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Par niveau</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Durées</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Set the Vegas total to 0? The other records stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Remettre le total Vegas à 0&#xa0;? Les autres statistiques sont conservées.</translation>
    </message>
    <message>
        <source>Export records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Exporter les statistiques</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Feuilles de calcul (*.csv)</translation>
    </message>
    <message>
        <source>The records were reset.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les statistiques ont été réinitialisées.</translation>
    </message>
    <message>
        <source>Reset all records, with those of the daily deals? This cannot be undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Réinitialiser toutes les statistiques, y compris celles des donnes du jour&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Réinitialiser…</translation>
    </message>
    <message>
        <source>Daily deals by date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Donnes du jour par date</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Aujourd’hui</translation>
    </message>
    <message>
        <source>Play {mode}</source>
        <extracomment>A button that starts the chosen day’s deal in a mode, such as &quot;Turn 1&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jouer en {mode}</translation>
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
        <translation>{month}, complet</translation>
    </message>
    <message>
        <source>There are no earlier daily deals.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il n’y a pas de donne du jour plus ancienne.</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Escape</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Full stop</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Point</translation>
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
        <translation>Moins</translation>
    </message>
    <message>
        <source>Equals</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Égal</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>no key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>aucune touche</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{command}&#xa0;: {keys}</translation>
    </message>
    <message>
        <source>There is no message yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il n’y a pas encore de message.</translation>
    </message>
    <message>
        <source>{key} leaves it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} pour en sortir.</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plein écran.</translation>
    </message>
    <message>
        <source>Left full screen.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plein écran désactivé.</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Barre de menus</translation>
    </message>
    <message>
        <source>Message bar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Barre de messages</translation>
    </message>
    <message>
        <source>Searching</source>
        <extracomment>The name of the solver&apos;s progress bar.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Recherche en cours</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Moves {count}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coups {count}</translation>
    </message>
    <message>
        <source>Score {points}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Score {points}</translation>
    </message>
    <message>
        <source>Less</source>
        <extracomment>A button that puts a long message away.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Repeat the result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Répéter le résultat</translation>
    </message>
    <message>
        <source>Winning move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coup gagnant</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button or choice that shows the rest.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Draw until one fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Piocher jusqu’à une carte jouable.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Every possible move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tous les coups possibles</translation>
    </message>
    <message>
        <source>Read the board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lire le tapis</translation>
    </message>
    <message>
        <source>Read the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lire la pioche</translation>
    </message>
    <message>
        <source>Ask the solver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Demander au solveur</translation>
    </message>
    <message>
        <source>Another game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Une autre partie</translation>
    </message>
    <message>
        <source>Change the scan</source>
        <extracomment>The scan is the offering of choices in turn, for a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Régler le défilement</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fermer le jeu</translation>
    </message>
    <message>
        <source>Choose the mode and level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Choisir le mode et le niveau</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Practise with puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Faire des exercices</translation>
    </message>
    <message>
        <source>Back to the game before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Revenir à la partie précédente</translation>
    </message>
    <message>
        <source>Really close? No, go on playing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vraiment fermer&#xa0;? Non, continuer à jouer.</translation>
    </message>
    <message>
        <source>Yes, close. My game is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Oui, fermer. Ma partie est conservée.</translation>
    </message>
    <message>
        <source>New</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nouvelle</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Draw to fit</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carte jouable</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Terminer</translation>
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
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Large card</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Grande carte</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Quitter le plein écran</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Preferences</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>The view goes no further.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La vue ne va pas plus loin.</translation>
    </message>
    <message>
        <source>Scrolled.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vue déplacée.</translation>
    </message>
    <message>
        <source>c{number}</source>
        <comment>braille</comment>
        <extracomment>Braille: a column, in one letter.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>c{number}</translation>
    </message>
    <message>
        <source>f{number}</source>
        <comment>braille</comment>
        <extracomment>Braille: a foundation, in one letter.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>f{number}</translation>
    </message>
    <message>
        <source>st</source>
        <comment>braille</comment>
        <extracomment>Braille: the stock and the waste, in two letters at most.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>pi</translation>
    </message>
    <message>
        <source>w</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>dé</translation>
    </message>
    <message>
        <source>{count}dn</source>
        <comment>braille</comment>
        <extracomment>Braille: how many cards lie face down, as short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{count}cc</translation>
    </message>
    <message>
        <source>{card} in {count}d</source>
        <comment>braille</comment>
        <extracomment>Braille: a stock card is so many draws away. &quot;d&quot; stands for draws.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} dans {count}t</translation>
    </message>
    <message>
        <source>draw</source>
        <comment>braille</comment>
        <extracomment>Braille: the advice to draw from the stock.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>piocher</translation>
    </message>
    <message>
        <source>held</source>
        <comment>braille</comment>
        <extracomment>Braille: the card is picked up, or the picked-up card fits here. A short word each.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>main</translation>
    </message>
    <message>
        <source>fits</source>
        <comment>braille</comment>
        <extracomment>Braille: the card can be played.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ok</translation>
    </message>
    <message>
        <source>Not won</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Non gagnée</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Won with hints</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gagnée avec des indices</translation>
    </message>
    <message>
        <source>Won with help from the solver</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gagnée avec l’aide du solveur</translation>
    </message>
    <message>
        <source>In play</source>
        <extracomment>The result of the game that is on the table.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Date</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>Turn 1 or Turn 3.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Rules</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Score</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Numéro de donne</translation>
    </message>
    <message>
        <source>Position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>Columns of a spreadsheet. &quot;Counted&quot; is whether the game counts towards the win rate.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Counted</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Comptée</translation>
    </message>
    <message>
        <source>No</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le coup {number} a fait perdre la partie&#xa0;: {move}</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette donne n’a jamais été gagnable.</translation>
    </message>
    <message>
        <source>{undo} takes it back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{undo} l’annule.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette partie ne peut plus être gagnée.</translation>
    </message>
    <message>
        <source>{rewind} goes back to where you could still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{rewind} revient là où vous pouviez encore gagner.</translation>
    </message>
    <message>
        <source>No move has lost this game: it can still be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aucun coup n’a fait perdre cette partie&#xa0;: elle est encore gagnable.</translation>
    </message>
    <message>
        <source>After “Try again”, “Hint” leads to the win.</source>
        <extracomment>“Try again” and “Hint” are the names of buttons.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Après «&#xa0;Réessayer&#xa0;», «&#xa0;Indice&#xa0;» mène à la victoire.</translation>
    </message>
    <message>
        <source>This deal could never be won, so no move of yours lost it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette donne n’a jamais été gagnable&#xa0;: vos coups n’y sont pour rien.</translation>
    </message>
    <message>
        <source>The solver could not decide whether a move lost this game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le solveur n’a pas pu établir si un coup a fait perdre cette partie.</translation>
    </message>
    <message>
        <source>It was a mistake.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C’était une erreur.</translation>
    </message>
    <message>
        <source>This time, that would have lost too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette fois, vous auriez perdu aussi.</translation>
    </message>
    <message>
        <source>It was bad luck.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C’était de la malchance.</translation>
    </message>
    <message>
        <source>It was bad luck: the hint gives that move too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C’était de la malchance&#xa0;: l’indice donne aussi ce coup.</translation>
    </message>
    <message>
        <source>It is unclear whether that was a mistake or bad luck.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Difficile de dire si c’était une erreur ou de la malchance.</translation>
    </message>
    <message>
        <source>The hint gives that move too, so you are not to blame.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>L’indice donne aussi ce coup&#xa0;: vous n’y êtes pour rien.</translation>
    </message>
    <message>
        <source>A play that would have kept the win begins: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pour préserver la victoire, on pouvait commencer ainsi&#xa0;: {move}</translation>
    </message>
    <message numerus="yes">
        <source>You won this game in %n move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Vous avez gagné cette partie en %n coup.</numerusform>
            <numerusform>Vous avez gagné cette partie en %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hint needs %n move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>En suivant les indices, il faut %n coup.</numerusform>
            <numerusform>En suivant les indices, il faut %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hint does not win it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En suivant les indices, on ne la gagne pas.</translation>
    </message>
    <message>
        <source>Move {number} was your riskiest: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le coup {number} était le plus risqué&#xa0;: {move}</translation>
    </message>
    <message>
        <source>The better play: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il valait mieux jouer&#xa0;: {move}</translation>
    </message>
    <message>
        <source>The better play begins: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il valait mieux commencer ainsi&#xa0;: {move}</translation>
    </message>
    <message>
        <source>No card was unknown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Toutes les cartes étaient connues.</translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, and as many after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>En mélangeant les cartes cachées, on gagne environ %n fois sur 10 après votre coup, et autant avec le meilleur autre choix.</numerusform>
            <numerusform>En mélangeant les cartes cachées, on gagne environ %n fois sur 10 après votre coup, et autant avec le meilleur autre choix.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, compared with {best} in 10 after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>En mélangeant les cartes cachées, on gagne environ %n fois sur 10 après votre coup, contre {best} avec le meilleur autre choix.</numerusform>
            <numerusform>En mélangeant les cartes cachées, on gagne environ %n fois sur 10 après votre coup, contre {best} avec le meilleur autre choix.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, hardly any deal can be won after your move, compared with about %n deal(s) in 10 after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>En mélangeant les cartes cachées, on ne gagne presque jamais après votre coup, contre environ %n fois sur 10 avec le meilleur autre choix.</numerusform>
            <numerusform>En mélangeant les cartes cachées, on ne gagne presque jamais après votre coup, contre environ %n fois sur 10 avec le meilleur autre choix.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your move blocked {onto}, so {card} had nowhere to go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Votre coup a rendu {onto:object} indisponible, et {card:subject} n’avait plus où aller.</translation>
    </message>
    <message>
        <source>Your move took the empty column from {card}, which then had nowhere to go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Votre coup a pris la colonne vide, et {card:subject} n’avait plus où aller.</translation>
    </message>
    <message>
        <source>After your move, {card} could never be played from the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Après votre coup, {card:subject} ne pouvait plus quitter la pioche.</translation>
    </message>
    <message>
        <source>After your move, {card} could never leave its column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Après votre coup, {card:subject} ne pouvait plus quitter sa colonne.</translation>
    </message>
    <message>
        <source>It could be won at the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La partie était gagnable au début.</translation>
    </message>
    <message>
        <source>It could still be won after move {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La partie était encore gagnable après le coup {number}.</translation>
    </message>
    <message>
        <source>It could not be won after move {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La partie n’était pas gagnable après le coup {number}.</translation>
    </message>
    <message>
        <source>{onto} was needed for {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il fallait garder {onto:object} pour {card:object}.</translation>
    </message>
    <message>
        <source>Can be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gagnable.</translation>
    </message>
    <message>
        <source>Cannot be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pas gagnable.</translation>
    </message>
    <message>
        <source>Not decided.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Indéterminé.</translation>
    </message>
    <message>
        <source>Review, at the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Analyse, au début.</translation>
    </message>
    <message>
        <source>Review, after move {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Analyse, après le coup {number} sur {count}.</translation>
    </message>
    <message>
        <source>That was your riskiest move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C’était votre coup le plus risqué.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le début.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coup {number}&#xa0;: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Moves {first} to {last}: %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Coups {first} à {last}&#xa0;: %n tirage.</numerusform>
            <numerusform>Coups {first} à {last}&#xa0;: %n tirages.</numerusform>
        </translation>
    </message>
    <message>
        <source>The better play, step {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La meilleure variante, étape {number} sur {count}.</translation>
    </message>
    <message>
        <source>The play that keeps the win, step {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La variante qui préserve la victoire, étape {number} sur {count}.</translation>
    </message>
    <message>
        <source>Going on returns to the moves that you played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Continuer vous ramène aux coups que vous avez joués.</translation>
    </message>
    <message>
        <source>The face-down cards are hidden again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les cartes cachées sont de nouveau masquées.</translation>
    </message>
    <message>
        <source>The face-down cards, in the order in which they turn up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les cartes cachées, dans l’ordre où elles se retournent.</translation>
    </message>
    <message>
        <source>No card is face down here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il n’y a pas de carte cachée ici.</translation>
    </message>
    <message>
        <source>This deal counts as helped from now on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette donne compte désormais comme jouée avec aide.</translation>
    </message>
    <message>
        <source>{step_back} and {step_forward} step through the game, {move_list} lists its moves, {try_again} tries again from here, and {review} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{step_back} et {step_forward} parcourent la partie, {move_list} liste ses coups, {try_again} réessaie d’ici et {review} quitte l’analyse.</translation>
    </message>
    <message>
        <source>{try_again} plays on from here, and {review} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{try_again} reprend la partie ici, et {review} quitte l’analyse.</translation>
    </message>
    <message>
        <source>“Try again” plays on from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«&#xa0;Réessayer&#xa0;» reprend la partie ici.</translation>
    </message>
    <message>
        <source>This is a review.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous êtes dans l’analyse.</translation>
    </message>
    <message numerus="yes">
        <source>Your game again, after %n move(s). Play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Retour à votre partie, après %n coup. À vous.</numerusform>
            <numerusform>Retour à votre partie, après %n coups. À vous.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game again, from the start. Play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retour à votre partie, depuis le début. À vous.</translation>
    </message>
    <message>
        <source>Playing with switches is off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les contacteurs sont désactivés.</translation>
    </message>
    <message>
        <source>One switch: moves are offered in turn, and a press takes one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un contacteur&#xa0;: les coups sont proposés tour à tour, et un appui valide.</translation>
    </message>
    <message>
        <source>Two switches: one goes to the next offer, and the other takes it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Deux contacteurs&#xa0;: l’un passe au choix suivant, l’autre le valide.</translation>
    </message>
    <message>
        <source>From left to right</source>
        <extracomment>The order in which moves are offered to a player with a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>De gauche à droite</translation>
    </message>
    <message>
        <source>Guided: the best move first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Guidé&#xa0;: meilleur coup d’abord</translation>
    </message>
    <message>
        <source>The hint’s move is now offered first. A win counts as one with hints.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le coup de l’indice est maintenant proposé en premier. Une victoire comptera comme obtenue avec des indices.</translation>
    </message>
    <message>
        <source>The moves are now offered from left to right.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les coups sont maintenant proposés de gauche à droite.</translation>
    </message>
    <message>
        <source>Undo the restart.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annuler le retour au début.</translation>
    </message>
    <message>
        <source>Undo going back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annuler le retour en arrière.</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Annuler %n tirage.</numerusform>
            <numerusform>Annuler %n tirages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the draw.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annuler le tirage.</translation>
    </message>
    <message>
        <source>Undo: {move}</source>
        <extracomment>An offer to take a move back, such as &quot;Undo: 8 of spades from column 7 to column 1.&quot;</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Annuler&#xa0;: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s), to {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Piocher %n fois, pour avoir {card:object}.</numerusform>
            <numerusform>Piocher %n fois, pour avoir {card:object}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s) to reach a playable card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Piocher %n fois, jusqu’à une carte jouable.</numerusform>
            <numerusform>Piocher %n fois, jusqu’à une carte jouable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slower: %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Plus lent&#xa0;: %n seconde par choix.</numerusform>
            <numerusform>Plus lent&#xa0;: %n secondes par choix.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Faster: %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Plus rapide&#xa0;: %n seconde par choix.</numerusform>
            <numerusform>Plus rapide&#xa0;: %n secondes par choix.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stay at %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Rester à %n seconde par choix.</numerusform>
            <numerusform>Rester à %n secondes par choix.</numerusform>
        </translation>
    </message>
    <message>
        <source>A press closes the open dialog or menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un appui ferme la fenêtre ou le menu ouvert.</translation>
    </message>
    <message>
        <source>The scan is resting. Press the switch to go on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le défilement est en pause. Appuyez sur le contacteur pour reprendre.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln victoire</numerusform>
            <numerusform>%Ln victoires d’affilée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a daily streak of %Ln day(s)</source>
        <extracomment>A clause in a list after a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>une série de %Ln jour</numerusform>
            <numerusform>une série de %Ln jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your bests are %Ln move(s) and {time}</source>
        <extracomment>A clause in a list after a win. {time} is such as “6 minutes 12 seconds”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>vos records sont %Ln coup et {time}</numerusform>
            <numerusform>vos records sont %Ln coups et {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you usually need %Ln move(s) and {time}</source>
        <extracomment>A clause in a list after a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>il vous faut d’habitude %Ln coup et {time}</numerusform>
            <numerusform>il vous faut d’habitude %Ln coups et {time}</numerusform>
        </translation>
    </message>
    <message>
        <source>with the solver’s help, which sets no record</source>
        <extracomment>How the game was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>avec l’aide du solveur, donc sans record</translation>
    </message>
    <message numerus="yes">
        <source>Won, solver: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Gagné, solveur&#xa0;: %n coup {time}</numerusform>
            <numerusform>Gagné, solveur&#xa0;: %n coups {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, {hints}: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12, and {hints} such as &quot;2 hints&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Gagné, {hints}&#xa0;: %n coup {time}</numerusform>
            <numerusform>Gagné, {hints}&#xa0;: %n coups {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, own: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Gagné sans aide&#xa0;: %n coup {time}</numerusform>
            <numerusform>Gagné sans aide&#xa0;: %n coups {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n ind.</numerusform>
            <numerusform>%n ind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest {value}</source>
        <extracomment>The longest streak of wins.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Record {value}</translation>
    </message>
    <message>
        <source>Daily streak {value}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jours d’affilée {value}</translation>
    </message>
    <message>
        <source>from a position, which counts for nothing</source>
        <extracomment>How the game was won: it began from a file.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>position préparée, donc cela ne compte pas</translation>
    </message>
    <message numerus="yes">
        <source>with %Ln hint(s), which sets no record</source>
        <extracomment>How the game was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>avec %Ln indice, donc sans record</numerusform>
            <numerusform>avec %Ln indices, donc sans record</numerusform>
        </translation>
    </message>
    <message>
        <source>on your own: new records for time and moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sans aide&#xa0;: nouveaux records de temps et de coups</translation>
    </message>
    <message>
        <source>on your own: a new record for time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sans aide&#xa0;: nouveau record de temps</translation>
    </message>
    <message>
        <source>on your own: a new record for moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sans aide&#xa0;: nouveau record de coups</translation>
    </message>
    <message>
        <source>on your own</source>
        <extracomment>How the game was won. It follows “You won in 90 moves and 5 minutes!”, and is capitalised.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sans aide</translation>
    </message>
    <message>
        <source>Only a deal’s first win counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seule la première victoire sur une donne compte.</translation>
    </message>
    <message>
        <source>A win after its day adds no day to the streak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Une donne du jour gagnée en retard ne prolonge pas la série.</translation>
    </message>
    <message>
        <source>Not counted</source>
        <comment>braille</comment>
        <extracomment>Braille: this win is not added to the records.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ne compte pas</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long a game took.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Victoires d’affilée</translation>
    </message>
    <message>
        <source>Old best {value}</source>
        <extracomment>The record before this win: a time or a number of moves.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ancien record {value}</translation>
    </message>
    <message>
        <source>Best {value}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Record {value}</translation>
    </message>
    <message>
        <source>Usual {value}</source>
        <extracomment>The median: a time or a number of moves.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>D’habitude {value}</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Review this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Analyser la partie</translation>
    </message>
    <message>
        <source>Move &amp;before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coup &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coup &amp;suivant</translation>
    </message>
    <message>
        <source>The move that &amp;lost the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le &amp;coup perdant</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Montrez-moi</translation>
    </message>
    <message>
        <source>Show the &amp;face-down cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Montrer les cartes cac&amp;hées</translation>
    </message>
    <message>
        <source>&amp;Try again from here</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Réessayer d’ici</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>In practice: play the puzzle&apos;s solution on the board. As short as can be.
----------
In a review: play the better line on the board. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back over a game.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>On the button &quot;Copy result&quot;, once it was pressed.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ne rien changer</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>setup</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>By ear</source>
        <extracomment>A way to play: with a screen reader or the built-in voice.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>À l’oreille</translation>
    </message>
    <message>
        <source>Braille</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Braille</translation>
    </message>
    <message>
        <source>Traditional cards on a green table.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartes traditionnelles sur tapis vert.</translation>
    </message>
    <message>
        <source>Large ranks and suits, and bold marks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Grandes valeurs et enseignes, repères épais.</translation>
    </message>
    <message>
        <source>The largest ranks and suits, and larger text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Valeurs et enseignes géantes, texte plus grand.</translation>
    </message>
    <message>
        <source>Giant print on dark cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Caractères géants sur cartes sombres.</translation>
    </message>
    <message>
        <source>Giant print in two colours, and the largest text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Caractères géants en deux couleurs, texte au maximum.</translation>
    </message>
    <message>
        <source>Speech and sounds, with or without a screen reader.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voix et sons, avec ou sans lecteur d’écran.</translation>
    </message>
    <message>
        <source>Short lines, for a display of 40 cells.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lignes courtes, pour une plage de 40 cellules.</translation>
    </message>
    <message>
        <source>Moves are offered in turn, and a press takes one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les coups sont proposés tour à tour, et un appui valide.</translation>
    </message>
    <message>
        <source>{look}. You can change this in the View menu.</source>
        <extracomment>{look} is the name of a setup, such as “Large print”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{look}. Vous pouvez changer cela dans le menu «&#xa0;Affichage&#xa0;».</translation>
    </message>
    <message>
        <source>{look}. Switches stay on until they are turned off in the Preferences.</source>
        <extracomment>{look} is the name of a setup. The switches are those that a player presses.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{look}. Les contacteurs restent actifs tant qu’ils ne sont pas désactivés dans les Préférences.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the felt</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>their colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Red suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Enseignes rouges</translation>
    </message>
    <message>
        <source>Black suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Enseignes noires</translation>
    </message>
    <message>
        <source>Red suits have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le contraste des enseignes rouges n’est que de {ratio} pour 1.</translation>
    </message>
    <message>
        <source>Black suits have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le contraste des enseignes noires n’est que de {ratio} pour 1.</translation>
    </message>
    <message>
        <source>Cards on the table have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le contraste des cartes sur le tapis n’est que de {ratio} pour 1.</translation>
    </message>
    <message>
        <source>The contrast is good.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le contraste est bon.</translation>
    </message>
    <message>
        <source>Warning: a contrast below 7 to 1 is hard to see.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Attention&#xa0;: un contraste inférieur à 7 pour 1 se voit mal.</translation>
    </message>
    <message>
        <source>My own colours</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mes couleurs</translation>
    </message>
    <message>
        <source>Use the &amp;theme’s colours</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Couleurs du &amp;thème</translation>
    </message>
    <message>
        <source>As the theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Comme le thème</translation>
    </message>
    <message>
        <source>The theme’s colours are back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les couleurs du thème sont rétablies.</translation>
    </message>
    <message>
        <source>A card reaches a foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carte montée en fondation</translation>
    </message>
    <message>
        <source>A card is turned up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carte retournée</translation>
    </message>
    <message>
        <source>A column is emptied</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Colonne vidée</translation>
    </message>
    <message>
        <source>A drawn card fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carte piochée jouable</translation>
    </message>
    <message>
        <source>You are stuck</source>
        <comment>sound</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partie bloquée</translation>
    </message>
    <message>
        <source>A card is picked up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carte prise</translation>
    </message>
    <message>
        <source>A card is put down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carte posée</translation>
    </message>
    <message>
        <source>The stock starts again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pioche refaite</translation>
    </message>
    <message>
        <source>A move is refused</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coup refusé</translation>
    </message>
    <message>
        <source>The edge of the board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bord du tapis</translation>
    </message>
    <message>
        <source>The game is won</source>
        <comment>sound</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partie gagnée</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sons</translation>
    </message>
    <message>
        <source>The same in both ears</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Même son dans les deux oreilles</translation>
    </message>
    <message>
        <source>Listen</source>
        <extracomment>A button that plays a sound.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Listen: {name}</source>
        <extracomment>A button that plays a sound cue; {name} is what the cue stands for.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Écouter&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Turn 1 or Turn 3?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tirage 1 ou Tirage 3&#xa0;?</translation>
    </message>
    <message>
        <source>This deal does not say how many cards are drawn at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette donne ne dit pas combien de cartes on pioche à la fois.</translation>
    </message>
    <message>
        <source>Keys now say what they do, and do nothing. Escape ends this.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les touches disent maintenant ce qu’elles font, sans agir. Échap pour en sortir.</translation>
    </message>
    <message>
        <source>Keys work again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les touches agissent de nouveau.</translation>
    </message>
    <message>
        <source>{key}: {command}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key}&#xa0;: {command}.</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} ne fait rien.</translation>
    </message>
    <message>
        <source>That is for the review of a game, which {review} opens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela sert dans l’analyse d’une partie. {review} l’ouvre.</translation>
    </message>
    <message>
        <source>Moves of this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coups de cette partie</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>In a review: play on from the move that is shown. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>That key works on the cards. Escape goes back to them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette touche agit sur les cartes. Échap y ramène.</translation>
    </message>
    <message>
        <source>That works only in a game of your own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela ne fonctionne que dans vos propres parties.</translation>
    </message>
    <message>
        <source>take back, go back, mistake, oops</source>
        <comment>search</comment>
        <extracomment>Each of the strings marked &quot;search&quot; lists what a player might type to find one command, separated by commas. Give your language&apos;s own phrases, as many as are useful.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>reprendre, revenir en arrière, erreur, oups</translation>
    </message>
    <message>
        <source>do again, forward</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>refaire, en avant</translation>
    </message>
    <message>
        <source>next card, turn a card, flip, stock, deck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>carte suivante, tirer une carte, retourner, talon, paquet</translation>
    </message>
    <message>
        <source>skip, next card that fits, go through the stock</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>passer, prochaine carte jouable, parcourir la pioche</translation>
    </message>
    <message>
        <source>tip, advice, suggest a move, what now, stuck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>astuce, conseil, suggérer un coup, que faire, bloqué</translation>
    </message>
    <message>
        <source>complete, collect, end the game</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>finir, ramasser, fin de partie automatique</translation>
    </message>
    <message>
        <source>move this card, play this card</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>déplacer cette carte, jouer cette carte</translation>
    </message>
    <message>
        <source>select, grab, drop</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sélectionner, saisir, lâcher</translation>
    </message>
    <message>
        <source>home, send up, ace pile</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>monter, base, pile des as</translation>
    </message>
    <message>
        <source>drawn card, discard pile</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>carte piochée, écart, rebut</translation>
    </message>
    <message>
        <source>context menu, actions</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>menu contextuel, actions</translation>
    </message>
    <message>
        <source>choose a move, all moves, history</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>choisir un coup, tous les coups, historique</translation>
    </message>
    <message>
        <source>plan, threes, what comes next, deck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>prévoir, par trois, cartes à venir, talon</translation>
    </message>
    <message>
        <source>winnable, solvable, lost, stuck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>gagnable, soluble, perdu, bloqué</translation>
    </message>
    <message>
        <source>solve, solution, solver</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>résoudre, solution, solveur</translation>
    </message>
    <message>
        <source>rewind, rescue, lost</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>rembobiner, sauver, perdu</translation>
    </message>
    <message>
        <source>why did I lose, mistake, analyse, coach</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>pourquoi ai-je perdu, erreur, analyse, revoir, entraîneur</translation>
    </message>
    <message>
        <source>what can I do, possible moves, options</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>que puis-je faire, coups possibles, options</translation>
    </message>
    <message>
        <source>score, time, progress, face down</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>score, temps, progression, cartes cachées</translation>
    </message>
    <message>
        <source>read the columns, overview</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>lire les colonnes, aperçu</translation>
    </message>
    <message>
        <source>read everything, table, describe</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>tout lire, table, décrire</translation>
    </message>
    <message>
        <source>where is, search, locate</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>où est, rechercher, trouver</translation>
    </message>
    <message>
        <source>say again, what was that</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>redire, encore, pardon</translation>
    </message>
    <message>
        <source>deal, shuffle, another game, give up</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>distribuer, mélanger, battre, autre partie, abandonner</translation>
    </message>
    <message>
        <source>difficulty, level, easy, hard, rules, Vegas</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>difficulté, niveau, facile, difficile, règles, Vegas</translation>
    </message>
    <message>
        <source>start again, start over, same cards</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>rejouer, repartir de zéro, mêmes cartes</translation>
    </message>
    <message>
        <source>calendar, yesterday</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>calendrier, hier</translation>
    </message>
    <message>
        <source>save to a file</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>enregistrer dans un fichier, sauvegarder</translation>
    </message>
    <message>
        <source>load a file, import</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>charger un fichier, importer</translation>
    </message>
    <message>
        <source>share, send to a friend</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>partager, envoyer à un ami</translation>
    </message>
    <message>
        <source>break, stop the clock</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>interrompre, arrêter le chronomètre</translation>
    </message>
    <message>
        <source>statistics, results, wins, streak, best time</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>records, résultats, victoires, série, meilleur temps</translation>
    </message>
    <message>
        <source>settings, options, language, sounds, braille, speech</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>réglages, paramètres, options, langue, sons, braille, parole</translation>
    </message>
    <message>
        <source>shortcuts, keyboard, change a key</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>raccourcis, clavier, changer une touche</translation>
    </message>
    <message>
        <source>exit, close, leave</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sortir, fermer, partir</translation>
    </message>
    <message>
        <source>bigger, larger, enlarge</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>plus grand, grossir, zoom avant</translation>
    </message>
    <message>
        <source>smaller</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>plus petit, zoom arrière</translation>
    </message>
    <message>
        <source>magnify, bigger</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>loupe, plus grand</translation>
    </message>
    <message>
        <source>speak, speech, talk, mute</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>parler, parole, synthèse vocale, muet</translation>
    </message>
    <message>
        <source>help, how to play, manual</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>aide, comment jouer, manuel, mode d’emploi</translation>
    </message>
    <message>
        <source>puzzles, exercises, get better</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>problèmes, casse-tête, entraînement, progresser</translation>
    </message>
    <message>
        <source>setup, large print, screen reader, switch</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>configurer, gros caractères, lecteur d’écran, contacteur</translation>
    </message>
    <message>
        <source>look, colours, theme, card backs</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>apparence, couleurs, thème, dos des cartes</translation>
    </message>
    <message>
        <source>learn, teach me, beginner</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>apprendre, didacticiel, débutant</translation>
    </message>
    <message>
        <source>Sent up too early</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Montée trop tôt</translation>
    </message>
    <message>
        <source>Two cards, one place</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Deux cartes, une place</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le mauvais roi</translation>
    </message>
    <message>
        <source>Column cards first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les colonnes d’abord</translation>
    </message>
    <message>
        <source>The order of the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>L’ordre de la pioche</translation>
    </message>
    <message>
        <source>The right move too soon</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le bon coup, trop tôt</translation>
    </message>
    <message>
        <source>Look before you play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Regarder avant de jouer</translation>
    </message>
    <message>
        <source>Keep a card off the foundation while another card may need to lie on it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ne montez pas une carte tant qu’une autre peut avoir besoin de se poser dessus.</translation>
    </message>
    <message>
        <source>When two cards fit one place, give it to the one that frees more face-down cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Quand deux cartes vont à la même place, donnez-la à celle qui libère le plus de cartes cachées.</translation>
    </message>
    <message>
        <source>Keep an empty column for a king that helps to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Gardez la colonne vide pour un roi qui aide à retourner une carte.</translation>
    </message>
    <message>
        <source>Do not give a stock card the place that a column card is waiting for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ne donnez pas à une carte de la pioche la place qu’attend une carte des colonnes.</translation>
    </message>
    <message>
        <source>In Turn 3 each card you take regroups the stock, so keep those you need in reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En Tirage 3, chaque carte prise décale la pioche&#xa0;: gardez accessibles celles dont vous avez besoin.</translation>
    </message>
    <message>
        <source>Leave a card in the stock until playing it helps to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Laissez une carte dans la pioche tant qu’elle n’aide pas à en retourner une autre.</translation>
    </message>
    <message>
        <source>Look through the stock first, and play the cards that you need.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Parcourez d’abord la pioche, puis jouez les cartes dont vous avez besoin.</translation>
    </message>
    <message>
        <source>The lesson is “{name}”. {principle}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La leçon&#xa0;: «&#xa0;{name}&#xa0;». {principle}</translation>
    </message>
    <message>
        <source>{card} went up and shut in {other}, which was wanted back in a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>En montant, {card:subject} a bloqué {other:object}, qui devait redescendre en colonne.</translation>
    </message>
    <message>
        <source>{card} went up while {other} still had a use for it in a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous avez monté {card:object} alors que {other:subject} en avait encore besoin en colonne.</translation>
    </message>
    <message>
        <source>{card} took the place on {onto}, where {other} would have freed more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} a pris la place sur {onto:object}, où {other:subject} aurait libéré plus de cartes.</translation>
    </message>
    <message>
        <source>{card} took the empty column, which {other} would have used better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} a pris la colonne vide, dont {other:subject} aurait fait meilleur usage.</translation>
    </message>
    <message>
        <source>{card} came from the stock and took the place of {other} on {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject}, de la pioche, a pris la place qu’attendait {other:subject} sur {onto:object}.</translation>
    </message>
    <message>
        <source>After that draw, {other} would not come up when it was needed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Après ce tirage, {other:subject} ne sortait plus au bon moment.</translation>
    </message>
    <message>
        <source>Once {card} had left the stock, {other} would not come up when needed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sans {card:object} dans la pioche, {other:subject} ne sortait plus au bon moment.</translation>
    </message>
    <message>
        <source>{card} could have waited. It buried {other}, which could have gone up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} pouvait attendre. Ce coup a recouvert {other:object}, qui pouvait monter.</translation>
    </message>
    <message>
        <source>{card} could have waited. The card under {other} can be freed without it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} pouvait attendre. La carte sous {other:object} peut être libérée autrement.</translation>
    </message>
    <message>
        <source>The better play uses a stock card that you had not drawn yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La meilleure variante utilise une carte que vous n’aviez pas encore piochée.</translation>
    </message>
    <message>
        <source>You played the {card} before you had seen a more useful stock card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous avez joué {card:object} avant d’avoir vu une carte plus utile dans la pioche.</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Exercice {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}, Turn {turn}: turn up a face-down card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Exercice {number}, Tirage {turn}&#xa0;: retournez une carte cachée.</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vous l’aviez manqué la dernière fois.</translation>
    </message>
    <message>
        <source>{planner} lists the stock, {solution} shows the solution, and {practice} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{planner} liste la pioche, {solution} montre la solution et {practice} quitte l’exercice.</translation>
    </message>
    <message>
        <source>Now no card can be turned up any more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Plus aucune carte ne peut être retournée.</translation>
    </message>
    <message>
        <source>{card} could still have left its column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} pouvait encore quitter sa colonne.</translation>
    </message>
    <message>
        <source>{restart} tries again, {undo} takes the move back, and {solution} shows the solution.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{restart} recommence, {undo} annule le coup et {solution} montre la solution.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Réussi&#xa0;!</translation>
    </message>
    <message>
        <source>That solves it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voilà la solution.</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cet exercice reviendra dans quelques jours.</translation>
    </message>
    <message>
        <source>{next_puzzle} gives the next puzzle, and {practice} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{next_puzzle} passe à l’exercice suivant, et {practice} quitte l’entraînement.</translation>
    </message>
    <message>
        <source>submenu</source>
        <extracomment>Spoken after the name of a menu item.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sous-menu</translation>
    </message>
    <message>
        <source>That is for the puzzles, which {practice} opens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cela sert dans les exercices. {practice} les ouvre.</translation>
    </message>
    <message>
        <source>Practise &amp;{number}: {lesson}</source>
        <extracomment>A menu item that gives the puzzles of one lesson.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Entraînement &amp;{number}&#xa0;: {lesson}</translation>
    </message>
    <message>
        <source>Prac&amp;tice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Entraînement</translation>
    </message>
    <message>
        <source>&amp;Practise with puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Faire des exercices</translation>
    </message>
    <message>
        <source>&amp;Next puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Exercice suivant</translation>
    </message>
    <message>
        <source>Show the &amp;solution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Montrer la &amp;solution</translation>
    </message>
    <message>
        <source>This card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette carte</translation>
    </message>
    <message>
        <source>Do it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Draw to it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Piocher jusque-là</translation>
    </message>
    <message>
        <source>More</source>
        <comment>planner</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Right Arrow says more</source>
        <extracomment>It is the arrow that points right in every language.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Flèche droite&#xa0;: détails</translation>
    </message>
    <message>
        <source>All levels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tous les niveaux</translation>
    </message>
    <message>
        <source>Your most frequent lessons</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vos leçons les plus fréquentes</translation>
    </message>
    <message>
        <source>The lessons that your reviews name will be counted here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les leçons citées par vos analyses seront comptées ici.</translation>
    </message>
    <message>
        <source>Practise the first</source>
        <extracomment>A button: puzzles for the first lesson in the list.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Travailler la première</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passage suivant</translation>
    </message>
    <message>
        <source>This pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ce passage</translation>
    </message>
    <message>
        <source>A pass without {card}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Un passage sans {card:object}</translation>
    </message>
    <message>
        <source>Offers</source>
        <extracomment>The list of choices that a player takes with a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Read again</source>
        <extracomment>Buttons under a long text that is shown a page at a time.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Relire</translation>
    </message>
    <message>
        <source>Read on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lire la suite</translation>
    </message>
    <message>
        <source>Command</source>
        <comment>key</comment>
        <extracomment>The ⌘ key of a Mac.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Option</source>
        <comment>key</comment>
        <extracomment>The ⌥ key of a Mac.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Option</translation>
    </message>
    <message>
        <source>Control</source>
        <comment>key</comment>
        <extracomment>The ⌃ key of a Mac.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>key</comment>
        <extracomment>An arrow key, in words. So are the next three.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Flèche gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Flèche droite</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Flèche haut</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Flèche bas</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fin</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ctrl</translation>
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
        <translation>Maj</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file holds no position.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le fichier ne contient aucune position.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le fichier n’est pas un texte en UTF-8 ou UTF-16.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le fichier n’est pas un texte en UTF-8 ou UTF-16. Formats lisibles&#xa0;: {formats}.</translation>
    </message>
    <message>
        <source>This is not a deal or a position. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ce n’est ni une donne ni une position. Formats lisibles&#xa0;: {formats}.</translation>
    </message>
    <message>
        <source>This deal does not say whether it is for Turn 1 or Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cette donne ne dit pas si elle est pour le Tirage 1 ou le Tirage 3.</translation>
    </message>
    <message>
        <source>A PySolFC deal needs a &quot;Talon:&quot; line and a line for each of the seven columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Une donne PySolFC doit avoir une ligne &quot;Talon:&quot; et une ligne pour chacune des sept colonnes.</translation>
    </message>
    <message>
        <source>A Klondike-Solver deal has {count} digits, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Une donne Klondike-Solver a {count} chiffres, et non {value}.</translation>
    </message>
    <message>
        <source>{value} is a number for Klondike-Solver&apos;s own shuffle, which this game cannot repeat. Write out the deal&apos;s cards instead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{value} est un numéro du mélange propre à Klondike-Solver, que ce jeu ne peut pas reproduire. Écrivez plutôt les cartes de la donne.</translation>
    </message>
    <message>
        <source>Card {number}: {value} is not a rank from 01 to 13 and a suit from 1 to 4.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carte {number}&#xa0;: {value} n’est pas une valeur de 01 à 13 suivie d’une enseigne de 1 à 4.</translation>
    </message>
    <message>
        <source>The position is longer than {limit} characters.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La position dépasse {limit} caractères.</translation>
    </message>
    <message>
        <source>Brackets are nested more than {limit} deep.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Les crochets sont imbriqués sur plus de {limit} niveaux.</translation>
    </message>
    <message>
        <source>The position is cut off: its JSON does not end.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>La position est tronquée&#xa0;: son JSON ne se termine pas.</translation>
    </message>
    <message>
        <source>This is not valid JSON, at character {column}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le JSON n’est pas valide, au caractère {column}.</translation>
    </message>
    <message>
        <source>A position must be a JSON object, not {value}. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Une position doit être un objet JSON, et non {value}. Formats lisibles&#xa0;: {formats}.</translation>
    </message>
    <message>
        <source>The field {field} is given twice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le champ {field} figure deux fois.</translation>
    </message>
    <message>
        <source>The field {field} is missing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il manque le champ {field}.</translation>
    </message>
    <message>
        <source>The field {field} must be text, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le champ {field} doit être du texte, et non {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be 1 or 3, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le champ {field} doit valoir 1 ou 3, et non {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be one of {choices}, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le champ {field} doit avoir l’une des valeurs {choices}, et non {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be a whole number from 0 to {limit}, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le champ {field} doit être un nombre entier de 0 à {limit}, et non {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be a list of moves, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le champ {field} doit être une liste de coups, et non {value}.</translation>
    </message>
    <message>
        <source>Move {number}: {value} is not a move, such as d or w-t3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coup {number}&#xa0;: {value} n’est pas un coup, comme d ou w-t3.</translation>
    </message>
    <message>
        <source>Move {number}: the rules do not allow {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coup {number}&#xa0;: les règles ne permettent pas {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be a list of {count} piles.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Le champ {field} doit être une liste de {count} piles.</translation>
    </message>
    <message>
        <source>{pile} must have the lists &quot;down&quot; and &quot;up&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}&#xa0;: il faut les listes &quot;down&quot; et &quot;up&quot;.</translation>
    </message>
    <message>
        <source>{pile} must be a list of cards, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}&#xa0;: il faut une liste de cartes, et non {value}.</translation>
    </message>
    <message>
        <source>{pile}: {value} is not a card, such as 9H or TD.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}&#xa0;: {value} n’est pas une carte, comme 9H ou TD.</translation>
    </message>
    <message>
        <source>{pile}: {card} appears twice. First place: {other}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}&#xa0;: {card} figure deux fois. Premier emplacement&#xa0;: {other}.</translation>
    </message>
    <message>
        <source>Cards are missing: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Il manque des cartes&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>{pile} has face-down cards but none face up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}&#xa0;: il y a des cartes cachées, mais aucune visible.</translation>
    </message>
    <message>
        <source>{pile}: {card} cannot lie on {onto}. A run goes down in alternating colours.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}&#xa0;: {card} ne peut pas être sur {onto}. Une suite descend en alternant les couleurs.</translation>
    </message>
    <message>
        <source>{pile}: {card} is out of order. A foundation goes up in one suit from the ace.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}&#xa0;: {card} n’est pas à sa place. Une fondation monte dans une seule enseigne à partir de l’as.</translation>
    </message>
</context>
</TS>
