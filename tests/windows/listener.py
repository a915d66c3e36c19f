"""Stands where a screen reader does, and keeps what one would say."""

import re
import time
from pathlib import Path

from tests.desktop import wait_for, words
from tests.windows import desktop
from tests.windows.automation import Client, Element

SET_SCREEN_READER = 0x47
# Wine hands no notification to a client, but logs its first 300 characters or so.
WINE_LOG = Path("Z:/w/wine.log")
NOTIFICATION = re.compile(rb'UiaRaiseNotificationEvent .*?, L"(.*?)"(?:\.\.\.)?, L"')


def unescaped(text):
    return re.sub(r"\\([0-9a-f]{4}|.)", _character, text.decode())


def _character(escape):
    return chr(int(escape[1], 16)) if len(escape[1]) == 4 else escape[1].replace("n", " ")


class Listener:
    def __init__(self):
        self.events = []
        self._read_up_to = WINE_LOG.stat().st_size
        self.client = Client(self.events.append)
        self.admit_to_running(True)

    def admit_to_running(self, is_running):
        """As NVDA and JAWS do."""
        desktop.user32.SystemParametersInfoW(SET_SCREEN_READER, is_running, None, 0)

    def close(self):
        self.admit_to_running(False)
        self.client.close()

    def said(self):
        with WINE_LOG.open("rb") as log:
            log.seek(self._read_up_to)
            lines = log.read().rpartition(b"\n")[0]
        self._read_up_to += len(lines)
        for text in NOTIFICATION.findall(lines):
            self.events.append(Element("notification", unescaped(text), False))
        return [event.name for event in self.events]

    def hear(self, expected, quiet=0.1, seconds=30):
        """All since the last key, once these words have come and then nothing for a moment."""
        deadline = time.monotonic() + seconds
        while not any(words(expected) in words(text) for text in self.said()):
            assert time.monotonic() < deadline, f"wanted “{expected}”, heard {self.said()}"
            time.sleep(0.03)
        time.sleep(quiet)
        return self.said()

    def press(self, key, repeats=1):
        self.said()
        self.events.clear()
        desktop.press(key, repeats)

    def ask(self, key, expected, **patience):
        self.press(key)
        return self.hear(expected, **patience)

    def tree(self):
        return wait_for("a window that holds still", self._tree_in_front, pause=0.2)

    def _tree_in_front(self):
        try:
            return self.client.tree(desktop.front())
        except OSError:
            # A window or a control went while it was being read.
            return None
