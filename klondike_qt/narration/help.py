"""The help, as topics of plain paragraphs. Keys are named as they are bound."""

from ..engine import STANDARD_RULES, Rules
from ..solver.reviewing.lessons import Lesson
from . import lessons
from .names import SpeechOptions
from .text import joined, sentence, tr


def topics(
    speech: SpeechOptions, rules: Rules = STANDARD_RULES, is_heard: bool = False
) -> dict[str, list[str]]:
    """A player who listens begins with the keys."""
    ten_keys = {tr("The first ten keys"): _ten_keys()}
    pages = {
        **(ten_keys if is_heard else {}),
        tr("The rules"): _rules(rules),
        tr("Moving cards"): _moving(),
        tr("Turn 1 and Turn 3"): _modes(),
        tr("Planning the stock"): _planning(),
        tr("Choosing a game"): _choosing(),
        tr("When a game is lost"): _losing(),
        tr("Tips for beginners"): _tips(rules),
        tr("Lessons and practice"): _practice(),
        **ten_keys,
        tr("Playing by ear"): _by_ear(),
        tr("Playing with large cards"): _large_cards(),
        tr("Playing with switches"): _switches(),
        tr("Saved games and records"): _saving(),
    }
    return {title: list(map(speech.with_keys, texts)) for title, texts in pages.items()}


def _rules(rules: Rules) -> list[str]:
    """As they hold in the game on the board."""
    if rules.any_card_starts_a_column:
        empty = tr("Any card, or a column’s whole run, may enter an empty column.")
    else:
        empty = tr("Only a king, alone or leading a run, may enter an empty column.")
    if rules.draws_are_free:
        again = tr(
            "When the stock is empty, turn the waste over and go through it again, as often as "
            "you like."
        )
    else:
        again = tr("You go through the stock once in Turn 1, and three times in Turn 3.")
    return [
        tr(
            "You win by moving all 52 cards to the four foundations. Each starts with an ace and "
            "goes up in that suit: 2 to 10, then jack, queen and king."
        ),
        tr(
            "The deal makes seven columns of one to seven cards, with only the top card face up. "
            "The other 24 cards are the stock."
        ),
        tr(
            "Columns build down in alternating colours: a red 7 goes on a black 8. Hearts and "
            "diamonds are red; clubs and spades are black."
        ),
        tr(
            "Face-up cards in sequence are a run, and any part of a run moves together. A "
            "face-down card turns up when you uncover it."
        ),
        empty,
        tr("Draw from the stock to the waste, whose top card can be played."),
        again,
        tr("The top card of a foundation may come back to a column."),
        tr("{tutorial} starts a tutorial of about five minutes."),
    ]


def _moving() -> list[str]:
    return [
        tr(
            "With the mouse or a finger, click a card and then its destination, or drag it there. "
            "A double click plays a card to its best place, and a right click sends up every "
            "card that is safe."
        ),
        tr(
            "With the keyboard, press a column’s key, then {pick_up}, then the key of another "
            "column. The game moves as much of the run as fits. {best_place} plays a card to its "
            "best place, {to_foundation} sends it to its foundation, and {draw} draws."
        ),
        tr(
            "{hint} gives a hint, and {best_place} then plays it. {undo} takes back any move. "
            "Once the columns are all face up and drawing alone wins, {finish} finishes the "
            "game. {pause} pauses."
        ),
    ]


def _modes() -> list[str]:
    return [
        tr("In Turn 1 you draw one card at a time, so you can reach every card of the stock."),
        tr(
            "In Turn 3 you draw three at a time, and only the top one can be played. Playing it "
            "frees the next, and changes which cards come up on the next pass. It is the harder "
            "mode. Choose the mode in the Game menu."
        ),
    ]


def _planning() -> list[str]:
    return [
        tr(
            "{draw_until} draws until a card fits, or to the card that a hint or Find has just "
            "named. It is undone in one step."
        ),
        tr(
            "{planner} opens the planner beside the board. It shows the stock cards that you have "
            "seen, draw by draw, and lists those that fit first. Right Arrow tells what taking "
            "one brings within reach, and Enter draws to it. {second_lesson} starts a lesson on "
            "this."
        ),
    ]


def _choosing() -> list[str]:
    return [
        tr(
            "{new} deals at once, and {choose_new} lets you choose the mode, the level and the "
            "rules. Easy, medium and hard deals can all be won. Plain play often wins an easy "
            "one, and seldom a hard one."
        ),
        tr(
            "Under Vegas rules you go through the stock once in Turn 1, and three times in Turn "
            "3. A game costs 52 points, each card on a foundation earns 5, and the score adds up "
            "from game to game."
        ),
        tr(
            "Under Relaxed rules an empty column takes a card of any rank, or a column’s whole "
            "face-up run."
        ),
        tr(
            "{daily} starts the daily deal, which is the same for everybody. {copy} copies a deal "
            "to send to a friend, and {paste} plays one that you were sent."
        ),
    ]


def _losing() -> list[str]:
    return [
        tr(
            "You are stuck when no moves can turn up a card, play a card from the waste, or add "
            "to the foundations. The game tells you, and you can undo, restart or deal again."
        ),
        tr(
            "Some shuffles cannot be won however well you play: about one in ten in Turn 1, and "
            "one in five in Turn 3. New games and daily deals can always be won, unless you "
            "choose “Any shuffle”. A wrong move can still lose them."
        ),
        tr(
            "The solver looks at the hidden cards. {can_win} asks it whether you can still win, "
            "{winning_move} shows a winning move, and {rewind} goes back to where you could "
            "still win. A win with its help extends no streak."
        ),
        tr(
            "{review} reviews the game. It names the move that lost it, and says whether that was "
            "a mistake or bad luck. {show_me} shows a better play, {step_back} and {step_forward} "
            "step through the moves, and {try_again} plays on from there. The Preferences can "
            "also warn you of such a move at once."
        ),
    ]


