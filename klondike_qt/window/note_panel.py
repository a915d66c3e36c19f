"""Large words and their buttons, laid where they cover no card if there is such a place."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontInfo, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from ..board.art.colours import contrast
from ..board.art.shapes import inset, rounded
from ..board.free_felt import Obstacle, covered, free_areas, least_covering, nearest_free
from ..board.layout import STRIP
from ..board.magnifier import Magnifier
from ..board.view import BoardView
from ..engine import Pile
from ..engine.position import Place
from ..model.activity import Offer
from ..narration.text import tr
from .covers.parts import dress, paint_plaque
from .note_shape import NoteShape

_CLOSE = ""
_TYPE_IN_CARD_WIDTHS = 0.31
_TYPE_IN_USUAL_TYPE = 1.35
_LINES_TO_THE_VIEW = 11
_SHRINKING = 0.88
# Smaller type would be lost in a blur, so the note covers cards instead.
_LEAST_SHARE_OF_TYPE = 0.8
# In pixels: what still counts as large, and what is tried when nothing else fits the window.
_LARGE_TYPE, _LEAST_TYPE = 22, 6
_CLEARANCE = QMargins(8, 8, 8, 8)
# What it costs to cover something. They add up, so a rank costs more than the rest of its card.
_EMPTY_PLACE, _CARD, _RANKS, _SPOKEN_OF = 0.2, 1, 5, 30


class _SolidButton(QPushButton):
    """It can be told from the words through a blur, and no shading takes from its contrast."""

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        # A click leaves the focus on its card.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # While a switch is offered something else, so that only what it would take is solid.
        self.is_hollow = False

    def paintEvent(self, _event: QPaintEvent) -> None:
        ground, ink = self.palette().accent().color(), self.palette().window().color()
        line, corner = self.height() / 24, self.height() / 5
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(ground, 2 * line))
            if self.is_hollow:
                painter.setPen(QPen(ground, line / 2))
            if self.hasFocus() or self.isDown() or self.is_hollow:
                ground, ink = ink, ground
            painter.setBrush(ground)
            painter.drawRoundedRect(inset(QRectF(self.rect()), line), corner, corner)
            painter.setPen(ink)
            flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextHideMnemonic.value
            painter.drawText(self.rect(), flags, self.text())


class NotePanel(QLabel):
    """Clicks go through it to the table. Only its buttons, which are its siblings, take them."""

    focus_orphaned = Signal()

    def __init__(
        self,
        view: BoardView,
        magnifier: Magnifier,
        run: Callable[[str], None],
        close: Callable[[], object],
    ) -> None:
        super().__init__(view.parentWidget(), textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._view, self._magnifier, self._run, self._close = view, magnifier, run, close
        self._pool: dict[str, _SolidButton] = {}
        self._laid_for: tuple[object, ...] = ()
        self._obstacles: list[Obstacle] = []
        self._is_refusal = False
        self._scanned = ""
        self.buttons: list[QPushButton] = []
        self.covers_cards = False
        self.shape = NoteShape("", [], 1, 1)

    def present(self, note: Offer, is_refusal: bool, focus: Place, scanned: str = "") -> None:
        """`scanned` is what a switch would take: a button's text, or the note's first paragraph."""
        view = self._view
        if scanned != self._scanned:
            self._scanned = scanned
            self._mark_scanned()
        if not (note.text or note.buttons):
            if self._laid_for:
                self._laid_for, self.covers_cards = (), False
                self._show_buttons({})
                self.hide()
            return
        wanted = (note, is_refusal, view.geometry(), view.board_scene.pictures, QApplication.font())
        obstacles = self._obstacles_for((*note.about, focus))
        # It stays where it is for as long as it is out of the way, so its buttons can be aimed at.
        is_clear = not covered(self.geometry().translated(-view.pos()), obstacles)
        if wanted == self._laid_for and (is_clear or obstacles == self._obstacles):
            return
        self._laid_for, self._obstacles, self._is_refusal = wanted, obstacles, is_refusal
        rect, buttons = self._find_room(note)
        self.setText(note.text)
        self.setFont(self.shape.font)
        dress(self, view.board_scene.pictures.look)
        self.setGeometry(rect.translated(view.pos()))
        self.show()
        self.raise_()
        self.update()
        self._show_buttons(buttons)

    def _find_room(self, note: Offer) -> tuple[QRect, dict[str, str]]:
        """Free felt comes before the largest type, but large type comes before free felt."""
        view, obstacles = self._view, self._obstacles
        room = view.viewport().geometry() - _CLEARANCE
        spoken_of = QRect()
        for place in filter(view.board_scene.layout.places.__contains__, note.about):
            spoken_of |= view.rect_of(place)
        for lit in view.board_scene.marks.lit_rects()[:2]:
            spoken_of |= view.in_view(lit)
        # With no card to be near, it keeps its buttons away from a click that just misses one.
        below = room.center() + QPoint(0, room.height() // 4)
        near = below if spoken_of.isEmpty() else spoken_of.center()
        usual = QFontInfo(QApplication.font()).pixelSize()
        card_width = view.board_scene.layout.card_width
        by_cards = min(_TYPE_IN_CARD_WIDTHS * card_width, room.height() / _LINES_TO_THE_VIEW)
        pixels = max(_TYPE_IN_USUAL_TYPE * usual, by_cards)
        areas, labels = free_areas(room, obstacles, 2 * usual), list(note.buttons.values())
        least = max(usual, _LARGE_TYPE, _LEAST_SHARE_OF_TYPE * by_cards)
        pixels, self.covers_cards = max(pixels, least), False
        while True:
            self.shape = NoteShape(note.text, labels, round(pixels), usual)
            if rect := nearest_free(areas, self.shape.size_within, near):
                return rect, note.buttons
            if pixels == least:
                break
            pixels = max(least, pixels * _SHRINKING)
        self.covers_cards = True
        buttons = note.buttons | {_CLOSE: tr("Close")} if note.buttons or note.stays else {}
        while True:
            self.shape = NoteShape(note.text, list(buttons.values()), round(pixels), usual)
            rect = least_covering(room, obstacles, self.shape.size_within, near)
            if rect or pixels <= _LEAST_TYPE:
                return rect or room, buttons
            pixels *= _SHRINKING

    def _obstacles_for(self, important: tuple[Place, ...]) -> list[Obstacle]:
        view, scene = self._view, self._view.board_scene
        if not self._magnifier.isHidden():
            return [Obstacle(self._magnifier.card_rect().toRect())]
        layout, position = scene.layout, scene.position
        found: list[tuple[QRectF, float]] = [(rect, _SPOKEN_OF) for rect in view.pinned_rects()]
        found += [(rect, _SPOKEN_OF) for rect in scene.marks.lit_rects()]
        for pile in Pile:
            top = layout.places[Place(pile)]
            if shown := len(position.showing(pile)):
                head = layout.slots[pile].adjusted(0, 0, 0, 1 - layout.slots[pile].height())
                whole = head | layout.run_from(Place(pile, shown - 1))
                foot = max(0, top.height() - STRIP * layout.card_width)
                found += [(whole, _CARD), (whole.adjusted(0, 0, 0, -foot), _RANKS)]
            elif not (position.is_won and pile.is_column):
                found.append((top, _RANKS if pile is Pile.STOCK else _EMPTY_PLACE))
        found += [
            (rect, _EMPTY_PLACE) for rect in (*layout.numbers.values(), *scene.emblem_rects())
        ]
        found += [(layout.places[each], _SPOKEN_OF) for each in important if each in layout.places]
        return [Obstacle(view.in_view(rect) + _CLEARANCE, worth) for rect, worth in found]

    def _show_buttons(self, labels: dict[str, str]) -> None:
        """A command keeps its button, and so the focus, from one note to the next."""
        for name, button in self._pool.items():
            if name not in labels:
                if self.window().focusWidget() is button:
                    self.focus_orphaned.emit()
                button.hide()
        self.buttons = [self._button(name) for name in labels]
        rects = self.shape.arranged(self.width()).buttons if labels else []
        for (name, label), rect in zip(labels.items(), rects, strict=True):
            button = self._pool[name]
            button.setText(label.replace("&", "&&"))
            button.setFont(self.shape.button_font)
            button.setPalette(self.palette())
            button.setGeometry(rect.translated(self.pos()))
            button.show()
            button.raise_()
        self._mark_scanned()

    def _mark_scanned(self) -> None:
        for button in self._pool.values():
            button.is_hollow = self._scanned.replace("&", "&&") not in ("", button.text())
            button.update()
        self.update()

    def _button(self, name: str) -> QPushButton:
        if name not in self._pool:
            button = self._pool[name] = _SolidButton(self.parentWidget())
            button.clicked.connect(partial(self._choose, name))
        return self._pool[name]

    def _choose(self, name: str, _checked: bool = False) -> None:
        if name == _CLOSE:
            self._close()
        else:
            self._run(name)

    def _colours(self) -> tuple[QColor, QColor, QColor]:
        """Ground, words and border. A refusal has the colour of its marks, unlike the table's."""
        colours = self._view.board_scene.pictures.look.colours
        if not self._is_refusal:
            palette = self.palette()
            return palette.window().color(), palette.windowText().color(), palette.accent().color()
        ink, ground = sorted(
            (colours.marks.held, colours.marks.casing),
            key=lambda each: contrast(each, colours.table.cloth),
        )
        return QColor(ground), QColor(ink), QColor(ink)

    def paintEvent(self, _event: QPaintEvent) -> None:
        ground, ink, border = self._colours()
        with QPainter(self) as painter:
            paint_plaque(painter, QRectF(self.rect()), self.shape.padding / 18, ground, border)
            painter.setPen(ink)
            parts = self.shape.arranged(self.width())
            painter.drawText(parts.words, parts.flags, self.text())
            if self._scanned and self.text().partition("\n")[0] == self._scanned:
                first = painter.boundingRect(parts.words, parts.flags, self._scanned)
                pad = self.shape.padding // 2
                band = QRect(pad, pad, self.width() - 2 * pad, first.bottom() - pad)
                if self.text() == self._scanned and not self.buttons:
                    band.setHeight(self.height() - 2 * pad)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillPath(rounded(QRectF(band), pad), border)
                painter.setPen(ground)
                painter.drawText(parts.words, parts.flags, self._scanned)
