"""One line of a page of the Preferences."""

from typing import NamedTuple


class Row(NamedTuple):
    """A list if it has choices; else a check box or a number, as the setting's type has it."""

    name: str
    label: str
    choices: dict[str, str] | None = None
    step: int = 1


class Link(NamedTuple):
    """A button that opens a further dialog."""

    name: str
    label: str
