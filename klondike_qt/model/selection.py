"""What the player is pointing at, holding and being shown. One value, so no part can lag."""

from dataclasses import dataclass, replace

from ..engine import Card, Move
from ..engine.position import Place


@dataclass(frozen=True)
class Hint:
    move: Move
    # Enter plays a hint only until the focused card is named, or the focus moves.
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
        return self.disarmed() if place == self.focus else replace(self.disarmed(), focus=place)

    def holding(self, place: Place) -> "Selection":
        return replace(self.disarmed(), focus=place, held=place)

    def empty_handed(self) -> "Selection":
        return replace(self, held=None)

    def disarmed(self) -> "Selection":
        if not (self.hint and self.hint.is_armed):
            return self
        return replace(self, hint=replace(self.hint, is_armed=False))
