"""An answer that comes after the player has gone on never acts for them."""

import pytest

from klondike_qt.engine import DRAW, Pile, deal, parse_card
from klondike_qt.engine.events import replay
from klondike_qt.engine.position import Place
from klondike_qt.engine.shortcuts import best_move_at
from klondike_qt.solver import autoplay
from tests.player import wait_until
from tests.positions import cases


def hurry(player, *commands):
    """All before any answer can come, and then the answer."""
    for name in commands:
        player.window.run(name)
    wait_until(lambda: not player.window.adviser.searches.is_busy)


def moves_made(player):
    return [event.move for step in player.model.history.steps for event in step.events]


@pytest.mark.parametrize("question", ["hint", "winning_move"])
@pytest.mark.parametrize(("number", "turn", "column"), [(7, 1, 5), (14, 3, 4)])
def test_enter_belongs_to_the_card_that_has_the_focus(play, question, number, turn, column):
    player, place = play(deal(number, turn)), Place(Pile[f"COLUMN_{column}"])
    own_move = best_move_at(player.position, place, player.model.rules)
    hurry(player, question, f"column_{column}", "best_place")
    assert moves_made(player) == [own_move] * bool(own_move)
    assert own_move or any("no better place" in each.text for each in player.model.messages)


@pytest.mark.parametrize("question", ["hint", "winning_move"])
def test_a_late_hint_is_told_and_leaves_the_hand_and_enter_alone(play, question):
    player = play(deal(7, 1))
    hurry(player, question, "column_5", "pick_up")
    assert player.model.selection.hint
    assert player.position.card_at(player.model.held) == parse_card("TC")
    player.keys("Return")
    assert [move.source for move in moves_made(player)] == [Pile.COLUMN_5]


def test_a_hint_that_is_asked_for_with_a_card_in_hand_says_that_it_went_back(play):
    player = play(deal(7, 1))
    hurry(player, "column_5", "pick_up", "hint")
    assert (player.model.held, "card went back." in player.model.messages[-1].text) == (None, True)


def test_keys_typed_ahead_of_a_hint_keep_their_order(play):
    player = play(deal(7, 1))
    hurry(player, *["hint", "best_place"] * 6)
    assert moves_made(player) == list(autoplay(deal(7, 1))[:6])


def test_an_enter_that_waits_for_the_solver_is_dropped_when_the_player_goes_on(play):
    player = play(deal(7, 1))
    hurry(player, "winning_move", "best_place", "column_1")
    assert moves_made(player) == []


def test_going_back_waits_for_another_word_when_the_player_has_gone_on(play):
    position, blunder = next(
        (position, events)
        for row, position in cases("midgame")
        if row["winnable"] and (events := replay(position, autoplay(position)))
        if not events[-1].after.is_won
    )
    player = play(position)
    for event in blunder:
        player.model.play(event.move)
    hurry(player, "rewind", "first", "last")
    assert player.position == blunder[-1].after
    assert "Shift+U goes back there" in player.model.messages[-1].text
    hurry(player, "rewind")
    assert "H now leads to the win." in player.model.messages[-1].text


@pytest.mark.parametrize("command", ["move_list", "recent", "planner", "export"])
def test_a_dialog_closes_when_a_second_start_changes_the_game(play, command):
    player = play(deal(7, 1))
    player.model.play(DRAW)
    player.window.dealer.numbered(8)
    player.window.run(command)
    assert player.dialog or player.window.stage.panel
    player.window.dealer.numbered(9)
    assert (player.dialog, player.window.stage.panel, player.position) == (None, None, deal(9, 1))


def test_what_a_view_sets_off_is_presented_after_the_update_that_caused_it(play):
    model, order = play(deal(7, 1)).model, []
    model.updated.connect(lambda update: update.events and model.focus_on(Place(Pile.COLUMN_1)))
    model.updated.connect(lambda update: order.append(update.cause.name))
    model.play(DRAW)
    assert order == ["MOVE", "SELECTION"]
