"""The tutorial's words."""

from collections.abc import Iterable
from dataclasses import replace

from .names import Device, SpeechOptions
from .text import joined, tr


def _worded(
    steps: Iterable[tuple[str, str, str]], speech: SpeechOptions, with_mouse: bool
) -> list[str]:
    """Each step is what to do and why, how to do it by keys, and how with the mouse.

    `with_mouse` adds the mouse's way for a player who uses the keys.
    """
    texts = []
    for task, keys, mouse in steps:
        first = speech.by_device(keys, mouse)
        other = replace(speech, device=Device.MOUSE).with_keys(mouse) if with_mouse else ""
        if other:
            #: The other way to do a step of the tutorial: a whole sentence, such as "Press D."
            other = tr("Or: {way}").format(way=other)
        texts.append(joined((task, first, other)))
    return texts


def first(speech: SpeechOptions, with_mouse: bool) -> list[str]:
    """One for each step, and a last one for the lesson's end."""
    steps = (
        (
            tr(
                "The aim is to build all cards up on the four foundations, from ace to king. Most "
                "play happens in the seven columns. Go to column 3."
            ),
            tr(
                "Press {column_3}. Each column has its key, and {left} and {right} go between them."
            ),
            tr("Click its card."),
        ),
        (
            tr(
                "Columns build down, red on black and black on red. Put the red 7 from column 3 on "
                "the black 8 in column 1."
            ),
            tr("Press {column_3}, {pick_up}, {column_1}."),
            tr("Click the 7 and then the 8, or drag it there."),
        ),
        (
            tr(
                "Cards in sequence are a run, and move together. Move the run from column 1 onto "
                "the red 9 in column 5. The game takes as many cards as fit."
            ),
            tr("Press {column_1}, {pick_up}, {column_5}. {up} and {down} go along a run."),
            tr("Click one column and then the other."),
        ),
        (
            tr(
                "A face-down card turns up when you uncover it, and that is how games are won. "
                "Move the black 6 out of column 4. The game can find its best place."
            ),
            tr("Press {column_4} and then {best_place}."),
            tr("Double-click it."),
        ),
        (
            tr(
                "Only a king may enter an empty column. Move the king from column 6 to the empty "
                "column 1."
            ),
            tr("Press {column_6}, {pick_up}, {column_1}."),
            tr("Click one column and then the other."),
        ),
        (
            tr(
                "When nothing moves, draw a card from the stock to the waste. You may go through "
                "the stock as often as you like."
            ),
            tr("Press {draw}."),
            tr("Click the stock."),
        ),
        (
            tr(
                "An ace starts a foundation, and the 2 of its suit comes next. Send the ace from "
                "the waste to a foundation."
            ),
            tr("Press {waste} to go to the waste, and then {best_place}."),
            tr("Double-click it."),
        ),
        (
            tr("Every move can be taken back."),
            tr("Press {undo}."),
            tr("Click Undo in the toolbar."),
        ),
        (
            tr("A hint shows a good move and says why."),
            tr("Press {hint}."),
            tr("Click Hint in the toolbar."),
        ),
        (
            tr("You need not draw card by card. Let the game draw until one fits."),
            tr("Press {draw_until}."),
            #: {draw_until} is the way to a command in the menus, or the name of its button.
            tr("Choose {draw_until}."),
        ),
        (
            tr("You can ask about the board at any time. Ask a question now."),
            tr(
                "{say_tops} tells the top card of every column, and {say_moves} the useful moves. "
                "{repeat} repeats a message."
            ),
            tr("Choose one from the Ask menu."),
        ),
        (
            tr("That is all you need."),
            tr(
                "{find_command} finds any other command, and {help} opens the rules and tips. "
                "{tutorial} takes you back to your game. "
                "{second_lesson} starts a short lesson on planning and Turn 3."
            ),
            tr("“Leave” takes you back to your game."),
        ),
    )
    return _worded(steps, speech, with_mouse)


def second(speech: SpeechOptions, with_mouse: bool) -> list[str]:
    steps = (
        (
            tr(
                "In Turn 3 a draw turns three cards, and only the top one can be played. It is "
                "named first. Draw now."
            ),
            tr("Press {draw}."),
            tr("Click the stock."),
        ),
        (
            tr(
                "A whole run moves by its deepest face-up card, so those cards tell which columns "
                "can be cleared. Ask for them."
            ),
            tr("Press {say_deepest}."),
            #: For the mouse: the placeholder is the way to a menu item.
            tr("Choose {say_deepest}."),
        ),
        (
            tr("You need not try each column in turn. Ask where the black 6 in column 4 can go."),
            tr("Press {column_4} and then {say_destinations}."),
            tr("Click it, and choose {say_destinations}."),
        ),
        (
            tr("The card that you drew is still on the waste. Go back to it."),
            tr("Press {waste}."),
            tr("Click it."),
        ),
        (
            tr(
                "The stock planner lists the stock cards that you have seen, here all of them. It "
                "tells which can be reached and which fit. Use it to draw to a card."
            ),
            tr("Press {planner}, choose a card with the arrow keys, and press Enter."),
            tr("Choose {planner}, and double-click a card."),
        ),
        (
            tr(
                "Taking a card from the waste changes which cards come up on the next pass, so "
                "look at the planner again after each."
            ),
            tr(
                "{tutorial} takes you back to your game. {draw_until} draws until a card fits, "
                "and {describe_keys} explains any key."
            ),
            tr("“Leave” takes you back to your game."),
        ),
    )
    return _worded(steps, speech, with_mouse)


def introduction(speech: SpeechOptions) -> str:
    how = speech.by_device(
        tr("{repeat_step} repeats a step, and {tutorial} leaves."),
        switch=tr(
            "The aim is to build all cards up on the four foundations, from ace to king. At each "
            "step, wait for the offer that does it, and press the switch."
        ),
    )
    return joined([tr("Tutorial. Your game is kept."), how])


def step_heading(step: int, count: int) -> str:
    return tr("Step {step} of {count}.").format(step=step, count=count)


def not_this_move() -> str:
    return tr("No harm done, but this step asks for something else.")
