"""Answers to the player's questions about the board. None tells a face-down card."""

from ..engine import DRAW, Card, Move, Pile, Position
from ..engine.events import replay
from ..engine.position import COLUMNS, FOUNDATIONS, Place
from ..engine.rules import moves_from, moving_cards
from .message import Message, answer
from .names import SpeechOptions, pile_name
from .places import face_down, without_cards
from .text import listed, tr


def _entry(label: object, *details: object) -> str:
    #: A pile or a column's number, and what is in it.
    return tr("{pile}: {contents}.").format(pile=label, contents=listed(filter(None, details)))


def _hidden(position: Position, pile: Pile) -> str:
    count = position.face_down_count(pile)
    return face_down(count) if count else ""


def tops(position: Position, speech: SpeechOptions) -> Message:
    return answer(
        *(
            _entry(
                pile.number, speech.cards(position.face_up(pile)[-1:]) or tr("empty", "a column")
            )
            for pile in COLUMNS
        )
    )


def deepest(position: Position, speech: SpeechOptions) -> Message:
    return answer(
        *(
            _entry(
                pile.number,
                speech.cards(position.face_up(pile)[:1]) or tr("empty", "a column"),
                _hidden(position, pile),
            )
            for pile in COLUMNS
        )
    )


def _pile_line(position: Position, pile: Pile, speech: SpeechOptions) -> str:
    cards = position.showing(pile)
    if not cards:
        return _entry(pile_name(pile), without_cards(position, pile))
    if pile is Pile.WASTE:
        more = len(position.waste) - len(cards)
        beneath = tr("%n more beneath", "", more) if more else ""
        return _entry(pile_name(pile), speech.cards(reversed(cards)), beneath)
    return _entry(pile_name(pile), _hidden(position, pile), speech.cards(cards))


def pile(position: Position, which: Pile, speech: SpeechOptions) -> Message:
    return answer(_pile_line(position, which, speech))


def _foundations_line(position: Position, speech: SpeechOptions) -> str:
    cards = [cards[-1] for cards in position.foundations if cards]
    if not cards:
        return tr("The foundations are empty.")
    empty = len(FOUNDATIONS) - len(cards)
    #: How many of the four foundations are empty.
    rest = tr("%n empty", "", empty) if empty else ""
    return _entry(tr("Foundations"), speech.cards(cards), rest)


def foundations(position: Position, speech: SpeechOptions) -> Message:
    return answer(_foundations_line(position, speech))


def board(position: Position, speech: SpeechOptions) -> Message:
    lines = [_pile_line(position, each, speech) for each in (Pile.STOCK, Pile.WASTE, *COLUMNS)]
    return answer(*lines, _foundations_line(position, speech))


def move_text(position: Position, move: Move, speech: SpeechOptions) -> str:
    """A move that is not made yet."""
    if move == DRAW:
        return tr("Draw from the stock.") if position.stock else tr("Turn the waste over.")
    source, target = move
    if source is Pile.WASTE and target.is_column:
        text = tr("{card} from the waste to column {target}.")
    elif source is Pile.WASTE:
        text = tr("{card} from the waste to its foundation.")
    elif source.is_foundation:
        text = tr("{card} from its foundation to column {target}.")
    elif target.is_column:
        text = tr("{card} from column {source} to column {target}.")
    else:
        text = tr("{card} from column {source} to its foundation.")
    card = speech.card(moving_cards(position, move)[0])
    return text.format(card=card, source=source.number, target=target.number)


def useful_moves(position: Position, moves: list[Move], speech: SpeechOptions) -> Message:
    texts = [move_text(position, move, speech) for move in moves if move != DRAW]
    if texts:
        return answer(tr("%n useful move(s).", "", len(texts)), *texts)
    draw = move_text(position, DRAW, speech) if DRAW in moves else ""
    return answer(tr("No useful move on the table."), draw)


def destinations(position: Position, place: Place, speech: SpeechOptions) -> Message:
    """Where the card can go, and then where other parts of its run can."""
    card = position.card_at(place)
    if card is None:
        return answer(tr("There is no card here."))
    own: list[str] = []
    others: list[str] = []
    for move in moves_from(position, place.pile):
        leads = moving_cards(position, move)[0] == card
        (own if leads else others).append(move_text(position, move, speech))
    nowhere = tr("{card} cannot go anywhere.").format(card=speech.card(card))
    return answer(*dict.fromkeys([*(own or [nowhere]), *others]))


def stock_seen(position: Position, seen: frozenset[Card], speech: SpeechOptions) -> Message:
    coming = speech.cards(card for card in position.stock if card in seen)
    passed = speech.cards(card for card in reversed(position.waste) if card in seen)
    unseen = sum(card not in seen for card in position.stock + position.waste)
    if not (position.stock or position.waste):
        return answer(tr("Stock and waste are both empty."))
    return answer(
        coming and tr("In the stock, next first: {cards}.").format(cards=coming),
        passed and tr("In the waste, top first: {cards}.").format(cards=passed),
        tr("%n card(s) not seen yet.", "", unseen) if unseen else "",
    )


def _draws_until(position: Position, card: Card) -> int | None:
    """How many draws put a stock or waste card on top of the waste, if any do."""
    two_passes = [DRAW] * (2 * len(position.stock + position.waste) + 2)
    tops = [event.after.top(Pile.WASTE) for event in replay(position, two_passes)]
    return tops.index(card) + 1 if card in tops else None


def _whereabouts(position: Position, card: Card, seen: frozenset[Card]) -> str:
    for each in COLUMNS + FOUNDATIONS:
        cards = position.face_up(each)
        if card not in cards:
            continue
        if each.is_foundation:
            return tr("{card} is on its foundation.")
        above = len(cards) - 1 - cards.index(card)
        if above:
            text = tr("{card} is in column {number}, under %n card(s).", "", above)
        else:
            text = tr("{card} is on top of column {number}.")
        return text.replace("{number}", str(each.number))
    if card == position.top(Pile.WASTE):
        return tr("{card} is on top of the waste.")
    if card not in seen or card not in position.stock + position.waste:
        return tr("{card} is not in sight.")
    if draws := _draws_until(position, card):
        return tr("{card} is %n draw(s) away.", "", draws)
    return tr("{card} is in the stock or waste, but no draw brings it to the top.")


def found(
    position: Position, cards: list[Card], seen: frozenset[Card], speech: SpeechOptions
) -> Message:
    return answer(
        *(_whereabouts(position, card, seen).format(card=speech.card(card)) for card in cards)
    )
