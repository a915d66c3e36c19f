"""The solver, the review, the hint and the stuck check. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from .core.solution import Solution, Verdict
from .core.stuck import is_stuck, way_forward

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
    from .exact.solving import solve
    from .hint.levels import grade
    from .hint.plans import autoplay, hint_plan
    from .reviewing.findings import Cause, Fairness, Outcome, Reason, Review
    from .reviewing.reviewer import review
else:
    # The window's own process never searches, and starts sooner without these.
    _MODULES = {
        "solve": ".exact.solving",
        "autoplay": ".hint.plans",
        "hint_plan": ".hint.plans",
        "grade": ".hint.levels",
        "review": ".reviewing.reviewer",
        **dict.fromkeys(
            ("Cause", "Fairness", "Outcome", "Reason", "Review"), ".reviewing.findings"
        ),
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULES[name], __name__), name)
