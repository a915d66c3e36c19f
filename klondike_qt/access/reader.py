"""Finds out whether a screen reader is running, and which way of announcing it hears."""

import sys
from typing import Any

from PySide6.QtCore import SLOT, QObject, QTimer, Slot
from PySide6.QtGui import QAccessible, QGuiApplication

_REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "org.a11y.atspi.Registry")
_BUS_LAUNCHER = ("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus")
_TIMEOUT_MS = 1000


def await_the_bus() -> None:
    """Call before the first words are chosen, since they depend on who listens.

    Qt joins the accessibility bus in the turn of the event loop after it is first asked.
    """
    QAccessible.isActive()
    QGuiApplication.processEvents()


class Reader(QObject):
    """On Linux the accessibility bus lists the events that anybody listens to."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._uses_bus = sys.platform == "linux" and QGuiApplication.platformName() != "offscreen"
        self._bus: Any = None
        self._events: set[str] = set()
        # A reader registers dozens of events as it starts; ask once when it is done.
        self._settled = QTimer(self, singleShot=True, interval=200)
        self._settled.timeout.connect(self._ask)

    @property
    def is_running(self) -> bool:
        if not self._uses_bus:
            from .platforms import system_has_reader

            return QAccessible.isActive() and system_has_reader(sys.platform)
        self.watch()
        # A magnifier follows the focus, but only a reader wants these.
        return any("announcement" in each or "description" in each for each in self._events)

    @property
    def hears_announcements(self) -> bool:
        """Orca before 45 does not, but speaks a change of the focused widget's description."""
        self.watch()
        return not self._uses_bus or any("announcement" in each for each in self._events)

    @property
    def may_lag(self) -> bool:
        """A reader fetches a name some time after it hears of the focus.

        On Linux, a listener that follows no carets is some other tool, and may never ask.
        """
        return self.is_running and (
            not self._uses_bus or any("caret" in each for each in self._events)
        )

    @property
    def brailles_apart(self) -> bool:
        """Whether it can be given a line for the display that it does not speak."""
        return self.is_running and not self.hears_announcements

    def watch(self) -> None:
        """Begin to follow the bus, once Qt has found one. Costs nothing after that."""
        if self._bus or not (self._uses_bus and QAccessible.isActive()):
            return
        from PySide6.QtDBus import QDBusConnection

        reply = _call(QDBusConnection.sessionBus(), _BUS_LAUNCHER, "GetAddress")
        self._bus = QDBusConnection.connectToBus(reply or "", "klondike-reader")
        for signal in ("EventListenerRegistered", "EventListenerDeregistered"):
            self._bus.connect("", *_REGISTRY[1:], signal, self, SLOT("_listeners_changed()"))
        self._ask()

    @Slot()
    def _listeners_changed(self) -> None:
        self._settled.start()

    def _ask(self) -> None:
        self._events = set()
        if (pairs := _call(self._bus, _REGISTRY, "GetRegisteredEvents")) is None:
            return
        pairs.beginArray()
        while not pairs.atEnd():
            # PySide binds only the writing beginStructure; beginArray steps in just the same.
            pair = pairs.asVariant()
            pair.beginArray()
            _listener, event = pair.asVariant(), pair.asVariant()
            self._events.add(event.lower())


def _call(bus: Any, target: tuple[str, str, str], method: str) -> Any:
    from PySide6.QtDBus import QDBus, QDBusMessage

    reply = bus.call(
        QDBusMessage.createMethodCall(*target, method), QDBus.CallMode.Block, _TIMEOUT_MS
    )
    return reply.arguments()[0] if reply.type() == QDBusMessage.MessageType.ReplyMessage else None
