"""Every version of games.json opens whole, and nothing else opens."""

import json
import subprocess
import sys
from datetime import date

import pytest
from hypothesis import given, strategies

from klondike_qt.engine import HouseRules
from klondike_qt.storage.saved_games import GAMES_VERSION, saved_games_from_json
from klondike_qt.storage.settings import Settings, settings_from_json, settings_to_json
from klondike_qt.storage.versioned_file import VersionedFile
from tests.desktop import ROOT
from tests.storage.values import SAMPLES, letters, reopened, stored, stored_results, won


def sample(version):
    return json.loads((SAMPLES / f"games-{version}.json").read_bytes())


def test_version_1_keeps_every_field_of_every_game():
    old, new = sample(1), stored(saved_games_from_json(sample(1)))
    pairs = zip([old["game"], *old["recent"]], [new["game"], *new["recent"]], strict=True)
    for before, after in pairs:
        # The three results of Turn 1 come first.
        entry = before["entry"] + 3 * (before["start"]["turn"] == 3)
        assert after.items() >= (before | {"entry": entry}).items()
        assert after["last_played"] is None
    assert (new["version"], new["dealt"]) == (3, old["dealt"])


def test_version_1_keeps_totals_streaks_bests_and_days_and_gets_no_dates():
    old = sample(1)
    old["records"]["1"] |= {
        "results": "wllwhwlww",
        "days": "2026-03-01:1 2026-03-03:4 2026-03-02:3",
    }
    saved = reopened(saved_games_from_json(old))
    one, three = saved.tally(1), saved.tally(3)
    assert (letters(one), one.streaks, one.best_seconds) == ("wllwswlww", (2, 3), None)
    assert (letters(three), three.streaks, saved.undecided_entry) == ("w", (1, 1), 10)
    assert (three.best_seconds, three.fewest_moves, three.usual_seconds) == (412, 152, None)
    daily = saved.records.daily(1)
    outcomes = [daily.outcome_of(date(2026, 3, day)) for day in (1, 2, 3, 4)]
    assert outcomes == ["lost", "won", "solver", None]
    assert daily.streak(date(2026, 3, 4)) == 2
    assert {result.played_on for result in saved.current_records} == {None}
    assert saved.tally(3, HouseRules.VEGAS).best_seconds is None


def test_a_game_from_version_1_is_won_on_its_own_line_and_is_still_helped():
    saved = saved_games_from_json(sample(1))
    assert saved.game.fingerprint in saved.helped_deals
    saved = saved.after_move(won(saved.game))
    assert (letters(saved.tally(1)), letters(saved.tally(3))) == ("wll", "ws")


def test_a_win_that_version_1_had_reset_does_not_return():
    old = sample(1)
    old["game"], old["recent"] = old["recent"][2] | {"entry": None}, []
    saved = saved_games_from_json(old)
    assert saved.after_move(saved.game).records == saved.records


def test_version_2_opens_whole():
    saved = saved_games_from_json(sample(2))
    old, new = sample(2), stored(saved)
    games = zip([old["game"], *old["recent"]], [new["game"], *new["recent"]], strict=True)
    assert all(after.items() >= before.items() for before, after in games)
    assert stored_results(saved)[5] == {
        "turn": 1,
        "outcome": "won",
        "rules": "relaxed",
        "played_on": "2026-03-02",
        "moves": 16,
        "seconds": 12,
        "points": 160,
        "name": "=my “id” 007",
        "earlier": True,
    }
    assert (saved.game.rules, saved.game.level) == ((HouseRules.VEGAS, 1), "hard")
    assert (saved.vegas_total, saved.tally(3).best_seconds) == (-52, 412)
    assert saved.records.daily(1).outcome_of(date(2026, 3, 1)) == "lost"
    # A fingerprint must come out the same in every release.
    assert saved.game.fingerprint in saved.helped_deals


@pytest.mark.parametrize(("release", "moves", "total"), [("1.0", 137, 0), ("1.1", 116, -52)])
def test_what_a_release_wrote_and_showed_stays(release, moves, total):
    """With a position, a repeated win, the solver, late daily deals and a resumed loss."""
    old = json.loads((SAMPLES / f"played-{release}.json").read_bytes())
    saved = reopened(saved_games_from_json(old))
    for game, before in zip(
        (saved.game, *saved.recent), [old["game"], *old["recent"]], strict=True
    ):
        assert game.as_json.items() >= (before | {"entry": game.entry}).items()
    one = saved.tally(1)
    assert (letters(one), one.streaks) == ("wwslww", (2, 5))
    assert (one.best_seconds, one.fewest_moves, saved.tally(3).best_seconds) == (200, moves, 400)
    assert (saved.vegas_total, saved.records.daily(1).streak(date(2026, 3, 2))) == (total, 2)
    assert saved.without_records().tally(1).streaks == (0, 0)


