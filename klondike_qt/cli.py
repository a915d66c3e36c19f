"""Internal: `klondike-cli`, which prints one JSON line per position. No Qt."""

import argparse
import json
import math
import os
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from .arguments import Parser, puzzle_number
from .engine import (
    GameRecord,
    HouseRules,
    PositionError,
    Problem,
    Rules,
    deal,
    position_to_json,
    read_games,
)
from .engine.catalogue import daily_number
from .engine.events import replay
from .solver import autoplay, grade, hint_plan, review, solve
from .solver.practice import puzzles
from .solver.reviewing.findings import Judgement
from .solver.reviewing.judge import judge_move_within

Row = dict[str, Any]


class _OtherTurnError(ValueError):
    """The file and `--turn` disagree."""


def _convert(game: GameRecord, _options: argparse.Namespace) -> Row:
    return position_to_json(game.position, game.rules)


def _hint(game: GameRecord, _options: argparse.Namespace) -> Row:
    position = game.position
    plan = hint_plan(position, game.rules)
    status = "playing" if plan else "won" if position.is_won else "stuck"
    return {"status": status, "hint": str(plan[0]) if plan else None}


def _autoplay(game: GameRecord, _options: argparse.Namespace) -> Row:
    moves = autoplay(game.position, game.rules)
    end = replay(game.position, moves, game.rules)[-1].after if moves else game.position
    return {"status": "won" if end.is_won else "stuck", "moves": list(map(str, moves))}


def _grade(game: GameRecord, options: argparse.Namespace) -> Row:
    return {"level": grade(game.position, game.rules, options.seconds)}


def _solve(game: GameRecord, options: argparse.Namespace) -> Row:
    began = time.perf_counter()
    verdict, moves = solve(game.position, options.seconds, game.rules)
    elapsed = round((time.perf_counter() - began) * 1000)
    return {"verdict": verdict, "moves": list(map(str, moves)), "ms": elapsed}


def _review(game: GameRecord, options: argparse.Namespace) -> Row:
    began = time.perf_counter()
    found = review(game.position, game.moves, options.seconds, game.rules)
    events = replay(game.position, game.moves[: found.losing_move or 0], game.rules)
    left = options.seconds - (time.perf_counter() - began)
    judged = judge_move_within(events, left) if events else Judgement()
    reason = found.reason and {
        name: value and str(value) for name, value in found.reason._asdict().items()
    }
    return {
        "losing_move": found.losing_move,
        "better": found.better and str(found.better),
        "proved": found.proved,
        "outcome": found.outcome,
        "reason": reason,
        "fairness": found.fairness,
        "winnable_until": found.winnable_until,
        "lost_from": found.lost_from,
        "line": list(map(str, found.line)),
        "blame": judged.blame,
        "instead": list(map(str, judged.instead)) or None,
        "odds": judged.odds and judged.odds._asdict(),
        "lesson": judged.lesson,
        "ms": round((time.perf_counter() - began) * 1000),
    }


def _seconds(text: str) -> float:
    try:
        if 0 < (seconds := float(text)) < math.inf:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text[:30]!r} is not a number of seconds above 0")


def _parser() -> Parser:
    parser = Parser(prog="klondike-cli", description="Klondike deals, hints and solutions as JSON.")
    parser.add_version()
    commands = parser.add_subparsers(dest="command", required=True, parser_class=Parser)
    commands.add_parser("deal", help="print a deal's position").add_deal_choice(required=True)
    puzzle = commands.add_parser("puzzle", help="print a puzzle's position, solution and trap")
    puzzle.add_argument("number", type=puzzle_number, metavar="N", help="the puzzle's number")
    for name, answer, purpose in (
        ("hint", _hint, "print each position's status and hint"),
        ("autoplay", _autoplay, "follow the hint to the end of each game"),
        ("solve", _solve, "decide whether each position can be won"),
        ("review", _review, "find the move that lost each game"),
        ("grade", _grade, "print each deal's level: easy, medium or hard"),
        ("convert", _convert, "print each position in this program's own JSON"),
    ):
        command = commands.add_parser(name, help=purpose)
        command.add_argument("file", metavar="FILE", help="a file of positions, or - for input")
        command.add_turn("the mode of other programs' deals, which state none")
        command.set_defaults(answer=answer)
    for name in ("solve", "review", "grade"):
        commands.choices[name].add_argument(
            "--seconds", type=_seconds, default=10.0, metavar="S", help="per position (default: 10)"
        )
    return parser


def _deal(options: argparse.Namespace) -> Row:
    turn = options.turn or 1
    number = options.deal or daily_number(options.daily, turn)
    name = f"deal-{number}" if options.deal else f"daily-{options.daily}"
    rules = Rules.at_deal(options.rules or HouseRules.STANDARD, turn)
    return {"id": name} | position_to_json(deal(number, turn), rules)


def _puzzle(number: int) -> Row:
    _, lesson, position, solution, trap = puzzles.numbered(number)
    moves = {"solution": list(map(str, solution)), "trap": list(map(str, trap))}
    return {"id": f"puzzle-{number}"} | position_to_json(position) | {"lesson": lesson} | moves


def _answers(options: argparse.Namespace) -> Iterator[Row]:
    with open(0 if options.file == "-" else options.file, "rb") as stream:  # noqa: PTH123
        games = read_games(stream, options.turn, with_moves=options.command == "review")
        for number, game in enumerate(games, 1):
            if options.turn not in (None, turn := game.position.turn):
                raise _OtherTurnError(f"position {number} is Turn {turn}, not Turn {options.turn}")
            yield {"id": game.id} | options.answer(game, options)


def _print_with_progress(rows: Iterator[Row], file: str) -> None:
    from tqdm import tqdm

    total = None
    if Path(file).is_file():
        with Path(file).open("rb") as stream:
            # In blocks, since a bad file may be one endless line.
            blocks = iter(lambda: stream.read(2**20), b"")
            total = sum(block.count(b"tableau") for block in blocks) or None
    with tqdm(rows, total=total, unit=" positions", leave=False) as progress:
        for row in progress:
            progress.write(json.dumps(row))
            sys.stdout.flush()


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    try:
        if options.command == "deal":
            parser.check_deal_choice(options)
            print(json.dumps(_deal(options)), flush=True)
        elif options.command == "puzzle":
            print(json.dumps(_puzzle(options.number)), flush=True)
        elif options.command not in ("hint", "convert") and sys.stderr.isatty():
            _print_with_progress(_answers(options), options.file)
        else:
            for row in _answers(options):
                print(json.dumps(row), flush=True)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes once more on its way out, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (PositionError, _OtherTurnError) as error:
        source = "standard input" if options.file == "-" else options.file
        needs_turn = isinstance(error, PositionError) and error.problem is Problem.NO_TURN
        parser.error(f"{source}: {error}" + (" Add --turn 1 or --turn 3." if needs_turn else ""))
    except OSError as error:
        parser.error(f"{error.filename or 'standard input or output'}: {error.strerror}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
