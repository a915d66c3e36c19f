"""A private X11 desktop, with real Orca if wanted, for driving the real program."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
GAME = (sys.executable, "-m", "klondike_qt")
PROGRAMS = ("Xvfb", "xdotool", "openbox", "dbus-daemon", "setxkbmap", "orca")
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{.*|None)?$", re.MULTILINE)
INHERITED = (
    "WAYLAND_",
    "XDG_",
    "DBUS_",
    "AT_SPI_",
    "SPEECHD_",
    "NO_AT_",
    "XAUTH",
    "QT_",
    "LANG",
    "LC_",
)
# No service folders, so this bus starts nothing that could outlive it.
BUS = """<busconfig><type>session</type><listen>unix:path={socket}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/>
<allow own="*"/></policy></busconfig>"""
# Orca writes its log in blocks, which would credit speech to the wrong key.
ORCA_SETUP = """import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.settings.enableKeyEcho = False
"""


def missing_programs():
    return [name for name in PROGRAMS if not shutil.which(name)]


def wait_for(what, ready, seconds=60, pause=0.02):
    deadline = time.monotonic() + seconds
    while not (found := ready()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(pause)
    return found


def stop(process):
    for number in (signal.SIGTERM, signal.SIGKILL):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, number)
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(2)
            return


class Desktop(contextlib.ExitStack):
    def __init__(self, size="1280x800"):
        super().__init__()
        self.size = size

    def __enter__(self):
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="desktop-")))
        self.home = self.folder / "home"
        self.home.mkdir()
        self.env = {
            name: text for name, text in os.environ.items() if not name.startswith(INHERITED)
        }
        # An installed program has its bytecode.
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)
        self.env |= {
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "XDG_RUNTIME_DIR": str(self.folder),
            "XDG_SESSION_TYPE": "x11",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/bus",
            "GSETTINGS_BACKEND": "memory",
            # No synthesizer; Orca logs its speech all the same.
            "SPEECHD_CMD": "/bin/false",
        }
        try:
            self._start_desktop()
        except BaseException:
            self.close()
            raise
        return self

    def _start_desktop(self):
        screen = ("-screen", "0", f"{self.size}x24", "-fbdir", self.folder, "-noreset")
        server = self.start(
            "Xvfb", "-displayfd", "1", "-nolisten", "tcp", *screen, stdout=subprocess.PIPE
        )
        self.env["DISPLAY"] = f":{int(server.stdout.readline())}"
        (self.folder / "bus.conf").write_text(BUS.format(socket=self.folder / "bus"))
        self.start("dbus-daemon", "--nofork", f"--config-file={self.folder}/bus.conf")
        self.start("openbox", "--sm-disable", "--startup", f"touch {self.folder}/managed")
        wait_for("the session bus", (self.folder / "bus").exists)
        wait_for("the window manager", (self.folder / "managed").exists)

    def start(self, *command, **options):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        process = subprocess.Popen(
            command, env=self.env, cwd=ROOT, start_new_session=True, **quiet | options
        )
        self.callback(lambda: process.poll() is None and stop(process))
        return process

    def run(self, *command, timeout=60):
        return subprocess.run(
            command, env=self.env, cwd=ROOT, capture_output=True, text=True, timeout=timeout
        )

    def title(self):
        return self.run("xdotool", "getactivewindow", "getwindowname").stdout.strip()

    def start_game(self, *arguments):
        process = self.start(*GAME, *map(str, arguments))
        wait_for("the game's window", lambda: "Klondike" in self.title())
        return process

    def press(self, key):
        """Takes Qt's names of keys, xdotool's, or X key codes such as 37+52."""
        key = key.lower() if len(key) == 1 or key == "Space" else key
        assert self.run("xdotool", "key", "--", key).returncode == 0

    def start_orca(self):
        import fcntl

        # Orca allows one instance per user, so runs take turns.
        lock = Path(tempfile.gettempdir(), f"listen-{os.getuid()}.lock")
        fcntl.flock(self.enter_context(lock.open("a")), fcntl.LOCK_EX)
        self.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
        ask = ("--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress")
        wait_for("the accessibility bus", lambda: not self.run("dbus-send", *ask).returncode)
        preferences, log = self.folder / "orca", self.folder / "orca.log"
        preferences.mkdir()
        (preferences / "orca-customizations.py").write_text(ORCA_SETUP)
        log.touch()
        self.start("orca", "--user-prefs", preferences, "--disable", "braille", "--debug-file", log)
        wait_for("Orca", lambda: re.search(rb"(?i)ORCA: Starting Atspi", log.read_bytes()))
        self._log = self.enter_context(log.open(errors="replace"))
        self._log.read()

    def hear(self, until="", quiet=0.3, patience=15):
        """What Orca says until it has said something, with this text, and fallen quiet."""
        log, last = "", time.monotonic()
        deadline = last + patience
        while True:
            time.sleep(0.02)
            if more := self._log.read():
                log, last = log + more, time.monotonic()
            said = " ".join(text.strip() for text in SPEECH.findall(log))
            now = time.monotonic()
            if now > deadline or (said and until in said and now > last + quiet):
                return said

    def ask(self, key, until=""):
        self.press(key)
        return self.hear(until)
