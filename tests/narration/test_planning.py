"""Drawing ahead, the planner, the moves on offer, and forgiving slips."""

import random
from dataclasses import replace

import pytest
from hypothesis import given

from klondike_qt.engine import DRAW, Pile, parse_move, play
from klondike_qt.engine.events import replay
from klondike_qt.engine.finish import finishing_moves
from klondike_qt.engine.position import Place
from klondike_qt.model.hand import Hand
from klondike_qt.model.questions import Questions
from klondike_qt.model.status import GameStatus
from klondike_qt.narration import options, planner, stock
from klondike_qt.narration.message import Cue, Message, Sound
from klondike_qt.narration.names import SpeechOptions
from klondike_qt.solver import is_stuck
from klondike_qt.solver.hint.options import table_options
from klondike_qt.storage.game import Game
from tests.narration.models import model_of, said
from tests.positions import arranged, cards, case, cases, played_positions

pytestmark = pytest.mark.usefixtures("english")


def test_drawing_until_a_card_fits_is_one_step_with_one_message():
    model = model_of(arranged("8S", "2C / 9C", stock="3C 7H 4C"))
    Hand(model).draw_until()
    assert [each.text for each in model.messages] == [
        "7 of hearts, after 2 draws. It fits on column 1."
    ]
    assert model.game.seen == set(cards("3C 7H"))
    model.undo()
    assert (said(model), model.history.index) == ("2 draws undone. Waste empty.", 0)


@pytest.mark.parametrize(
    ("waste", "stock_cards", "text"),
    [
        ("", "3C 4C", "No card that drawing can reach fits."),
        ("7H", "3C", "No card fits but 7 of hearts, which is on the waste. It fits on column 1."),
        ("", "", "Stock and waste are both empty."),
    ],
)
def test_when_no_card_fits_nothing_moves(waste, stock_cards, text):
    model = model_of(arranged("8S", waste=waste, stock=stock_cards))
    Hand(model).draw_until()
    assert (said(model), model.history.index) == (text, 0)


def test_drawing_goes_past_a_card_that_fits_to_the_one_that_find_named():
    model = model_of(arranged("8S", stock="3C 7H 4C 5C"), "d d d d d")
    Questions(model).find(list(cards("5C")))
    Hand(model).draw()
    Hand(model).draw_until()
    assert model.position.waste == cards("3C 7H 4C 5C")
    Hand(model).draw_until()
    assert model.position.waste == cards("3C 7H")


def test_the_planner_shows_the_threes_and_what_taking_a_card_brings():
    position = arranged("8S", stock="2C 3C 7H 4C 5C 6C 9C TC", turn=3)
    model = model_of(position, "d d", short_names=True)
    stops = planner.fitting_first(planner.stops(model.game))
    assert [planner.row(stop, model.speech) for stop in stops] == [
        "7H, in 3 draws. Fits column 1. Next pass.",
        "6C, on the waste now.",
        "1 draw that you have not seen yet.",
    ]
    assert planner.more(model.game, stops[0], model.speech).text == (
        "Taking it brings 3C, 4C within reach. It fits on column 1. Over 3C, 2C."
    )
    Questions(model).stock()
    assert said(model) == "Fitting now: 7H. Within reach: 6C. 2 cards not seen yet."


def planned(game, speech):
    """All that the planner shows and says."""
    stops = planner.stops(game)
    return [stop.fan for stop in stops], [
        (planner.row(stop, speech), planner.more(game, stop, speech), planner.regrouped(game, stop))
        for stop in planner.fitting_first(stops)
    ]


@given(played_positions)
def test_a_row_of_the_planner_has_at_most_12_words_and_40_cells(position):
    game = replace(Game.starting_at(position), seen=frozenset(position.stock + position.waste))
    for row, *_ in planned(game, SpeechOptions())[1]:
        assert len(row.split()) <= 12
        assert len(row.braille) <= 40


