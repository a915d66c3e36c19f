"""The log of unexpected errors."""

from datetime import UTC, datetime
from pathlib import Path

from .. import __version__
from . import folders


def log_error(error: BaseException | str, folder: Path | None = None) -> Path | None:
    """Adds an entry. Gives the log's path, or None if it cannot be written."""
    import traceback

    text = error if isinstance(error, str) else "".join(traceback.format_exception(error))
    path = (folder or folders.log_folder()) / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(f"{datetime.now(UTC):%F %T} UTC, version {__version__}\n{text}", file=log)
    except OSError:
        return None
    return path
