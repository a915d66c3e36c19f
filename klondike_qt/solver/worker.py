"""Internal: the child process that searches for the window, a JSON line in and one out."""

import json
import os
import queue
import sys
import threading
from typing import Any, NoReturn

from ..engine import Position, position_from_json
from . import Verdict, hint_plan, solve

SOLVE_SECONDS = 15
SECONDS_PER_EARLIER_POSITION = 4


def _latest_winnable(positions: list[Position]) -> dict[str, Any]:
    """Positions come latest first. Before a winnable one all are, so halving finds the latest."""
    answer: dict[str, Any] = {"verdict": Verdict.UNKNOWN, "moves": []}
    low, high, index = 0, len(positions), 0
    while low < high:
        seconds = SECONDS_PER_EARLIER_POSITION if index else SOLVE_SECONDS
        verdict, moves = solve(positions[index], seconds)
        if verdict is Verdict.WINNABLE:
            answer, high = {"verdict": verdict, "moves": moves, "index": index}, index
        else:
            low = index + 1
            if "index" not in answer:
                answer["verdict"] = verdict
        index = (low + high) // 2
    return answer


def answer(request: dict[str, Any]) -> dict[str, Any]:
    positions = [position_from_json(data) for data in request["positions"]]
    if request["job"] == "hint":
        found: dict[str, Any] = {"moves": hint_plan(positions[0])}
    else:
        found = _latest_winnable(positions)
    return found | {"serial": request["serial"], "moves": [str(move) for move in found["moves"]]}


def main() -> NoReturn:
    requests: queue.SimpleQueue[str] = queue.SimpleQueue()

    def listen() -> None:
        for line in sys.stdin:
            requests.put(line)
        # The pipe closes when the game ends, even by a kill, and mid-search too.
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        print(json.dumps(answer(json.loads(requests.get()))), flush=True)
