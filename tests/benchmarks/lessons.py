"""What each lesson and each of the help's tips wins, as a rule added to a casual player."""

from functools import cache
from math import sqrt

from tqdm import tqdm

from klondike_qt.engine import HouseRules, Rules, deal
from klondike_qt.engine.position import TURNS
from klondike_qt.solver.reviewing.lessons import Lesson
from tests.benchmarks import pupil

# No rule was shaped on these shuffles.
FRESH = range(920_000_001, 920_006_001)
STANDARD = HouseRules.STANDARD
# The help's other tips are lessons too.
TIPS = (
    ("Turn up a card first, in the deepest column", pupil.turns_up_first, STANDARD),
    ("Empty a column only for a king", pupil.empties_only_for_a_king, STANDARD),
    ("Relaxed: an empty column for a turn-up", pupil.keeps_room_for_a_turn_up, HouseRules.RELAXED),
)


@cache
def wins(turn, house, habits=()):
    rules, numbers = Rules.at_deal(house, turn), tqdm(FRESH, leave=False, disable=None)
    return [pupil.Pupil(deal(number, turn), number, habits, rules).wins() for number in numbers]


def gain(turns, house, habits):
    """In games per hundred, with its standard error. Both players get the same shuffles."""
    pairs = (zip(wins(turn, house, habits), wins(turn, house), strict=True) for turn in turns)
    leads = [taught - untaught for each in pairs for taught, untaught in each]
    return 100 * sum(leads) / len(leads), 100 * sqrt(sum(map(abs, leads))) / len(leads)


def row(what, habits, house=STANDARD, turns=TURNS):
    gains = ((turn, *gain([turn], house, habits)) for turn in turns)
    figure = "; ".join(f"Turn {turn}: {lead:+.1f} ± {error:.1f}" for turn, lead, error in gains)
    lead, error = gain(turns, house, habits)
    return what, figure, "a gain of two standard errors", lead > 2 * error


def measure():
    for house in STANDARD, HouseRules.RELAXED:
        shares = (f"Turn {turn}: {sum(wins(turn, house)) / len(FRESH):.1%}" for turn in TURNS)
        yield f"Won by the casual player, {house.title()}", "; ".join(shares), "", True
    for lesson, habit in pupil.HABITS.items():
        yield row(lesson, (habit,), turns=[3] if lesson is Lesson.STOCK_ORDER else TURNS)
    for what, habit, house in TIPS:
        yield row(what, (habit,), house)
    yield row("All the lessons", tuple(pupil.HABITS.values()))
