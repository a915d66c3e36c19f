"""Turns a message's cues into stereo samples."""

import math
import wave
from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache

from ..engine import Pile
from ..narration.message import Cue, Sound
from ..paths import RESOURCES

RATE = 44_100
# Short of the sides, so that either ear alone still hears every cue.
_WIDTH = 0.8
# More would still be playing when the next move is made.
_MOST_CUES = 4


def render(sounds: Sequence[Sound], side_of: Callable[[Pile], float]) -> bytes:
    """One cue after another, as 16-bit pairs. A pile's side runs from −1, the left, to 1."""
    if len(sounds) > _MOST_CUES:
        sounds = [*sounds[: _MOST_CUES - 1], sounds[-1]]
    return b"".join(
        _placed(_file_name(sound), 0 if sound.pile is None else round(side_of(sound.pile), 2))
        for sound in sounds
    )


def _file_name(sound: Sound) -> str:
    return f"{sound.cue}_{sound.rank or 1}" if sound.cue is Cue.FOUNDATION else sound.cue


@lru_cache(maxsize=32)
def _placed(name: str, side: float) -> bytes:
    with wave.open(str(RESOURCES / f"sounds/{name}.wav")) as file:
        samples = array("h", file.readframes(file.getnframes()))
    # The two gains keep the power, and so the loudness, the same at every place.
    angle = (1 + _WIDTH * side) * math.pi / 4
    pairs = samples * 2
    for channel, share in enumerate((math.cos(angle), math.sin(angle))):
        gain = math.sqrt(2) * share
        pairs[channel::2] = array("h", map(round, map(gain.__mul__, samples)))
    return pairs.tobytes()
