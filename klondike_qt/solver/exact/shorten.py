"""Winning plays made fewer, and put in an order that needs fewer draws."""

from ..core.puzzle import ANCHORED, TALON, UP, Play, Puzzle, State


def without_detours(puzzle: Puzzle, plays: list[Play]) -> list[Play]:
    """Plays that reach the same state. No card goes home only to come back, or the reverse."""
    while len(fewer := _with_fewer_detours(puzzle, plays)) < len(plays):
        plays = fewer
    return plays


def _result(puzzle: Puzzle, state: State, plays: list[Play]) -> State | None:
    """None if a play is illegal. Talon cards are taken to be in reach."""
    for play in plays:
        if not puzzle.allows(state, state[TALON], play):
            return None
        state = puzzle.after(state, play)
    return state


def _with_fewer_detours(puzzle: Puzzle, plays: list[Play]) -> list[Play]:
    """Where a card is played twice, try to get it to the same place with one play or none."""
    state = puzzle.start
    done: list[Play] = []
    rest = list(plays)
    while rest:
        card, _ = rest[0]
        if end := next((index for index in range(1, len(rest)) if rest[index][0] == card), 0):
            between, second = rest[1:end], rest[end]
            if card & state[TALON]:
                # A talon card cannot be played later: that would regroup the talon.
                shorter = [[second, *between]]
            elif card & state[ANCHORED]:
                shorter = [[second, *between], [*between, second]]
            else:
                shorter = [between]
            same = (
                way
                for way in shorter
                if (result := _result(puzzle, state, way))
                and result == _result(puzzle, state, rest[: end + 1])
            )
            if (way := next(same, None)) is not None:
                rest[: end + 1] = way
                continue
        done.append(rest.pop(0))
        state = puzzle.after(state, done[-1])
    return done


def in_draw_order(puzzle: Puzzle, plays: list[Play]) -> list[Play]:
    """With a free talon: before drawing past a card that is played later, try to play it now."""
    state, talon, waste_size = puzzle.start, list(puzzle.talon_order), puzzle.waste_size
    done: list[Play] = []
    rest = list(plays)
    while rest:
        chosen = 0
        if rest[0][0] & state[TALON]:
            first_plays = {card: index for index, (card, _) in reversed(list(enumerate(rest)))}
            top = max(waste_size - 1, 0)
            at_once = [card for card, _ in rest if card & state[UP]]
            chosen = next(
                index
                for card in (*at_once, *talon[top:], *talon[:top])
                if (index := first_plays.get(card)) is not None
                and _result(puzzle, state, [rest[index], *rest[:index]])
            )
        done.append(rest.pop(chosen))
        if (card := done[-1][0]) & state[TALON]:
            waste_size = talon.index(card)
            talon.remove(card)
        state = puzzle.after(state, done[-1])
    return done
