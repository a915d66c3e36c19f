"""Winning plays made fewer, and put in an order that needs fewer draws."""

from .puzzle import ANCHORED, TALON, UP, Play, Puzzle, State, open_plays


def shortened(puzzle: Puzzle, plays: list[Play]) -> list[Play]:
    """Plays that reach the same state. No card goes home only to come back, or the reverse."""
    if puzzle.turn == 1:
        plays = _in_draw_order(puzzle, plays)
    while len(fewer := _without_detours(puzzle, plays)) < len(plays):
        plays = fewer
    return plays


def _is_legal(puzzle: Puzzle, state: State, reach: int, plays: list[Play]) -> bool:
    for play in plays:
        card, goes_home = play
        if not card & open_plays(state, reach)[not goes_home]:
            return False
        state, reach = _advance(puzzle, state, reach, play)
    return True


def _advance(puzzle: Puzzle, state: State, reach: int, play: Play) -> tuple[State, int]:
    after = puzzle.after(state, play)
    if puzzle.turn == 1 or after[TALON] == state[TALON]:
        return after, reach
    return after, puzzle.reach_after(after[TALON], play[0])


def _without_detours(puzzle: Puzzle, plays: list[Play]) -> list[Play]:
    """Where a card is played twice, try to get it to the same place with one play or none."""
    state, reach = puzzle.start, puzzle.start_reach
    done: list[Play] = []
    rest = list(plays)
    while rest:
        card, goes_home = rest[0]
        if (second := (card, not goes_home)) in rest:
            end = rest.index(second)
            between = rest[1:end]
            if not card & (state[ANCHORED] | state[TALON]):
                shorter = [between]
            elif goes_home:
                shorter = []
            else:
                # A talon card must keep its turn: playing it later would regroup the talon.
                shorter = [[second, *between]] + (
                    [[*between, second]] if card & state[ANCHORED] else []
                )
            legal = [way for way in shorter if _is_legal(puzzle, state, reach, way)]
            if legal:
                rest[: end + 1] = legal[0]
                continue
        done.append(rest.pop(0))
        state, reach = _advance(puzzle, state, reach, done[-1])
    return done


def _in_draw_order(puzzle: Puzzle, plays: list[Play]) -> list[Play]:
    """Before drawing past a card that is played later anyway, see if it can be played now."""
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
                and _is_legal(puzzle, state, state[TALON], [rest[index], *rest[:index]])
            )
        done.append(rest.pop(chosen))
        if (card := done[-1][0]) & state[TALON]:
            waste_size = talon.index(card)
            talon.remove(card)
        state = puzzle.after(state, done[-1])
    return done
