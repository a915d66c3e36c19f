"""What the exact solver answers."""

from enum import StrEnum
from typing import NamedTuple

from ...engine import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    """The moves run to the win if the verdict is `WINNABLE`, and are empty otherwise."""

    verdict: Verdict
    moves: tuple[Move, ...]
