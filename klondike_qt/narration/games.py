"""Which game this is, as it comes onto the board."""

from dataclasses import replace

from ..engine.catalogue import Level
from ..storage.game import Game
from .message import Line, Message, notice
from .names import SpeechOptions
from .text import joined, listed, long_date, mode_name, rules_name, tr


def level_name(level: Level) -> str:
    return {
        Level.EASY: tr("Easy", "level"),
        Level.MEDIUM: tr("Medium", "level"),
        Level.HARD: tr("Hard", "level"),
    }[level]


def title(game: Game) -> str:
    if game.day:
        text = tr("Daily deal of {date}, {mode}")
    elif game.number:
        text = tr("Deal {number}, {mode}")
    else:
        text = tr("Position “{name}”, {mode}")
    day = game.day and long_date(game.day)
    name = text.format(date=day, number=game.number, name=game.name, mode=mode_name(game.turn))
    rules = "" if game.rules.is_standard else rules_name(game.rules.house)
    return listed(filter(None, (name, rules, game.level and level_name(game.level))))


def progress(game: Game) -> str:
    home = game.position.foundation_count
    return joined(
        [
            tr("%Ln move(s) made.", "", game.history.now.moves),
            tr("%n card(s) on the foundations.", "", home)
            if home
            else tr("The foundations are empty."),
        ]
    )


def new_game(game: Game) -> Message:
    return Message.of(tr("New game: {title}.").format(title=title(game)))


def resumed(game: Game) -> Message:
    back = tr("Back to your game: {title}.").format(title=title(game))
    return Message.of(back, "" if game.position.is_won else progress(game))


def way_back(speech: SpeechOptions) -> str:
    return speech.tip(tr("{key} brings back the game before."), "back")


def levels_mixed() -> str:
    return Line(
        tr("You have won three games, so the levels are mixed from now on."),
        #: Braille: a new player's games are no longer all Easy.
        tr("Mixed levels from now on", "braille"),
    )


def daily_waits(streak: int, speech: SpeechOptions) -> str:
    if streak:
        text = tr("{key} plays today’s daily deal, for your streak of %Ln day(s).", "", streak)
    else:
        text = tr("{key} plays today’s daily deal.")
    return speech.tip(text, "daily")


def welcome(speech: SpeechOptions, offers_setups: bool, offers_voice: bool = False) -> Message:
    """The setups are offered to a player who has yet to choose one."""
    if speech.has_only_switches:
        return notice(tr("Welcome!"))
    buttons = {"tutorial": tr("Tutorial")}
    keys, offer = tr("{help} opens the help, and {tutorial} starts a tutorial."), ""
    if offers_setups:
        buttons = {"look_chooser": tr("How do you play?")} | buttons
        offer = speech.by_device(tr("“How do you play?” in the View menu sets the game up."))
    if offers_setups and offers_voice:
        keys = tr(
            "{help} opens the help, {tutorial} starts a tutorial, "
            "and {voice} switches the voice on."
        )
    how = speech.by_device(keys, mouse=tr("The tutorial shows you how to play."))
    return replace(notice(tr("Welcome!"), how, offer), buttons=tuple(buttons.items()))


def paused(speech: SpeechOptions) -> Message:
    #: {pause} is the key that ends the pause.
    way_on = speech.by_device(tr("{pause} goes on."), switch=tr("Press the switch to go on."))
    return Message.of(tr("The game is paused."), way_on)


def going_on() -> Message:
    return Message.of(tr("The game goes on."))
