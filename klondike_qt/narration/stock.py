"""What the stock holds and what drawing will bring. An unseen card is never told."""

from itertools import groupby
from typing import NamedTuple

from ..engine import Card, Pile, Position, Rules
from ..engine.events import Played
from ..engine.position import Place
from ..engine.stock import draws_ahead, freed_by_taking, waste_moves
from ..storage.game import Game
from .message import Message, answer, refused
from .names import SpeechOptions
from .text import capitalised, listed, tr


class PlannerRow(NamedTuple):
    """`fan` is the waste after so many draws, the playable card first; None is an unseen card."""

    text: str
    draws: int
    fan: tuple[Card | None, ...]


def fits(position: Position, rules: Rules) -> str:
    """Where the waste's top card can go, if anywhere."""
    targets = [move.target for move in waste_moves(position, rules)]
    columns = [pile.number for pile in targets if pile.is_column]
    sentences = [tr("It fits on its foundation.")] if len(columns) < len(targets) else []
    if len(columns) > 1:
        sentences.append(tr("It fits on columns {numbers}.").format(numbers=listed(columns)))
    elif columns:
        sentences.append(tr("It fits on column {number}.").format(number=columns[0]))
    return " ".join(sentences)


def draws_away(card: Card, draws: int, speech: SpeechOptions) -> str:
    return tr("{card} is %n draw(s) away.", "", draws).format(card=speech.card(card))


def how_to_draw_to(card: Card, speech: SpeechOptions) -> str:
    return speech.tip(tr("{key} draws to {card}."), "draw_until", card=speech.card(card))


def passes_left(rules: Rules) -> str:
    if rules.recycles_left is None:
        return ""
    if rules.can_recycle:
        return tr("%n more pass(es) after this one.", "", rules.recycles_left)
    return tr("This is the last pass.")


def no_passes_left() -> str:
    return tr("No passes are left: the waste cannot be turned over.")


def nothing_to_draw_to(game: Game, sought: Card | None, speech: SpeechOptions) -> Message:
    position, rules = game.position, game.history.rules
    counted = not rules.draws_are_free
    if not (position.stock or position.waste):
        sentences = [tr("Stock and waste are both empty.")]
    elif counted and not position.stock:
        turn_over = speech.tip(tr("{key} turns the waste over."), "draw")
        sentences = [tr("Stock empty."), turn_over if rules.can_recycle else no_passes_left()]
    elif sought:
        text = tr("{card} comes only after you turn the waste over.")
        sentences = [text.format(card=speech.card(sought))]
    elif counted:
        sentences = [tr("No card that is left on this pass fits.")]
    elif where := fits(position, rules):
        text = tr("No card fits but {card}, which is on the waste.")
        sentences = [text.format(card=speech.card(position.waste[-1])), where]
    else:
        sentences = [tr("No card that drawing can reach fits.")]
    return refused(*sentences).concerning(Place(Pile.STOCK))


def _passes(position: Position, rules: Rules) -> tuple[list[Position], list[Position]]:
    """The positions that have a card on the waste, on this pass and on the next."""
    passes: tuple[list[Position], list[Position]] = ([position] if position.waste else [], [])
    recycled = False
    for event in draws_ahead(position, rules):
        recycled |= event.recycled
        if event.after.waste:
            passes[recycled].append(event.after)
    return passes


def seen_so_far(game: Game, speech: SpeechOptions) -> Message:
    position, rules, seen = game.position, game.history.rules, game.seen
    if not (position.stock or position.waste):
        return answer(tr("Stock and waste are both empty."))

    def told(text: str, cards: list[Card]) -> str:
        known = speech.cards(card for card in cards if card in seen)
        return known and text.format(cards=known)

    now, later = _passes(position, rules)
    # In Turn 1 every card is within reach, and would be named twice.
    in_threes = position.turn > 1
    fitting = [each.waste[-1] for each in now + later if waste_moves(each, rules)]
    unseen = sum(card not in seen for card in position.stock + position.waste)
    return answer(
        told(tr("Within reach and fitting now: {cards}."), fitting),
        told(tr("Within reach on this pass: {cards}."), [p.waste[-1] for p in now if in_threes]),
        told(tr("On the next pass: {cards}."), [p.waste[-1] for p in later if in_threes]),
        told(tr("In the stock, next first: {cards}."), list(position.stock)),
        told(tr("In the waste, top first: {cards}."), list(reversed(position.waste))),
        tr("%n card(s) not seen yet.", "", unseen) if unseen else "",
        passes_left(rules),
    )


def planner_rows(game: Game, speech: SpeechOptions) -> list[PlannerRow]:
    """A row for the waste as it lies and for each draw to come. Unseen draws share a row."""
    position, rules = game.position, game.history.rules
    rows = [_row(game, position, rules, 0, False, speech)] if position.waste else []
    events = draws_ahead(position, rules)
    stops = [(count, event) for count, event in enumerate(events, 1) if event.after.waste]

    def is_known(stop: tuple[int, Played]) -> bool:
        drawn = stop[1].after.showing(Pile.WASTE) if position.turn > 1 else stop[1].cards
        return not game.seen.isdisjoint(drawn)

    for known, group in groupby(stops, is_known):
        alike = list(group)
        if not known:
            text = tr("%n draw(s) that you have not seen yet.", "", len(alike))
            rows.append(PlannerRow(text, alike[0][0], (None,) * position.turn))
            continue
        for count, event in alike:
            is_next_pass = any(each.recycled for each in events[:count])
            rows.append(_row(game, event.after, event.rules_after, count, is_next_pass, speech))
    return rows


def _row(
    game: Game, then: Position, rules: Rules, draws: int, is_next_pass: bool, speech: SpeechOptions
) -> PlannerRow:
    fan = tuple(card if card in game.seen else None for card in reversed(then.showing(Pile.WASTE)))
    unseen = tr("an unseen card")
    top, *under = (speech.card(card) if card else unseen for card in fan)
    if draws == 0:
        text = tr("{card}, on the waste now.")
    elif is_next_pass:
        text = tr("{card}, on the next pass, in %n draw(s).", "", draws)
    else:
        text = tr("{card}, in %n draw(s).", "", draws)
    freed = _fitting_first(game, freed_by_taking(then, rules), speech)
    sentences = (
        capitalised(text.format(card=top)),
        fits(then, rules) if fan[0] else "",
        tr("Over {cards}.").format(cards=listed(under)) if under else "",
        freed and tr("Taking it brings {cards} within reach.").format(cards=freed),
    )
    return PlannerRow(" ".join(filter(None, sentences)), draws, fan)


def _fitting_first(game: Game, cards: tuple[Card, ...], speech: SpeechOptions) -> str:
    """A long list can then be cut short with the next key."""
    position, rules = game.position, game.history.rules
    known = [card for card in cards if card in game.seen]
    fitting = [card for card in known if waste_moves(position._replace(waste=(card,)), rules)]
    #: In a list of stock cards: this one could be played now.
    marked = [tr("{card} (fits)").format(card=speech.card(card)) for card in fitting]
    return listed([*marked, *(speech.card(card) for card in known if card not in fitting)])
