"""Internal: `klondike-qt`. Reads the command line, and starts the game or says why not."""

import gc
import sys
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from .arguments import Parser
from .engine import PositionError, Rules
from .paths import find_language, languages
from .startup.failure import Failure, Reason, show_in_box
from .startup.system import system_problem
from .storage.error_log import log_error
from .storage.game import Game, game_from_file
from .storage.readings import readings


class _Parser(Parser):
    language: str | None = None

    def error(self, message: str, failure: Failure | None = None) -> NoReturn:
        show_in_box(failure or Failure(Reason.ARGUMENTS, message), self.language)
        super().error(message)


def _parser() -> _Parser:
    parser = _Parser(
        prog="klondike-qt",
        description="Klondike solitaire. With no arguments, it resumes the saved game.",
    )
    parser.add_version()
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a position to play")
    parser.add_deal_choice(required=False)
    parser.add_argument(
        "--switches",
        type=str.lower,
        choices=("off", "one", "two"),
        help="play with one switch or two, from now on",
    )
    parser.add_argument("--language", metavar="CODE", help="such as en, de, es, fr or pt_BR")
    return parser


def _run_if_child(arguments: list[str]) -> None:
    """A bundle has no Python to start, so the game's child processes start here too."""
    if arguments == ["--internal-search"]:
        from .solver import worker

        worker.main()
    if arguments == ["--internal-voice"]:
        from .access import speaker

        speaker.main()
    if arguments == ["--internal-box"]:
        if system_problem():
            sys.exit(1)
        from .startup import box

        box.main()


def _open_file(parser: _Parser, options: Namespace) -> tuple[Game, ...]:
    """Its game, or one of each mode if neither the file nor the options state the mode."""
    if options.deal or options.daily:
        parser.error("give a file, --deal or --daily, but only one of them")
    try:
        games = readings(partial(game_from_file, options.file), options.turn)
    except (OSError, PositionError) as error:
        failure = Failure(Reason.FILE, str(options.file), error)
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


def _play(games: tuple[Game, ...], options: Namespace) -> int:
    from .app import run
    from .app.request import Request

    request = Request(
        None, options.turn, options.deal, options.daily, options.rules, options.switches
    )
    if len(games) == 1:
        return run(request._replace(game=games[0]), options.language)
    return run(request._replace(choices=games), options.language)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    _run_if_child(arguments)
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.language and not find_language(options.language):
        parser.error(f"no language {options.language!r}. On offer: {', '.join(languages())}")
    parser.language = options.language
    parser.check_deal_choice(options)
    games = _open_file(parser, options) if options.file else ()

    # Loading makes no garbage, so looking for some only delays the cards. `run` turns it back on.
    gc.disable()
    if problem := system_problem():
        print(f"klondike-qt: {problem}", file=sys.stderr)
        return 1
    try:
        return _play(games, options)
    except TimeoutError:
        print("klondike-qt: the game is running already, but does not answer", file=sys.stderr)
        failure = Failure(Reason.BUSY)
    except Exception as error:
        sys.__excepthook__(type(error), error, error.__traceback__)
        failure = Failure(Reason.UNEXPECTED, str(log_error(error) or ""))
    show_in_box(failure, options.language)
    return 1
