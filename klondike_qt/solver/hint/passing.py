"""Turn 1: what to play while drawing towards a card, so that later passes are short and few."""

from ..core.bits import safe_cards
from ..core.puzzle import HOME, TALON, TO_HOME, Play, Puzzle, State


def with_plays_in_passing(puzzle: Puzzle, plays: list[Play]) -> list[Play]:
    """Where the draws pass a card that is needed later, or that does no harm, it is played then."""
    state, talon, waste_size = puzzle.start, list(puzzle.talon_order), puzzle.waste_size
    done: list[Play] = []
    while plays:
        play = plays[0]
        if play[0] & state[TALON]:
            top = max(waste_size - 1, 0)
            in_draw_order = (*talon[top:], *talon[:top])
            play = next(filter(None, (_now(puzzle, state, card, plays) for card in in_draw_order)))
            waste_size = talon.index(play[0])
            talon.remove(play[0])
        plays = _without(plays, play)
        done.append(play)
        state = puzzle.after(state, play)
    return done


def _now(puzzle: Puzzle, state: State, card: int, plays: list[Play]) -> Play | None:
    """The play to make with this talon card ahead of the others, if any."""
    play = next((play for play in plays if play[0] == card), None) or _harmless(state, card)
    if play is None:
        return None
    for each_play in (play, *_without(plays, play)):
        if not puzzle.allows(state, state[TALON], each_play):
            return None
        state = puzzle.after(state, each_play)
    return play


def _without(plays: list[Play], play: Play) -> list[Play]:
    rest = list(plays)
    if play in rest:
        rest.remove(play)
    return rest


def _harmless(state: State, card: int) -> Play | None:
    return (card, TO_HOME) if card & safe_cards(state[HOME]) else None
