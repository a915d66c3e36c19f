"""The tutorial's words."""

from .names import SpeechOptions
from .text import tr


def instructions(speech: SpeechOptions) -> list[str]:
    """One for each step of the tutorial, and a last one for its end."""
    texts = (
        tr(
            "The aim is to build all cards up on the four foundations, from ace to king. Most "
            "play happens in the seven columns. {left} and {right} move between the piles, and "
            "each column has its own key. Go to column 3: press {column_3}, or click it."
        ),
        tr(
            "Columns build down, red on black and black on red. Put the red 7 from column 3 on "
            "the black 8 in column 1: press {column_3}, {pick_up}, {column_1}. With the mouse, "
            "click the 7 and then column 1, or drag it."
        ),
        tr(
            "Cards in sequence are a run, and move together; {up} and {down} go along one. Move "
            "the run from column 1 onto the red 9 in column 5: press {column_1}, {pick_up}, "
            "{column_5}, or click the two columns. The game takes as many cards as fit."
        ),
        tr(
            "A face-down card turns up when you uncover it, and that is how games are won. Move "
            "the black 6 out of column 4: press {column_4} and then {best_place}, which finds "
            "the best place for a card. A double click does the same."
        ),
        tr(
            "Only a king may enter an empty column. Move the king from column 6 to the empty "
            "column 1: press {column_6}, {pick_up}, {column_1}, or click the two columns."
        ),
        tr(
            "When nothing moves, draw a card from the stock to the waste. You may go through "
            "the stock as often as you like. Press {draw}, or click the stock."
        ),
        tr(
            "An ace starts a foundation, and the 2 of its suit comes next. Send the ace from "
            "the waste to a foundation: with the focus on it press {to_foundation}, or "
            "double-click it."
        ),
        tr("Every move can be taken back. Press {undo}, or click Undo in the toolbar."),
        tr("A hint shows a good move and says why. Press {hint}, or click Hint in the toolbar."),
        tr(
            "You can ask about the board at any time. {say_tops} tells the top card of every "
            "column, {say_moves} the useful moves, and {repeat} repeats a message. Ask a "
            "question now, by key or from the Ask menu."
        ),
        tr(
            "That is all you need. {help} opens the rules and tips, and {tutorial} takes you "
            "back to your game."
        ),
    )
    return list(map(speech.with_keys, texts))


def introduction(speech: SpeechOptions) -> str:
    return speech.with_keys(
        tr("Tutorial. Your game is kept. {repeat_step} repeats a step, and {tutorial} leaves.")
    )


def step_heading(step: int, count: int) -> str:
    return tr("Step {step} of {count}.").format(step=step, count=count)


def not_this_move() -> str:
    return tr("No harm done, but this step asks for something else.")
