"""Start-up time and memory beside KPatience, read off the screen's own pixels."""

import mmap
import shutil
import statistics
import struct
import time

import psutil

from tests.benchmarks.measuring import MIB
from tests.desktop import GAME, Desktop, stop, wait_for

WIDTH, HEIGHT, RUNS = 1920, 1080, 9
# The top card of column 7, the stock's back, and the felt, in a maximised opening deal.
CARD, BACK, FELT = (1590, 420), (40, 250), (900, 900)


class Screen:
    def __init__(self, desktop):
        with (desktop.folder / "Xvfb_screen0").open("rb") as file:
            self._bytes = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._first = len(self._bytes) - 4 * WIDTH * HEIGHT
        self._empty = self._line()

    def _line(self):
        # Beside the middle, where the mouse pointer is.
        return [self.colour(WIDTH // 2 - 50, y) for y in range(0, HEIGHT, 8)]

    def colour(self, x, y):
        blue, green, red = struct.unpack_from("BBB", self._bytes, self._first + 4 * (y * WIDTH + x))
        return red, green, blue

    def shows_a_window(self):
        # A window's frame is on the screen from the moment that it is mapped.
        return self._line() != self._empty

    def shows_our_cards(self):
        felt, back = self.colour(*FELT), self.colour(*BACK)
        card = max(min(self.colour(CARD[0] + x, CARD[1])) for x in range(-80, 80, 20))
        return card > 220 and felt[1] > felt[0] + 30 and back != felt


def launch(desktop, screen, command, ready, then=None):
    wait_for("an empty screen", lambda: not screen.shows_a_window())
    began = time.perf_counter()
    process = desktop.start(*command)
    wait_for(command[0], ready, pause=0.004)
    seconds = time.perf_counter() - began
    time.sleep(1.5)
    if then:
        desktop.press(then)
    time.sleep(1.5)
    parent = psutil.Process(process.pid)
    memory = sum(each.memory_info().rss for each in (parent, *parent.children(recursive=True)))
    stop(process)
    return seconds, memory / MIB


def measure():
    kpat = shutil.which("kpat") or shutil.which("kpat", path="/usr/games")
    if not kpat:
        return [("Start-up beside KPatience", "not run: install kpat", "at most 1.1×", False)]
    package = shutil.which("klondike-qt", path="/usr/games:/usr/bin")
    programs = {"from source": GAME} | ({"the .deb": (package,)} if package else {})
    with Desktop(f"{WIDTH}x{HEIGHT}") as desktop:
        screen = Screen(desktop)
        starts = {"kpat": ((kpat, "--gametype", "klondike"), screen.shows_a_window)}
        starts |= {name: (command, screen.shows_our_cards) for name, command in programs.items()}
        starts["hint"] = (GAME, screen.shows_our_cards, "H")
        runs = [
            {name: launch(desktop, screen, *how) for name, how in starts.items()}
            for _ in range(RUNS + 1)
        ]

    def row(what, name, index, unit):
        # The first round fills the caches of both programs.
        ours, theirs = (
            statistics.median(run[each][index] for run in runs[1:]) for each in (name, "kpat")
        )
        figure = f"{ours / theirs:.2f}× ({unit.format(ours)} against {unit.format(theirs)})"
        most, aim = ((1.1, ""), (0.6, "; aim 0.5×"))[index]
        return what, figure, f"at most {most}×{aim}", ours <= most * theirs

    rows = []
    for name in programs:
        rows.append(row(f"Start beside KPatience, {name}", name, 0, "{:.2f} s"))
        rows.append(row(f"Memory beside KPatience, {name}", name, 1, "{:.0f} MiB"))
    return [*rows, row("Memory from source, with the hint's process", "hint", 1, "{:.0f} MiB")]
