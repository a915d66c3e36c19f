"""Internal: the command-line options that both programs share. No Qt."""

import argparse
from datetime import UTC, date, datetime
from typing import NoReturn

from . import __version__
from .engine.deals import LAST_DEAL, parse_deal_number


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line that names the cause, without the usage."""
        self.exit(2, f"{self.prog}: {' '.join(message.splitlines())}\n")

    def add_version(self) -> None:
        self.add_argument("--version", action="version", version=f"%(prog)s {__version__}")

    def add_deal_choice(self, required: bool) -> None:
        self.add_argument(
            "--turn", type=int, choices=(1, 3), help="how many cards are drawn at a time"
        )
        choice = self.add_mutually_exclusive_group(required=required)
        choice.add_argument(
            "--deal", type=_deal_number, metavar="N", help=f"a deal from 1 to {LAST_DEAL:,}"
        )
        choice.add_argument(
            "--daily",
            type=_day,
            nargs="?",
            const=datetime.now(UTC).date(),
            metavar="YYYY-MM-DD",
            help="the daily deal of a UTC day (default: today)",
        )


def _deal_number(text: str) -> int:
    if number := parse_deal_number(text):
        return number
    raise argparse.ArgumentTypeError(f"{text[:30]!r} is not a deal number from 1 to {LAST_DEAL:,}")


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:30]!r} is not a date as YYYY-MM-DD") from None
