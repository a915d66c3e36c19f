"""Internal: the messages between the game and its searching process, each a size and a pickle."""

import pickle
import struct
from typing import IO

_SIZE = struct.Struct("!I")


def encode(value: object) -> bytes:
    body = pickle.dumps(value)
    return _SIZE.pack(len(body)) + body


def read_body(pipe: IO[bytes]) -> bytes:
    """Wait for the next message's pickle. Empty once the pipe has closed."""
    size = pipe.read(_SIZE.size)
    return size and pipe.read(*_SIZE.unpack(size))


def take_body(received: bytearray) -> bytes:
    """Take the first message's pickle out of the buffer. Empty until all of it has come."""
    if len(received) < _SIZE.size:
        return b""
    end = _SIZE.size + _SIZE.unpack_from(received)[0]
    if len(received) < end:
        return b""
    body = bytes(received[_SIZE.size : end])
    del received[:end]
    return body
