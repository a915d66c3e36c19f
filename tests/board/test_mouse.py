import random

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.board.layout import lay_out
from klondike_qt.engine import Pile, deal, legal_moves
from klondike_qt.solver import solve
from tests.player import wait_until
from tests.positions import arranged, cards, case

ONE, TWO, THREE = Pile.COLUMN_1, Pile.COLUMN_2, Pile.COLUMN_3
PRESS, RELEASE = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease


@pytest.mark.parametrize(("turn", "layout"), [(1, "wide"), (3, "classic")])
def test_a_whole_game_by_mouse(play, turn, layout):
    player = play(deal(7, turn), layout=layout)
    player.follow(solve(player.position).moves, player.move_by_mouse)
    QTest.mouseClick(player.window.notes.buttons[0], Qt.MouseButton.LeftButton)
    assert player.position.is_won
    assert "You won" in player.shown


def test_a_whole_column_is_a_target_and_acting_waits_for_the_release(play):
    player = play(case("first-moves"))
    player.click(player.point(TWO))
    far_below = QPointF(player.point(ONE).x(), player.view.height() - 15)
    player.mouse(PRESS, far_below, after=1000)
    assert player.position == case("first-moves")
    player.mouse(RELEASE, far_below)
    assert player.position.face_up(ONE) == cards("8S 7H")


@pytest.mark.parametrize("slip", [12, 45])
def test_a_slip_during_a_click_is_still_a_click(play, slip):
    player = play(case("first-moves"))
    for pile in (TWO, ONE):
        player.drag(player.point(pile), player.point(pile) + QPointF(slip / 3, slip))
    assert player.position.face_up(ONE) == cards("8S 7H")


def test_a_drop_goes_to_the_legal_pile_it_overlaps_most(play):
    player = play(arranged("8S", "8C", "9D", "7H"))
    start = player.point(Pile.COLUMN_4)
    for end, expected in [
        (player.point(ONE) * 0.6 + player.point(TWO) * 0.4, ONE),
        (player.point(TWO) * 0.3 + player.point(THREE) * 0.7, TWO),
    ]:
        player.drag(start, end)
        assert len(player.position.face_up(expected)) == 2
        player.keys("U")


def test_a_refused_drop_says_why_and_the_card_goes_home(play):
    player = play(arranged("8S", "7C"))
    player.drag(player.point(TWO), player.point(ONE))
    assert player.shown == "Wrong colour: 7 of clubs and 8 of spades are both black."
    assert_scene_agrees(player)


def test_double_and_right_clicks(play):
    player = play(case("first-moves"))
    player.double_click(player.point(TWO))
    assert player.position.face_up(ONE) == cards("8S 7H")
    player.click(player.point(ONE), button=Qt.MouseButton.RightButton)
    assert player.position.foundations[0] == cards("AD")


def test_a_bounce_neither_draws_twice_nor_plays_the_card_beneath(play):
    player = play(arranged("AC / AH"))
    player.double_click(player.point(Pile.STOCK))
    assert len(player.position.waste) == 1
    player.click(player.point(Pile.STOCK), after=250, double=True)
    assert len(player.position.waste) == 2
    player.double_click(spot := player.point(ONE))
    for double in (False, True):
        player.click(spot, after=40, double=double)
    assert (player.position.foundation_count, player.model.held) == (1, None)


def test_a_double_click_that_slips_does_not_play_the_card_beneath(play):
    player = play(arranged("AC / AH"), one_click=True)
    player.click(spot := player.point(ONE))
    player.click(spot + QPointF(8, 0), after=250)
    assert player.position.foundation_count == 1


@pytest.mark.parametrize("held_down", [0, 60, 110])
def test_six_quick_clicks_on_the_stock_draw_six_with_the_stored_default(play, held_down):
    player = play(deal(7, 1), ignore_click_ms=200)
    for _ in range(6):
        player.mouse(PRESS, player.point(Pile.STOCK), after=170 - held_down)
        player.mouse(RELEASE, player.point(Pile.STOCK), after=held_down)
    assert len(player.position.waste) == 6


@pytest.mark.parametrize(("pause", "moves"), [(600, 1), (1000, 0)])
def test_a_slow_double_click_plays_and_a_later_click_puts_back(play, pause, moves):
    player = play(case("first-moves"), ignore_click_ms=200)
    player.click(player.point(TWO))
    player.click(player.point(TWO) + QPointF(9, 9), after=pause)
    assert (player.model.history.now.moves, player.model.held) == (moves, None)


def test_a_slow_double_click_on_the_destination_plays_nothing_more(play):
    player = play(arranged("4H", "2H", "3S", "3C"))
    player.click(player.point(TWO))
    player.click(player.point(THREE))
    player.click(player.point(THREE), after=600)
    assert player.model.history.now.moves == 1


