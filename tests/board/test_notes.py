"""Words have a place of their own, and never hide a card."""

import random

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel

from klondike_qt.engine import Pile, deal
from klondike_qt.engine.position import Place
from klondike_qt.model.activity import Activity, Offer
from klondike_qt.narration.message import Kind, Message, notice, refused
from klondike_qt.storage.setups import Setup, with_setup
from klondike_qt.window.review.strip import Strip
from klondike_qt.window.words.pages import height_of, pages_of
from tests.player import name_of, wait_until
from tests.positions import case, cases

LAPTOP = (1366, 740)
STUCK = next(position for row, position in cases("stuck") if row["status"] == "stuck")


def on_board(player, widget):
    return QRect(player.view.mapFromGlobal(widget.mapToGlobal(QPoint())), widget.size())


def middle_of(player, widget):
    return QPointF(on_board(player, widget).center())


def card_rects(player):
    view = player.view
    return {card: view.in_view(spot.rect) for card, spot in view.board_scene.layout.cards.items()}


def assert_all_shows(player):
    """Every word and button is whole, in the window, and clear of the board and of the others."""
    stage, view = player.window.stage, player.view
    taken = [view.rect()]
    for widget in [*stage.findChildren(QLabel), *stage.findChildren(QAbstractButton)]:
        if widget.isVisible() and widget.text() and not view.isAncestorOf(widget):
            rect = on_board(player, widget)
            assert on_board(player, stage).contains(rect), widget.text()
            assert not any(map(rect.intersects, taken)), widget.text()
            taken.append(rect)
            if isinstance(widget, QLabel):
                assert height_of(widget.text(), widget.font(), rect.width()) <= rect.height()
            else:
                assert min(widget.size().toTuple()) >= 44
    assert all(button.keeps_words_whole for button in player.window.notes.buttons)
    if not view.is_zoomed:
        assert all(map(view.rect().contains, card_rects(player).values()))


def read_all(player):
    """Turns the pages with the mouse."""
    side, read = player.window.stage.side, []
    for _ in side.pages:
        assert_all_shows(player)
        read.append(name_of(side.words))
        if side.more.isVisible():
            player.click(middle_of(player, side.more))
    return read


@pytest.mark.parametrize(("seed", "setup"), list(enumerate([*[None] * 5, *Setup])))
def test_no_word_hides_a_card_and_no_short_message_moves_one(play, seed, setup):
    chance = random.Random(seed)
    player = play(
        chance.choice([STUCK, case("longest-column"), case("ready-to-finish"), deal(seed + 1, 3)]),
        size=(chance.randint(640, 1920), chance.randint(480, 1080)),
        text_size=chance.choice([100, 150, 200]),
        zoom=chance.choice([100, 100, 300]),
        layout=chance.choice(["auto", "classic", "wide"]),
        marks=chance.choice(["bold", "quiet"]),
    )
    if setup:
        player.model.set_settings(with_setup(player.model.settings, setup))
    for long_words in (
        lambda: None,
        lambda: player.keys("B"),
        lambda: player.keys("Ctrl+N"),
        lambda: player.keys("F2"),
        lambda: player.model.begin(Asking(), player.model.game, Message.of("Look.")),
    ):
        long_words()
        player.settle()
        assert_all_shows(player)
        player.model.say(Message.of("Short."))
        before = player.view.geometry()
        for message in (refused("Wrong rank: that is not one lower. " * 3), notice("Saved.")):
            player.model.say(message)
            assert_all_shows(player)
            assert player.view.geometry() == before


@pytest.mark.parametrize("size", [LAPTOP, (640, 480)], ids=str)
def test_a_review_comes_a_page_at_a_time_and_leaves_the_cards_where_they_are(play, size):
    player = play(deal(108, 3), size=size, text_size=200, layout="classic")
    player.keys("4", "Space", "5", "1", "F", "6", "Space", "1")
    player.ask("Shift+R")
    read, before = read_all(player), player.view.geometry()
    assert len(read) > 1
    assert player.window.findChild(Strip).width() > before.width() / 2
    assert " ".join(read).split() == player.window.notes.text.split()
    assert size != LAPTOP or all(page.endswith(".") for page in read)
    player.keys(",")
    assert (player.view.geometry(), player.model.history.index) == (before, 1)


