"""One thing that a player can ask for."""

from collections.abc import Callable, Set
from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from ..model.mode import Mode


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
        return self.text.replace("&", "").removesuffix("…")


class Menu(NamedTuple):
    """None stands for a separator."""

    title: str
    entries: list["Command | Menu | None"]

    def commands(self) -> list[Command]:
        found: list[Command] = []
        for entry in filter(None, self.entries):
            found += entry.commands() if isinstance(entry, Menu) else [entry]
        return found


def with_usual_keys(standard: QKeySequence.StandardKey, *ours: str) -> tuple[str, ...]:
    """Ours, and then what this platform's players expect."""
    # Qt's X11 defaults hold keys that no keyboard has.
    theirs = (key.toString() for key in QKeySequence.keyBindings(standard))
    usual = (key for key in theirs if key.startswith(("Ctrl+", "Meta+")) or key in ("F1", "F11"))
    return tuple(dict.fromkeys((*ours, *usual)))
