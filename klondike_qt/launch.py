"""Internal: `klondike-qt`. Starts the game or says why not."""

import gc
import linecache
import sys
from collections.abc import Sequence
from typing import Any

from .startup.failure import Failure, FailureKind, show_in_box
from .startup.system import system_problem
from .storage.error_log import log_error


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


def _play(wanted: dict[str, Any], language: str | None) -> int:
    from .app import run
    from .app.request import Request

    # PySide reads the source of every module that is imported after it, and leaves 5 MiB here.
    linecache.clearcache()
    return run(Request(**wanted), language)


def _options(arguments: list[str]) -> tuple[dict[str, Any], str | None]:
    """A start from the desktop has none, and need not wait for the parser."""
    if not arguments:
        return {}, None
    from .game_options import read

    return read(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    _run_if_child(arguments)
    wanted, language = _options(arguments)

    # Loading makes no garbage, so looking for some only delays the cards. `run` turns it back on.
    gc.disable()
    if problem := system_problem():
        print(f"klondike-qt: {problem}", file=sys.stderr)
        return 1
    try:
        return _play(wanted, language)
    except TimeoutError:
        print("klondike-qt: the game is running already, but does not answer", file=sys.stderr)
        failure = Failure(FailureKind.BUSY)
    except Exception as error:
        sys.__excepthook__(type(error), error, error.__traceback__)
        failure = Failure(FailureKind.UNEXPECTED, str(log_error(error) or ""))
    show_in_box(failure, language)
    return 1