def test_with_quiet_marks_a_click_on_another_card_is_a_change_of_mind(play):
    player = play(arranged("8S", "7C", "9D"), marks="quiet")
    player.click(player.point(TWO))
    player.click(player.point(ONE))
    assert (player.model.held, player.shown) == ((ONE, 0), "Picked up 8 of spades.")
    player.click(player.point(THREE))
    assert player.position.face_up(THREE) == cards("9D 8S")


@pytest.mark.parametrize("clicks", ["click", "double_click"])
def test_with_bold_marks_it_is_a_refusal_and_nothing_stays_picked_up(play, clicks):
    player = play(arranged("8S", "7C", "9D"))
    player.click(player.point(TWO))
    getattr(player, clicks)(player.point(ONE))
    assert player.shown == "Wrong colour: 7 of clubs and 8 of spades are both black."
    player.click(player.point(THREE))
    assert (player.model.held, player.model.history.now.moves) == ((THREE, 0), 0)


@pytest.mark.parametrize(
    ("columns", "homes", "depth", "left"),
    [
        (("8S 7H 6C", "8C"), (), 0, "8S 7H 6C"),
        (("8S 7H 6C", "8C"), (), 1, "8S 7H 6C"),
        (("8S 7H 6C", "7D"), (), 0, "8S 7H 6C"),
        (("8S 7H 6C", "8C"), ("7S",), 1, "8S"),
        (("2D / 8S 7H 6C", "7D", "9D"), (), 0, "2D"),
    ],
)
def test_a_double_click_changes_parents_only_for_a_gain(play, columns, homes, depth, left):
    player = play(arranged(*columns, foundations=homes))
    player.double_click(player.point(ONE, depth))
    assert (player.position.face_up(ONE), player.model.held) == (cards(left), None)


def test_enter_still_changes_parents(play):
    player = play(arranged("8S 7H", "8C"))
    player.keys("1", "Return")
    assert player.position.face_up(TWO) == cards("8C 7H")


@pytest.mark.parametrize(("pause", "drawn"), [(150, 1), (600, 1), (800, 2)])
def test_for_a_patient_hand_a_double_click_draws_once_and_still_plays_a_card(play, pause, drawn):
    player = play(case("first-moves"), ignore_click_ms=400)
    player.click(player.point(Pile.STOCK))
    player.click(player.point(Pile.STOCK), after=pause)
    assert len(player.position.waste) == drawn * player.position.turn
    player.double_click(player.point(TWO))
    assert player.position.face_up(ONE) == cards("8S 7H")


@pytest.mark.parametrize("target", ["KH", ""])
def test_a_drag_moves_no_more_than_was_lifted(play, target):
    start = arranged("2D / QS JH TC" if target else "2D / KS QH JC", target)
    player = play(start)
    for depth in (0, 1):
        player.drag(player.point(ONE, depth), player.point(TWO))
        assert (player.position, player.model.held) == (start, None)
        assert player.shown.startswith("Only a longer run fits there.")
    player.drag(player.point(ONE, 2), player.point(TWO))
    assert player.position.face_up(ONE) == cards("2D")


def test_dragging_from_the_stock_draws(play):
    player = play(deal(7, 1))
    for end in (Pile.WASTE, THREE):
        player.drag(player.point(Pile.STOCK), player.point(end))
    assert (len(player.position.waste), player.model.held) == (2, None)


def test_the_large_card_is_the_one_drawn(play):
    player = play(deal(7, 1))
    player.click(player.point(Pile.STOCK))
    player.window.toolbar.buttons["magnify"].click()
    drawn = player.window.magnifier.grab().toImage()
    assert player.shown.startswith("Shown large: Waste")
    player.keys("W")
    assert player.window.magnifier.grab().toImage() == drawn


def test_a_slow_click_enlarges_a_card_until_the_release_and_may_still_become_a_drag(play):
    player = play(arranged("8S 7H", "9D"))
    magnifier, start = player.window.magnifier, player.point(ONE, 1)
    player.mouse(PRESS, start)
    wait_until(magnifier.isVisible)
    assert magnifier.place == (ONE, 1)
    player.mouse(RELEASE, start)
    assert (magnifier.isVisible(), player.model.held) == (False, (ONE, 1))
    player.keys("Esc")
    player.mouse(PRESS, start, after=1100)
    wait_until(magnifier.isVisible)
    for kind in (QEvent.Type.MouseMove, RELEASE):
        player.mouse(kind, player.point(TWO))
    assert (magnifier.isVisible(), player.position.face_up(TWO)) == (False, cards("9D 8S 7H"))


