"""One line of a page of the Preferences."""

from typing import NamedTuple


class Row(NamedTuple):
    """A check box, or a list of an enum's members or of numbers, as the setting's type has it."""

    name: str
    label: str
    # For a setting that is plain text.
    choices: dict[str, str] | None = None
    step: int = 1


class Link(NamedTuple):
    """A button that opens a further dialog."""

    name: str
    label: str
