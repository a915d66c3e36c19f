"""What is said for each event and question, with a model but no window."""

import re

import pytest

from klondike_qt.engine import Pile, deal, parse_card, parse_move
from klondike_qt.engine.events import replay
from klondike_qt.engine.position import COLUMNS, Place
from klondike_qt.model.hand import Hand
from klondike_qt.model.questions import Questions
from klondike_qt.narration import hints
from klondike_qt.narration.names import SpeechOptions
from klondike_qt.narration.typed_cards import cards_called
from klondike_qt.solver import autoplay
from tests.narration.models import model_of, said
from tests.positions import arranged, cards, case

pytestmark = pytest.mark.usefixtures("english")
TABLE = ("8S", "2C / 7H", "9D 8C 7D", "KS", "3C", "3H")


@pytest.mark.parametrize(
    ("moves", "text", "undone"),
    [
        (
            "t2-t1",
            "7 of hearts to column 1. Turned up 2 of clubs.",
            "Undone: 7 of hearts back to column 2. The card under it is face down again.",
        ),
        (
            "t3-t1",
            "7 of diamonds to column 1. Uncovered 8 of clubs.",
            "Undone: 7 of diamonds back to column 3.",
        ),
        (
            "t6-f1",
            "3 of hearts to foundation. Column 6 is empty.",
            "Undone: 3 of hearts back to column 6.",
        ),
        (
            "w-f2",
            "Ace of spades to foundation. Waste: 4 of diamonds.",
            "Undone: ace of spades back to the waste.",
        ),
        ("f1-t5", "2 of hearts to column 5.", "Undone: 2 of hearts back to foundation 1."),
        ("d", "Drew 10 of spades. Stock empty.", "Draw undone. Waste: ace of spades."),
        (
            "d d",
            "Recycled 3 cards.",
            "Turning the waste over undone. Waste: 10 of spades.",
        ),
    ],
)
def test_moves_and_their_undoing(moves, text, undone):
    model = model_of(arranged(*TABLE, waste="4D AS", stock="TS", foundations=["2H"]), moves)
    assert said(model) == text
    model.undo()
    assert said(model) == undone
    model.redo()
    assert said(model) == f"{text} Redone."


@pytest.mark.parametrize(
    ("move", "text"),
    [
        ("t5-t1", "Wrong rank: 3 of clubs is not one lower than 8 of spades."),
        ("t1-t7", "Only a king can go to an empty column."),
        ("t1-f2", "Only an ace can start a foundation."),
        ("t5-f1", "Wrong suit: this foundation takes hearts."),
        ("t2-f1", "Not yet: the foundation needs 3 of hearts next."),
        ("f1-f2", "Cards do not move between foundations."),
        ("t7-t1", "There is no card here."),
        ("d", "Stock and waste are both empty."),
    ],
)
def test_refusals(move, text):
    assert said(model_of(arranged(*TABLE, stock="", foundations=["2H"]), move)) == text


def test_turn_3_speaks_the_playable_card_first():
    model = model_of(arranged("5H", stock="2C 3C 4C 5C", turn=3), "d")
    assert said(model) == "4 of clubs; 3 of clubs, 2 of clubs."


def test_full_speech_and_short_names():
    model = model_of(arranged(*TABLE), speech="full", short_names=True)
    Hand(model).pick_up(Place(Pile.COLUMN_2))
    assert said(model).startswith("Picked up 7H. The card is red. Column_1 to column_7 puts it")
    model.play(parse_move("t2-t1"))
    assert said(model) == "7H to column 1. It lies on 8S. Turned up 2C in column 2."


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("tops", "1: 8C. 2: empty. 3: 5C. 4: QH. 5: 7C. 6: 10H. 7: AS."),
        ("deepest", "1: KH. 2: empty. 3: 6D, 1 face down. 4: QH, 2 face down."),
        ("pile", "Column 3: 1 face down, 6D, 5C."),
        ("board", "Stock: 5 cards. Waste: 4S, JH, 9C. Column 1: KH, QC, JD, 10C, 9D, 8C. Column 2"),
        ("foundations", "Foundations: 2C, AD, 2 empty."),
        ("moves", "3 useful moves. 6D, 3 to 5, turns a card. KS, 7 to 2, turns a card. AS, 7 to"),
        (
            "destinations",
            "5C cannot go anywhere. It waits for 6H. 6H is in column 7, under 5 cards. "
            "Possible: 6D from column 3 onto 7C in column 5.",
        ),
        (
            "stock",
            "Within reach: 4S. 5 cards not",
        ),
        ("status", "Playing: Position “test”, Turn 3. 0 moves made. 3 cards on the foundations."),
    ],
)
def test_questions_leave_the_focus_where_it_is(question, text):
    model = model_of(case("longest-column"), short_names=True)
    model.focus_on(Place(Pile.COLUMN_3))
    getattr(Questions(model), question)()
    assert said(model).startswith(text)
    assert model.focus == Place(Pile.COLUMN_3)


