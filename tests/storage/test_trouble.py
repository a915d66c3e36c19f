"""What is said about saving is true, file by file."""

import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from klondike_qt.model.saver import Saver
from klondike_qt.storage.versioned_file import Trouble, VersionedFile
from tests.positions import case
from tests.storage.values import SAMPLES

NAMES = ("games", "settings")


def read(path):
    return json.loads(path.read_bytes())


def refuse(monkeypatch, method, name=""):
    """File modes do not stop root, so the error is made here."""
    real = getattr(Path, method)

    def refusing(path, *arguments):
        if path.name.startswith(name):
            raise OSError(errno.EROFS, "Read-only file system")
        return real(path, *arguments)

    monkeypatch.setattr(Path, method, refusing)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("has_good_copy", [True, False])
def test_a_damaged_file_is_named_kept_and_spoken_of_once(play, tmp_path, name, has_good_copy):
    (tmp_path / f"{name}.json").write_text('{"zoom": 200,}')
    if has_good_copy:
        shutil.copy(SAMPLES / f"{name}-1.json", tmp_path / f"{name}.previous.json")
    player = play(folder=tmp_path)
    [aside] = tmp_path.glob(f"{name}.damaged-*.json")
    assert aside.read_text() == '{"zoom": 200,}'
    assert player.opening.startswith(f"“{name}.json” was damaged")
    assert (aside.name in player.opening, "last good" in player.opening) == (True, has_good_copy)
    assert read(tmp_path / f"{name}.json")["version"]
    saver = Saver(tmp_path, tmp_path)
    saver.load_settings(), saver.load_games()
    assert saver.notices() == []


def test_a_damaged_file_that_cannot_be_moved_is_not_said_to_be(tmp_path, monkeypatch):
    path = tmp_path / "games.json"
    path.write_text("{")
    VersionedFile(path, 1, read_only=True).load(dict)
    file = VersionedFile(path, 1)
    with monkeypatch.context() as patch:
        refuse(patch, "rename")
        file.load(dict)
        assert file.notice == (Trouble.DAMAGED, path, None)
        with pytest.raises(OSError):
            file.save({})
    file.save({})
    assert [each.read_text() for each in tmp_path.glob("*.damaged-*")] == ["{"]


def test_settings_that_cannot_be_saved_leave_the_game_saved(play, monkeypatch):
    player = play(case("first-moves"))
    with monkeypatch.context() as patch:
        refuse(patch, "write_bytes", "settings")
        assert "Your settings could not be saved. The disk is read-only." in player.keys("Ctrl+=")
        assert "saved" not in player.keys("D") + player.keys("I")
        assert player.saver.save()
        assert read(player.folder / "games.json")["game"]["steps"] == "d"
    assert "Your settings are saved now" in player.keys("D")
    assert read(player.folder / "settings.json")["zoom"] > 100


def test_a_game_that_cannot_be_saved_leaves_the_settings_saved(play, monkeypatch):
    player = play(case("first-moves"))
    refuse(monkeypatch, "write_bytes", "games")
    assert "The disk is read-only" in player.keys("D")
    assert "settings" not in player.keys("Ctrl+=")
    assert read(player.folder / "settings.json")["zoom"] > 100
    assert (player.saver.save(), player.model.is_unsaved) == (False, True)


@pytest.mark.parametrize("name", NAMES)
def test_only_a_newer_games_file_shows_not_saved_and_does_from_the_start(play, tmp_path, name):
    (tmp_path / f"{name}.json").write_text('{"version": 99}')
    player = play(folder=tmp_path)
    assert ("Not saved" in player.window.message_bar.counters.text()) == (name == "games")
    assert "saved" not in (player.keys("D") + player.keys("Ctrl+=")).lower()
    assert [read(tmp_path / f"{each}.json")["version"] == 99 for each in NAMES].count(True) == 1


def test_a_window_that_lost_the_lock_says_so_once_and_writes_nothing(play):
    player = play(case("first-moves"))
    before = {path: path.read_bytes() for path in player.folder.iterdir()}
    player.saver._may_save = lambda: False
    assert "Another window" in player.keys("D")
    assert "Another window" not in player.keys("Ctrl+=")
    assert player.model.is_unsaved
    assert {path: path.read_bytes() for path in player.folder.iterdir()} == before


@pytest.mark.skipif(os.name == "nt", reason="Windows lets few users make links")
def test_a_link_stays_a_link_and_its_file_is_saved(tmp_path):
    link, target = tmp_path / "games.json", tmp_path / "drive/mine.json"
    link.symlink_to("drive/mine.json")
    absent = VersionedFile(link, 1)
    assert (absent.load(dict), absent.read_only) == (None, True)
    target.parent.mkdir()
    file = VersionedFile(link, 1)
    for save in range(3):
        file.save({"save": save})
        file._syncing.result()
    assert (link.is_symlink(), read(target)["save"]) == (True, 2)
    target.write_text("{")
    assert VersionedFile(link, 1).load(dict)["save"] == 1
    assert link.is_symlink()


def test_a_file_held_for_a_moment_is_waited_for_but_lasting_trouble_only_once(
    tmp_path, monkeypatch
):
    pauses, held_for, replace = [], [2], os.replace

    def when_free(*paths):
        if len(pauses) < held_for[0]:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        replace(*paths)

    monkeypatch.setattr("time.sleep", pauses.append)
    monkeypatch.setattr(os, "replace", when_free)
    file = VersionedFile(tmp_path / "games.json", 1)
    file.save({"save": 1})
    held_for[0] = 1000
    for _ in range(10):
        with pytest.raises(PermissionError):
            file.save({"save": 2})
    assert sum(pauses) < 0.5
    assert file.load(dict)["save"] == 1
