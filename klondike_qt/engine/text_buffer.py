"""The unread text of a stream, taken in as it is needed and never much past a limit."""

import codecs
import io
import json

from .problems import FORMATS, PositionError, Problem

MAX_CHARACTERS = 100_000
_BLOCK = 2**14

# Bad bytes are marked rather than raised, so that the text before them is still read.
_BAD_BYTES = "\udc80"
codecs.register_error(__name__, lambda error: (_BAD_BYTES, getattr(error, "end", 0)))


class TextBuffer:
    """`text` is what has come in and not been dropped; it begins on line number `line`."""

    def __init__(self, stream: io.BufferedReader) -> None:
        self.text = ""
        self.line = 1
        self._stream = stream
        decoder = codecs.getincrementaldecoder(json.detect_encoding(stream.peek(4)))(__name__)
        self._decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
        self._ended = self._at_bad_bytes = False

    @property
    def is_full(self) -> bool:
        return len(self.text) > MAX_CHARACTERS

    def read_more(self) -> bool:
        """Take in what has arrived; False if no more fits or comes. Every line gets its end."""
        if self.is_full:
            return False
        if self._at_bad_bytes:
            if self.line == 1 and not self.text.lstrip().startswith("{"):
                raise PositionError(Problem.BINARY, formats=FORMATS)
            raise PositionError(Problem.NOT_TEXT, self.line + self.text.count("\n"))
        if self._ended:
            return False
        block = self._stream.read1(_BLOCK)
        self._ended = not block
        text, bad_bytes, _ = self._decoder.decode(block, self._ended).partition(_BAD_BYTES)
        self._at_bad_bytes = bool(bad_bytes)
        self.text += text
        if self._ended and not bad_bytes and self.text and not self.text.endswith("\n"):
            self.text += "\n"
        return True

    def line_from(self, start: int = 0) -> str:
        """The text from here to the end of its line, or as much as fits. Empty at the end."""
        while (end := self.text.find("\n", start)) < 0 and self.read_more():
            pass
        return self.text[start : end + 1 or None]

    def drop(self, length: int) -> None:
        """Be done with one position, or with a line between two."""
        if length > MAX_CHARACTERS:
            raise PositionError(Problem.TOO_LONG, self.line, limit=MAX_CHARACTERS)
        self.line += self.text.count("\n", 0, length)
        self.text = self.text[length:]
