import json
import signal
import subprocess
import sys
from itertools import count
from types import SimpleNamespace

import pytest

from klondike_qt.cli import main
from klondike_qt.engine import deal, parse_move, position_from_json, rules_from_json
from klondike_qt.engine.catalogue import Level, winnable_numbers
from klondike_qt.engine.events import replay
from klondike_qt.solver.reviewing import judge
from tests.positions import CASES, case, cases

COMMAND = (sys.executable, "-m", "klondike_qt.cli")
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and terminals")


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        assert main(list(map(str, arguments))) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_deal(cli):
    assert position_from_json(cli("deal", "--turn", 3, "--deal", 42)[0]) == deal(42, 3)
    days = [cli("deal", "--turn", 1, "--daily", f"2026-05-0{day}")[0] for day in (1, 1, 2)]
    assert days[0] == days[1]
    assert days[0]["stock"] != days[2]["stock"]


def test_a_puzzle_is_a_position_with_its_lesson_solution_and_trap(cli):
    [row] = cli("puzzle", 300)
    start = position_from_json(row)
    assert (row["id"], row["lesson"]) == ("puzzle-300", "look_first")
    assert replay(start, map(parse_move, row["solution"]))[-1].turned_up
    assert not replay(start, map(parse_move, row["trap"]))[-1].turned_up


def test_a_deal_and_a_day_as_people_type_them(cli):
    assert cli("deal", "--deal", "Deal #1’234") == cli("deal", "--deal", 1234)
    assert cli("deal", "--daily", " 2026-1-5 ") == cli("deal", "--daily", "2026-01-05")


@pytest.mark.parametrize(
    ("rules", "fields"),
    [
        ("standard", {}),
        ("Vegas", {"house_rules": "vegas", "recycles_left": 2}),
        ("relaxed", {"house_rules": "relaxed"}),
    ],
)
def test_a_deal_carries_its_rules_through_convert(cli, tmp_path, rules, fields):
    [plain] = cli("deal", "--deal", 5, "--turn", 3)
    [row] = cli("deal", "--deal", 5, "--turn", 3, "--rules", rules)
    assert row == plain | fields
    (tmp_path / "deal").write_text(json.dumps(row))
    assert cli("convert", tmp_path / "deal") == [row]


@pytest.mark.parametrize("name", ["digits.txt", "pysolfc.txt", "solvitaire.json"])
def test_other_programs_deals(cli, name):
    path, ours = CASES / "formats" / name, CASES / "formats/expected.json"
    assert cli("convert", path, "--turn", 3) == [json.loads(ours.read_bytes()) | {"id": None}]
    assert cli("hint", path, "--turn", 3) == [cli("hint", ours)[0] | {"id": None}]


def test_hint_answers_every_known_ending_in_order(cli):
    rows = cli("hint", CASES / "stuck.jsonl")
    known = [(row["id"], row["status"], row["status"] == "stuck") for row, _ in cases("stuck")]
    assert [(row["id"], row["status"], row["hint"] is None) for row in rows] == known


@pytest.mark.parametrize(
    ("command", "field", "value"), [("autoplay", "status", "won"), ("solve", "verdict", "winnable")]
)
def test_lines_reach_the_win(cli, command, field, value):
    [row] = cli(command, CASES / "ready-to-finish.json")
    assert (row["id"], row[field]) == ("ready-to-finish", value)
    assert replay(case("ready-to-finish"), map(parse_move, row["moves"]))[-1].after.is_won


def test_every_command_follows_the_house_rules(cli):
    path, known = CASES / "house-rules.jsonl", cases("house-rules")
    answers = zip(known, *(cli(name, path) for name in ("solve", "autoplay", "grade")), strict=True)
    for (row, position), solved, played, graded in answers:
        assert (solved["verdict"] == "winnable") == bool(graded["level"]) == row["winnable"]
        for answer, wins in ((solved, row["winnable"]), (played, played["status"] == "won")):
            events = replay(position, map(parse_move, answer["moves"]), rules_from_json(row))
            assert any(event.after.is_won for event in events) == wins, row["id"]