def test_version_3_opens_whole_and_passes_over_fields_of_later_releases():
    data = sample(3)
    data["game"]["later"] = data["later"] = [1]
    data["result_columns"].insert(1, "later")
    for row in data["results"]:
        row.insert(1, [1])
    assert stored(saved_games_from_json(data)) == sample(3)


@pytest.mark.parametrize(
    "fields",
    [
        {"turn": 2},
        {"turn": True},
        {"turn": None},
        {"outcome": "w"},
        {"hints": -1},
        {"day": 3},
        {"late": 0},
    ],
)
def test_a_bad_result_is_found_on_opening(fields):
    data = sample(3)
    fields = {"turn": 1, "outcome": "won"} | fields
    data["results"].append(list(map(fields.get, data["result_columns"])))
    with pytest.raises(ValueError):
        saved_games_from_json(data)


# Saves twice, and dies at the Nth time that it touches a file.
KILLED_WHILE_UPGRADING = """
import os, sys
from pathlib import Path
from klondike_qt.storage.saved_games import *
from klondike_qt.storage.versioned_file import VersionedFile

file, countdown = VersionedFile(Path(sys.argv[1]), GAMES_VERSION), iter(range(int(sys.argv[2])))
fields = saved_games_to_json(file.load(saved_games_from_json))

def or_die(action):
    def act(*arguments):
        if next(countdown, None) is None:
            os._exit(9)
        return action(*arguments)
    return act

def write_by_halves(path, data, write=or_die(Path.write_bytes)):
    write(path, data[: len(data) // 2])
    write(path, data)

os.replace, os.fsync, Path.write_bytes = or_die(os.replace), or_die(os.fsync), write_by_halves
for _ in range(2):
    file.save(fields)
    file._syncing.result()
"""


@pytest.mark.parametrize("steps", range(10))
def test_a_kill_at_any_step_of_the_upgrade_loses_nothing(tmp_path, steps):
    path, old = tmp_path / "games.json", (SAMPLES / "games-1.json").read_bytes()
    path.write_bytes(old)
    command = [sys.executable, "-c", KILLED_WHILE_UPGRADING, path, str(steps)]
    assert subprocess.run(command, cwd=ROOT).returncode == 9
    # The third step is the sync of the new file, and the ninth would replace the good copy.
    assert (path.exists() and path.read_bytes() == old) == (steps <= 3)
    assert (old in [each.read_bytes() for each in tmp_path.iterdir()]) == (steps < 9)
    file = VersionedFile(path, GAMES_VERSION)
    assert file.load(saved_games_from_json) == saved_games_from_json(sample(1))
    assert file.notice is None


@pytest.mark.parametrize(
    "line",
    [
        "2026-02-30 1 standard - l 1 1 0 deal=1",
        "- 1 standard - l - - - daily=2026-13-01",
        "- 2 standard - l - - - -",
        "- 1 standard - x - - - -",
        "- 1 standard - l -1 - - -",
        "- 1 standard - l - - -",
        "- 1 standard - l - - - -\n- 1 standard - l - - - -",
        "- 1 standard - l - - - deal=",
    ],
)
def test_a_bad_line_is_found_on_opening(line):
    data = sample(2)
    data["results"].append(line)
    with pytest.raises(ValueError):
        saved_games_from_json(data)


JUNK = strategies.recursive(
    strategies.none()
    | strategies.booleans()
    | strategies.integers()
    | strategies.floats()
    | strategies.text(max_size=5),
    lambda inner: (
        strategies.lists(inner, max_size=3)
        | strategies.dictionaries(strategies.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=4,
)


def fields_of(value):
    for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, name
        if isinstance(inner, dict | list) and name != "start":
            yield from fields_of(inner)


@given(JUNK, strategies.sampled_from([1, 2, 3]))
def test_junk_in_any_field_is_refused_or_harmless(junk, version):
    for name in settings_to_json(Settings()):
        assert settings_from_json({name: junk, "zoom": 200}).zoom == 200
    data = sample(version)
    for holder, name in list(fields_of(data)):
        kept, holder[name] = holder[name], junk
        try:
            saved_games = saved_games_from_json(data)
        except (ValueError, LookupError):
            continue
        finally:
            holder[name] = kept
        assert reopened(saved_games) == saved_games
        assert saved_games.tally().played <= saved_games.records.count
