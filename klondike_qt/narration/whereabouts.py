"""Where a card is, where it can go, and what it waits for. None of it tells a face-down card."""

from ..engine import Card, Pile
from ..engine.cards import DECK
from ..engine.events import replay
from ..engine.position import COLUMNS, FOUNDATIONS, Place
from ..engine.rules import moves_from, moving_cards
from ..engine.stock import draws_to
from ..storage.game import Game
from . import braille
from .message import Line, Message, answer
from .names import SpeechOptions, pile_name, short_name
from .proposals import move_onto_text
from .questions import entry
from .stock import draws_away
from .text import capitalised, tr

# Up to a rank's four cards get a sentence each. Of more, the answer gives the piles.
_MOST_SENTENCES = 4
_MOST_NAMES = 7


def destinations(game: Game, place: Place, speech: SpeechOptions) -> Message:
    """Where the card can go or what it waits for, and then where other parts of its run can go."""
    position, rules = game.position, game.history.rules
    card = position.card_at(place)
    if card is None:
        return answer(tr("There is no card here."))
    own: list[str] = []
    others: list[str] = []
    for move in moves_from(position, place.pile, rules):
        leads = moving_cards(position, move, rules)[0] == card
        (event,) = replay(position, [move], rules)
        text = tr("Possible: {move}").format(move=capitalised(move_onto_text(event, speech)))
        (own if leads else others).append(Line(text, braille.proposed(event)))
    return answer(*dict.fromkeys([*(own or _waiting(game, place, card, speech)), *others]))


def _waiting(game: Game, place: Place, card: Card, speech: SpeechOptions) -> list[str]:
    position = game.position
    if place.pile is Pile.WASTE and place.depth:
        return [covering(card, speech)]
    run = position.face_up(place.pile) if place.pile.is_column else ()
    awaited = [
        other
        for other in DECK
        if other.rank == card.rank + 1 and other.is_red != card.is_red and other not in run
    ]
    is_at_the_bottom = run[:1] == (card,) and not position.face_down_count(place.pile)
    lines: list[str] = (
        [_waits_for(card, awaited, speech)] if awaited or not is_at_the_bottom else []
    )
    height = sum(each.suit == card.suit for cards in position.foundations for each in cards)
    # A foundation that is far off is worth a word only if it is the card's one way out.
    if height + 1 < card.rank and (height + 2 == card.rank or not lines):
        awaited.append(Card(height + 1, card.suit))
        lines.append(_foundation_needs(awaited[-1], speech))
    if not lines:
        return [covering(card, speech)]
    nowhere = Line(tr("{card} cannot go anywhere.").format(card=speech.card(card)))
    return [nowhere, *lines, *(_whereabouts(game, each, speech) for each in awaited)]


def _waits_for(card: Card, parents: list[Card], speech: SpeechOptions) -> Line:
    """A king has no parents."""
    texts = (
        tr("It waits for an empty column."),
        #: “It” is a card, as are {one} and {other}.
        tr("It waits for {one}."),
        #: “It” is a card, as are {one} and {other}.
        tr("It waits for {one} or {other}."),
    )
    names = dict(zip(("one", "other"), map(speech.card, parents), strict=False))
    #: Braille: a card cannot move until one of these cards, or an empty column, is there.
    short = tr("{card} waits for {what}", "braille").format(
        #: Braille: an empty column.
        card=short_name(card),
        what="/".join(map(short_name, parents)) or tr("space", "braille"),
    )
    return Line(texts[len(parents)].format(**names), short)


def covering(card: Card, speech: SpeechOptions) -> Line:
    text = tr("Another card covers {card}.").format(card=speech.card(card))
    return Line(text, tr("{card} is covered", "braille").format(card=short_name(card)))


def _foundation_needs(card: Card, speech: SpeechOptions) -> Line:
    text = tr("Its foundation needs {card} next.").format(card=speech.card(card))
    return Line(text, tr("Foundation needs {card}", "braille").format(card=short_name(card)))


def _pile_of(game: Game, card: Card) -> Pile | None:
    """None unless the player knows. A seen card of the stock or the waste counts as the stock's."""
    position = game.position
    if card in position.stock + position.waste:
        return Pile.STOCK if card in game.seen else None
    return next((pile for pile in COLUMNS + FOUNDATIONS if card in position.face_up(pile)), None)


def _whereabouts(game: Game, card: Card, speech: SpeechOptions) -> str:
    position, pile, above = game.position, _pile_of(game, card), 0
    if pile is None:
        return ""
    if pile.is_foundation:
        text = tr("{card} is on its foundation.")
    elif pile.is_column:
        above = position.face_up(pile)[::-1].index(card)
        if above:
            text = tr("{card} is in column {number}, under %n card(s).", "", above)
        else:
            text = tr("{card} is on top of column {number}.")
    elif card == position.top(Pile.WASTE):
        text, pile = tr("{card} is on top of the waste."), Pile.WASTE
    elif draws := len(draws_to(position, game.history.rules, card)):
        return draws_away(card, draws, speech)
    else:
        text = tr("{card} is in the stock or waste, but no draw brings it to the top.")
        short = tr("{card} out of reach", "braille").format(card=short_name(card))
        return Line(text.format(card=speech.card(card)), short)
    short = f"{short_name(card)} {braille.pile_name(pile)}" + (f" +{above}" if above else "")
    return Line(text.format(card=speech.card(card), number=pile.number), short)


def found(game: Game, cards: list[Card], speech: SpeechOptions) -> Message:
    """Those that are out of sight share the last sentence."""
    known = {card: pile for card in cards if (pile := _pile_of(game, card)) is not None}
    lost = [card for card in cards if card not in known]
    if len(known) > _MOST_SENTENCES:
        lines = _by_pile(known, speech)
    else:
        lines = [_whereabouts(game, card, speech) for card in known]
    if not lost:
        return answer(*lines)
    names_left = _MOST_NAMES - sum(pile.is_column for pile in known.values())
    if len(lost) > max(1, min(_MOST_SENTENCES, names_left)):
        return answer(*lines, tr("Not in sight: %n card(s).", "", len(lost)))
    text = tr("Not in sight: {cards}.") if len(lost) > 1 else tr("{card} is not in sight.")
    text = text.format(cards=speech.cards(lost), card=speech.card(lost[0]))
    return answer(*lines, Line(text, braille.cards(tr("Not in sight:", "braille"), lost)))


def _by_pile(known: dict[Card, Pile], speech: SpeechOptions) -> list[str]:
    """The columns' cards by name, unless they are many, and the rest by number."""
    piles = list(known.values())
    has_names = sum(pile.is_column for pile in piles) <= _MOST_NAMES
    lines: list[str] = []
    for column in COLUMNS:
        if cards := [card for card, pile in known.items() if pile is column]:
            if has_names:
                text = entry(column.number, speech.cards(cards))
            else:
                text = entry(pile_name(column), _counted(len(cards)))
            short = braille.cards(f"{braille.pile_name(column)}:", cards)
            lines.append(Line(text, short))
    if count := sum(pile.is_foundation for pile in piles):
        lines.append(tr("%n card(s) on the foundations.", "", count))
    if count := piles.count(Pile.STOCK):
        #: Stands before a colon and a number of cards.
        lines.append(entry(tr("Stock or waste"), _counted(count)))
    return lines


def _counted(count: int) -> str:
    return tr("%n card(s)", "", count)
