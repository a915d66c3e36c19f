"""The stock planner's draws and words. An unseen card is None in all of it."""

from itertools import groupby
from typing import NamedTuple

from ..engine import Card, Pile, Position, Rules
from ..engine.stock import draws_ahead, freed_by_taking, waste_moves
from ..storage.game import Game
from . import braille
from .message import Line, Message, answer
from .names import SpeechOptions
from .stock import fits, would_fit
from .text import Phrase, capitalised, joined, listed, series, tr

Fan = tuple[Card | None, ...]


class Stop(NamedTuple):
    """The waste after so many draws. `fan` is what the last one turned, the playable card last."""

    draws: int
    fan: Fan
    is_next_pass: bool
    position: Position
    rules: Rules
    # How many unseen draws in a row it stands for.
    unseen_draws: int = 1

    @property
    def card(self) -> Card | None:
        return self.fan[-1]

    @property
    def targets(self) -> list[Pile]:
        moves = waste_moves(self.position, self.rules) if self.card else []
        return [move.target for move in moves]


def _known(game: Game, cards: tuple[Card, ...]) -> Fan:
    return tuple(card if card in game.seen else None for card in cards)


def stops(game: Game) -> list[Stop]:
    """The waste as it lies, and after each draw to come."""
    position, rules, is_next_pass = game.position, game.history.rules, False
    fan = _known(game, position.showing(Pile.WASTE))
    found = [Stop(0, fan, False, position, rules)] if fan else []
    for draws, event in enumerate(draws_ahead(position, rules), 1):
        is_next_pass |= event.recycled
        if not event.recycled:
            fan = _known(game, event.after.waste[len(event.before.waste) :])
            found.append(Stop(draws, fan, is_next_pass, event.after, event.rules_after))
    return found


def fitting_first(in_order: list[Stop]) -> list[Stop]:
    """One for each row: cards that fit, the other cards, and then each stretch of unseen draws."""
    rows: list[Stop] = []
    for is_seen, group in groupby(in_order, lambda stop: stop.card is not None):
        alike = list(group)
        rows += alike if is_seen else [alike[0]._replace(unseen_draws=len(alike))]
    return sorted(rows, key=lambda stop: (not stop.targets, stop.card is None))


def regrouped(game: Game, stop: Stop) -> list[Fan]:
    """The threes of the pass after that card is taken. None in Turn 1, or without such a pass."""
    then = stop.position
    if then.turn == 1 or stop.card is None or not stop.rules.can_recycle:
        return []
    cards = _known(game, then.waste[:-1] + then.stock)
    return [cards[start : start + then.turn] for start in range(0, len(cards), then.turn)]


def row(stop: Stop, speech: SpeechOptions) -> Line:
    if stop.card is None:
        text = tr("%n draw(s) that you have not seen yet.", "", stop.unseen_draws)
        return Line(text, tr("%n draw(s) unseen", "braille", stop.unseen_draws))
    if stop.draws:
        text = tr("{card}, in %n draw(s).", "", stop.draws)
    else:
        text = tr("{card}, on the waste now.")
    sentences = [capitalised(text.format(card=speech.card(stop.card)))]
    short = [braille.draws_away(stop.card, stop.draws)]
    if targets := stop.targets:
        target = max(targets, key=lambda pile: pile.is_foundation)
        #: In a row of the stock planner, after a card. As short as can be.
        text = tr("Fits column {number}.") if target.is_column else tr("Fits foundation.")
        sentences.append(text.format(number=target.number))
        short.append(f"{tr('fits', 'braille')} {braille.pile_name(target)}")
    if stop.is_next_pass:
        sentences.append(tr("Next pass."))
        short.append(tr("next pass", "braille"))
    return Line(joined(sentences), listed(short))


def more(game: Game, stop: Stop, speech: SpeechOptions) -> Message:
    """What taking the card brings, those that fit first, and what it lies on."""
    if stop.card is None:
        return answer(row(stop, speech))
    freed = [card for card in freed_by_taking(stop.position, stop.rules) if card in game.seen]
    freed.sort(key=lambda card: not would_fit(card, game))
    #: In a list of stock cards: this one could be played now. The list gives it its form.
    marked = tr("{card} (fits)")

    def name(card: Card) -> Phrase:
        text = marked if would_fit(card, game) else "{card}"
        return Phrase(lambda form: text.format(card=format(speech.card(card), form)))

    names = list(map(name, freed))
    if names:
        text = tr("Taking it brings {cards} within reach.").format(cards=series(names))
        #: Braille: before the cards that come within reach.
        brings = Line(text, braille.cards(tr("frees", "braille"), freed))
    else:
        text = tr("Taking it brings no other seen card within reach.")
        #: Braille: no card comes within reach.
        brings = Line(text, tr("frees none", "braille"))
    under = [card for card in stop.position.showing(Pile.WASTE)[-2::-1] if card in game.seen]
    over = tr("Over {cards}.").format(cards=speech.cards(under)) if under else ""
    return answer(brings, Line(fits(stop.position, stop.rules)), Line(over))
