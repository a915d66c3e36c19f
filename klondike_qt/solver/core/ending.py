"""The end of a game in which no card is out of reach any more."""

from ...engine import Card, Position
from .bits import BIT, foundation_sets, mask
from .transcript import Transcript


def next_card_home(position: Position) -> Card:
    """A card that can go home. There is always one once no card is face down or out of reach."""
    wanted, _, _ = foundation_sets(sum(map(mask, position.foundations)))
    tops = sorted(column.up[-1] for column in position.tableau if column.up)
    in_draw_order = position.waste[-1:] + position.stock + position.waste
    return next(card for card in (*tops, *in_draw_order) if BIT[card] & wanted)


def finish(transcript: Transcript) -> None:
    while not transcript.position.is_won:
        transcript.add(next_card_home(transcript.position), goes_home=True)
