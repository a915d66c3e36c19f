"""What went wrong with a file."""

import errno
import os
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from ..engine import Pile, PositionError
from ..storage.versioned_file import Notice, Trouble
from .names import pile_name
from .text import joined, tr


def cause(error: OSError | PositionError) -> str:
    if isinstance(error, OSError):
        return _systems_cause(error)
    values = {
        name: pile_name(value) if isinstance(value, Pile) else value
        for name, value in error.values.items()
    }
    text = QCoreApplication.translate("File", error.problem.value).format(**values)
    if error.line:
        return tr("Line {line}: {problem}").format(line=error.line, problem=text)
    return text


def _systems_cause(error: OSError) -> str:
    code, reason = error.errno or 0, error.strerror
    if sys.platform == "win32":
        if code == errno.EACCES and error.filename and os.path.isdir(error.filename):  # noqa: PTH112
            code = errno.EISDIR
        elif code == errno.EINVAL and error.filename:
            code = errno.ENAMETOOLONG
        # Windows' own words are in the player's language, but its C library's are English.
        if not getattr(error, "winerror", None):
            reason = errno.errorcode.get(code, str(code))
    return {
        errno.ENOENT: tr("There is no such file or folder."),
        errno.ENAMETOOLONG: tr("A file cannot have that name."),
        errno.ENOSPC: tr("The disk is full."),
        errno.EDQUOT: tr("The disk is full."),
        errno.EISDIR: tr("It is a folder, not a file."),
        errno.EACCES: tr("Permission was denied."),
        errno.EROFS: tr("The disk is read-only."),
    }.get(code) or tr("The system says: {reason}.").format(reason=reason)


def not_opened(path: Path, error: OSError | PositionError) -> str:
    return tr("“{name}” could not be opened. {cause}").format(name=path.name, cause=cause(error))


def not_exported(path: Path, error: OSError) -> str:
    return tr("“{name}” could not be written. {cause}").format(name=path.name, cause=cause(error))


def not_saved(error: OSError) -> str:
    return tr("Saving failed. {cause} You can play on, and saving resumes when it can.").format(
        cause=cause(error)
    )


def settings_not_saved(error: OSError) -> str:
    text = tr("Your settings could not be saved. {cause} They hold until you quit.")
    return text.format(cause=cause(error))


def another_window_saves() -> str:
    return tr("Another window of this game has taken over saving. Nothing is saved from this one.")


def notice(found: Notice) -> str:
    text = {
        Trouble.RESTORED: tr("“{name}” was damaged, so its last good copy is used."),
        Trouble.DAMAGED: tr("“{name}” was damaged, and there was no good copy."),
        Trouble.NEWER: tr(
            "“{name}” comes from a newer version of this game. "
            "It is left as it is, so nothing is saved to it."
        ),
        Trouble.UNREADABLE: tr(
            "“{name}” could not be read. It is left as it is, so nothing is saved to it."
        ),
    }[found.trouble].format(name=found.path.name)
    if found.aside:
        return joined(
            [text, tr("The damaged one is kept as “{name}”.").format(name=found.aside.name)]
        )
    return text
