"""A graphics scene exposes nothing, so invisible widgets stand in for its cards and piles."""

from collections import deque

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QWidget

from ..board.view import BoardView
from ..engine import Pile
from ..engine.position import Place
from ..model.game import GameModel
from ..model.hand import Hand
from ..model.mode import Mode
from ..model.update import Update
from .lent_name import LentName

# A reader that lags behind must not find the focus back on the widget where it last saw it.
_SPARES = 8


class StandIn(QWidget):
    def __init__(self, owner: "StandIns", view: BoardView, place: Place) -> None:
        # Qt may ask for these while the widget is being made.
        self.owner, self.place, self.is_ticked = owner, place, False
        super().__init__(view)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # Or each one that is shown or moved would have the card under it painted again.
        self.setUpdatesEnabled(False)
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)

    def focusInEvent(self, _event: QFocusEvent) -> None:
        self.owner.took_focus(self)

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        """Qt would repaint, and there is nothing to paint."""


class StandIns(QObject):
    """One pool per pile, from the top card down. Widgets are hidden, never deleted: that leaks."""

    focus_named = Signal()

    def __init__(self, model: GameModel, hand: Hand, view: BoardView) -> None:
        super().__init__(view)
        self._model, self._hand, self._view = model, hand, view
        self._pools: dict[Pile, list[StandIn]] = {pile: [] for pile in Pile}
        self.shown: list[StandIn] = []
        self._spares: deque[StandIn] = deque()
        self.naming = model.name_of
        self.lent_name = LentName(self)
        self._arranged: dict[Place, QRectF] = {}
        self._arrange(set(Pile))
        view.places_moved.connect(self._place)
        view.clicked.connect(self.take_focus)

    @property
    def have_focus(self) -> bool:
        return isinstance(self._view.window().focusWidget(), StandIn)

    @property
    def focused(self) -> StandIn | None:
        """None also while another window is active."""
        widget = QApplication.focusWidget()
        return widget if isinstance(widget, StandIn) and widget.owner is self else None

    def name_of(self, stand_in: StandIn) -> str:
        # Worked out on request: renaming a focused widget would make Windows speak again.
        self.lent_name.note_question()
        # A pause hides the news of the last move along with the cards.
        if stand_in is self.lent_name.borrower and self._model.mode is not Mode.PAUSED:
            return self.lent_name.text
        return self.naming(stand_in.place) if stand_in in self.shown else ""

    def refocus(self, name: str, awaits_reader: bool) -> None:
        """Move the focus to a spare in the same place. Every reader says and brailles that."""
        if not (old := self.focused):
            return
        has_spare = len(self._spares) >= _SPARES
        new = self._spares.popleft() if has_spare else StandIn(self, self._view, old.place)
        pile, depth = new.place = old.place
        self._pools[pile][depth] = self.shown[self.shown.index(old)] = new
        self._spares.append(old)
        self.lent_name.lend(new, name, awaits_reader)
        new.setGeometry(old.geometry())
        new.show()
        new.setFocus()
        old.hide()

    def press(self, stand_in: StandIn) -> None:
        if stand_in in self.shown:
            self.take_focus()
            self._hand.press(stand_in.place)

    def take_focus(self) -> None:
        pile, depth = self._model.focus
        self._pools[pile][depth].setFocus()

    def took_focus(self, stand_in: StandIn) -> None:
        if stand_in is not self.lent_name.borrower:
            self.lent_name.end()
        self.lent_name.note_focus()
        self.focus_named.emit()
        # Assistive tools move the focus too.
        if stand_in.place != self._model.focus and stand_in in self.shown:
            self._model.focus_on(stand_in.place)

    def present(self, update: Update) -> None:
        if not update.cards_moved:
            if self.have_focus:
                self.take_focus()
            return
        touched = {self._model.focus.pile}
        if focused := self.focused:
            # The widget follows the cursor unheard, so that no name comes before the news.
            (pile, depth), (old_pile, old_depth) = self._model.focus, focused.place
            pool, old_pool = self._pool(pile, depth + 1), self._pools[old_pile]
            old_pool[old_depth], pool[depth] = pool[depth], focused
            touched.add(old_pile)
        self._arrange(touched)

    def _pool(self, pile: Pile, size: int) -> list[StandIn]:
        pool = self._pools[pile]
        while len(pool) < size:
            pool.append(StandIn(self, self._view, Place(pile, len(pool))))
        return pool

    def _arrange(self, touched: set[Pile]) -> None:
        """Besides those piles, only the ones whose cards lie differently are seen to."""
        position, places = self._model.position, self._view.board_scene.layout.places
        before, self._arranged = self._arranged, places
        touched |= {place.pile for place in before.keys() ^ places.keys()}
        touched |= {place.pile for place, rect in places.items() if before.get(place) != rect}
        counts = {pile: max(1, len(position.showing(pile))) for pile in Pile}
        self._pass_on(touched, counts)
        for pile in touched:
            for depth, stand_in in enumerate(self._pool(pile, counts[pile])):
                stand_in.place = Place(pile, depth)
                if depth < counts[pile]:
                    stand_in.setGeometry(self._view.rect_of(stand_in.place))
                    stand_in.show()
        self.shown = [each for pile in Pile for each in self._pools[pile][counts[pile] - 1 :: -1]]
        # Before hiding, or Qt would pass the focus to some other widget first.
        if self.have_focus:
            self.take_focus()
        for pile in touched:
            for stand_in in self._pools[pile][counts[pile] :]:
                stand_in.hide()

    def _pass_on(self, touched: set[Pile], counts: dict[Pile, int]) -> None:
        """Widgets go from pile to pile with a run, since showing one waits for the X server."""
        wanting, leaving = [], []
        for pile in touched:
            pool = self._pool(pile, counts[pile])
            for depth, stand_in in enumerate(pool):
                if stand_in.isHidden() and depth < counts[pile]:
                    wanting.append((pool, depth))
                elif not (stand_in.isHidden() or depth < counts[pile] or stand_in.hasFocus()):
                    leaving.append((pool, depth))
        for (one, here), (other, there) in zip(wanting, leaving, strict=False):
            one[here], other[there] = other[there], one[here]

    def _place(self) -> None:
        # The view scrolls after a move before the pools have caught up with it.
        places = self._view.board_scene.layout.places
        for stand_in in self.shown:
            if stand_in.place in places:
                stand_in.setGeometry(self._view.rect_of(stand_in.place))
