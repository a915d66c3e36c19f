"""The solver, the review, the hint and the stuck check. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from .solution import Solution, Verdict
from .stuck import is_stuck, way_forward

__all__ = [
    "Cause",
    "Fairness",
    "Outcome",
    "Reason",
    "Review",
    "Solution",
    "Verdict",
    "autoplay",
    "grade",
    "hint_plan",
    "is_stuck",
    "review",
    "solve",
    "way_forward",
]

if TYPE_CHECKING:
    from .exact import solve
    from .findings import Cause, Fairness, Outcome, Reason, Review
    from .hint import autoplay, hint_plan
    from .levels import grade
    from .reviewer import review
else:
    # The window's own process never searches, and starts sooner without these.
    _MODULES = {
        "solve": ".exact",
        "autoplay": ".hint",
        "hint_plan": ".hint",
        "grade": ".levels",
        "review": ".reviewer",
        **dict.fromkeys(("Cause", "Fairness", "Outcome", "Reason", "Review"), ".findings"),
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULES[name], __name__), name)
