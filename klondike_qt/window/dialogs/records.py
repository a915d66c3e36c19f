"""The records of each mode, and the daily deals by date."""

from datetime import timedelta

from ...engine.catalogue import FIRST_DAY
from ...engine.position import TURNS
from ...narration import games
from ...narration.records import day_line, streak_line, totals_lines
from ...narration.text import tr
from ..message_bar import plain_label
from ..services import Services
from .base import Dialog, confirm
from .lists import choose

_LEAST_DAYS = 30


def totals(services: Services) -> None:
    dialog, saved_games = Dialog(services, tr("Records")), services.model.saved_games
    today = services.dealer.now().date()
    turns = sorted(TURNS, key=lambda turn: turn != saved_games.game.turn)
    lines = [line for turn in turns for line in totals_lines(saved_games, turn, today)]
    rows = dialog.add_list(tr("Records"), lines)

    def reset() -> None:
        dialog.then(services.dealer.reset_records)

    question = tr("Reset all records, with those of the daily deals? This cannot be undone.")
    dialog.add_button(tr("&Reset…"), lambda: confirm(dialog, question, tr("&Reset"), reset))
    dialog.present(rows, 60, 26)


def days(services: Services) -> None:
    saved_games, now = services.model.saved_games, services.dealer.now()
    records, today = saved_games.records[saved_games.game.turn], now.date()
    count = max(_LEAST_DAYS, (today - FIRST_DAY).days + 1)
    dates = [today - timedelta(ago) for ago in range(count)]
    dialog = Dialog(services, tr("Daily deals by date"))
    summary = f"{streak_line(records, saved_games.game.turn, today)} {games.next_daily(now)}"
    dialog.body.addWidget(plain_label(summary))
    rows = [day_line(records, day) for day in dates]
    choose(dialog, rows, tr("&Play"), lambda row: services.dealer.daily(dates[row]))
