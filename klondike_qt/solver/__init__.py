"""The exact solver, the fair hint and the stuck check. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from .solution import Solution, Verdict
from .stuck import is_stuck, way_forward

__all__ = ["Solution", "Verdict", "autoplay", "hint_plan", "is_stuck", "solve", "way_forward"]

if TYPE_CHECKING:
    from .exact import solve
    from .hint import autoplay, hint_plan
else:
    # The window's own process never searches, and starts sooner without these.
    _SEARCHES = {"solve": ".exact", "autoplay": ".hint", "hint_plan": ".hint"}

    def __getattr__(name: str) -> object:
        if name not in _SEARCHES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_SEARCHES[name], __name__), name)
