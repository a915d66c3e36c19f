"""Asks where a file is, or where to write one."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from ...access.reader import Reader
from .introduction import Introduction


class _BoxIntroducer(QObject):
    """Has the boxes that Qt's own file dialog brings up read like the game's dialogs."""

    def __init__(self, dialog: QFileDialog) -> None:
        super().__init__(dialog)
        self._reader = Reader(self)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)

    def _focus_moved(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and isinstance(box := new.window(), QMessageBox) and "\n" in box.text():
            # Qt's first line may hold no more than the file's name.
            box.setText(" ".join(box.text().split()))
            Introduction(new, self._reader)


def _dialog(
    parent: QWidget, title: str, filters: Sequence[str], chosen: Callable[[Path], None]
) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder if Path(folder).is_dir() else str(Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(filters)
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    _BoxIntroducer(dialog)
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
