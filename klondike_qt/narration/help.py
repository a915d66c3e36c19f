"""The help, as topics of plain paragraphs. Keys are named as they are bound."""

from .names import SpeechOptions
from .text import tr


def topics(speech: SpeechOptions) -> dict[str, list[str]]:
    pages = {
        tr("The rules"): _rules(),
        tr("Moving cards"): _moving(),
        tr("Turn 1 and Turn 3"): _modes(),
        tr("When a game is lost"): _losing(),
        tr("Tips for beginners"): _tips(),
        tr("Playing by ear"): _by_ear(),
        tr("Playing with large cards"): _large_cards(),
        tr("Saved games and records"): _saving(),
    }
    return {title: list(map(speech.with_keys, texts)) for title, texts in pages.items()}


def _rules() -> list[str]:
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
            "face-down card turns up when you uncover it. Only a king, alone or leading a run, "
            "may enter an empty column."
        ),
        tr(
            "Draw from the stock to the waste, whose top card can be played. When the stock is "
            "empty, turn the waste over and go through it again, as often as you like."
        ),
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
            "When the stock and waste are empty and all cards are face up, {finish} finishes the "
            "game."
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


def _losing() -> list[str]:
    return [
        tr(
            "You are stuck when no moves can turn up a card, play a card from the waste, or add "
            "to the foundations. The game tells you, and you can undo, restart or deal again."
        ),
        tr(
            "Some shuffles cannot be won however well you play: about one in ten in Turn 1, and "
            "one in five in Turn 3. New games and daily deals can always be won, unless you "
            "choose “Any shuffle” in the Preferences. A wrong move can still lose them."
        ),
        tr(
            "The solver looks at the hidden cards. {can_win} asks it whether you can still win, "
            "{winning_move} shows a winning move, and {rewind} goes back to where you could "
            "still win. The records count such wins apart."
        ),
    ]


def _tips() -> list[str]:
    return [
        tr("Look through the stock first. It costs nothing but a little score."),
        tr("Prefer moves that turn up a card, above all in columns with many face down."),
        tr("Empty a column only when a king is ready to move in."),
        tr(
            "Do not rush cards to the foundations. Aces and twos can always go, but you may need "
            "higher cards to build on."
        ),
    ]


def _by_ear() -> list[str]:
    return [
        tr(
            "The game speaks through your screen reader. Without one, {voice} switches on the "
            "built-in voice."
        ),
        tr(
            "A card is named with its pile. “2 of 3” is its place in the run, counted from the "
            "deepest face-up card. “Fits here” means that the picked-up card may go there."
        ),
        tr(
            "{say_tops} says the top card of each column, and {say_deepest} the deepest face-up "
            "cards. {say_pile} says the current pile, {say_foundations} the foundations, and "
            "{say_board} the whole board."
        ),
        tr(
            "{say_moves} says the useful moves, and {move_list} lists them to choose from. "
            "{say_destinations} says where this card can go, {say_stock} the stock cards seen so "
            "far, and {say_status} how the game stands. {find} finds a card."
        ),
        tr(
            "{repeat} repeats the last message, and {messages} lists them all. The Preferences "
            "have fuller speech, short card names for braille, and sound cues."
        ),
    ]


def _large_cards() -> list[str]:
    return [
        tr(
            "The cards grow with the window, and {full_screen} gives them the whole screen. "
            "{zoom_in} and {zoom_out} zoom up to 400%, and {zoom_fit} shows the whole board "
            "again. {magnify} shows one card as large as the window."
        ),
        tr(
            "The Preferences have larger text, themes with high contrast and a four-colour deck. "
            "Red suits are outlined and black suits are solid, so you need not see the colour."
        ),
        tr(
            "For an unsteady hand, a click anywhere in a column counts. In the Preferences you "
            "can switch dragging off, play with one click, and have repeated clicks or keys "
            "ignored for up to a second."
        ),
    ]


def _saving() -> list[str]:
    return [
        tr(
            "Every move is saved, and the game goes on from there at the next start. {back} "
            "brings back the game before, and {recent} lists the recent ones."
        ),
        tr(
            "A game counts from its first move. If you leave it, it counts as lost until you "
            "come back and win it. {daily} starts the daily deal, which is the same for everybody."
        ),
        tr(
            "The score, if you show it: 5 for a card from the waste to a column, 5 for turning a "
            "card up, 10 for a card to a foundation, and minus 15 for taking one back. Turning "
            "the waste over costs 100 in Turn 1, and 20 from the fourth pass in Turn 3."
        ),
    ]
