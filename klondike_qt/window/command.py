"""One thing that a player can ask for."""

from collections.abc import Callable, Mapping, Sequence, Set
from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from ..model.mode import Mode
from ..narration.text import capitalised, without_access_key


class Command(NamedTuple):
    """`name` is stored with changed keys, so it never changes. `text` marks its access key."""

    name: str
    text: str
    keys: tuple[str, ...]
    run: Callable[[], object]
    # In any other mode it is greyed out, and its key is refused.
    modes: Set[Mode]
    opens_dialog: bool = False
    # Whether the mouse does this by pointing at the cards, so that no menu needs it.
    is_pointing: bool = False
    repeats: bool = False
    checked: Callable[[], bool] | None = None
    # Only greys the menu item and the button. The key still answers, with the reason.
    enabled: Callable[[], bool] | None = None
    # Why it is refused in another mode, if the mode's own words would not explain it.
    refusal: Callable[[], str] | None = None
    # The command that takes its place once the game is won.
    once_won: str = ""

    @property
    def label(self) -> str:
        return without_access_key(self.text).removesuffix("…")


class Group(NamedTuple):
    """Commands that few players use. Simple controls put them into a submenu with this title.

    Their access keys work from the menu above all the same, so the title has none.
    """

    title: str
    entries: Sequence[Command]


class Menu(NamedTuple):
    """None stands for a separator."""

    title: str
    entries: Sequence["Command | Group | Menu | None"]
    # Access keys that work here though their commands, given by name, are listed elsewhere.
    unlisted: Mapping[str, str] = {}

    def commands(self) -> list[Command]:
        found: list[Command] = []
        for entry in filter(None, self.entries):
            if isinstance(entry, Command):
                found.append(entry)
            else:
                found += entry.commands() if isinstance(entry, Menu) else entry.entries
        return found

    def arranged(self, is_simple: bool) -> "Menu":
        """With each group's commands in a submenu, or else in its place."""
        entries: list[Command | Menu | None] = []
        unlisted = dict(self.unlisted)
        for entry in self.entries:
            if not isinstance(entry, Group):
                entries.append(entry.arranged(is_simple) if isinstance(entry, Menu) else entry)
            elif is_simple:
                entries.append(Menu(entry.title, entry.entries))
                unlisted |= {_access_key(each): each.name for each in entry.entries}
            else:
                entries += entry.entries
        # A translation may have given one of these keys to something that is listed.
        taken = {_access_key(entry) for entry in filter(None, entries)} | {""}
        free = {key: name for key, name in unlisted.items() if key not in taken}
        return Menu(self.title, entries, free)


def _access_key(entry: Command | Menu) -> str:
    text = entry.text if isinstance(entry, Command) else entry.title
    return capitalised(text.partition("&")[2][:1])


def with_usual_keys(standard: QKeySequence.StandardKey, *ours: str) -> tuple[str, ...]:
    """Ours, and then what this platform's players expect."""
    # Qt's X11 defaults hold keys that no keyboard has.
    theirs = (key.toString() for key in QKeySequence.keyBindings(standard))
    usual = (key for key in theirs if key.startswith(("Ctrl+", "Meta+")) or key in ("F1", "F11"))
    return tuple(dict.fromkeys((*ours, *usual)))
