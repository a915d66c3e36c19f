"""What a player with the mouse and blurred sight must not miss."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import Pile, deal
from klondike_qt.engine.position import Place
from klondike_qt.model.course import FIRST
from klondike_qt.narration.message import Message
from tests.board.test_notes import LAPTOP, middle_of
from tests.player import LEFT, NO_BUTTON
from tests.positions import arranged


def choose_a_look(player):
    """Gives the point of the board that was under the click."""
    player.window.run("look_chooser")
    player.come_back()
    dialog, picture = player.dialog, player.dialog.pictures[1]
    on_screen = picture.mapToGlobal(QPointF(picture.rect().center()))
    for kind, held in (
        (QEvent.Type.MouseButtonPress, LEFT),
        (QEvent.Type.MouseButtonRelease, NO_BUTTON),
    ):
        point = dialog.mapFromGlobal(on_screen)
        event = QMouseEvent(kind, point, on_screen, LEFT, held, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(player.time)
        QApplication.sendEvent(dialog.windowHandle(), event)
    assert player.dialog is None
    player.come_back()
    return player.view.viewport().mapFromGlobal(on_screen)


def test_the_welcome_outlasts_the_chooser_and_its_button_starts_the_tutorial(play):
    player = play(size=LAPTOP)
    choose_a_look(player)
    assert "Welcome!" in player.shown
    player.click(middle_of(player, player.window.notes.buttons[0]))
    assert player.window.tutorial.is_running


@pytest.mark.parametrize(("pause", "reaches"), [(150, False), (1500, True)])
def test_a_double_click_does_not_fall_through_a_dialog(play, pause, reaches):
    player, clicks = play(deal(7, 1), size=LAPTOP), []
    player.view.clicked.connect(lambda: clicks.append(1))
    player.click(choose_a_look(player), after=pause)
    assert bool(clicks) == reaches


@pytest.mark.parametrize("theme", ["classic", "dark", "black_on_white", "yellow_on_black"])
def test_a_held_card_shows_through_a_blur(play, theme):
    player = play(deal(7, 1), size=LAPTOP, theme=theme)

    def coarse():
        smooth = Qt.TransformationMode.SmoothTransformation
        image = player.window.grab().toImage().scaledToWidth(68, smooth)
        image.convertTo(image.Format.Format_Grayscale8)
        return bytes(image.constBits())

    player.model.say(Message.of("The welcome goes."))
    before = coarse()
    player.click(player.point(Pile.COLUMN_3))
    changed = sum(abs(a - b) >= 0.15 * 255 for a, b in zip(before, coarse(), strict=True))
    assert changed / len(before) >= 0.01


@pytest.mark.parametrize("marks", ["bold", "quiet"])
def test_a_hint_is_in_large_type_with_bold_marks(play, marks):
    player = play(arranged("AS", "7C", "2H", "2D", "9S", "9C", "7S"), size=LAPTOP, marks=marks)
    said = player.ask("H")
    label = player.window.message_bar.label
    assert (label.text(), label.font().bold()) == (said, marks == "bold")


def test_a_giant_card_taller_than_the_view_has_its_suit_beside_the_rank(play):
    def top_of(card):
        player = play(arranged(card), size=LAPTOP, zoom=300, face="giant")
        rect = player.view.rect_of(Place(Pile.COLUMN_1))
        rect.setHeight(rect.width() // 2)
        return player.view.grab(rect).toImage()

    assert top_of("4S") != top_of("4C")


def test_the_large_card_ends_with_its_game_and_has_no_way_back_beside_it(play):
    player = play(deal(7, 1), size=LAPTOP)
    magnifier, notes = player.window.magnifier, player.window.notes
    player.keys("D", "Z")
    player.model.restart()
    assert magnifier.isHidden()
    player.keys("D", "Z", "Ctrl+N")
    assert (magnifier.isHidden(), len(notes.buttons)) == (True, 1)
    player.keys("Z")
    assert (magnifier.isHidden(), notes.buttons) == (False, [])


def test_the_tutorial_stresses_no_button_until_it_is_time_to_leave(play):
    player = play(size=LAPTOP)

    def stressed():
        return [each.text() for each in player.window.notes.buttons if each.is_main]

    player.keys("F2")
    assert stressed() == []
    player.window.tutorial._present(len(FIRST.steps))
    assert stressed() == ["Leave"]
