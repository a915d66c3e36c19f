"""Tries an installed game on any system, away from the checkout and the player's own files."""

import argparse
import json
import os
import pickle
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PATIENCE_SECONDS = 60


def check(what: str, holds: object) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}")


def output(*command: str | Path, given: str = "") -> str:
    return subprocess.check_output(command, input=given, text=True, timeout=PATIENCE_SECONDS)


def try_solvers(game: Path, cli: Path) -> None:
    position = output(cli, "deal", "--deal", "1")
    solved = json.loads(output(cli, "solve", "-", given=position))
    check("klondike-cli solves deal 1", solved["verdict"] == "winnable")

    # Only to word the request. These modules need nothing installed.
    sys.path.insert(0, str(ROOT))
    from klondike_qt.engine import Rules, position_from_json
    from klondike_qt.solver.messages import encode, read_body
    from klondike_qt.solver.requests import Solve

    request = {"serial": 1, "request": Solve(position_from_json(json.loads(position)), Rules())}
    pipe = subprocess.PIPE
    # The worker ends when its input does, so that stays open until the answer has come.
    with subprocess.Popen([game, "--internal-search"], stdin=pipe, stdout=pipe) as worker:
        assert worker.stdin and worker.stdout
        worker.stdin.write(encode(request))
        worker.stdin.flush()
        solution = pickle.loads(read_body(worker.stdout))["answer"]
        check("the background solver answers", solution.verdict == "winnable")


def try_window(game: Path, home: Path) -> None:
    with subprocess.Popen([game, "--deal", "1"]) as first:
        try:
            check("the game starts and saves", saves_deal(home, 1))
            # Only a running event loop takes a request, and the window is up by then.
            subprocess.run([game, "--deal", "2"], check=True, timeout=PATIENCE_SECONDS)
            check("its window takes a second start's deal", saves_deal(home, 2))
            check("no error", first.poll() is None and not any(home.rglob("errors.log")))
        finally:
            first.kill()


def saves_deal(home: Path, number: int) -> bool:
    for _ in range(PATIENCE_SECONDS):
        time.sleep(1)
        for file in home.rglob("games.json"):
            if json.loads(file.read_bytes())["game"]["number"] == number:
                return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where klondike-qt and klondike-cli are")
    folder = parser.parse_args().folder.resolve()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.chdir(Path(home).parent)
        for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"):
            os.environ[name] = home
        os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = home
        try_solvers(folder / "klondike-qt", folder / "klondike-cli")
        try_window(folder / "klondike-qt", Path(home))


if __name__ == "__main__":
    main()
