"""The names of cards and piles."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from string import Formatter

from ..engine import Card, Pile, Suit
from ..engine.cards import ACE, JACK, KING, QUEEN
from .grammar import grammar
from .text import Phrase, in_form, series

_LETTERED = (ACE, JACK, QUEEN, KING)


def rank_letters() -> str | tuple[str, ...]:
    letters = grammar().rank_letters
    return "".join(letters) if all(len(each) == 1 for each in letters) else tuple(letters)


def suit_name(suit: Suit) -> Phrase:
    return Phrase(lambda form: grammar().form(form).suits[suit])


def short_name(card: Card) -> str:
    own = grammar()
    rank = own.rank_letters[_LETTERED.index(card.rank)] if card.rank in _LETTERED else card.rank
    return own.short_card.format(rank=rank, suit=own.suit_letters[card.suit])


@dataclass(frozen=True)
class CardName:
    """A translation picks one of the forms that its language declares, as in {card:object}."""

    card: Card
    short: bool = False

    def __format__(self, form: str) -> str:
        if self.short:
            return short_name(self.card)
        rank, suit = self.card
        name = Phrase(lambda other: grammar().form(other or form).suits[suit])
        return grammar().form(form).cards[rank - 1].format(suit=name)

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

    def cards(self, cards: Iterable[Card]) -> Phrase:
        return series(map(self.card, cards))


def pile_name(pile: Pile) -> Phrase:
    def words(form: str) -> str:
        names = grammar().form(form)
        if pile.is_column or pile.is_foundation:
            text = names.column if pile.is_column else names.foundation
            return text.format(number=in_form(pile.number, form))
        return names.stock if pile is Pile.STOCK else names.waste

    return Phrase(words)
