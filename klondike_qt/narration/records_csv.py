"""The records as a file for a spreadsheet, in the player's language."""

import csv
import io
from collections.abc import Iterable

from PySide6.QtCore import QLocale

from ..storage.results import GameEnd, Result
from .games import level_name
from .text import mode_name, rules_name, tr


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a number, a date or a formula into it."""
    is_plain = name[:1].isalpha() and all(each.isalpha() or each in " -_." for each in name)
    return name if not name or (is_plain and name.lower() not in ("true", "false")) else f"'{name}"


def records_csv(results: Iterable[Result], in_play: int | None = None) -> bytes:
    """`in_play` is the index of the game on the table, which has not been lost."""
    outcomes = {
        GameEnd.LOST: tr("Not won"),
        GameEnd.WON: tr("Won", "one game"),
        GameEnd.HINTS: tr("Won with hints", "one game"),
        GameEnd.SOLVER: tr("Won with help from the solver", "one game"),
    }
    #: The result of the game that is on the table.
    going_on = tr("In play")
    text = io.StringIO()
    # Spreadsheets part their columns by semicolons where the system's decimal sign is a comma.
    writer = csv.writer(text, delimiter=";" if QLocale.system().decimalPoint() == "," else ",")
    game = [tr("Date"), tr("Mode"), tr("Rules"), tr("Level")]
    figures = [tr("Result"), tr("Moves"), tr("Seconds"), tr("Score")]
    deal = [tr("Deal number"), tr("Daily deal"), tr("Position")]
    #: Columns of a spreadsheet. "Counted" is whether the game counts towards the win rate.
    writer.writerow([*game, *figures, *deal, tr("Hints"), tr("Counted")])
    writer.writerows(
        [
            each.played_on,
            mode_name(each.turn),
            rules_name(each.rules),
            each.level and level_name(each.level),
            going_on if entry == in_play else outcomes[each.outcome],
            each.moves,
            each.seconds,
            each.points,
            each.number,
            each.day,
            as_text(each.name or ""),
            None if each.earlier else each.hints,
            tr("No") if each.repeat or entry == in_play else tr("Yes"),
        ]
        for entry, each in enumerate(results)
    )
    # Without the byte order mark, Excel takes the text for an old code page.
    return text.getvalue().encode("utf-8-sig")
