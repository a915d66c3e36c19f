"""Finds commands by their names, by plain words or by their keys."""

import re
from collections.abc import Iterable

from ...narration.command_words import plain_words
from ...narration.text import folded
from .keymap import Keymap, native

# In a sentence, shorter words are taken for filling: "how do I undo".
_SHORTEST_TELLING_WORD = 4


def _words(text: str) -> list[str]:
    # Scripts that put no spaces between words are searched sign by sign.
    return re.findall(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+", folded(text))


def _begun(typed: Iterable[str], words: list[str]) -> list[bool]:
    return [any(word.startswith(part) for word in words) for part in typed]


def matching(keymap: Keymap, names: Iterable[str], text: str) -> list[str]:
    """The best match first, and equal ones in the order given."""
    if not text.strip():
        return list(names)
    # A sign alone has no words, but may be a key.
    typed, plain = _words(text) or [text], plain_words()
    telling = [part for part in typed if len(part) >= _SHORTEST_TELLING_WORD]
    ranks: dict[str, int] = {}
    shared: dict[str, int] = {}
    for name in names:
        label = _words(keymap.commands[name].label)
        phrases = list(map(_words, re.split("[,\u3001\uff0c\u060c]", plain.get(name, ""))))
        every_word = [*label, *(word for phrase in phrases for word in phrase)]
        ways = [
            typed == label,
            typed in phrases,
            folded(text.strip()) in (folded(native(key)) for key in keymap.keys(name)),
            " ".join(label).startswith(" ".join(typed)),
            all(_begun(typed, label)),
            all(_begun(typed, every_word)),
        ]
        if any(ways):
            ranks[name] = ways.index(True)
        shared[name] = sum(_begun(telling, every_word))
    most = max([1, *shared.values()])
    return sorted(ranks, key=ranks.__getitem__) or [n for n in shared if shared[n] == most]
