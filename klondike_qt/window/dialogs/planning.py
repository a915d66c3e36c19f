"""Two lists to plan with: the moves on offer, and the stock as it will come."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import QFont, QIcon, QPainter, QPixmap

from ...board import art
from ...engine import DRAW, Card, refusal
from ...narration import options, proposals, stock
from ...narration.message import Message
from ...narration.text import tr
from ...solver.hint.options import Gain, stock_options, table_options
from ..services import Services
from .base import Dialog
from .lists import offer

_PRINT_SCALE = 1.3
# The top of a card, where its rank and suit are, in lines of text.
_CARD_TOP = QSizeF(3.6, 2.0)


def moves(services: Services) -> None:
    model = services.model
    position, rules, speech, seen = model.position, model.rules, model.speech, model.game.seen
    useful: list[tuple[str, Callable[[], None]]] = []
    pointless: list[tuple[str, Callable[[], None]]] = []
    for option in table_options(position, rules, seen):
        row = options.option_text(option, speech), partial(model.play, option.event.move)
        (pointless if option.gain is Gain.NOTHING else useful).append(row)
    for draws in stock_options(position, rules, seen):
        useful.append((options.stock_option_text(draws, speech), partial(model.draw, len(draws))))
    if refusal(position, DRAW, rules) is None:
        useful.append((proposals.move_text(position, DRAW, rules, speech), services.hand.draw))
    if rows := useful + pointless:
        dialog = Dialog(services, tr("Useful moves"))
        choices = dialog.add_list(dialog.windowTitle(), [text for text, _ in rows])
        offer(dialog, choices, tr("&Play"), lambda row: rows[row][1]())
        dialog.present(choices, 90, 20)
    else:
        services.questions.moves()


def planner(services: Services) -> None:
    model = services.model
    rows = stock.planner_rows(model.game, model.speech)
    if not rows:
        services.questions.stock()
        return

    def draw_to(row: int) -> None:
        if rows[row].draws:
            model.draw(rows[row].draws)
        else:
            model.say(Message.of(rows[row].text))

    dialog = Dialog(services, tr("Stock planner"))
    choices = dialog.add_list(dialog.windowTitle(), [row.text for row in rows])
    size = (_CARD_TOP * dialog.fontMetrics().lineSpacing() * _PRINT_SCALE).toSize()
    font = QFont(dialog.font())
    font.setPointSizeF(font.pointSizeF() * _PRINT_SCALE)
    choices.setFont(font)
    choices.setIconSize(QSize(size.width() * model.position.turn, size.height()))
    look, ratio = services.appearance.look, dialog.devicePixelRatioF()
    for index, row in enumerate(rows):
        picture = _fan_picture(row.fan, size, choices.iconSize(), look, ratio)
        icon = QIcon(picture)
        # Qt would tint the cards of the selected row.
        icon.addPixmap(picture, QIcon.Mode.Selected)
        choices.item(index).setIcon(icon)
    offer(dialog, choices, tr("&Draw to this card"), draw_to)
    dialog.present(choices, 130, 6 + 3 * min(len(rows), 10))


def _fan_picture(
    fan: tuple[Card | None, ...], card: QSize, whole: QSize, look: art.Look, ratio: float
) -> QPixmap:
    """The playable card first, and those under it smaller."""
    picture = QPixmap(whole * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, each in enumerate(fan):
            size = QSizeF(card) * (0.78 if index else 1)
            if each:
                art.paint_face(painter, size, each, look, size.height() * 0.9)
            else:
                art.paint_back(painter, size, look)
            painter.translate(size.width() * 1.08, 0 if index else card.height() * 0.11)
    return picture
