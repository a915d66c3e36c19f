"""Make the tables in resources/deals: `python packaging/generate/deals.py easy winnable`."""

import argparse
import textwrap
from collections.abc import Callable
from functools import reduce
from itertools import count, islice, pairwise
from typing import NamedTuple

from tqdm import tqdm

from klondike_qt.engine import Position, deal, play
from klondike_qt.engine.catalogue import table_path
from klondike_qt.engine.position import TURNS
from klondike_qt.solver import Verdict, autoplay
from klondike_qt.solver.exact import solve_while


def is_won_within(position: Position, limit: int) -> bool:
    """A budget in states, not seconds, gives the same tables on every computer."""
    return solve_while(position, lambda states: states < limit).verdict is Verdict.WINNABLE


def is_winnable(position: Position) -> bool:
    return is_won_within(position, 3_000)


def is_easy(position: Position) -> bool:
    # The solver is quicker than the hint at turning down a hard deal.
    return is_won_within(position, 400) and reduce(play, autoplay(position), position).is_won


class Table(NamedTuple):
    size: int
    accepts: Callable[[Position], bool]
    # By turn. Every table has a range of its own, since a number is the same shuffle in both modes.
    first_numbers: dict[int, int]


TABLES = {
    "winnable": Table(3_000, is_winnable, {1: 10_001, 3: 30_001}),
    "easy": Table(2_000, is_easy, {1: 50_001, 3: 70_001}),
    "daily": Table(10_000, is_winnable, {1: 100_001, 3: 300_001}),
}


def write_table(kind: str, turn: int) -> None:
    table, path = TABLES[kind], table_path(kind, turn)
    accepted = (
        number for number in count(table.first_numbers[turn]) if table.accepts(deal(number, turn))
    )
    numbers = tqdm(islice(accepted, table.size), path.name, table.size, disable=None)
    gaps = " ".join(str(later - earlier) for earlier, later in pairwise([0, *numbers]))
    path.write_text(textwrap.fill(gaps, 100) + "\n", encoding="ascii", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Solve deals and write their numbers to tables.")
    parser.add_argument("kinds", nargs="+", choices=TABLES)
    parser.add_argument("--turn", type=int, choices=TURNS, help="only this mode")
    arguments = parser.parse_args()
    turns = [arguments.turn] if arguments.turn else TURNS
    if "daily" in arguments.kinds and any(table_path("daily", turn).exists() for turn in turns):
        parser.error("the daily tables are frozen: new ones would change every day's deal")
    for kind in arguments.kinds:
        for turn in turns:
            write_table(kind, turn)


if __name__ == "__main__":
    main()
