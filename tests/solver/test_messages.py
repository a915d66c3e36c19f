import io
import pickle

from klondike_qt.engine import deal
from klondike_qt.solver.messages import encode, read_body, take_body

VALUES = [deal(1, 3), "a\nline", 0.5]
SENT = b"".join(map(encode, VALUES))


def test_messages_that_arrive_byte_by_byte_are_taken_whole():
    received, taken = bytearray(), []
    for byte in SENT:
        received.append(byte)
        if body := take_body(received):
            taken.append(pickle.loads(body))
    assert (taken, received) == (VALUES, b"")


def test_a_pipe_is_read_until_it_closes():
    pipe = io.BytesIO(SENT)
    assert [pickle.loads(body) for body in iter(lambda: read_body(pipe), b"")] == VALUES
