"""What the game says in large type on the felt."""

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QFontMetrics

from klondike_qt.engine import Pile, deal
from klondike_qt.engine.position import Place
from klondike_qt.model.activity import Activity, Offer
from klondike_qt.narration.message import Kind, Message, notice
from tests.player import name_of
from tests.positions import arranged, cards, case, cases

LAPTOP = (1366, 740)
STUCK = next(position for row, position in cases("stuck") if row["status"] == "stuck")


def on_board(player, widget):
    return widget.geometry().translated(-player.view.pos())


def middle_of(player, widget):
    return QPointF(on_board(player, widget).center())


def covered_cards(player):
    panel, view = on_board(player, player.window.notes.panel), player.view
    spots = view.board_scene.layout.cards
    return [card for card, spot in spots.items() if view.in_view(spot.rect).intersects(panel)]


def assert_all_shows(player):
    notes = player.window.notes
    panel = notes.panel
    assert panel.isVisible()
    assert player.view.viewport().rect().contains(on_board(player, panel))
    parts = panel.shape.arranged(panel.width())
    words = QFontMetrics(panel.font()).boundingRect(parts.words, parts.flags, panel.text())
    assert panel.rect().contains(words)
    taken = [words.translated(panel.pos())]
    for button in notes.buttons:
        assert button.fontMetrics().horizontalAdvance(button.text()) < button.width()
        assert panel.geometry().contains(button.geometry())
        assert min(button.size().toTuple()) >= 44
        assert not any(map(button.geometry().intersects, taken))
        taken.append(button.geometry())


def test_a_refusal_is_large_marks_both_cards_and_lasts_until_the_next_action(play):
    player = play(case("first-moves"), size=LAPTOP)
    notes, before = player.window.notes, player.view.board_scene.layout
    player.drag(player.point(Pile.COLUMN_2), player.point(Pile.COLUMN_5))
    player.settle()
    assert notes.text == name_of(notes.panel) == player.shown
    assert notes.text.startswith("Wrong rank")
    assert notes.panel.font().pixelSize() >= 28
    assert (player.window.message_bar.label.text(), covered_cards(player)) == ("", [])
    assert player.marks() == ["refused", "refused"]
    assert player.view.board_scene.layout == before
    player.keys("Right")
    assert (notes.panel.isVisible(), player.marks()) == (False, ["focus"])


def test_a_refusal_lies_near_its_cards(play):
    player = play(arranged("8S", "7C", "2H", "2D", "2S", "9H", "8D"), size=LAPTOP)
    for keys, pile in ((("2", "Space", "1"), Pile.COLUMN_1), (("7", "Space", "6"), Pile.COLUMN_7)):
        player.keys("Esc", *keys)
        panel = on_board(player, player.window.notes.panel)
        assert panel.left() < player.point(pile).x() < panel.right()


def test_a_click_goes_through_the_words_to_the_column_under_them(play):
    player = play(case("first-moves"), size=LAPTOP)
    player.keys("2", "Space", "1", "U", "2", "Space", "3")
    panel = on_board(player, player.window.notes.panel)
    spot = QPointF(player.point(Pile.COLUMN_1).x(), panel.center().y())
    assert panel.contains(spot.toPoint())
    assert player.window.childAt(player.view.mapTo(player.window, spot)) is player.view.viewport()
    player.click(spot)
    assert player.position.face_up(Pile.COLUMN_1) == cards("8S 7H")


def test_stuck_offers_the_way_back_first_and_tab_reaches_every_button(play):
    player = play(STUCK, size=LAPTOP)
    player.keys("Right")
    names = [name_of(button) for button in player.window.notes.buttons]
    assert names[0] == "Go back to where I could still win"
    assert {"Undo", "Restart", "New game"} <= set(names)
    player.keys("8")
    for name in names:
        player.keys("Tab")
        assert player.focus == name


def test_an_offer_is_not_printed_again_in_the_message_bar(play):
    player = play(case("ready-to-finish"), size=LAPTOP)
    player.keys("Ctrl+N", "Ctrl+B")
    offer = player.window.notes.text
    assert offer and offer in player.shown
    printed = player.window.message_bar.label.text()
    assert printed.startswith("Back to your game") and offer not in printed


