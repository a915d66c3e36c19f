"""Keys pressed and words heard per move and per answer, over whole games."""

from statistics import mean, median, quantiles

from klondike_qt.engine import DRAW, deal
from klondike_qt.engine.catalogue import winnable_numbers
from klondike_qt.model.questions import Questions
from klondike_qt.model.status import GameStatus
from klondike_qt.narration.typed_cards import cards_called
from klondike_qt.solver import autoplay, solve
from tests.benchmarks.measuring import in_a_window
from tests.narration.models import model_of, said

GAMES = 5
FRESH_DEALS = range(777_000_001, 777_000_021)


def tally(open_game):
    rows, keys = [], []
    for speech in ("brief", "full"):
        for turn in (1, 3):
            words, of_cards = [], []
            for number in winnable_numbers(turn)[:GAMES]:
                player = open_game(deal(number, turn), speech=speech)
                for move, answers in play_to_finish(player):
                    keys.append(len(answers))
                    words.append(len(" ".join(answers).replace("|", "").split()))
                    of_cards += words[-1:] * (move != DRAW)
                player.leave()
            figure = f"{mean(of_cards):.1f} ({mean(words):.1f} with the draws)"
            rows.append((f"Words per card move, {speech}, Turn {turn}", figure, "", True))
    return [
        ("Keys per move", f"{mean(keys):.1f}, at most {max(keys)}", "at most 3", max(keys) <= 3),
        *rows,
        keys_following_the_hint(open_game),
        *words_per_answer(),
    ]


def keys_following_the_hint(open_game):
    """H, then Shift+D where the hint is to draw to a card and else Enter, and A at the end."""
    won = []
    for number in FRESH_DEALS:
        player, keys = open_game(deal(number, 1)), 1
        while player.model.status is GameStatus.PLAYING:
            player.ask("H")
            player.keys("Shift+D" if player.model.selection.sought else "Return")
            keys += 2
        won += [keys] * (player.model.status is GameStatus.CAN_FINISH)
        player.leave()
    figure = f"{mean(won):.0f}, at most {max(won)}, over {len(won)} wins"
    return "Keys in a Turn 1 game won by the hint", figure, "at most 240", mean(won) <= 240


def words_per_answer():
    """Each question is asked after every move of whole games, which the hint plays."""
    red = cards_called("red")
    asked = {
        "M": Questions.moves,
        "K": Questions.stock,
        "G": Questions.destinations,
        "Find “red”": lambda questions: questions.find(red),
    }
    for turn in (1, 3):
        words = {name: [] for name in asked}
        for number in FRESH_DEALS:
            model = model_of(deal(number, turn))
            for move in autoplay(model.position):
                if model.status is not GameStatus.PLAYING:
                    break
                for name, ask in asked.items():
                    ask(Questions(model))
                    words[name].append(len(said(model).split()))
                model.play(move)
        for name, counts in words.items():
            high, has_target = quantiles(counts, n=20)[-1], name in ("M", "K")
            figure = f"{high:.0f} (median {median(counts):.0f}, at most {max(counts)})"
            what = f"Words of {name}, 95th percentile, Turn {turn}"
            yield what, figure, "at most 45" * has_target, high <= 45 or not has_target


def play_to_finish(player):
    made = []
    player.follow(
        solve(player.position).moves, lambda move: made.append((move, player.move_by_keys(move)))
    )
    return made


def measure():
    return in_a_window(tally)
