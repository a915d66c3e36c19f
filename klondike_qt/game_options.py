"""Internal: the command line of `klondike-qt`."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from .arguments import Parser, puzzle_number
from .engine import PositionError, Rules
from .paths import find_language, languages
from .startup.failure import Failure, FailureKind, show_in_box
from .storage.game import Game, game_from_file
from .storage.readings import readings
from .storage.setups import Setup


class _Parser(Parser):
    language: str | None = None

    def error(self, message: str, failure: Failure | None = None) -> NoReturn:
        show_in_box(failure or Failure(FailureKind.ARGUMENTS, message), self.language)
        super().error(message)


def _parser() -> _Parser:
    parser = _Parser(
        prog="klondike-qt",
        description="Klondike solitaire. With no arguments, it resumes the saved game.",
    )
    parser.add_version()
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a position to play")
    parser.add_deal_choice(required=False)
    parser.add_argument("--puzzle", type=puzzle_number, metavar="N", help="a puzzle to practise")
    parser.add_argument(
        "--setup",
        type=str.lower,
        choices=[setup.value for setup in Setup],
        metavar="NAME",
        help=f"how you play, from now on: {', '.join(Setup)}",
    )
    parser.add_argument(
        "--switches",
        type=str.lower,
        choices=("off", "one", "two"),
        help="play with one switch or two, from now on",
    )
    parser.add_argument("--language", metavar="CODE", help="such as en, de, ja or pt_BR")
    return parser


def _open_file(parser: _Parser, options: Namespace) -> tuple[Game, ...]:
    """Its game, or one of each mode if neither the file nor the options state the mode."""
    if options.deal or options.daily:
        parser.error("give a file, --deal or --daily, but only one of them")
    try:
        games = readings(partial(game_from_file, options.file), options.turn)
    except (OSError, PositionError) as error:
        failure = Failure(FailureKind.FILE, str(options.file), error)
        parser.error(f"{options.file}: {getattr(error, 'strerror', error)}", failure)
    game = games[0]
    if options.turn not in (None, game.turn):
        parser.error(f"{options.file} is a Turn {game.turn} position, not Turn {options.turn}")
    if options.rules in (None, game.rules.house):
        return games
    if not game.rules.is_standard:
        parser.error(f"{options.file} has the {game.rules.house} rules, not {options.rules}")
    # Most files say nothing of rules, and other programs' files cannot.
    return tuple(
        Game.starting_at(
            each.position, name=each.name, rules=Rules.at_deal(options.rules, each.turn)
        )
        for each in games
    )


def read(arguments: list[str]) -> tuple[dict[str, Any], str | None]:
    """The fields of a `Request`, and the language. Exits if they make no sense."""
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.language and not find_language(options.language):
        parser.error(f"no language {options.language!r}. On offer: {', '.join(languages())}")
    parser.language = options.language
    parser.check_deal_choice(options)
    chooses_a_game = options.file or options.deal or options.daily or options.turn or options.rules
    if options.puzzle and chooses_a_game:
        parser.error("a puzzle has its own cards, mode and rules, so give --puzzle without those")
    games = _open_file(parser, options) if options.file else ()
    wanted = {"game": games[0]} if len(games) == 1 else {"choices": games}
    named = {"number": options.deal, "day": options.daily, "puzzle": options.puzzle}
    alike = {name: getattr(options, name) for name in ("turn", "rules", "switches", "setup")}
    return {**wanted, **named, **alike}, options.language
