"""Internal: the command-line options that both programs share. No Qt."""

import argparse
from datetime import UTC, date, datetime
from typing import NoReturn

from . import __version__
from .engine import HouseRules
from .engine.deals import LAST_DEAL, parse_day, parse_deal_number


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line that names the cause, without the usage."""
        self.exit(2, f"{self.prog}: {' '.join(message.splitlines())}\n")

    def add_version(self) -> None:
        self.add_argument("--version", action="version", version=f"%(prog)s {__version__}")

    def add_turn(self, purpose: str = "how many cards are drawn at a time") -> None:
        self.add_argument("--turn", type=int, choices=(1, 3), help=purpose)

    def add_deal_choice(self, required: bool) -> None:
        """Adds `turn`, `rules`, `deal` and `daily`. Call `check_deal_choice` on the result."""
        self.add_turn()
        self.add_argument(
            "--rules",
            type=_house_rules,
            metavar="|".join(HouseRules),
            help="the house rules; the daily deal has the standard ones",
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

    def check_deal_choice(self, options: argparse.Namespace) -> None:
        if options.daily and options.rules not in (None, HouseRules.STANDARD):
            self.error(
                f"the daily deal is played by the standard rules, not --rules {options.rules}"
            )


def _house_rules(text: str) -> HouseRules:
    try:
        return HouseRules(text.strip().lower())
    except ValueError:
        choices = ", ".join(HouseRules)
        raise argparse.ArgumentTypeError(f"{text[:30]!r} is not one of {choices}") from None


def _deal_number(text: str) -> int:
    if number := parse_deal_number(text):
        return number
    raise argparse.ArgumentTypeError(f"{text[:30]!r} is not a deal number from 1 to {LAST_DEAL:,}")


def puzzle_number(text: str) -> int:
    from .solver.practice.puzzles import count

    if (number := parse_deal_number(text)) and number <= count():
        return number
    raise argparse.ArgumentTypeError(f"{text[:30]!r} is not a puzzle number from 1 to {count()}")


def _day(text: str) -> date:
    if day := parse_day(text):
        return day
    raise argparse.ArgumentTypeError(f"{text[:30]!r} is not a date as YYYY-MM-DD")
