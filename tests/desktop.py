"""A private desktop, with real Orca and a braille display if wanted, for the real program."""

import contextlib
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
GAME = (sys.executable, "-m", "klondike_qt")
PROGRAMS = ("Xvfb", "xdotool", "openbox", "dbus-daemon", "setxkbmap", "pgrep", "orca")
# Another Orca than the system's can be named here.
ORCA = os.environ.get("KLONDIKE_ORCA", "orca")
ORCA_TRIES = 3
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
# Orca writes its log in blocks, which would credit speech to the wrong key, and its details of
# each event would slow it down.
ORCA_SETUP = """import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.settings.enableKeyEcho = False
orca.debug.printDetails = orca.debug.print_details = lambda *_, **__: None
"""


def missing_programs(*more):
    return [name for name in (*PROGRAMS, *more) if not shutil.which(name)]


def needs(*more):
    """Skips a test that lacks one of these programs, unless Orca is demanded."""
    import pytest

    missing = missing_programs(*more)
    is_skipped = bool(missing) and not os.environ.get("KLONDIKE_NEEDS_ORCA")
    return pytest.mark.skipif(is_skipped, reason=f"needs a Linux with {', '.join(missing)}")


def words(text):
    """A reader changes case and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def wait_for(what, ready, seconds=60, pause=0.02):
    deadline = time.monotonic() + seconds
    while not (found := ready()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(pause)
    return found


def _x_names(key):
    names = {",": "comma", ".": "period", "Esc": "Escape", "Space": "space"}
    *modifiers, key = key.split("+")
    return [*map(str.lower, modifiers), names.get(key, key.lower() if len(key) == 1 else key)]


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
            (self.folder / "bus.conf").write_text(BUS.format(socket=self.folder / "bus"))
            self.start("dbus-daemon", "--nofork", f"--config-file={self.folder}/bus.conf")
            self._start_display()
            wait_for("the session bus", (self.folder / "bus").exists)
        except BaseException:
            self.close()
            raise
        return self

    def _start_x(self):
        screen = ("-screen", "0", f"{self.size}x24", "-fbdir", self.folder, "-noreset")
        server = self.start(
            "Xvfb", "-displayfd", "1", "-nolisten", "tcp", *screen, stdout=subprocess.PIPE
        )
        self.env["DISPLAY"] = f":{int(server.stdout.readline())}"

    def _start_display(self):
        self._start_x()
        self.start("openbox", "--sm-disable", "--startup", f"touch {self.folder}/managed")
        wait_for("the window manager", (self.folder / "managed").exists)

    def start(self, *command, **options):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        usual = quiet | {"env": self.env, "cwd": ROOT}
        process = subprocess.Popen(command, start_new_session=True, **usual | options)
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

    def store(self, **settings):
        folder = self.home / ".config/klondike-qt"
        folder.mkdir(parents=True)
        (folder / "settings.json").write_text(json.dumps({"version": 1} | settings))

    def press(self, key):
        """Takes Qt's names of keys, xdotool's, or X key codes such as 37+52."""
        assert self.run("xdotool", "key", "--", "+".join(_x_names(key))).returncode == 0

    def start_braille(self):
        """brltty's virtual driver writes each line of a 40-cell display to a socket of ours."""
        display = self.enter_context(socket.socket(socket.AF_UNIX))
        display.bind(str(self.folder / "braille"))
        display.listen()
        display.settimeout(60)
        (self.folder / "brltty.conf").touch()
        # BrlAPI's ports are numbered like X displays, so this one is ours too.
        host = f"127.0.0.1{self.env['DISPLAY']}"
        self.start(
            *("brltty", "-neq", "-f", self.folder / "brltty.conf", "-x", "no", "-s", "no"),
            *("-b", "vr", "-d", f"client:{self.folder}/braille", "-A", f"auth=none,host={host}"),
            *("-W", self.folder, "-U", self.folder),
        )
        self._display = self.enter_context(display.accept()[0])
        self._display.sendall(b"cells 40\n")
        self.cells = ""
        threading.Thread(target=self._follow_braille, daemon=True).start()
        # An Orca that comes before brltty knows the display gives up on braille, or hangs.
        wait_for("brltty's first line", lambda: self.cells)
        self.env |= {"BRLAPI_HOST": host, "BRLAPI_AUTH": "none"}

    def _follow_braille(self):
        with contextlib.suppress(OSError), self._display.makefile(errors="replace") as lines:
            for line in lines:
                if line.startswith("Visual"):
                    self.cells = line.removeprefix("Visual").strip().strip('"').strip()

    def feel(self, start, patience=20):
        """The braille line, once it starts so or the patience is spent."""
        with contextlib.suppress(TimeoutError):
            wait_for("braille", lambda: self.cells.startswith(start), patience)
        return self.cells

    def press_routing_key(self):
        self._display.sendall(b"route 1\n")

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
        if not any(self._orca_starts(preferences, log) for _ in range(ORCA_TRIES)):
            said = (self.folder / "orca.out").read_text() + log.read_text(errors="replace")
            raise RuntimeError(f"Orca did not start:\n{said[-2000:]}")
        self._log = self.enter_context(log.open(errors="replace"))
        self._log.read()

    def orca_brailles_apart(self):
        """Newer Orcas have one text for speech and braille."""
        return int(re.search(r"\d+", self.run(ORCA, "--version").stdout)[0]) < 45

    def _orca_starts(self, preferences, log):
        """Orca ends at once beside another Orca, and kills itself if a step takes 10 seconds."""
        others = ("pgrep", "-u", str(os.getuid()), "-x", "orca")
        wait_for("the end of another Orca", lambda: self.run(*others).returncode, pause=0.2)
        log.write_bytes(b"")
        braille = "--enable" if "BRLAPI_HOST" in self.env else "--disable"
        options = ("--user-prefs", preferences, braille, "braille", "--debug-file", log)
        with (self.folder / "orca.out").open("w") as output:
            orca = self.orca = self.start(ORCA, *options, stdout=output, stderr=output)

        def is_ready():
            return re.search(rb"(?i)ORCA: Starting Atspi", log.read_bytes())

        with contextlib.suppress(TimeoutError):
            wait_for("Orca", lambda: is_ready() or orca.poll() is not None)
        if is_ready() and orca.poll() is None:
            return True
        stop(orca)
        return False

    def hear(self, until="", quiet=0.3, patience=30):
        """What Orca says until it has said something, with this text, and fallen quiet."""
        log, last = "", time.monotonic()
        deadline = last + patience
        while True:
            time.sleep(0.02)
            if more := self._log.read():
                log, last = log + more, time.monotonic()
            said = " ".join(text.strip() for text in SPEECH.findall(log))
            now = time.monotonic()
            if now > deadline or (said and words(until) in words(said) and now > last + quiet):
                return said

    def ask(self, key, until="", **waiting):
        self.press(key)
        return self.hear(until, **waiting)


