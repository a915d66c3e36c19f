"""The records as a file for a spreadsheet, in the player's language."""

import csv
import io
from collections.abc import Iterable

from PySide6.QtCore import QLocale

from ..storage.results import Outcome, Result
from .games import level_name
from .text import mode_name, rules_name, tr


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a number, a date or a formula into it."""
    is_plain = name[:1].isalpha() and all(each.isalpha() or each in " -_." for each in name)
    return name if not name or (is_plain and name.lower() not in ("true", "false")) else f"'{name}"


def records_csv(results: Iterable[Result], in_play: int | None = None) -> bytes:
    """`in_play` is the index of the game on the table, which has not been lost."""
    outcomes = {
        Outcome.LOST: tr("Not won"),
        Outcome.WON: tr("Won", "one game"),
        Outcome.HELPED: tr("Won with help", "one game"),
    }
    #: The result of the game that is on the table.
    going_on = tr("In play")
    text = io.StringIO()
    # Where the comma is the decimal sign, spreadsheets part their columns by semicolons.
    writer = csv.writer(text, delimiter=";" if QLocale().decimalPoint() == "," else ",")
    game = [tr("Date"), tr("Mode"), tr("Rules"), tr("Level")]
    figures = [tr("Result"), tr("Moves"), tr("Seconds"), tr("Score")]
    writer.writerow([*game, *figures, tr("Deal number"), tr("Daily deal"), tr("Position")])
    writer.writerows(
        [
            each.played_on,
            mode_name(each.turn),
            rules_name(each.rules),
            each.level and level_name(each.level),
            going_on
            if entry == in_play and each.outcome is Outcome.LOST
            else outcomes[each.outcome],
            each.moves,
            each.seconds,
            each.points,
            each.number,
            each.day,
            as_text(each.name or ""),
        ]
        for entry, each in enumerate(results)
    )
    # Without the byte order mark, Excel takes the text for an old code page.
    return text.getvalue().encode("utf-8-sig")
