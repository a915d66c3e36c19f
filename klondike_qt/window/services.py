"""What commands and dialogs may use. They never see the main window's parts."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from PySide6.QtWidgets import QWidget

from ..access.announcer import Announcer
from ..access.reader import Reader
from ..access.sounds import Sounds
from ..access.voice import Voice
from ..model.adviser import Adviser
from ..model.dealer import Dealer
from ..model.game import GameModel
from ..model.hand import Hand
from ..model.practice import Practice
from ..model.questions import Questions
from ..model.reviews import Reviews
from ..model.tutorial import Tutorial
from .appearance import Appearance
from .keys.keymap import Keymap


class Panels(Protocol):
    """The place beside or below the board. Of several panels, the last one shown is in sight."""

    def show_panel(self, panel: QWidget, on_escape: Callable[[], None] | None = None) -> None: ...

    def focus_the_cards(self) -> None: ...

    def hide_panel(self, panel: QWidget) -> None: ...


class Services(NamedTuple):
    window: QWidget
    model: GameModel
    hand: Hand
    dealer: Dealer
    adviser: Adviser
    reviews: Reviews
    questions: Questions
    tutorial: Tutorial
    practice: Practice
    keymap: Keymap
    appearance: Appearance
    reader: Reader
    announcer: Announcer
    voice: Voice
    sounds: Sounds
    panels: Panels
    run: Callable[[str], None]


class WindowActions(NamedTuple):
    """The few commands that only the window itself can carry out."""

    escape: Callable[[], None]
    repeat_message: Callable[[], None]
    toggle_full_screen: Callable[[], None]
    toggle_large_card: Callable[[], None]
    open_menus: Callable[[], None]
    scroll_by_half: Callable[[int, int], None]
