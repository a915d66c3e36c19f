"""Internal: the child process that searches for the window, a JSON line in and one out."""

import json
import os
import queue
import sys
import threading
from functools import partial
from typing import NoReturn

from .requests import pack, unpack


def _reply(serial: int, field: str, value: object) -> None:
    print(json.dumps({"serial": serial, field: pack(value)}), flush=True)


def main() -> NoReturn:
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()

    def listen() -> None:
        for line in sys.stdin:
            lines.put(line)
        # The pipe closes when the game ends, even by a kill, and mid-search too.
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        asked = json.loads(lines.get())
        reply = partial(_reply, asked["serial"])
        reply("answer", unpack(asked["request"]).answer(partial(reply, "progress")))