def test_finding_cards():
    model = model_of(case("longest-column"), "d", short_names=True)
    Questions(model).find(cards("QC 5C AC 2D"))
    assert said(model) == (
        "QC is in column 1, under 4 cards. 5C is on top of column 3. AC is on its foundation. "
        "2D is on top of the waste."
    )
    Questions(model).find(cards("4S 6S 5D 5H"))
    assert said(model) == (
        "4S is 3 draws away. 6S is in the stock or waste, but no draw brings it to the top. "
        "Not in sight: 5D, 5H. Draw_until draws to 4S."
    )


def test_many_cards_are_found_by_pile_and_by_number():
    model = model_of(case("first-moves"), "d d", short_names=True)
    Questions(model).find(cards_called("red"))
    assert said(model) == (
        "2: 7H. 3: AD. 5: KD. 7: 9H. Stock or waste: 1 card. Not in sight: 21 cards."
    )


@pytest.mark.parametrize("number", range(1, 6))
def test_finding_a_colour_takes_at_most_45_words_all_through_a_game(number):
    game = model_of(deal(number, 1))
    for move in autoplay(game.position):
        game.play(move)
        for colour in ("red", "black"):
            Questions(game).find(cards_called(colour))
            assert len(said(game).split()) <= 45


@pytest.mark.parametrize("typed", ["h9", "H 9", "♥9"])
def test_the_suit_may_come_first(typed):
    assert cards_called(typed) == list(cards("9H"))


@pytest.mark.parametrize(
    ("column", "text"),
    [
        (1, "It waits for 9D or 9H. 9D is 2 draws away. 9H is in column 2, under 1 card."),
        (2, "It waits for 9D. 9D is 2 draws away."),
        (3, "It waits for an empty column."),
        (4, "Its foundation needs 2H next."),
        (5, "It waits for 4C or 4S. Its foundation needs 2H next."),
    ],
)
def test_a_card_that_cannot_move_says_what_it_waits_for(column, text):
    columns = ("8S", "9H 8C", "4C / KD", "KH", "2H / 3H", "6D", "JD")
    position = arranged(*columns, stock="5D 9D 4S", foundations=["AH"])
    model = model_of(position, "d d", short_names=True)
    model.undo()
    model.undo()
    model.focus_on(Place(COLUMNS[column - 1]))
    Questions(model).destinations()
    assert said(model).partition(" cannot go anywhere. ")[2] == text


def test_the_status_counts_the_face_down_cards():
    model = model_of(case("first-moves"), "t2-t1")
    Questions(model).status()
    assert " 20 still face down. " in said(model)


def test_the_status_counts_no_zero_of_cards():
    model = model_of(arranged("8S", "7C"))
    Questions(model).status()
    assert not re.search(r" 0 (card|still)", said(model))
    assert "The foundations are empty." in said(model)


def test_cards_as_people_type_them():
    for text in ("10h", " TH ", "10♥", "10 of Hearts", "ten hea"):
        assert cards_called(text) == [parse_card("TH")]
    assert [len(cards_called(text)) for text in ("queen", "9", "", "joker")] == [4, 4, 0, 0]
    assert cards_called("red 9") == cards_called("Nines red") == list(cards("9D 9H"))
    assert cards_called("kings") == list(cards("KC KD KH KS"))
    assert [card.rank for card in cards_called("hearts")] == list(range(1, 14))


WAITS = " Draw_until draws that far. The move from column 2 will still be there afterwards."


@pytest.mark.parametrize(
    ("plan", "seen", "text"),
    [
        ("t2-t1", "", "7 of hearts from column 2 to column 1. It turns up a card in column 2."),
        ("d d w-f1", "", "Draw from the stock. A card to play is 2 draws away." + WAITS),
        ("d d w-f1", "AS", "Draw from the stock. Ace of spades is 2 draws away." + WAITS),
    ],
)
def test_a_hint_gives_its_reason_and_names_no_unseen_card(plan, seen, text):
    moves = tuple(map(parse_move, plan.split()))
    position = arranged(*TABLE, stock="TS AS")
    message = hints.hint(
        replay(position, moves), frozenset(cards(seen)), SpeechOptions(), winning=False
    )
    assert message.text == f"Hint: {text}"