class WaylandDesktop(Desktop):
    """Headless sway, with the game as a native client."""

    def _start_display(self):
        folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="sway-")))
        (folder / "config").write_text("xwayland disable\n")
        own = {
            "PATH": os.environ["PATH"],
            "XDG_RUNTIME_DIR": str(folder),
            "WLR_BACKENDS": "headless",
            "WLR_RENDERER": "pixman",
            "WLR_LIBINPUT_NO_DEVICES": "1",
        }
        # Sway refuses to run as root.
        user = {"user": "nobody", "group": "nogroup"} if os.getuid() == 0 else {}
        if user:
            shutil.chown(folder, **user)
        self.start("sway", "--config", folder / "config", env=own, cwd=folder, **user)
        self.env.pop("DISPLAY", None)
        self.env |= {
            "WAYLAND_DISPLAY": str(wait_for("sway", lambda: list(folder.glob("wayland-?")))[0]),
            "SWAYSOCK": str(wait_for("sway", lambda: list(folder.glob("sway-ipc.*")))[0]),
            "XDG_SESSION_TYPE": "wayland",
            "QT_QPA_PLATFORM": "wayland",
        }
        # Without a keyboard that stays, no window gets the focus.
        self.start("wtype", "-s", "600000")

    def start_orca(self):
        """Orca 43 will not start without an X server to read a keymap from. Only it gets one."""
        self._start_x()
        super().start_orca()
        del self.env["DISPLAY"]

    def title(self):
        tree = json.loads(self.run("swaymsg", "--type", "get_tree").stdout or "{}")
        nodes = [tree]
        for node in nodes:
            nodes += node.get("nodes", []) + node.get("floating_nodes", [])
        return next((node["name"] or "" for node in nodes if node.get("focused")), "")

    def press(self, key):
        *modifiers, key = _x_names(key)
        held = [part for modifier in modifiers for part in ("-M", modifier)]
        assert self.run("wtype", *held, "-k", key).returncode == 0