def test_pages_break_after_sentences_in_any_script_and_lose_nothing():
    def fits(text):
        return len(text) <= 12

    assert pages_of("One. Two. Three is long.", fits) == ["One. Two.", "Three is", "long."]
    assert pages_of("山札をめくります。🂡は置けません。", fits) == [
        "山札をめくります。",
        "🂡は置けません。",
    ]
    assert "".join(pages_of("x" * 30, fits)) == "x" * 30


@pytest.mark.parametrize(("marks", "is_large"), [("bold", True), ("quiet", False)])
def test_a_refusal_is_in_the_bar_and_large_with_bold_marks(play, marks, is_large):
    player = play(case("first-moves"), size=LAPTOP, marks=marks)
    label, before = player.window.message_bar.label, card_rects(player)
    player.drag(player.point(Pile.COLUMN_2), player.point(Pile.COLUMN_5))
    player.settle()
    assert label.text() == player.shown
    assert label.text().startswith("Wrong rank")
    assert (label.fontInfo().pixelSize() >= 28, card_rects(player)) == (is_large, before)
    player.keys("Right")
    assert label.fontInfo().pixelSize() < 28


def test_the_welcome_stays_until_the_cards_move_and_a_double_click_is_over(play):
    player = play(size=(760, 700), text_size=200)
    stage, before = player.window.stage, player.view.geometry()
    player.keys("3", "Space", "Space")
    assert player.window.notes.text.startswith("Welcome")
    player.click(player.point(Pile.STOCK))
    assert (player.window.notes.text, player.view.geometry()) == ("", before)
    wait_until(lambda: not stage.is_side_open)
    assert player.view.width() == stage.width()


def test_stuck_offers_the_way_back_first_and_tab_reaches_every_button(play):
    player = play(STUCK, size=LAPTOP)
    player.keys("Right")
    names = [name_of(button) for button in player.window.notes.buttons]
    assert names == ["Go back to where I could still win", "Review this game", "New game"]
    player.keys("8")
    for name in names:
        player.keys("Tab")
        assert player.focus == name


def test_an_offer_is_not_printed_again_in_the_message_bar(play):
    player = play(STUCK, size=LAPTOP)
    player.keys("Ctrl+N", "Ctrl+B")
    offer = player.window.notes.text
    assert offer and offer in player.shown
    printed = player.window.message_bar.label.text()
    assert printed.startswith("Back to your game") and offer not in printed


class Asking(Activity):
    def offer(self):
        labels = ("undo", "redo", "hint", "restart", "new")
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
    player.model.say(notice(f"“{'longname' * 25}.json” could not be read."))
    assert "longname" * 25 in "".join(read_all(player))
    player.model.begin(Asking(), player.model.game, Message.of("Look."))
    assert_all_shows(player)
    assert sum(button.text().startswith("Do ") for button in player.window.notes.buttons) == 5
    assert "spoken_of" in player.marks()


def test_a_long_answer_can_be_put_away_by_mouse_or_key(play):
    player = play(case("longest-column"), size=LAPTOP, text_size=200)
    stage = player.window.stage
    # Or the welcome would keep the side open.
    player.window.notes.close()
    for close in (
        lambda: player.click(middle_of(player, stage.bar.more)),
        lambda: player.keys("Esc"),
        lambda: player.keys("Right"),
    ):
        said = player.keys("B")
        assert player.window.notes.text.startswith(said)
        assert stage.bar.label.text() == ""
        close()
        wait_until(lambda: not stage.is_side_open)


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
    assert button.text() == "Back to my game"
    assert_all_shows(player)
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


def test_a_scanned_offer_that_is_no_move_leaves_the_table_lit(play):
    player = play(case("first-moves"), size=LAPTOP)
    card = player.view.rect_of(Place(Pile.COLUMN_1)).bottomLeft() + QPoint(14, -14)
    player.model.say(Message.of("Undo", kind=Kind.OFFER))
    assert player.window.message_bar.label.text() == "Undo"
    assert player.view.grab().toImage().pixelColor(card).value() > 128


def test_the_cards_that_the_tutorial_asks_for_are_not_crossed_out_by_a_refusal(play):
    player = play(deal(1, 1), size=LAPTOP)
    player.keys("F2", "3")
    player.click(player.point(Pile.STOCK))
    assert player.window.message_bar.label.text().startswith("No harm done")
    assert player.marks() == ["spoken_of", "spoken_of"]
