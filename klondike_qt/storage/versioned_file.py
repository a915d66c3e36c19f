"""A JSON file with a format version, replaced atomically, with its last good copy beside it."""

import json
import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from datetime import date
from enum import Enum, auto
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

MAX_BYTES = 60_000_000
Value = TypeVar("Value")
_RETRY_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.16)


class Trouble(Enum):
    RESTORED = auto()
    DAMAGED = auto()
    NEWER = auto()
    UNREADABLE = auto()


class Notice(NamedTuple):
    """Something about a file that the player must be told."""

    trouble: Trouble
    path: Path
    # Where a damaged file is kept, if it could be moved.
    aside: Path | None = None


class _NewerFormatError(Exception):
    pass


def checked(value: object, kind: type[Value]) -> Value:
    """The value, if it is of exactly this type and not negative. Raises ValueError."""
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < 2**31):
        raise ValueError(f"expected {kind.__name__}")
    return value


def optional(value: object, kind: type[Value]) -> Value | None:
    return None if value is None else checked(value, kind)


def checked_signed(value: object) -> int:
    if type(value) is not int or abs(value) >= 2**31:
        raise ValueError("expected int")
    return value


def checked_date(value: object) -> date:
    return date.fromisoformat(checked(value, str))


def _patiently(action: Callable[[], Value], pauses: Sequence[float] = _RETRY_PAUSES) -> Value:
    """On Windows a virus scanner or an indexer may hold a file for a moment."""
    for pause in pauses:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


class VersionedFile:
    def __init__(self, path: Path, version: int, *, read_only: bool = False) -> None:
        self.path = path
        self.notice: Notice | None = None
        self.read_only = read_only
        self._version = self._stored_version = version
        # Renaming onto a link would replace it, so all happens beside the file that it leads to.
        self._target = Path(os.path.realpath(path))
        self._backup, self._fresh = self._beside(".previous.json"), self._beside(".new")
        self._damaged: list[Path] = []
        self._is_failing = False
        self._saves = self._synced = 0
        self._syncing: Future[None] | None = None

    def load(self, parse: Callable[[dict[str, Any]], Value]) -> Value | None:
        """The newest copy that `parse` accepts. Sets `notice` if anything was amiss."""
        if os.path.islink(self.path) and not os.path.isdir(self._target.parent):  # noqa: PTH112, PTH114
            # Its drive may come back, and what is on it must not be overwritten then.
            self.notice, self.read_only = Notice(Trouble.UNREADABLE, self.path), True
            return None
        for path, shown in ((self._target, self.path), (self._backup, self._backup)):
            try:
                fields = _patiently(partial(self._read, path))
                value = parse(fields)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (_NewerFormatError, OSError) as error:
                trouble = Trouble.UNREADABLE if isinstance(error, OSError) else Trouble.NEWER
                self.notice, self.read_only = Notice(trouble, shown), True
                return None
            except (ValueError, LookupError, RecursionError):
                try:
                    aside = None if self.read_only else self._set_aside(path)
                except OSError:
                    aside = None
                    self._damaged.append(path)
                self.notice = self.notice or Notice(Trouble.DAMAGED, shown, aside)
                continue
            if self.notice:
                self.notice = self.notice._replace(trouble=Trouble.RESTORED)
            self._stored_version = fields.get("version", 1)
            return value
        return None

    def save(self, fields: dict[str, Any]) -> None:
        """Raises OSError, and then what was stored before still loads."""
        if self.read_only:
            return
        # Trouble that lasts must not hold up every move.
        pauses = () if self._is_failing else _RETRY_PAUSES
        self._is_failing = True
        self._target.parent.mkdir(parents=True, exist_ok=True)
        while self._damaged:
            with suppress(FileNotFoundError):
                self._set_aside(self._damaged[-1])
            self._damaged.pop()
        if self._syncing and sys.platform == "win32":
            # Windows cannot rename a file that is open.
            self._syncing.result()
        document = {"version": self._version} | fields
        text = json.dumps(document, separators=(",", ":"), check_circular=False)
        self._fresh.write_bytes(text.encode())
        if self._stored_version != self._version:
            # A file in an older format is not touched before its successor is on the disk.
            _sync(self._fresh)
        with ExitStack() as stack:
            # Only a file that has reached the disk may become the good copy. A kill between these
            # two renames leaves just that copy, one save old, and `load` takes it.
            if self._synced == self._saves and self._target.exists():
                if sys.platform != "win32":
                    # Freeing the copy before takes longer than the save, so `_settle` lets it go.
                    with suppress(OSError):
                        stack.enter_context(self._backup.open("rb", buffering=0))
                _patiently(partial(self._target.replace, self._backup), pauses)
            _patiently(partial(self._fresh.replace, self._target), pauses)
            # From here a kill loses nothing. Waiting for the disk as well would hold up the key.
            self._is_failing, self._stored_version = False, self._version
            self._saves += 1
            self._syncing = self._background.submit(self._settle, self._saves, stack.pop_all())

    @cached_property
    def _background(self) -> "Executor":
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1)

    def _beside(self, ending: str) -> Path:
        return self._target.with_name(self._target.name.removesuffix(".json") + ending)

    def _set_aside(self, path: Path) -> Path:
        return path.rename(path.with_suffix(f".damaged-{time.time_ns()}.json"))

    def _settle(self, save: int, outdated: ExitStack) -> None:
        with suppress(OSError), outdated:
            _sync(self._target)
            self._synced = max(self._synced, save)

    def _read(self, path: Path) -> dict[str, Any]:
        with path.open("rb") as file:
            fields: dict[str, Any] = checked(json.loads(file.read(MAX_BYTES)), dict)
        if checked(fields.get("version", 1), int) > self._version:
            raise _NewerFormatError
        return fields


def _sync(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            import fcntl

            # Apple's fsync leaves it in the drive's cache. Not every file system has this.
            with suppress(OSError):
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
