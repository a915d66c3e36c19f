"""One thing that a player can ask for."""

from collections.abc import Callable
from typing import NamedTuple


class Command(NamedTuple):
    """`name` is stored with changed keys, so it never changes. `text` marks its access key."""

    name: str
    text: str
    keys: tuple[str, ...]
    run: Callable[[], object]
    repeats: bool = False
    checked: Callable[[], bool] | None = None
    # Only greys the menu item and the button. The key still answers, with the reason.
    enabled: Callable[[], bool] | None = None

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
