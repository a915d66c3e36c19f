"""What the player is pointing at, holding and being shown. One value, so no part can lag."""

from dataclasses import dataclass, replace

from ..engine import Card, Move
from ..engine.position import Place


@dataclass(frozen=True)
class Hint:
    move: Move
    # Enter plays a hint only until the player turns to something else.
    is_armed: bool = True


@dataclass(frozen=True)
class Selection:
    focus: Place
    held: Place | None = None
    hint: Hint | None = None
    # The stock card that a hint or Find last pointed to.
    sought: Card | None = None

    @property
    def armed_move(self) -> Move | None:
        return self.hint.move if self.hint and self.hint.is_armed else None

    def focused_on(self, place: Place) -> "Selection":
        return self if place == self.focus else replace(self._disarmed(), focus=place)

    def holding(self, place: Place) -> "Selection":
        return replace(self._disarmed(), focus=place, held=place)

    def empty_handed(self) -> "Selection":
        return replace(self, held=None)

    def _disarmed(self) -> "Selection":
        return replace(self, hint=self.hint and replace(self.hint, is_armed=False))