def test_review_names_the_losing_move(cli, tmp_path):
    rows = [row for row, _ in cases("review") if row["id"] in ("open-1-7", "open-1-17")]
    (tmp_path / "games").write_text("\n".join(map(json.dumps, rows)))
    open_game, lost = cli("review", tmp_path / "games", "--seconds", 600)
    assert (open_game["losing_move"], open_game["better"], open_game["proved"]) == (
        None,
        None,
        True,
    )
    assert (lost["losing_move"], lost["outcome"]) == (rows[1]["losing_move"], "lost_by_a_move")
    assert lost["better"] == lost["line"][0]
    assert set(lost["reason"]) == {"cause", "card", "parent"}
    assert [open_game[name] for name in ("blame", "instead", "odds", "lesson")] == [None] * 4
    assert list(lost["odds"]) == ["played", "instead", "of"]
    assert (lost["blame"] == "mistake") == bool(lost["instead"])


def test_a_verdict_that_outlasts_the_seconds_is_left_out(cli, monkeypatch):
    monkeypatch.setattr(judge, "time", SimpleNamespace(monotonic=count(step=150).__next__))
    [row] = cli("review", CASES / "hints-only.json", "--seconds", 600)
    assert (row["losing_move"], row["proved"]) == (30, True)
    assert [row[name] for name in ("blame", "instead", "odds", "lesson")] == [None] * 4


def test_grade_gives_a_listed_deal_its_level(cli, tmp_path):
    deals = [cli("deal", "--deal", winnable_numbers(1, level)[0])[0] for level in Level]
    (tmp_path / "deals").write_text("\n".join(map(json.dumps, deals)))
    assert [row["level"] for row in cli("grade", tmp_path / "deals")] == ["easy", "medium", "hard"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["puzzle", "0"], "'0' is not a puzzle number from 1 to"),
        (["puzzle", "9999"], "'9999' is not a puzzle number from 1 to"),
        (["hint", "no-such-file"], "no-such-file: No such file"),
        (["hint", __file__], "Solvitaire, lonelybot, PySolFC, Klondike-Solver"),
        (["deal", "--turn", "1", "--deal", "0"], "not a deal number"),
        (["deal", "--turn", "2", "--deal", "1"], "--turn"),
        (["deal", "--daily", "2026-02-30"], "not a date"),
        (["deal", "--daily", "--rules", "vegas"], "daily deal is played by the standard rules"),
        (["deal", "--deal", "1", "--rules", "reno"], "not one of standard, vegas, relaxed"),
        (["solve", str(CASES / "formats/digits.txt")], "Add --turn 1 or --turn 3"),
        (["hint", str(CASES / "formats/expected.json"), "--turn", "1"], "Turn 3, not Turn 1"),
        (["solve", "-", "--seconds", "nan"], "seconds"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(capsys, arguments, cause):
    with pytest.raises(SystemExit) as caught:
        main(arguments)
    [line] = capsys.readouterr().err.splitlines()
    assert caught.value.code == 2
    assert cause in line


def test_standard_input_is_read_and_qt_is_not_imported():
    data = (CASES / "first-moves.json").read_text().encode("utf-16")
    command = (sys.executable, "-X", "importtime", *COMMAND[1:], "hint", "-")
    done = subprocess.run(command, input=data, capture_output=True, check=True)
    assert json.loads(done.stdout)["status"] == "playing"
    assert b"klondike_qt.solver" in done.stderr
    assert b"PySide" not in done.stderr


@posix
@pytest.mark.parametrize("how", ["closed pipe", "Ctrl+C"])
def test_no_traceback_when_stopped(how):
    with subprocess.Popen([*COMMAND, "autoplay", CASES / "deals.jsonl"], **PIPES) as process:
        process.stdout.readline()
        if how == "Ctrl+C":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == (130 if how == "Ctrl+C" else 141)


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["solve", str(CASES / "ready-to-finish.json")])
    printed = capsys.readouterr()
    assert "0/1" in printed.err
    assert json.loads(printed.out)["verdict"] == "winnable"
