"""The exact solver, the fair hint and the stuck check. Only the names in `__all__` are public."""

from .exact import Solution, Verdict, solve
from .hint import autoplay, hint_plan
from .stuck import is_stuck, way_forward

__all__ = ["Solution", "Verdict", "autoplay", "hint_plan", "is_stuck", "solve", "way_forward"]