@given(played_positions)
def test_nothing_that_is_told_depends_on_an_unseen_card(position):
    game = Game.starting_at(position)
    game = replace(game, seen=game.seen.union(position.stock[::2], position.waste[::3]))
    unseen = [card for card in position.stock + position.waste if card not in game.seen]
    swap = dict(zip(unseen, random.Random(0).sample(unseen, len(unseen)), strict=True))
    piles = {
        name: tuple(swap.get(card, card) for card in getattr(position, name))
        for name in ("stock", "waste")
    }
    other = replace(Game.starting_at(position._replace(**piles)), seen=game.seen)
    for tell in (planned, stock.seen_so_far):
        assert tell(game, SpeechOptions()) == tell(other, SpeechOptions())
    found = table_options(position, game.rules, game.seen)
    told = options.on_the_table(game, found, SpeechOptions()).text.lower()
    assert not any(str(SpeechOptions().card(card)) in told for card in unseen)


def test_the_planner_names_first_the_freed_cards_that_fit():
    model = model_of(arranged("8S", stock="2C 3C 4C 7H 5C 6C", turn=3), "d d d d", short_names=True)
    more = planner.more(model.game, planner.stops(model.game)[0], model.speech).text
    assert more.startswith("Taking it brings 7H (fits), 3C within reach.")


def test_a_draw_can_say_where_the_card_fits_and_a_move_what_is_on_offer():
    position = arranged("8S", "8C", "2C / 6S", stock="7H 3C")
    assert said(model_of(position, "d", say_fits=True)).endswith("It fits on columns 1, 2.")
    assert said(model_of(position, "d w-t1", say_moves=True, short_names=True)).endswith(
        "1 useful move. 6S, 3 to 1, turns a card."
    )


def test_moves_come_in_the_boards_order_without_those_that_gain_nothing():
    columns = ("9D 8C", "9H", "5S", "2C 3C / 4D", "4H", "QD / 6D")
    model = model_of(arranged(*columns, stock="7H KC"), "d d d", short_names=True)
    Questions(model).moves()
    assert said(model) == (
        "3 useful moves. 5S, 3 to 6, empties a column. 4D, 4 to 3, turns a card. "
        "4H, 5 to 3, empties a column."
    )


def test_a_stuck_player_is_not_told_to_draw():
    model = model_of(next(p for _, p in cases("stuck") if is_stuck(p) and p.stock))
    Questions(model).moves()
    assert said(model).startswith("You are stuck")
    assert "Draw" not in said(model)


def test_enter_on_a_top_card_moves_its_run_and_the_message_names_all_of_it():
    model = model_of(arranged("TS", "2C / 9D 8C 7D"), short_names=True)
    Hand(model).play_best(Place(Pile.COLUMN_2))
    assert said(model) == "Run from 9D to 7D, onto 10S in column 1. Turned up 2C in column 2."
    assert model.messages[-1].braille == "9D-7D c2>c1 c2:2C*"
    assert model.messages[-1].sounds == (
        Sound(Cue.PUT_DOWN, Pile.COLUMN_1),
        Sound(Cue.TURN_UP, Pile.COLUMN_2),
    )


def test_a_foundation_and_an_emptied_column_and_a_fitting_card_have_their_cues():
    model = model_of(arranged("3H", "8S", stock="7H", foundations=["2H"]), "t1-f1 d")
    assert [each.sounds for each in model.messages] == [
        (Sound(Cue.FOUNDATION, Pile.FOUNDATION_1, 3), Sound(Cue.EMPTIED, Pile.COLUMN_1)),
        (Sound(Cue.FITS, Pile.WASTE),),
    ]


def test_the_braille_style_fits_40_cells():
    model = model_of(case("first-moves"))
    assert model.braille_name_of(Place(Pile.COLUMN_2)) == "7H c2 1dn"
    model = model_of(arranged("TC", "TD", "TH", "TS", "9C", "", "9D"))
    Questions(model).tops()
    assert model.messages[-1].braille == "10C 10D 10H 10S 9C -- 9D"


def ending(turn, stock_cards):
    tops = ["KD", "KH", "KS", "7C"]
    return arranged("KC", stock=stock_cards, foundations=tops, turn=turn)


def test_finishing_is_offered_when_drawing_alone_wins():
    model = model_of(ending(1, "QC JC TC 9C 8C"))
    assert model.status is GameStatus.CAN_FINISH
    Hand(model).finish()
    assert (model.status, model.history.index) == (GameStatus.WON, 1)
    assert model_of(ending(3, "8C 9C TC JC QC")).status is not GameStatus.CAN_FINISH


