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

from .arguments import Parser
from .engine import Position, PositionError, deal, play, position_to_json, read_positions
from .engine.catalogue import daily_number
from .solver import autoplay, hint_plan, solve

Row = dict[str, Any]


def _hint(position: Position, _options: argparse.Namespace) -> Row:
    plan = hint_plan(position)
    status = "playing" if plan else "won" if position.is_won else "stuck"
    return {"status": status, "hint": str(plan[0]) if plan else None}


def _autoplay(position: Position, _options: argparse.Namespace) -> Row:
    moves = autoplay(position)
    for move in moves:
        position = play(position, move)
    return {"status": "won" if position.is_won else "stuck", "moves": list(map(str, moves))}


def _solve(position: Position, options: argparse.Namespace) -> Row:
    began = time.perf_counter()
    verdict, moves = solve(position, options.seconds)
    elapsed = round((time.perf_counter() - began) * 1000)
    return {"verdict": verdict, "moves": list(map(str, moves)), "ms": elapsed}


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
    for name, answer, purpose in (
        ("hint", _hint, "print each position's status and hint"),
        ("autoplay", _autoplay, "follow the hint to the end of each game"),
        ("solve", _solve, "decide whether each position can be won"),
    ):
        command = commands.add_parser(name, help=purpose)
        command.add_argument("file", metavar="FILE", help="a position, JSON Lines, or - for input")
        command.set_defaults(answer=answer)
    commands.choices["solve"].add_argument(
        "--seconds", type=_seconds, default=10.0, metavar="S", help="per position (default: 10)"
    )
    return parser


def _deal(options: argparse.Namespace) -> Row:
    turn = options.turn or 1
    number = options.deal or daily_number(options.daily, turn)
    name = f"deal-{number}" if options.deal else f"daily-{options.daily}"
    return {"id": name} | position_to_json(deal(number, turn))


def _answers(options: argparse.Namespace) -> Iterator[Row]:
    with open(0 if options.file == "-" else options.file, "rb") as stream:  # noqa: PTH123
        for name, position in read_positions(stream):
            yield {"id": name} | options.answer(position, options)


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
            print(json.dumps(_deal(options)), flush=True)
        elif options.command != "hint" and sys.stderr.isatty():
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
    except PositionError as error:
        parser.error(f"{'standard input' if options.file == '-' else options.file}: {error}")
    except OSError as error:
        parser.error(f"{error.filename or 'standard input or output'}: {error.strerror}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
