"""What the scan says to a player who has one switch, or two."""

from ..engine import Card
from ..storage.settings import Switches
from .names import SpeechOptions
from .text import tr


def mode_changed(switches: Switches) -> str:
    return {
        Switches.OFF: tr("Playing with switches is off."),
        Switches.ONE: tr("One switch: moves are offered in turn, and a press takes one."),
        Switches.TWO: tr("Two switches: Space goes to the next offer, and Enter takes it."),
    }[switches]


def draws(count: int, card: Card | None, speech: SpeechOptions) -> str:
    """`card` is the one that they lead to, if the player has seen it."""
    if card:
        return tr("Draw %n time(s), to {card}.", "", count).format(card=speech.card(card))
    return tr("Draw %n time(s), to a card to play.", "", count)


def pace(seconds: int, is_slower: bool) -> str:
    if is_slower:
        return tr("Slower: %n second(s) for each offer.", "", seconds)
    return tr("Faster: %n second(s) for each offer.", "", seconds)


def same_pace(seconds: int) -> str:
    return tr("Stay at %n second(s) for each offer.", "", seconds)


def resting() -> str:
    return tr("The scan is resting. Press the switch to go on.")
