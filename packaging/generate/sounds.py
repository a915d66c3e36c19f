"""Synthesise the sound cues into resources/sounds: `python packaging/generate/sounds.py`.

The cues differ in rhythm and direction as well as pitch. All are quiet, and all but the two that
end a game are over within a third of a second, so that they do not mask speech. The files are mono:
the game places each one between left and right as it plays.
"""

import math
import struct
import wave
from pathlib import Path
from random import Random

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "sounds"
RATE = 44_100
ATTACK = 0.004  # Seconds; any faster would click.

Samples = list[float]

# Overtones, as (multiple of the pitch, strength).
WOOD = ((1.0, 1.0), (2.0, 0.25), (3.9, 0.08))
BELL = ((1.0, 1.0), (2.0, 0.3), (3.0, 0.1))
REED = ((1.0, 1.0), (2.0, 0.4), (3.0, 0.45), (5.0, 0.15))
GLASS = ((1.0, 1.0), (4.0, 0.12))
HOLLOW = ((1.0, 1.0), (3.0, 0.2), (5.0, 0.05))

# Semitones below the king's note, from the ace: a major scale that comes home on the king.
SCALE = (20, 19, 17, 15, 13, 12, 10, 8, 7, 5, 3, 1, 0)
KING = 1046.5


def envelope(time: float, length: float) -> float:
    """A smooth rise, then a decay that ends at exactly zero."""
    rise = math.sin(min(time / ATTACK, 1) * math.pi / 2) ** 2
    return rise * math.exp(-3 * time / length) * (1 - (time / length) ** 2)


def note(
    pitch: float, length: float, timbre: tuple[tuple[float, float], ...], glide: float = 1
) -> Samples:
    """A struck note that ends at `glide` times its first pitch."""
    samples, phase = [], 0.0
    for index in range(round(length * RATE)):
        time = index / RATE
        phase += math.tau * pitch * glide ** (time / length) / RATE
        level = sum(strength * math.sin(multiple * phase) for multiple, strength in timbre)
        samples.append(level * envelope(time, length))
    return samples


def rustle(length: float, strength: float, seed: int = 0) -> Samples:
    """Soft noise, as of card sliding on card."""
    random = Random(seed)
    samples, bright, smooth, dull = [], 0.0, 0.0, 0.0
    for index in range(round(length * RATE)):
        bright += 0.35 * (random.uniform(-1, 1) - bright)
        smooth += 0.35 * (bright - smooth)
        dull += 0.08 * (smooth - dull)
        samples.append(strength * (smooth - dull) * envelope(index / RATE, length))
    return samples


def mix(peak_db: float, *parts: tuple[float, Samples]) -> Samples:
    """Add up parts, each with its starting time, and set the loudest sample to `peak_db`."""
    placed = [(round(start * RATE), samples) for start, samples in parts]
    total = [0.0] * max(start + len(samples) for start, samples in placed)
    for start, samples in placed:
        for index, sample in enumerate(samples, start):
            total[index] += sample
    gain = 10 ** (peak_db / 20) / max(map(abs, total))
    return [gain * sample for sample in total]


def cues() -> dict[str, Samples]:
    riffle = [(0.042 * step, rustle(0.06, 1 - 0.09 * step, seed=step)) for step in range(7)]
    chord = [(0.13 * step, note(pitch, 0.9, BELL)) for step, pitch in enumerate((523, 659, 784))]
    sigh = [(0.17 * step, note(pitch, 0.26, HOLLOW)) for step, pitch in enumerate((370, 311, 247))]
    foundations = {
        f"foundation_{rank}": mix(-15, (0, note(KING / 2 ** (below / 12), 0.24, GLASS)))
        for rank, below in enumerate(SCALE, 1)
    }
    return foundations | {
        "emptied": mix(-14, (0, note(990, 0.28, HOLLOW, glide=0.25)), (0, rustle(0.28, 1.5))),
        "fits": mix(-15, (0, note(932, 0.07, WOOD)), (0.08, note(1397, 0.1, WOOD))),
        "stuck": mix(-13, *sigh),
        "pick_up": mix(-14, (0, note(440, 0.11, WOOD, glide=1.7))),
        "put_down": mix(-12, (0, note(330, 0.11, WOOD, glide=0.6)), (0, rustle(0.04, 1.2))),
        "turn_up": mix(-15, (0, rustle(0.06, 2.2)), (0.045, note(1175, 0.16, BELL))),
        "refusal": mix(-13, (0, note(233, 0.12, REED)), (0.13, note(185, 0.17, REED))),
        "edge": mix(-15, (0, note(620, 0.04, WOOD))),
        "recycle": mix(-14, *riffle),
        "win": mix(-12, *chord, (0.42, note(1047, 1.1, BELL)), (0.42, note(262, 1.1, BELL))),
    }


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, samples in cues().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(b"".join(struct.pack("<h", round(32767 * s)) for s in samples))


if __name__ == "__main__":
    main()
