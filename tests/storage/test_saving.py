import errno
import json
import os
import shutil
from pathlib import Path

from klondike_qt.storage.game import Game
from klondike_qt.storage.saved_games import saved_games_from_json
from klondike_qt.storage.settings import Settings, settings_from_json, settings_to_json
from klondike_qt.storage.versioned_file import Trouble, VersionedFile
from tests.positions import case

SAMPLES = Path(__file__).parent / "samples"
GAMES = (SAMPLES / "games-1.json").read_bytes()


def test_version_1_opens_whole(play, tmp_path):
    for name in ("games", "settings"):
        shutil.copy(SAMPLES / f"{name}-1.json", tmp_path / f"{name}.json")
    player = play(folder=tmp_path)
    assert player.opening.startswith("Back to your game: Deal 7, Turn 3. 2 moves made.")
    assert player.model.saved_games == saved_games_from_json(json.loads(GAMES))
    assert json.loads((tmp_path / "games.json").read_bytes())["version"] == 3
    stored = json.loads((SAMPLES / "settings-1.json").read_bytes())
    assert stored.items() <= (settings_to_json(player.model.settings) | {"version": 1}).items()


def test_a_start_resumes_with_history_focus_and_recent_games(play, tmp_path):
    first = play(case("first-moves"), tmp_path)
    first.keys("D", "Ctrl+N", "D", "D", "U", "5")
    saved_games = first.model.saved_games
    first.leave()
    second = play(folder=tmp_path)
    assert second.model.saved_games.game.history == saved_games.game.history
    assert second.focus.startswith("Column 5")
    assert "Redone" in second.keys("Ctrl+Y")
    assert "Position “test”" in second.keys("Ctrl+Shift+B", "Return")


def test_a_save_cut_at_any_length_gives_way_to_the_last_good_copy(tmp_path):
    (tmp_path / "games.previous.json").write_bytes(GAMES)
    whole = saved_games_from_json(json.loads(GAMES))
    for length in range(0, len(GAMES.rstrip()), 7):
        (tmp_path / "games.json").write_bytes(GAMES[:length])
        file = VersionedFile(tmp_path / "games.json", 1)
        assert file.load(saved_games_from_json) == whole
        assert file.notice.trouble is Trouble.RESTORED
        file.notice.aside.unlink()


def test_a_damaged_file_is_set_aside_and_the_player_is_told(play, tmp_path):
    damaged = GAMES.replace(b'"steps": "d', b'"steps": "f1-f2')
    (tmp_path / "games.json").write_bytes(damaged)
    player = play(folder=tmp_path)
    [aside] = tmp_path.glob("games.damaged-*.json")
    assert aside.read_bytes() == damaged
    assert aside.name in player.opening


def test_a_file_from_a_newer_version_is_never_overwritten(play, tmp_path):
    for name in ("games.json", "settings.json"):
        (tmp_path / name).write_text('{"version": 99}')
    player = play(folder=tmp_path)
    player.keys("D", "Ctrl+=")
    counters = player.window.message_bar.counters.text()
    player.leave()
    assert "newer version" in player.opening
    assert "Not saved" in counters
    assert {path.read_text() for path in tmp_path.iterdir()} == {'{"version": 99}'}


def test_a_full_disk_is_said_once_and_saving_resumes(play, monkeypatch):
    def full(path, data):
        path.write_text(data[:100].decode())
        raise OSError(errno.ENOSPC, "No space left on device")

    def saved_steps():
        return json.loads((player.folder / "games.json").read_bytes())["game"]["steps"]

    player = play(case("first-moves"))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", full)
        assert "The disk is full" in player.keys("D")
        assert "disk" not in player.keys("D")
    assert saved_steps() == ""
    assert "Saving works again" in player.keys("D")
    assert saved_steps() == "d d d"


def test_only_a_file_that_reached_the_disk_becomes_the_good_copy(tmp_path, monkeypatch):
    def fail(_descriptor):
        raise OSError(errno.EIO, "Input/output error")

    file = VersionedFile(tmp_path / "games.json", 1)
    for save, sync in enumerate((os.fsync, fail, fail)):
        monkeypatch.setattr(os, "fsync", sync)
        file.save({"save": save})
        file._syncing.result()
    assert json.loads((tmp_path / "games.previous.json").read_bytes())["save"] == 0
    assert file.load(dict)["save"] == 2


def test_one_bad_setting_resets_only_itself_and_unknown_ones_are_kept():
    stored = {"theme": "dark", "zoom": 9000, "voice": 1, "keys": {"a": 3, "b": []}, "later": [1]}
    settings = settings_from_json(stored)
    assert settings == Settings(theme="dark", keys={"b": []}, unknown={"later": [1]})
    assert settings_to_json(settings)["later"] == [1]


def test_a_save_that_fails_as_the_game_changes_stays_in_sight(play):
    player = play(case("longest-column"))
    player.keys("7", "Up", "Up", "Ctrl+N")
    (player.folder / "games.new").mkdir()
    player.keys("Ctrl+B")
    assert player.shown.startswith("Saving failed")
    assert player.keys("D", "I").endswith("The game is not saved.")
    assert "Not saved" in player.window.message_bar.counters.text()


def test_the_tutorial_does_not_claim_that_saving_works_again(play):
    player = play(case("first-moves"))
    (player.folder / "games.new").mkdir()
    assert "Saving works again" not in player.keys("D", "F2")
    assert player.model.is_unsaved


def test_asking_the_solver_and_dealing_the_number_again_is_still_help(play, tmp_path):
    first = play(case("first-moves"), tmp_path)
    first.window.dealer.numbered(7, 1)
    first.ask("Shift+I")
    first.window.dealer.numbered(8, 1)
    first.leave()
    second = play(folder=tmp_path)
    assert not second.model.game.helped
    second.window.dealer.numbered(7, 1)
    assert second.model.game.helped


def test_undo_and_redo_bring_back_no_win_that_was_reset(play):
    player = play(case("first-moves"))
    player.window.dealer.start(Game.starting_at(case("ready-to-finish"), number=5))
    player.window.run("finish")
    assert player.model.saved_games.tally().won == 1
    player.window.dealer.reset_records()
    for command in ("undo", "redo"):
        player.window.run(command)
    assert (player.position.is_won, player.model.saved_games.tally().played) == (True, 0)