def test_in_turn_3_finishing_goes_through_the_stock_as_often_as_it_must():
    position = arranged(stock="KD KH QD KC QC", foundations=["JC", "JD", "QH", "KS"], turn=3)
    assert replay(position, finishing_moves(position))[-1].after.is_won


@pytest.mark.parametrize("put", ["put_on", "drop_on"])
def test_any_foundation_place_takes_a_card_that_can_go_up(put):
    model = model_of(arranged("2H", foundations=["AS", "AH"]))
    hand = Hand(model)
    hand.pick_up(Place(Pile.COLUMN_1))
    assert "fits here" in model.name_of(Place(Pile.FOUNDATION_4))
    getattr(hand, put)(Pile.FOUNDATION_4)
    assert model.position.foundations[1] == cards("AH 2H")


def test_a_refusal_gives_the_true_reason_and_both_places():
    model = model_of(case("buried-card"))
    hand = Hand(model)
    hand.pick_up(Place(Pile.COLUMN_3, 1))
    hand.put_on(Pile.FOUNDATION_2)
    assert said(model) == "Another card covers 4 of diamonds."
    assert model.messages[-1].about == (Place(Pile.COLUMN_3, 1), Place(Pile.COLUMN_3))


def test_a_click_on_a_card_that_cannot_take_the_held_one_picks_that_up():
    model = model_of(arranged("8S", "3C"), marks="quiet")
    hand = Hand(model)
    hand.pick_up(Place(Pile.COLUMN_2))
    hand.drop_or_pick_up(Place(Pile.COLUMN_1))
    assert said(model) == "Picked up 8 of spades."
    assert model.held == Place(Pile.COLUMN_1)


def test_a_new_games_top_cards_are_read_out_unless_switched_off():
    for wanted in (True, False):
        model = model_of(case("first-moves"), read_new_deal=wanted)
        model.load(model.saved_games, Message.of("New."))
        assert model.messages[-1].printed == "New."
        assert said(model).startswith("New. 1: 8 of spades. 2: 7 of hearts.") == wanted


def test_vegas_tells_the_passes_and_never_recycles_unasked():
    model = model_of(arranged("8S", stock="2C 7H 3C 4C", turn=3), "d d", rules="vegas")
    Hand(model).draw_until()
    assert (said(model), model.history.index) == ("Stock empty. Draw turns the waste over.", 2)
    told = []
    for _ in range(7):
        model.play(DRAW)
        told.append(said(model))
    assert told[0] == "Recycled 4 cards. 1 more pass after this one."
    assert "Stock empty. Take care: the waste can be turned over only once more." in told[2]
    assert told[3] == "Recycled 4 cards. This is the last pass."
    assert told[6] == "No passes are left: the waste cannot be turned over."
    Questions(model).status()
    assert "Score: -52." in said(model)


def test_relaxed_never_speaks_of_kings_only():
    position = arranged("", "2C / 9D 8C", "TS")
    model = model_of(position, rules="relaxed")
    assert model.name_of(Place(Pile.COLUMN_1)) == "Column 1, empty, takes any card"
    Hand(model).play_best(Place(Pile.COLUMN_2))
    assert model.position == play(position, parse_move("t2-t3"))
    model = model_of(position, "t2-t1", rules="relaxed")
    assert said(model).startswith("Run from 9 of diamonds to 8 of clubs, into column 1.")


def useful_moves(position):
    model = model_of(position, "", short_names=True)
    Questions(model).moves()
    return said(model)


def test_a_card_back_from_its_foundation_is_useful_if_it_lets_one_turn_up():
    position = arranged("5S", "9C / 3C", "8D / QS", "KH", foundations=["4D"])
    told = useful_moves(position)
    assert told == "2 useful moves. QS, 3 to 4, turns a card. 4D, foundation to 1, opens a way."


def test_an_ace_is_offered_for_its_foundation_alone():
    assert (
        useful_moves(arranged("2S", "9C / AH"))
        == "1 useful move. AH, 2 to foundation, turns a card."
    )


def test_an_auto_finish_that_began_with_a_draw_is_undone_and_redone_as_one():
    tops = ["JS", "KH", "KC", "KD"]
    model = model_of(arranged("KS", stock="QS", foundations=tops), "", short_names=True)
    Hand(model).finish()
    model.undo()
    assert said(model).startswith("Auto-finish undone.")
    model.redo()
    assert said(model).startswith("To the foundations: QS")
