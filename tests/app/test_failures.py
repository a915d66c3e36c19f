"""Unexpected errors reach the log, from the game and from its children."""

import sys

from klondike_qt.app.failures import FailureHandler
from klondike_qt.model.searches import SearchProcess
from tests.player import wait_until
from tests.positions import case


def fail(handler, kind):
    try:
        raise kind("a fault")
    except kind as error:
        handler(kind, error, error.__traceback__)


def test_each_error_is_logged_once_and_an_early_one_hides_no_later_one(play, log_folder):
    player, handler = play(case("first-moves")), FailureHandler(log_folder)
    fail(handler, KeyError)
    handler.protect(player.window, player.saver)
    for kind in (ValueError, ValueError, OSError):
        fail(handler, kind)
    log = (log_folder / "errors.log").read_text()
    assert [log.count(f"{kind}Error: ") for kind in ("Key", "Value", "OS")] == [1, 1, 1]
    player.come_back()
    assert "Your game is saved" in player.dialog.accessibleDescription()
    player.keys("Esc")
    assert player.dialog is None


def test_a_childs_traceback_is_logged(qapp, log_folder):
    child, lost = SearchProcess(None), []
    child.lost.connect(lambda: lost.append(True))
    child.send({})
    wait_until(lambda: lost)
    log = (log_folder / "errors.log").read_text()
    assert "--internal-search" in log
    assert "worker.py" in log


def test_an_error_inside_a_keys_command_is_explained_and_the_game_goes_on(
    play, log_folder, monkeypatch
):
    player, handler = play(case("first-moves")), FailureHandler(log_folder)
    handler.protect(player.window, player.saver)
    monkeypatch.setattr(sys, "excepthook", handler)
    with monkeypatch.context() as broken:
        broken.setattr(player.view, "present", lambda _update: 1 / 0)
        player.keys("D")
    assert "Your game is saved" in player.dialog.accessibleDescription()
    player.keys("Esc", "D")
    assert player.model.history.now.moves == 2
