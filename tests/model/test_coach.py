"""The review's verdict in the window, Show me, the face-down cards, and the way on to a win."""

import re
from functools import cache

import pytest
from PySide6.QtGui import QAccessible

from klondike_qt.engine import DRAW, Pile, deal
from klondike_qt.engine.events import replay
from klondike_qt.engine.history import History
from klondike_qt.engine.position import Place
from klondike_qt.narration.names import CardName
from klondike_qt.solver import autoplay
from klondike_qt.solver.requests import ReviewGame
from klondike_qt.storage.game import Game
from tests.benchmarks.casual import casual_games
from tests.player import accessible, wait_until
from tests.positions import case
from tests.switches import SwitchPlayer

# Deals of Turn 1, as the casual player plays them.
MISTAKE, LUCK, RISKY_WIN = 7, 12, 23


@cache
def casual(number):
    return next(casual_games(number, 1))


def after(play, events, **settings):
    player = play(case("first-moves"), size=(1600, 900), **settings)
    texts = [str(event.move) for event in events]
    history = History.replayed(events[0].before, texts, len(texts))
    player.window.dealer.start(Game(history, name="test"))
    return player


def reviewed(play, events):
    player = after(play, events)
    player.window.run("review")
    wait_until(lambda: not player.model.is_playing)
    return player, player.window.reviews.current


def said(player):
    return player.model.messages[-1].text


def test_a_mistake_has_its_odds_and_a_better_play_that_is_shown_step_by_step(play):
    player, review = reviewed(play, casual(MISTAKE))
    assert re.search(r"It was a mistake\. .* The lesson .* The better play.* in 10", said(player))
    before = player.position
    line = replay(before, review.judged.instead)
    shown = []
    while not shown or "returns to the moves" not in said(player):
        player.keys("S")
        shown.append(player.position)
        assert f"The better play, step {len(shown)} of " in said(player)
    assert len(shown) > 1
    assert shown == [
        event.after
        for event, following in zip(line, [*line[1:], None], strict=True)
        if not (following and event.move == following.move == DRAW)
    ]
    player.keys("S")
    assert player.position == before
    for way_back in ",", "U", "L":
        player.keys("S", way_back, ".")
        assert said(player).endswith("That move lost the game.")
    player.keys("S", "Ctrl+T")
    assert (player.model.is_playing, player.position) == (True, before)


def test_one_escape_leaves_a_review_that_marks_the_better_play(play):
    player, _ = reviewed(play, casual(MISTAKE))
    assert player.model.selection.hint
    assert player.keys("Escape").startswith("Back to your game")


def test_bad_luck_is_no_mistake_and_shows_the_play_that_wins(play):
    player, _ = reviewed(play, casual(LUCK))
    assert "It was bad luck" in said(player)
    assert "A play that would have kept the win begins: " in said(player)
    player.keys("S")
    assert "The play that keeps the win, step 1 of " in said(player)


def test_a_win_tells_its_riskiest_move_and_the_hints_count(play):
    events = casual(RISKY_WIN)
    player, review = reviewed(play, events)
    assert said(player).startswith(f"You won this game in {len(events)} move")
    assert f"The hint needs {len(autoplay(events[0].before))} move" in said(player)
    assert "Move 55 was your riskiest: " in said(player)
    assert player.position == events[54].before
    assert review.row(55).endswith("That was your riskiest move.")


def test_the_list_folds_draws_and_marks_only_changes(play):
    events = casual(MISTAKE)
    player, review = reviewed(play, events)
    rows = list(map(review.row, review.listed()))
    marks = [row for row in rows if re.search("be won|lost the game", row)]
    assert marks == ["The start. Can be won.", review.row(review.found.losing_move)]
    counts = [int(found[1]) if (found := re.search(r"(\d+) draw", row)) else 1 for row in rows[1:]]
    assert (sum(counts), counts[-1] > 1) == (len(events), True)
    review.go(len(events) - 1)
    assert player.window.review_panels.moves.currentItem().text() == rows[-1]
    assert accessible(player.window.review_panels.strip).role() == QAccessible.Role.Graphic


