"""A JSON file with a format version, replaced atomically, with its last good copy beside it."""

import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple, TypeVar

MAX_BYTES = 20_000_000
Value = TypeVar("Value")


class Trouble(Enum):
    RESTORED = auto()
    DAMAGED = auto()
    NEWER = auto()
    UNREADABLE = auto()


class Notice(NamedTuple):
    """Something about a file that the player must be told."""

    trouble: Trouble
    path: Path


class _NewerFormatError(Exception):
    pass


def checked(value: object, kind: type[Value]) -> Value:
    """The value, if it is of exactly this type and not negative. Raises ValueError."""
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < 2**31):
        raise ValueError(f"expected {kind.__name__}")
    return value


def optional(value: object, kind: type[Value]) -> Value | None:
    return None if value is None else checked(value, kind)


class VersionedFile:
    def __init__(self, path: Path, version: int) -> None:
        self.path = path
        self.notice: Notice | None = None
        self._backup = path.with_suffix(".previous.json")
        self._version = version
        self._damaged: dict[Path, Path] = {}
        self.read_only = False
        self._saves = self._synced = 0
        self._syncing: Thread | None = None

    def load(self, parse: Callable[[dict[str, Any]], Value]) -> Value | None:
        """The newest copy that `parse` accepts. Sets `notice` if anything was amiss."""
        for path in (self.path, self._backup):
            try:
                value = parse(self._read(path))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (_NewerFormatError, OSError) as error:
                trouble = Trouble.UNREADABLE if isinstance(error, OSError) else Trouble.NEWER
                self.notice, self.read_only = Notice(trouble, path), True
                return None
            except (ValueError, LookupError, RecursionError):
                self._damaged[path] = path.with_suffix(f".damaged-{time.time_ns()}.json")
                self.notice = self.notice or Notice(Trouble.DAMAGED, self._damaged[path])
                continue
            if self.notice:
                self.notice = self.notice._replace(trouble=Trouble.RESTORED)
            return value
        return None

    def save(self, fields: dict[str, Any]) -> None:
        """Raises OSError, and then what was stored before still loads."""
        if self.read_only:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        for path, aside in list(self._damaged.items()):
            if path.exists():
                path.rename(aside)
            del self._damaged[path]
        if self._syncing and sys.platform == "win32":
            # Windows cannot rename a file that is open.
            self._syncing.join()
        fresh = self.path.with_suffix(".new")
        fresh.write_bytes(json.dumps(fields | {"version": self._version}).encode())
        # Only a file that has reached the disk may become the good copy. A kill between these
        # two renames leaves just that copy, one save old, and `load` takes it.
        if self._synced == self._saves and self.path.exists():
            self.path.replace(self._backup)
        fresh.replace(self.path)
        # From here a kill loses nothing. Waiting for the disk as well would hold up the key.
        self._saves += 1
        self._syncing = Thread(target=self._sync, args=[self._saves])
        self._syncing.start()

    def _sync(self, save: int) -> None:
        with suppress(OSError), self.path.open("rb+") as file:
            os.fsync(file.fileno())
            self._synced = max(self._synced, save)

    def _read(self, path: Path) -> dict[str, Any]:
        with path.open("rb") as file:
            fields: dict[str, Any] = checked(json.loads(file.read(MAX_BYTES)), dict)
        if checked(fields.get("version", 1), int) > self._version:
            raise _NewerFormatError
        return fields
