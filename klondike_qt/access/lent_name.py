"""A name that one widget goes by for a moment: a move's news, or a line of braille."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

_LENT_MS = 900
# Orca fetches a name when it gets round to it, and several times. Only as it speaks does it also
# fetch the description, so until then a silence may just mean that it is busy.
_QUIET_MS, _BUSY_MS = 400, 2000
_LONGEST_MS = 5000


def _timer(parent: QObject, milliseconds: int) -> QTimer:
    precise = Qt.TimerType.PreciseTimer
    return QTimer(parent, singleShot=True, interval=milliseconds, timerType=precise)


class LentName(QObject):
    reader_fell_quiet = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.borrower: QWidget | None = None
        self.text = ""
        self.follows_a_click = False
        self._awaits_reader = self._awaits_speech = False
        self._due, self._quiet = _timer(self, _LENT_MS), _timer(self, _QUIET_MS)
        self._limit = _timer(self, _LONGEST_MS)
        self._due.timeout.connect(self._end_if_read)
        self._quiet.timeout.connect(self._fall_quiet)
        self._limit.timeout.connect(self.end)

    def lend(self, borrower: QWidget, text: str, awaits_reader: bool) -> None:
        self.borrower, self.text, self._awaits_reader = borrower, text, awaits_reader
        self.follows_a_click = False
        self._quiet.stop()
        self._due.start(_LENT_MS)
        self._limit.start(_LONGEST_MS)

    def prolong(self, milliseconds: int) -> None:
        self._due.start(milliseconds)
        self._limit.start(milliseconds)

    def end(self) -> None:
        self.borrower = None

    def note_focus(self) -> None:
        """The focus has moved on, and the reader has yet to ask about it."""
        self._awaits_speech = True
        self._quiet.stop()

    def note_question(self) -> None:
        """An assistive tool has asked for some card's name."""
        self._quiet.start(_BUSY_MS if self._awaits_speech else _QUIET_MS)

    def note_speech(self) -> None:
        self._awaits_speech = False
        self.note_question()

    @contextmanager
    def ignoring_questions(self) -> Iterator[None]:
        """Qt itself fetches a description as it changes. That is no sign of speech."""
        awaited_speech = self._awaits_speech
        yield
        self._awaits_speech = awaited_speech
        self.note_question()

    def _fall_quiet(self) -> None:
        self._awaits_reader = self._awaits_speech = False
        self._end_if_read()
        self.reader_fell_quiet.emit()

    def _end_if_read(self) -> None:
        if not (self._awaits_reader or self._due.isActive()):
            self.end()
