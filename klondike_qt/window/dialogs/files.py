"""Asks where a file is, or where to write one."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget


def _dialog(
    parent: QWidget, title: str, filters: Sequence[str], chosen: Callable[[Path], None]
) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder if Path(folder).is_dir() else str(Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(filters)
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    return dialog


def ask_which(
    parent: QWidget, title: str, filters: Sequence[str], read: Callable[[Path], None]
) -> None:
    dialog = _dialog(parent, title, filters, read)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_where(
    parent: QWidget,
    title: str,
    filters: Sequence[str],
    suggested: Path,
    write: Callable[[Path], None],
) -> None:
    """A name gets the suggested suffix, unless the first filter lists the one that it has."""

    def take(path: Path) -> None:
        # Qt adds no suffix to a name with a dot in it, such as "game-29.12".
        whole = path.with_name(path.name + suggested.suffix)
        if path.suffix.lower() in re.findall(r"\*(\.\w+)", filters[0]):
            write(path)
        elif whole.exists():
            # The dialog has not asked about replacing this one.
            ask_where(parent, title, filters, whole, write)
        else:
            write(whole)

    dialog = _dialog(parent, title, filters, take)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.selectFile(str(suggested))
    dialog.open()
