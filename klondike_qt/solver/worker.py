"""Internal: the child process that searches for the window, one request after another."""

import os
import pickle
import queue
import sys
import threading
from functools import partial
from typing import NoReturn

from .messages import encode, read_body


def _reply(serial: int, field: str, value: object) -> None:
    sys.stdout.buffer.write(encode({"serial": serial, field: value}))
    sys.stdout.buffer.flush()


def main() -> NoReturn:
    waiting: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def listen() -> None:
        # A reader of its own: Python cannot exit while a thread holds the lock of `sys.stdin`.
        with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
            while body := read_body(pipe):
                waiting.put(body)
        # The pipe closes when the game ends, even by a kill, and mid-search too.
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        asked = pickle.loads(waiting.get())
        reply = partial(_reply, asked["serial"])
        reply("answer", asked["request"].answer(partial(reply, "progress")))
