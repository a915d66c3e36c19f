"""Winning plays made fewer, and put in an order that needs fewer draws."""

from .layout import Board, Layout, Play, open_plays


def shortened(layout: Layout, plays: list[Play]) -> list[Play]:
    """Plays that reach the same board. No card goes home only to come back, or the reverse."""
    if layout.turn == 1:
        plays = _in_draw_order(layout, plays)
    while len(fewer := _without_detours(layout, plays)) < len(plays):
        plays = fewer
    return plays


def _is_legal(layout: Layout, board: Board, reach: int, plays: list[Play]) -> bool:
    for play in plays:
        card, goes_home = play
        if not card & open_plays(board, reach)[not goes_home]:
            return False
        board, reach = _advance(layout, board, reach, play)
    return True


def _advance(layout: Layout, board: Board, reach: int, play: Play) -> tuple[Board, int]:
    after = layout.after(board, play)
    if layout.turn == 1 or after[3] == board[3]:
        return after, reach
    return after, layout.reach_after(after[3], play[0])


def _without_detours(layout: Layout, plays: list[Play]) -> list[Play]:
    """Where a card is played twice, try to get it to the same place with one play or none."""
    board, reach = layout.start, layout.start_reach
    done: list[Play] = []
    rest = list(plays)
    while rest:
        card, goes_home = rest[0]
        if (second := (card, not goes_home)) in rest:
            end = rest.index(second)
            between = rest[1:end]
            if not card & (board[1] | board[3]):
                shorter = [between]
            elif goes_home:
                shorter = []
            else:
                # A talon card must keep its turn: playing it later would regroup the talon.
                shorter = [[second, *between]] + ([[*between, second]] if card & board[1] else [])
            legal = [way for way in shorter if _is_legal(layout, board, reach, way)]
            if legal:
                rest[: end + 1] = legal[0]
                continue
        done.append(rest.pop(0))
        board, reach = _advance(layout, board, reach, done[-1])
    return done


def _in_draw_order(layout: Layout, plays: list[Play]) -> list[Play]:
    """Before drawing past a card that is played later anyway, see if it can be played now."""
    board, talon, waste_size = layout.start, list(layout.talon_order), layout.waste_size
    done: list[Play] = []
    rest = list(plays)
    while rest:
        chosen = 0
        if rest[0][0] & board[3]:
            first_plays = {card: index for index, (card, _) in reversed(list(enumerate(rest)))}
            top = max(waste_size - 1, 0)
            at_once = [card for card, _ in rest if card & board[0]]
            chosen = next(
                index
                for card in (*at_once, *talon[top:], *talon[:top])
                if (index := first_plays.get(card)) is not None
                and _is_legal(layout, board, board[3], [rest[index], *rest[:index]])
            )
        done.append(rest.pop(chosen))
        if (card := done[-1][0]) & board[3]:
            waste_size = talon.index(card)
            talon.remove(card)
        board = layout.after(board, done[-1])
    return done
