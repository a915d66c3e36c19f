"""What the scan says to a player who has one switch, or two. None of it names a key."""

from datetime import date
from unicodedata import east_asian_width

from ..engine import DRAW, Card, HouseRules
from ..engine.events import Played
from ..engine.history import Step
from ..storage.saved_games import SavedGames
from ..storage.settings import ScanOrder, Switches
from .message import Message, answer
from .names import SpeechOptions
from .options import short_move_text
from .proposals import move_text
from .records import figures, overview
from .text import capitalised, sentence, tr

_MS_PER_LETTER = 75
# A digit, or a character of Chinese, Japanese or Korean, is a syllable or more.
_MS_PER_SYLLABLE = 225


def ms_to_say(text: str) -> int:
    """An estimate, since a screen reader does not tell when it has finished."""
    return sum(
        _MS_PER_SYLLABLE if each.isdigit() or east_asian_width(each) in "WF" else _MS_PER_LETTER
        for each in text
    )


def mode_changed(switches: Switches) -> str:
    return {
        Switches.OFF: tr("Playing with switches is off."),
        Switches.ONE: tr("One switch: moves are offered in turn, and a press takes one."),
        Switches.TWO: tr("Two switches: one goes to the next offer, and the other takes it."),
    }[switches]


def order_name(order: ScanOrder) -> str:
    #: The order in which moves are offered to a player with a switch.
    board = tr("From left to right")
    return tr("Guided: the best move first") if order is ScanOrder.GUIDED else board


def order_meaning(order: ScanOrder) -> str:
    if order is ScanOrder.GUIDED:
        return tr("The hint’s move is now offered first. A win counts as one with hints.")
    return tr("The moves are now offered from left to right.")


def short_move(event: Played, speech: SpeechOptions) -> str:
    if event.move == DRAW:
        return move_text(event.before, DRAW, event.rules, speech)
    return capitalised(short_move_text(event, speech))


def undo(step: Step, speech: SpeechOptions) -> tuple[str, str]:
    """The offer to take this step back, in full and in short."""
    if step.back_to is not None:
        return tr("Undo the restart.") if step.is_restart else tr("Undo going back."), ""
    event = step.events[0]
    #: An offer to take a move back, such as "Undo: 8 of spades from column 7 to column 1."
    text = tr("Undo: {move}")
    if step.is_auto_finish:
        return text.format(move=tr("Auto-finish")), ""
    whole = move_text(event.before, event.move, event.rules, speech)
    if event.recycled and len(step.events) == 1:
        return text.format(move=whole), ""
    if event.move == DRAW:
        count = sum(each.move == DRAW for each in step.events)
        return tr("Undo %n draw(s).", "", count) if count > 1 else tr("Undo the draw."), ""
    return text.format(move=whole), text.format(move=short_move_text(event, speech))


def draws(count: int, card: Card | None, speech: SpeechOptions) -> str:
    """`card` is the one that they lead to, if the player has seen it."""
    if card:
        return tr("Draw %n time(s), to {card}.", "", count).format(card=speech.card(card))
    return tr("Draw %n time(s) to reach a playable card.", "", count)


def records(saved_games: SavedGames, turn: int, rules: HouseRules, today: date) -> Message:
    tally = saved_games.tally(turn, rules)
    _played, _won, *rest = figures(saved_games, turn, rules, today)
    more = [sentence(figure.sentence) for figure in rest] if tally.played else []
    return answer(overview(tally, turn, rules), *more)


def pace(seconds: int, is_slower: bool) -> str:
    if is_slower:
        return tr("Slower: %n second(s) for each offer.", "", seconds)
    return tr("Faster: %n second(s) for each offer.", "", seconds)


def same_pace(seconds: int) -> str:
    return tr("Stay at %n second(s) for each offer.", "", seconds)


def press_to_go_on() -> str:
    return tr("Press the switch to go on.")


def press_to_close() -> str:
    return tr("A press closes the open dialog or menu.")


def resting() -> str:
    return tr("The scan is resting. Press the switch to go on.")
