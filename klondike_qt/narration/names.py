"""The names of cards and piles."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from string import Formatter

from ..engine import Card, Pile, Suit, parse_card
from ..engine.cards import ACE, DECK, JACK, KING, QUEEN
from .text import listed, tr

_LETTERED = (ACE, JACK, QUEEN, KING)


def rank_letters() -> str | tuple[str, ...]:
    #: The letters printed on the ace, jack, queen and king: exactly four. If one of them needs
    #: two letters, put spaces between the four: "E Kn D K".
    letters = tr("AJQK")
    return tuple(letters.split()) if " " in letters else letters


def suit_name(suit: Suit) -> str:
    return (tr("clubs"), tr("diamonds"), tr("hearts"), tr("spades"))[suit]


def short_name(card: Card) -> str:
    rank = rank_letters()[_LETTERED.index(card.rank)] if card.rank in _LETTERED else card.rank
    #: A letter each for clubs, diamonds, hearts and spades, as in 9H: exactly four, all different.
    return str(rank) + tr("CDHS")[card.suit]


def _long_name(card: Card, form: str) -> str:
    if form == "subject":
        names = (
            tr("ace of {suit}", "subject"),
            tr("jack of {suit}", "subject"),
            tr("queen of {suit}", "subject"),
            tr("king of {suit}", "subject"),
            tr("{rank} of {suit}", "subject"),
        )
    elif form == "object":
        names = (
            tr("ace of {suit}", "object"),
            tr("jack of {suit}", "object"),
            tr("queen of {suit}", "object"),
            tr("king of {suit}", "object"),
            tr("{rank} of {suit}", "object"),
        )
    else:
        names = (
            tr("ace of {suit}"),
            tr("jack of {suit}"),
            tr("queen of {suit}"),
            tr("king of {suit}"),
            tr("{rank} of {suit}"),
        )
    name = names[_LETTERED.index(card.rank) if card.rank in _LETTERED else -1]
    return name.format(rank=card.rank, suit=suit_name(card.suit))


@dataclass(frozen=True)
class CardName:
    """A translation picks its grammatical form: {card}, {card:subject} or {card:object}."""

    card: Card
    short: bool = False

    def __format__(self, form: str) -> str:
        return short_name(self.card) if self.short else _long_name(self.card, form)

    def __str__(self) -> str:
        return format(self)


class Device(Enum):
    """What the player plays with. A message tells of no other."""

    KEYS = auto()
    MOUSE = auto()
    SWITCH = auto()


@dataclass(frozen=True)
class SpeechOptions:
    """How the player wants things said."""

    full: bool = False
    short_names: bool = False
    key_name: Callable[[str], str] = str
    says_fits: bool = False
    device: Device = Device.KEYS
    # A command's button or menu item, or "" if it is done by pointing at the cards.
    button_name: Callable[[str], str] = str

    @property
    def has_only_switches(self) -> bool:
        return self.device is Device.SWITCH

    @property
    def for_keys(self) -> "SpeechOptions":
        """For a text that is about the keys, whoever reads it."""
        return replace(self, device=Device.KEYS)

    def card(self, card: Card) -> CardName:
        return CardName(card, self.short_names)

    def key(self, command: str) -> str:
        """What to press for a command: its key, or for a player without keys its button."""
        return (self.key_name if self.device is Device.KEYS else self.button_name)(command)

    def with_keys(self, text: str) -> str:
        """Fill each {command} in the text with what to press for it."""
        commands = (name for _, name, _, _ in Formatter().parse(text) if name)
        return text.format_map({name: self.key(name) for name in commands})

    def by_device(self, keys: str, mouse: str = "", switch: str = "") -> str:
        """The one of these texts that is for this player, filled as by `with_keys`."""
        texts = {Device.KEYS: keys, Device.MOUSE: mouse, Device.SWITCH: switch}
        return self.with_keys(texts[self.device])

    def tip(self, text: str, command: str, **more: object) -> str:
        """A sentence that only says which {key} to press. The scan offers that by itself."""
        key = "" if self.has_only_switches else self.key(command)
        return key and text.format(key=key, **more)

    def cards(self, cards: Iterable[Card]) -> str:
        return listed(map(self.card, cards))


def pile_name(pile: Pile) -> str:
    if pile.is_column:
        return tr("Column {number}").format(number=pile.number)
    if pile.is_foundation:
        return tr("Foundation {number}").format(number=pile.number)
    return tr("Stock") if pile is Pile.STOCK else tr("Waste")


def _plain_words(text: str) -> list[str]:
    return text.casefold().replace("-", " ").split()


def cards_called(text: str) -> list[Card]:
    """The cards that typed text could mean: `9h`, `h9`, `9 hearts`, `10♦`, `red 9`, `kings`."""
    #: The ranks 2 to 10 as words, which a player may type: exactly nine, separated by spaces.
    spelt = _plain_words(tr("two three four five six seven eight nine ten"))
    #: The same, ace to king, as a player asks for all four of a rank: exactly thirteen.
    plurals = _plain_words(
        tr("aces twos threes fours fives sixes sevens eights nines tens jacks queens kings")
    )
    #: The colours as a player may type them, in all their forms, separated by spaces.
    reds, blacks = _plain_words(tr("red reds")), _plain_words(tr("black blacks"))
    typed = _plain_words(text)

    def fits(card: Card) -> bool:
        name = _plain_words(str(CardName(card)))
        # These count only when typed whole, or "t" would ask for the twos, threes and tens.
        others = [plurals[card.rank - 1], f"{card.rank}s", *(reds if card.is_red else blacks)]
        others += spelt[card.rank - 2 : card.rank - 1] if card.rank > ACE else []
        return all(part in others or any(word.startswith(part) for word in name) for part in typed)

    joined = "".join(typed)
    named = [card for card in DECK if typed and fits(card)]
    # Some languages say the suit first: h9.
    return _abbreviated(joined) or named or _abbreviated(joined[1:] + joined[:1])


def _abbreviated(text: str) -> list[Card]:
    """By this language's letters, or else by those of position files."""
    if short := [card for card in DECK if short_name(card).casefold() == text]:
        return short
    try:
        return [parse_card(text)]
    except ValueError:
        return []
