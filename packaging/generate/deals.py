"""Make tables in resources/deals: `python packaging/generate/deals.py easy medium hard`."""

import argparse
import textwrap
from collections.abc import Iterable
from functools import cache, reduce
from itertools import islice, pairwise
from pathlib import Path
from random import Random

from tqdm import tqdm

from klondike_qt.engine import HouseRules, Position, Rules, deal, play
from klondike_qt.engine.cards import DECK
from klondike_qt.engine.catalogue import MIXED_TABLES, RANGES, Level, levels_path, table, table_path
from klondike_qt.engine.position import TURNS
from klondike_qt.solver import Verdict, autoplay
from klondike_qt.solver.core.transcript import Transcript
from klondike_qt.solver.exact.solving import decide
from klondike_qt.solver.hint.levels import level_if_winnable
from klondike_qt.solver.hint.simple_player import SimplePlayer

SIZES = dict.fromkeys(Level, 2_000) | {"winnable": 3_000, "daily": 10_000, "vegas": 1_000}
# A budget in states, not seconds, gives the same tables on every computer.
STATES = 3_000
VEGAS_TRIES = 60


def rules_of(kind: str, turn: int) -> Rules:
    return Rules.at_deal(HouseRules.VEGAS if kind == "vegas" else HouseRules.STANDARD, turn)


@cache
def level(number: int, turn: int, rules: Rules) -> Level:
    return level_if_winnable(deal(number, turn), rules)


def belongs(kind: str, number: int, turn: int) -> bool:
    position, rules = deal(number, turn), rules_of(kind, turn)
    if kind not in MIXED_TABLES and level(number, turn, rules) != kind:
        return False
    if kind == Level.EASY:
        return reduce(play, autoplay(position), position).is_won
    if kind == "vegas":
        return is_won_by_trying(position, rules)
    return decide(position, lambda states: states < STATES) is Verdict.WINNABLE


def is_won_by_trying(position: Position, rules: Rules) -> bool:
    """Few Vegas wins that need a sight of the hidden cards would ever be found by a player."""
    chance = Random(0)
    for _ in range(VEGAS_TRIES):
        plays = list(SimplePlayer(position, rules, chance).plays())
        if len(plays) >= len(DECK):
            transcript = Transcript(position, rules)
            transcript.extend(plays)
            if transcript.position.is_won:
                return True
    return False


def write(path: Path, text: str) -> None:
    path.write_text(textwrap.fill(text, 100) + "\n", encoding="ascii", newline="\n")


def shown(numbers: Iterable[int], path: Path, kind: str) -> Iterable[int]:
    return tqdm(numbers, path.name, SIZES[kind], disable=None)


def write_table(kind: str, turn: int) -> None:
    path = table_path(kind, turn)
    accepted = (number for number in RANGES[kind][turn] if belongs(kind, number, turn))
    numbers = shown(islice(accepted, SIZES[kind]), path, kind)
    write(path, " ".join(str(later - earlier) for earlier, later in pairwise([0, *numbers])))


def write_levels(kind: str, turn: int) -> None:
    path, rules = levels_path(kind, turn), rules_of(kind, turn)
    numbers = shown(table(kind, turn), path, kind)
    write(path, "".join(level(number, turn, rules)[0] for number in numbers))


def main() -> None:
    parser = argparse.ArgumentParser(description="Solve and grade deals, and write their tables.")
    parser.add_argument("kinds", nargs="+", choices=RANGES)
    parser.add_argument("--turn", type=int, choices=TURNS, help="only this mode")
    parser.add_argument(
        "--grade-only", action="store_true", help="keep a mixed table, and grade its deals again"
    )
    arguments = parser.parse_args()
    if arguments.grade_only and not set(arguments.kinds) <= set(MIXED_TABLES):
        parser.error(f"--grade-only is for {', '.join(MIXED_TABLES)}")
    if "daily" in arguments.kinds and not arguments.grade_only:
        parser.error("the daily tables are frozen: new ones would change every day's deal")
    for kind in arguments.kinds:
        for turn in [arguments.turn] if arguments.turn else TURNS:
            if not arguments.grade_only:
                write_table(kind, turn)
            if kind in MIXED_TABLES:
                write_levels(kind, turn)


if __name__ == "__main__":
    main()