class Asking(Activity):
    def offer(self):
        labels = ("undo", "redo", "hint", "restart", "new", "no_such_command")
        words = "Here the game could still be won, and one move later it could not. " * 4
        return Offer(words, {name: f"Do {name} now" for name in labels}, (Place(Pile.COLUMN_7),))


@pytest.mark.parametrize(
    "options",
    [
        {"text_size": 200},
        {"text_size": 200, "zoom": 300},
        {"text_size": 200, "layout": "classic"},
        {"text_size": 200, "size": (640, 450)},
    ],
    ids=str,
)
def test_every_word_and_button_shows(play, options):
    player = play(case("longest-column"), **{"size": LAPTOP} | options)
    player.model.say(notice(f"“{'long-name-' * 20}.json” could not be read."))
    assert_all_shows(player)
    player.model.begin(Asking(), player.model.game, Message.of("Look."))
    assert_all_shows(player)
    assert sum(button.text().startswith("Do ") for button in player.window.notes.buttons) == 5
    assert "spoken_of" in player.marks()


def test_the_tutorial_covers_no_card_at_twice_the_text_size(play):
    player = play(deal(1, 1), size=LAPTOP, text_size=200)
    player.keys("F2")
    assert_all_shows(player)
    assert covered_cards(player) == []


def test_a_note_with_no_room_can_be_closed_by_mouse_or_key(play):
    player = play(case("longest-column"), size=(700, 500), text_size=200)
    for close in (
        lambda: player.click(middle_of(player, player.window.notes.buttons[-1])),
        lambda: player.keys("Esc"),
    ):
        player.model.begin(Asking(), player.model.game, Message.of("Look."))
        assert covered_cards(player)
        close()
        assert (player.window.notes.panel.isVisible(), player.window.notes.buttons) == (False, [])


@pytest.mark.parametrize("pause", [None, 120, 550, 900])
def test_after_new_a_large_button_leads_back(play, pause):
    player = play(deal(7, 1), size=LAPTOP)
    player.keys("D")
    mine, new = player.position, player.window.toolbar.buttons["new"]
    spot = QPointF(player.view.mapFromGlobal(new.mapToGlobal(new.rect().center())))
    player.click(spot)
    if pause:
        player.click(spot, after=pause)
    (button,) = player.window.notes.buttons
    assert (button.text(), covered_cards(player)) == ("Back to my game", [])
    assert button.height() >= 70
    player.click(middle_of(player, button))
    assert (player.position, player.window.notes.buttons) == (mine, [])


def test_a_hint_is_bold_until_the_next_action_and_the_ring_waits_for_a_key(play):
    player = play(case("first-moves"), size=LAPTOP)
    marks = player.view.board_scene.marks

    def brightness(pile):
        corner = player.view.rect_of(Place(pile)).bottomLeft()
        return player.view.grab().toImage().pixelColor(corner.x() + 14, corner.y() - 14).value()

    player.click(player.point(Pile.COLUMN_7))
    assert "focus" not in player.marks()
    player.ask("H")
    source = marks.bold_move.source
    assert brightness(Pile.COLUMN_1) < 128 < brightness(source)
    player.keys("Left")
    assert (marks.bold_move, brightness(Pile.COLUMN_1) > 128) == (None, True)
    assert {"focus", "hint"} <= set(player.marks())


def test_a_scanned_offer_that_is_no_move_is_large_on_a_dimmed_table(play):
    player = play(case("first-moves"), size=LAPTOP)
    card = player.view.rect_of(Place(Pile.COLUMN_1)).bottomLeft() + QPoint(14, -14)
    for message, is_dimmed in ((Message.of("Undo", kind=Kind.OFFER), True), (notice("Hm"), False)):
        player.model.say(message)
        assert player.window.notes.text == message.text
        assert (player.view.grab().toImage().pixelColor(card).value() < 128) == is_dimmed


def test_the_cards_that_the_tutorial_asks_for_are_not_crossed_out_by_a_refusal(play):
    player = play(deal(1, 1), size=LAPTOP)
    player.keys("F2", "3")
    player.click(player.point(Pile.STOCK))
    assert player.window.notes.text.startswith("No harm done")
    assert player.marks() == ["spoken_of", "spoken_of"]
