"""What a player who sees no card must not be misled about, and lines for 40 cells."""

import pytest

from klondike_qt.engine import DRAW, HouseRules, deal
from klondike_qt.engine.events import replay
from klondike_qt.engine.stock import waste_moves
from klondike_qt.model.hand import Hand
from klondike_qt.model.questions import Questions
from klondike_qt.model.status import GameStatus
from klondike_qt.narration import braille, hints
from klondike_qt.narration.typed_cards import cards_called
from klondike_qt.solver import hint_plan
from tests.narration.models import model_of, said

pytestmark = pytest.mark.usefixtures("english")


def hinted_game(model, plans=25):
    """Each hint, while the model stands where it is given."""
    for _ in range(plans):
        plan = hint_plan(model.position, model.rules, model.game.seen)
        events = replay(model.position, plan, model.rules)
        for index, event in enumerate(events):
            if model.status is not GameStatus.PLAYING:
                return
            yield event, hints.hint(events[index:], model.game.seen, model.speech, False)
            model.play(event.move)


@pytest.mark.parametrize("naming", [["7"], ["C"], ["G"], ["Shift+7"]])
def test_whatever_names_the_focused_card_takes_enter_from_the_hint(play, naming):
    player = play(deal(54290, 1))
    player.keys("7")
    assert "Ace" in player.ask("H")
    assert "8 of spades" in player.keys(*naming)
    player.keys("Return")
    assert not any(player.position.foundations)


def test_in_vegas_a_card_that_fits_is_drawn_past_only_at_the_second_press():
    model = model_of(deal(408236, 1), "d d d d", HouseRules.VEGAS)
    hand = Hand(model)
    hand.draw_until()
    assert said(model).startswith("Nothing drawn: 4 of diamonds is on the waste. It fits")
    assert len(model.position.waste) == 4
    hand.draw_until()
    assert len(model.position.waste) > 4


def test_in_vegas_that_no_card_fits_is_told_only_of_seen_cards():
    model = model_of(deal(51, 3), rules=HouseRules.VEGAS)
    Hand(model).draw_until()
    assert not model.position.stock
    model.undo()
    Hand(model).draw_until()
    assert (said(model), model.history.index) == ("No card that is left on this pass fits.", 0)


@pytest.mark.parametrize("number", [115, 880_001, 880_002])
def test_a_hint_that_draws_past_a_card_that_fits_says_why(number):
    model, passed = model_of(deal(number, 3)), 0
    for event, hint in hinted_game(model, plans=8):
        if event.move == DRAW and waste_moves(event.before, event.rules):
            passed += 1
            assert str(model.speech.card(event.before.waste[-1])) in hint.text.lower()
    assert passed


def test_a_card_that_the_hint_leaves_for_the_next_pass_is_said_to_come_again():
    told = [hint.text for _, hint in hinted_game(model_of(deal(115, 3)), plans=3)]
    assert any(text.endswith("Ace of diamonds can wait: it comes round again.") for text in told)


@pytest.mark.parametrize("rules", [HouseRules.STANDARD, HouseRules.VEGAS])
@pytest.mark.parametrize("turn", [1, 3])
def test_every_line_of_a_game_fits_the_display(turn, rules):
    model = model_of(deal(880_003, turn), rules=rules, braille_style=True)
    ask, hand, too_long = Questions(model), Hand(model), set()
    questions = (ask.tops, ask.deepest, ask.pile, ask.board, ask.foundations, ask.moves)
    for _event, hint in hinted_game(model, plans=12):
        for question in (*questions, ask.destinations, ask.stock, ask.status):
            question()
        ask.find(cards_called("9"))
        index = model.history.index
        for act in (hand.finish, hand.enter, hand.draw_until):
            act()
            while model.history.index > index:
                model.undo()
        lines = (line for each in (hint, *model.messages) for line in braille.lines(each))
        too_long |= {line for line in lines if len(line) > braille.CELLS}
        model.messages.clear()
    assert not too_long
