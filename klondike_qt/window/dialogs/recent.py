"""The recent games, each with its date, how far it got, and a small picture."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ...board import art
from ...board.art.shapes import rounded, saved
from ...board.layout import lay_out
from ...engine.cards import DECK
from ...narration import games, recent
from ...narration.message import refused
from ...narration.text import tr
from ...storage.game import Game
from ...storage.looks import Arrangement
from ..services import Services
from .base import Dialog

_Index = QModelIndex | QPersistentModelIndex
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
_TABLE = QSizeF(800, 500)
_PADDING = 8
# In lines of text.
_PICTURE_WIDTH, _BAR = 9, 0.65


def _details(game: Game) -> str:
    return "\n".join(recent.as_left(game))


def _picture(game: Game, look: art.Look, size: QSize, ratio: float) -> QPixmap:
    """The table as it was left: what lay face down is painted face down."""
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    layout = lay_out(game.position, _TABLE, Arrangement.CLASSIC, False, look.face, False)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(
            rounded(QRectF(0, 0, size.width(), size.height()), 6), art.table_brush(look)
        )
        painter.scale(size.width() / _TABLE.width(), size.height() / _TABLE.height())
        if game.position.is_won:
            art.paint_victory(painter, _TABLE, look, tr("You won!"))
            return pixmap
        for card, spot in sorted(layout.cards.items(), key=lambda each: each[1].level):
            if spot.buried:
                continue
            with saved(painter):
                painter.translate(spot.rect.topLeft())
                if spot.face_up:
                    art.paint_face(
                        painter, spot.rect.size(), card, look, spot.strip or 0, spot.covered
                    )
                else:
                    art.paint_back(painter, spot.rect.size(), look)
    return pixmap


class _Rows(QStyledItemDelegate):
    """The picture, then the title, the details, and a bar of the cards that have gone up."""

    def __init__(self, rows: QListWidget, kept: tuple[Game, ...], look: art.Look) -> None:
        super().__init__(rows)
        self._rows, self._games, self._look = rows, kept, look
        self._pictures: dict[tuple[int, int], QPixmap] = {}
        self._bold = QFont(rows.font())
        self._bold.setBold(True)

    def _parts(self, game: Game) -> tuple[QRect, QRect, QRect, QRect]:
        line = self._rows.fontMetrics().height()
        width = self._rows.viewport().width() - 2 * self._rows.spacing() - 2 * _PADDING
        across = min(_PICTURE_WIDTH * line, width // 4)
        picture = QRect(
            _PADDING, _PADDING, across, round(across * _TABLE.height() / _TABLE.width())
        )
        room = QRect(across + 3 * _PADDING, _PADDING, width - across - 2 * _PADDING, 0)
        title = QFontMetrics(self._bold).boundingRect(room, _WRAPPED, games.title(game))
        room.moveTop(title.bottom() + _PADDING // 2)
        details = self._rows.fontMetrics().boundingRect(room, _WRAPPED, _details(game))
        bar = QRect(room.x(), details.bottom() + _PADDING, room.width(), round(_BAR * line))
        for part in (title, details):
            part.setWidth(room.width())
        return picture, title, details, bar

    def sizeHint(self, _option: QStyleOptionViewItem, index: _Index) -> QSize:
        picture, *_words, bar = self._parts(self._games[index.row()])
        return QSize(0, max(picture.bottom(), bar.bottom()) + _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        game, palette = self._games[index.row()], self._rows.palette()
        row = QRect(0, 0, option.rect.width(), option.rect.height())
        picture, title, details, bar = (
            QStyle.visualRect(option.direction, row, part) for part in self._parts(game)
        )
        is_lit = bool(option.state & QStyle.StateFlag.State_Selected)
        ink = (palette.highlightedText() if is_lit else palette.text()).color()
        key = (index.row(), picture.width())
        if key not in self._pictures:
            ratio = self._rows.devicePixelRatioF()
            self._pictures[key] = _picture(game, self._look, picture.size(), ratio)
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if is_lit:
                painter.fillPath(rounded(QRectF(option.rect), 9), palette.highlight())
            painter.translate(option.rect.topLeft())
            painter.drawPixmap(picture.topLeft(), self._pictures[key])
            painter.strokePath(rounded(QRectF(picture), 6), QPen(ink, 1))
            painter.setPen(ink)
            painter.setLayoutDirection(option.direction)
            painter.setFont(self._bold)
            painter.drawText(title, _WRAPPED, games.title(game))
            painter.setFont(self._rows.font())
            painter.drawText(details, _WRAPPED, _details(game))
            # Thick on a hairline, since a chosen row swaps light and dark.
            whole, done = QRectF(bar), QRectF(bar)
            done.setWidth(done.width() * game.position.foundation_count / len(DECK))
            if self._rows.isRightToLeft():
                done.moveRight(whole.right())
            painter.fillRect(QRectF(whole.x(), whole.center().y() - 0.75, whole.width(), 1.5), ink)
            painter.fillPath(rounded(done, done.height() / 2), ink)


def show(services: Services) -> None:
    if not (kept := services.model.saved_games.recent):
        services.model.say(refused(tr("There is no game before this one.")))
        return
    dialog = Dialog(services, tr("Recent games"))
    name_of = recent.row_in_braille if services.model.settings.braille_style else recent.row
    rows = dialog.add_list(dialog.windowTitle(), map(name_of, kept))
    rows.setItemDelegate(_Rows(rows, kept, services.appearance.look))
    rows.setResizeMode(QListWidget.ResizeMode.Adjust)

    def take(action: Callable[[Game], object]) -> None:
        dialog.then(partial(action, kept[rows.currentRow()]))

    dialog.add_button(tr("&Play"), partial(take, services.dealer.resume), default=True)
    dialog.add_button(tr("&Review"), partial(take, services.reviews.open))
    rows.doubleClicked.connect(lambda: take(services.dealer.resume))
    dialog.present(rows, 90, 5 + 7 * len(kept))
