"""The drawings of the jack, queen and king, as layers from back to front.

A figure is 100 units square, with x = 0 down its middle and y = 0 at the top.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from PySide6.QtGui import QPainterPath

from klondike_qt.board.art.shapes import paired, shape, symmetric
from klondike_qt.engine.cards import JACK, KING, QUEEN

Material = Literal[
    "gold", "skin", "linen", "hair", "robe", "lining", "line", "dot", "blush", "lips"
]
UNLINED: tuple[Material, ...] = ("dot", "blush", "lips")


class Layer(NamedTuple):
    material: Material
    build: Callable[[str], QPainterPath]
    notation: str


Layers = tuple[Layer, ...]

_KINGS_CROWN = (
    Layer("robe", symmetric, "M0 11 C7 6 19 7 19 15 C19 19 16 22 15 25 L0 25"),
    Layer(
        "gold",
        paired,
        "M1 10 C8 4 21 6 21 15 Q21 19 16 25 L12.5 25 Q17.5 19 17.5 15 C17.5 9.5 8 8 1 13.5 Z",
    ),
    Layer(
        "gold",
        symmetric,
        "M0 0.5 L1.7 0.5 1.3 3.2 4.2 2.8 4.2 6.2 1.3 5.8 2.4 10 2.4 18 Q5 23 9.5 17.5 "
        "Q12 22.5 17 20 L15.5 25 0 25",
    ),
    Layer("gold", symmetric, "M0 24 L15.5 24 Q17.5 26.5 15.5 29 L0 29"),
    Layer("dot", paired, "O6 26.5 1 1 O12 26.5 1 1"),
    Layer("dot", shape, "O0 26.5 1 1"),
)
_QUEENS_CROWN = (
    Layer(
        "gold",
        symmetric,
        "M0 8 Q2 19 5.5 20 Q9 19 10.5 11 Q11 20 13.5 21 Q16.5 20.5 20 15 L14 28 Q7 26 0 26",
    ),
    Layer("linen", paired, "O10.7 10 2.2 2.2 O20.5 14 2.2 2.2"),
    Layer("linen", shape, "O0 6.5 2.6 2.6"),
    Layer("robe", symmetric, "M0 24 Q7.5 24 15 26 L13.5 29.5 Q7 27.7 0 27.7"),
    Layer("robe", shape, "O0 19.6 1.9 2.4"),
)
_JACKS_CAP = (
    Layer("robe", shape, "M-14 26 C-25 24 -24 15 -12 12.5 C-3 10.5 8 12 12 17 Q16 21 14.5 26 Z"),
    Layer(
        "gold",
        shape,
        "M9 24 C8 14 15 6 29 5 Q28 9 24.5 10.5 L27 11 Q25 15 20.5 16 L22.5 17 Q18 22 9 24 Z",
    ),
    Layer("line", shape, "M10 23 Q14 13 23 8.5"),
    Layer("lining", symmetric, "M0 23 Q8 23 15 24.5 Q16.5 27 15 29.5 Q8 28 0 28"),
    Layer("gold", shape, "O9 25.5 3 3"),
)
HEADWEAR: dict[int, Layers] = {JACK: _JACKS_CAP, QUEEN: _QUEENS_CROWN, KING: _KINGS_CROWN}

_NECK = Layer("skin", symmetric, "M0 50 L5 50 Q4.5 60 9 62 L17 65 Q12 77 0 77")
_FACE = (
    Layer("skin", symmetric, "M0 26 L12 26 C13.5 36 13 44 10 49.5 Q6 56 0 56"),
    Layer("blush", paired, "O7.8 44.5 2.6 2"),
    Layer("line", shape, "M0.6 39 L1.8 44.4 Q0.4 45.6 -1.2 44.8"),
)
_OPEN_EYES = (
    Layer("line", paired, "M3 35 Q6 33.2 9 35"),
    Layer("dot", paired, "O5.8 38.6 1.25 1.55"),
)

_KING = (
    Layer("robe", symmetric, "M0 58 L14 58 C32 61 43 72 44 100 L0 100"),
    Layer("lining", symmetric, "M0 60 L12 60 12 100 0 100"),
    Layer("gold", paired, "M10 70 L16 70 16 100 10 100 Z"),
    Layer("dot", paired, "O13 88 1 1 O13 95 1 1"),
    Layer("linen", paired, "M0 60 L13 56 C25 57 35 62 39 73 C31 83 12 86 0 74 Z"),
    Layer(
        "dot",
        paired,
        "M21 63 L22.5 68 19.5 68 Z M30 67 L31.5 72 28.5 72 Z M23 73 L24.5 78 21.5 78 Z M13 71 "
        "L14.5 76 11.5 76 Z",
    ),
    Layer("gold", shape, "O0 90 5 5"),
    Layer("robe", shape, "O0 90 2.4 2.4"),
    Layer("hair", symmetric, "M0 27 L15 27 C19 35 16.5 43 20.5 49 C23 56 15 60 11 55 L0 55"),
    *_FACE,
    *_OPEN_EYES,
    Layer("hair", symmetric, "M0 48 C6 48 11 48 12.6 41 C16 52 13 59 9 63 Q7 70 0 74"),
    Layer("skin", symmetric, "M0 49 L4 50 Q3 54 0 54"),
    Layer("hair", paired, "M0 46.8 C4 44.5 6.5 48.5 11.5 47.5 C9.5 52.5 3 52.5 0 49.5 Z"),
    Layer("line", paired, "M7.5 55.5 Q7.5 59 5 62.5"),
    Layer("line", shape, "M0 58 L0 68"),
    *_KINGS_CROWN,
    Layer("linen", shape, "M-36 12 L-32.5 19 -32.5 76 -39.5 76 -39.5 19 Z"),
    Layer("line", shape, "M-36 23 L-36 72"),
    Layer("gold", shape, "M-38 79 L-34 79 -34 92 -38 92 Z O-36 94.5 3 3"),
    Layer("gold", shape, "M-45 75 Q-36 77.5 -27 75 L-27 79.5 Q-36 81.5 -45 79.5 Z"),
    Layer(
        "skin", shape, "M-39 82 L-33 82 C-29 82 -29 91 -33 91 L-39 91 C-42.5 91 -42.5 82 -39 82 Z"
    ),
    Layer("line", shape, "M-41 85 L-36 85 M-41 88 L-36 88"),
)
_QUEEN = (
    Layer("linen", paired, "M8 66 L14 44 Q21 39 25 45 Q32 45 31 52 Q37 56 32 61 Q34 67 27 69 Z"),
    Layer("line", paired, "M14 63 L25 45 M14 64 L31 52 M14 66 L32 61"),
    Layer("hair", symmetric, "M0 25 L13 26 C21 33 16 42 19 50 C22 58 19 64 14 66 L0 66"),
    Layer("robe", symmetric, "M0 64 L16 64 C30 65 38 72 37 82 Q41 90 40 100 L0 100"),
    Layer("lining", symmetric, "M0 74 L15 74 Q13 90 7 100 L0 100"),
    Layer(
        "gold",
        paired,
        "M14 72 L19 71 Q17 90 11.5 100 L7 100 Q13 88 14 72 Z M25 84 Q31 85 37 80.5 L38.5 85 "
        "Q32 89.5 24.5 88.5 Z",
    ),
    Layer("gold", symmetric, "M0 63 L17 64 21.5 65 Q16 82 0 82"),
    _NECK,
    Layer("linen", paired, "O7.8 63.5 1.5 1.5 O5.9 66.3 1.5 1.5 O3.2 68.2 1.5 1.5"),
    Layer("robe", shape, "O0 71 2.1 2.7"),
    Layer("gold", shape, "O0 87 1.7 1.7 O0 94 1.7 1.7"),
    *_FACE,
    Layer("line", paired, "M3.2 35 Q6 33.4 8.8 35.2 M3.4 38.6 Q6 36.6 9.2 38.4"),
    Layer("dot", paired, "O5.9 39 1.25 1.4"),
    Layer("lips", symmetric, "M0 48.9 Q1.5 47.8 3.8 48.9 Q2.2 51.8 0 51.8"),
    Layer("hair", paired, "M0 26 L13.5 27 Q16 35 13 42 Q11.5 32 0 29.5 Z"),
    Layer("gold", paired, "O13 46.5 1.5 2.2"),
    *_QUEENS_CROWN,
    Layer("gold", shape, "M-38 38 Q-39 62 -32 96 L-30 96 Q-37 62 -36 38 Z"),
    Layer("gold", shape, "M-36.6 58 Q-45 55 -44.5 46 Q-37 49 -36.6 58 Z"),
    Layer("robe", shape, "M-37 20 Q-32 24 -32 30 L-42 30 Q-42 24 -37 20 Z"),
    Layer(
        "robe",
        shape,
        "M-44.5 23 Q-37 26 -37 34 Q-37 26 -29.5 23 C-28 33 -31 39 -37 39 C-43 39 -46 33 -44.5 23 Z",
    ),
    Layer("skin", shape, "M-36 83 L-31 82 C-26 82 -25 90 -29 91 L-34 92 C-38 92 -39.5 84 -36 83 Z"),
    Layer("line", shape, "M-37.5 86.2 L-33 85.4 M-37 89.2 L-32.5 88.4"),
)
_JACK = (
    Layer("hair", symmetric, "M0 26 L14 27 C18 34 17 42 19 47 C20 54 13 55 9 52 L0 52"),
    Layer("lining", symmetric, "M0 62 L14 62 C30 63 40 69 40 82 L41 100 0 100"),
    Layer("gold", paired, "M26 65 Q32 74 30.5 86 L35 85 Q37 74 32 67.5 Z"),
    Layer("gold", paired, "M22 85 L40 82 40.3 87 22 90 Z"),
    Layer("robe", symmetric, "M0 62 L14 62 25 64.5 Q20 82 24 100 L0 100"),
    Layer("gold", symmetric, "M0 66 L3.5 66 3.5 100 0 100"),
    Layer("dot", shape, "O0 76 1.1 1.1 O0 82 1.1 1.1 O0 88 1.1 1.1"),
    Layer("gold", symmetric, "M0 93 L22.7 93 24 100 0 100"),
    Layer("lining", shape, "O0 96.3 2 2"),
    Layer("skin", symmetric, "M0 50 L5.5 50 6 61 0 67"),
    Layer("linen", paired, "M0 66 L6.5 57.5 17 62.5 10 73 Z"),
    *_FACE,
    *_OPEN_EYES,
    Layer("line", shape, "M-3.4 49 Q0 51.5 3.4 49"),
    Layer("hair", shape, "M-14 27 L14 27 13 38 Q10.5 34 9.5 30.5 Q0 34 -9.5 31 Q-11 35 -13 38 Z"),
    *_JACKS_CAP,
    Layer("hair", shape, "M-37.4 24 L-34.6 24 -34.6 100 -37.4 100 Z"),
    Layer("linen", shape, "M-36 6 Q-30.5 16 -34.6 25 L-37.4 25 Q-41.5 16 -36 6 Z"),
    Layer("linen", shape, "M-36 30 Q-41 31 -44 26 Q-48 35 -44 44 Q-41 38 -36 39 L-27 34.5 Z"),
    Layer("gold", shape, "M-38.3 28 L-33.7 28 -33.7 41 -38.3 41 Z"),
    Layer(
        "skin", shape, "M-39 76 L-33 76 C-29 76 -29 85 -33 85 L-39 85 C-42.5 85 -42.5 76 -39 76 Z"
    ),
    Layer("line", shape, "M-41 79 L-36 79 M-41 82 L-36 82"),
)
FIGURES: dict[int, Layers] = {JACK: _JACK, QUEEN: _QUEEN, KING: _KING}