def _tips(rules: Rules) -> list[str]:
    look = tr("Look through the stock first. It costs nothing but a little score.")
    return [
        *([look] if rules.draws_are_free else []),
        tr("Prefer moves that turn up a card, above all in columns with many face down."),
        tr("An empty column takes any run, so use it to turn up a card.")
        if rules.any_card_starts_a_column
        else tr("Empty a column only when a king is ready to move in."),
        tr(
            "Do not rush cards to the foundations: you may need them to build on. Aces and twos "
            "can always go from a column. In Turn 3, even taking an ace regroups the stock."
        ),
    ]


def _practice() -> list[str]:
    return [
        tr(
            "{practice} starts short puzzles, and leaves them. In each you turn up one face-down "
            "card, and a natural move makes that impossible. Your game waits, and no record "
            "changes. {solution} shows the solution, and {next_puzzle} gives the next puzzle. "
            "One that you miss comes back after three days."
        ),
        tr("Practice in the Game menu has puzzles for each lesson that a review can name:"),
        *(joined([sentence(lessons.name(lesson)), lessons.principle(lesson)]) for lesson in Lesson),
    ]


def _ten_keys() -> list[str]:
    return [
        tr("{column_1} to {column_7} go to the columns."),
        tr("{waste} goes to the waste, where the drawn card lies."),
        tr("{best_place} plays the card there to its best place."),
        tr("{pick_up} picks it up instead, and a column’s key then puts it there."),
        tr("{draw} draws."),
        tr("{draw_until} draws until a card fits."),
        tr("{say_tops} says the top card of each column."),
        tr("{say_moves} says the useful moves."),
        tr("{hint} gives a hint, and {best_place} then plays it."),
        tr("{undo} takes a move back."),
        tr(
            "Those are enough to win. {find_command} finds any other command: type what you want "
            "to do. {card_menu} lists what can be done with a card."
        ),
    ]


def _by_ear() -> list[str]:
    return [
        tr(
            "The game speaks through your screen reader. Without one, {voice} switches on the "
            "built-in voice. After {describe_keys}, each key says what it does instead of doing it."
        ),
        tr(
            "A card is named with its pile. “2 of 3” is its place in the run, counted from the "
            "deepest face-up card. “Fits here” means that the picked-up card may go there."
        ),
        tr(
            "If letters and arrows do not reach the game, switch off Narrator’s scan mode or "
            "VoiceOver’s Quick Nav."
        ),
        tr("{say_deepest} says the deepest face-up card of each column."),
        tr("{say_destinations} says where this card can go, or what it waits for."),
        tr("{say_stock} says the stock cards seen so far."),
        tr("{say_status} says how the game stands."),
        tr("{find} finds a card."),
        tr(
            "{repeat} repeats the last message, and {messages} lists them all. The Preferences "
            "have fuller speech, sound cues and a braille style."
        ),
        tr(
            "In the braille style, “7H c2 1dn” is the 7 of hearts in column 2, with one card face "
            "down. “7H c2>c1 c2:3S*” is its move to column 1, which turned up the 3 of spades."
        ),
    ]


def _large_cards() -> list[str]:
    return [
        tr(
            "The cards grow with the window, and {full_screen} gives them the whole screen. "
            "{zoom_in} and {zoom_out} zoom up to 400%, and {zoom_fit} shows the whole board "
            "again. {magnify} shows one card as large as the window. With bold marks, so does "
            "a long press."
        ),
        tr(
            "“How do you play?” in the View menu shows giant cards, larger text and themes "
            "with high contrast. You can also choose your own colours. Red suits are outlined and "
            "black suits are solid, so you need not see the colour."
        ),
        tr(
            "For an unsteady hand, a click anywhere in a column counts. In the Preferences you "
            "can switch dragging off, play with one click, and have repeated clicks or keys "
            "ignored for up to a second."
        ),
    ]


def _switches() -> list[str]:
    return [
        tr(
            "Choose one switch or two in the Preferences. A switch is anything that sends Space, "
            "Enter or a click. With one, the game offers the useful moves in turn, from left to "
            "right, and a press takes the offer. With two, Space steps and Enter takes."
        ),
        tr(
            "“More” leads to a pause, every possible move, another game, the records, the pace, "
            "and closing the game. After three rounds the offers rest until you press."
        ),
        tr("A press closes a dialog such as this one. The Preferences turn switches off."),
    ]


def _saving() -> list[str]:
    return [
        tr(
            "Every move is saved, and the game goes on from there at the next start. {back} "
            "brings back the game before, and {recent} lists the recent ones."
        ),
        tr(
            "A game that you leave after a move counts as lost until you come back and win it. "
            "Only a win without hints sets a best time. "
            "{records} shows your records, and {days} the calendar of daily deals."
        ),
        tr(
            "The score, if you show it: 5 for a card from the waste to a column, 5 for turning a "
            "card up, 10 for a card to a foundation, and minus 15 for taking one back. Turning "
            "the waste over costs 100 in Turn 1, and 20 from the fourth pass in Turn 3."
        ),
    ]