def test_the_face_down_cards_show_on_request_and_the_deal_is_then_helped(play):
    events = casual(RISKY_WIN)
    player, review = reviewed(play, events)
    review.go(0)
    scene, hidden = player.view.board_scene, player.position.tableau[6].down
    assert not player.model.saved_games.helped_deals
    player.keys("Shift+F")
    assert f"Column 7: {CardName(hidden[-1])}, {CardName(hidden[-2])}," in said(player)
    assert player.model.saved_games.helped_deals
    assert scene.place_at(scene.layout.cards[hidden[0]].rect.topLeft()) == Place(Pile.COLUMN_7)
    for key, are_shown in (".", True), ("Shift+F", False), ("Shift+F", True), ("Ctrl+T", False):
        player.keys(key)
        player.settle()
        item = scene.cards.items[hidden[-1]]
        assert (item.face_up, item.opacity() < 1) == (are_shown, are_shown)


def test_a_game_that_can_still_be_won_keeps_its_cards_hidden(play):
    player, _ = reviewed(play, replay(deal(7, 1), [DRAW]))
    assert "After “Try again”, “Hint” leads to the win." in said(player)
    assert player.keys("Shift+F") == "The face-down cards show only once a game is won or lost."
    assert player.keys("S") == "This game has no better play to show."
    player.keys("Ctrl+T")
    assert player.ask("H").startswith("Winning move: ")


@pytest.mark.parametrize(
    ("way_back", "auto_safe"), [(["Shift+U"], False), (["Shift+R", "Ctrl+T"], True)]
)
def test_after_going_back_the_hint_leads_to_the_win(play, way_back, auto_safe):
    start = deal(14, 1)
    player = after(play, replay(start, autoplay(start)), auto_safe=auto_safe)
    player.ask(way_back[0])
    assert "mistake" not in said(player)
    player.keys(*way_back[1:])
    for _ in range(300):
        if not any(column.down for column in player.position.tableau):
            return
        player.window.run("hint")
        wait_until(lambda: not player.window.adviser.searches.is_busy)
        assert said(player).startswith("Winning move: ")
        player.window.run("best_place")
    pytest.fail("the hint goes in circles")


def test_going_back_does_not_wait_for_a_verdict(play, monkeypatch):
    player, asked = after(play, casual(MISTAKE)), []
    monkeypatch.setattr(player.window.adviser.searches, "ask", lambda each, _: asked.append(each))
    player.keys("Shift+U")
    assert list(map(type, asked)) == [ReviewGame]


def test_off_the_winning_line_the_hint_is_the_fair_one_again(play):
    events = casual(MISTAKE)
    player = after(play, events)
    player.ask("Shift+U")
    player.model.play(events[player.model.history.now.moves].move)
    assert player.ask("H").startswith("Hint: ")
    player.keys("U")
    assert player.ask("H").startswith("Winning move: ")


def test_one_switch_is_shown_the_better_play(play):
    one = SwitchPlayer(after(play, casual(MISTAKE), switches="one"))
    one.choose("Review", "Show me")
    assert one.texts()[0] == "Go on"


def test_the_hint_still_leads_to_the_win_if_the_game_was_closed_after_going_back(play):
    player = after(play, casual(MISTAKE))
    player.ask("Shift+U")
    player.leave()
    player = play(folder=player.folder)
    for _ in range(3):
        assert player.ask("H").startswith("Winning move: ")
        player.keys("Return")


@pytest.mark.parametrize("number", [MISTAKE, LUCK])
def test_the_losing_move_is_marked_unlike_the_better_one(play, number):
    player, _ = reviewed(play, casual(number))
    assert {"mistake", "hint"} <= set(player.marks())