def test_with_quiet_marks_a_slow_click_is_a_click(play, monkeypatch):
    monkeypatch.setattr("klondike_qt.board.pointer.LONG_PRESS_MS", 0)
    player = play(arranged("8S 7H", "9D"), marks="quiet", ignore_click_ms=0)
    player.mouse(PRESS, player.point(ONE, 1))
    QTest.qWait(50)
    assert not player.window.magnifier.isVisible()
    player.mouse(RELEASE, player.point(ONE, 1), after=1300)
    assert player.model.held == (ONE, 1)


def test_the_ignored_time_can_be_a_second(play):
    player = play(case("first-moves"), ignore_click_ms=1000)
    player.click(player.point(Pile.STOCK))
    player.click(player.point(Pile.STOCK), after=900)
    player.double_click(player.point(TWO))
    assert (player.model.history.now.moves, player.model.held) == (1, (TWO, 0))


def test_one_click_play_dragging_off_and_safe_cards_by_themselves(play):
    player = play(case("first-moves"), one_click=True, dragging=False, auto_safe=True)
    player.drag(player.point(TWO), player.point(ONE))
    assert player.position == case("first-moves")
    player.click(player.point(TWO))
    assert (player.position.face_up(ONE), player.position.foundation_count) == (cards("8S 7H"), 1)
    player.keys("U")
    assert player.position == case("first-moves")


def test_touch_works_as_the_mouse_does(play):
    player = play(case("first-moves"))
    device, handle = QTest.createTouchDevice(), player.window.windowHandle()
    start, end = (player.view.mapTo(player.window, player.point(p)).toPoint() for p in (TWO, ONE))
    for step, point in (
        ("press", start),
        ("move", (start + end) / 2),
        ("move", end),
        ("release", end),
    ):
        getattr(QTest.touchEvent(handle, device, False), step)(0, point, handle).commit()
    assert player.position.face_up(ONE) == cards("8S 7H")


def test_the_zoomed_view_follows_keys_but_holds_still_under_a_click(play):
    player = play(case("first-moves"))
    centre, ctrl = QPointF(50, 50), Qt.KeyboardModifier.ControlModifier
    wheel = QWheelEvent(
        centre, centre, QPoint(), QPoint(0, 1200), Qt.NoButton, ctrl, Qt.NoScrollPhase, False
    )
    QApplication.sendEvent(player.view.viewport(), wheel)
    player.settle()
    assert player.model.settings.zoom == 400
    player.keys("7")
    view = player.view
    assert view.viewport().geometry().contains(view.rect_of(player.model.focus).topLeft())
    scrolled = view.horizontalScrollBar().value()
    player.click(QPointF(view.viewport().x() + 3, 400))
    assert player.model.focus.pile is not Pile.COLUMN_7
    assert view.horizontalScrollBar().value() == scrolled > 0


def test_a_game_won_while_minimised_is_won(play):
    player = play(case("ready-to-finish"), animation="slow")
    player.window.showMinimized()
    player.window.run("finish")
    assert player.model.saved_games.game.position.is_won


def assert_scene_agrees(player):
    player.settle()
    board = player.view.board_scene
    spots = lay_out(player.position, board.layout.size).cards
    for card, item in board.cards.items.items():
        spot = spots[card]
        assert (item.pos(), int(item.zValue())) == (spot.rect.topLeft(), spot.level), card
        assert (item.isVisible(), item.face_up) == (
            not spot.buried,
            spot.face_up and not spot.buried,
        )
        assert item.transform().isIdentity()
    assert player.focus == player.model.name_of(player.model.focus)


@pytest.mark.parametrize("seed", range(4))
def test_a_storm_of_input_during_animations_strands_nothing(play, seed):
    chance, player = random.Random(seed), play(deal(seed + 1, 1 + seed % 2 * 2), animation="normal")
    keys = [
        *"12345678DDFAUWB",
        "Space",
        "Return",
        "Esc",
        "Up",
        "Left",
        "Ctrl+Y",
        "Ctrl+R",
        "Ctrl+B",
    ]

    def anywhere():
        return QPointF(chance.uniform(-20, 1300), chance.uniform(0, 660))

    def legal_move_is_never_lost():
        player.mouse(RELEASE, QPointF(-50, -50))
        player.keys("Esc", "Esc", "Esc")
        moves, before = legal_moves(player.position), player.model.history.now.moves
        if moves:
            chance.choice([player.move_by_keys, player.move_by_mouse])(chance.choice(moves))
            assert player.model.history.now.moves == before + 1

    actions = [
        lambda: player.keys(chance.choice(keys)),
        lambda: player.click(anywhere(), after=chance.choice([30, 900])),
        lambda: player.double_click(anywhere()),
        lambda: player.drag(anywhere(), anywhere(), release=chance.random() < 0.6),
        lambda: QTest.qWait(chance.randrange(15)),
        legal_move_is_never_lost,
    ]
    for _ in range(300):
        chance.choice(actions)()
    player.mouse(RELEASE, anywhere())
    assert_scene_agrees(player)
