"""Games of a casual player, for the review to judge."""

from itertools import count
from random import Random

from klondike_qt.engine import DRAW, deal, legal_moves, play
from klondike_qt.engine.events import Played
from klondike_qt.solver.reviewing.rivals import makes_progress


def casual_game(start, chance):
    """It makes any turn-up, play from the waste or play to a foundation, and otherwise draws."""
    position, events, idle = start, [], 0
    while idle <= 2 * len(position.stock + position.waste) and (legal := legal_moves(position)):
        options = [Played(position, move, play(position, move)) for move in legal]
        forward = list(filter(makes_progress, options))
        if not (choices := forward or [each for each in options if each.move == DRAW]):
            break
        events.append(choices[int(chance.random() * len(choices))])
        position, idle = events[-1].after, 0 if forward else idle + 1
    return events


def casual_games(first_number, turn):
    for number in count(first_number):
        yield casual_game(deal(number, turn), Random(number))
