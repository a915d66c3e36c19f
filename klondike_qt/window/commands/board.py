"""The commands that are in no menu, since the mouse does them by pointing."""

from functools import partial

from ...engine import Pile
from ...engine.position import COLUMNS, FOUNDATIONS
from ...narration.text import tr
from ..command import Command
from ..services import Services, WindowActions


def commands(services: Services, window: WindowActions) -> list[Command]:
    model, hand, cursor = services.model, services.hand, services.hand.cursor
    scroll = window.scroll_by_half
    return [
        Command("left", tr("Pile to the left"), ("Left",), partial(cursor.sideways, -1), True),
        Command("right", tr("Pile to the right"), ("Right",), partial(cursor.sideways, 1), True),
        Command("up", tr("Card above"), ("Up",), partial(cursor.along, -1), True),
        Command("down", tr("Card below"), ("Down",), partial(cursor.along, 1), True),
        Command("first", tr("First pile"), ("Home",), partial(cursor.end, 0)),
        Command("last", tr("Last pile"), ("End",), partial(cursor.end, -1)),
        *(
            Command(
                f"column_{pile.number}",
                tr("Go to or put on column {number}").format(number=pile.number),
                (str(pile.number),),
                partial(hand.pile_key, pile),
            )
            for pile in COLUMNS
        ),
        Command("waste", tr("Go to the waste"), ("W", "0"), partial(hand.pile_key, Pile.WASTE)),
        Command("foundations", tr("Go to or put on the foundations"), ("8",), hand.foundations_key),
        *(
            Command(
                f"foundation_{pile.number}",
                tr("Go to or put on foundation {number}").format(number=pile.number),
                (f"F{4 + pile.number}",),
                partial(hand.pile_key, pile),
            )
            for pile in FOUNDATIONS
        ),
        Command("pick_up", tr("Pick up or put down"), ("Space",), lambda: hand.press(model.focus)),
        Command("cancel", tr("Put back or cancel"), ("Esc",), window.cancel),
        Command(
            "best_place",
            tr("Play to the best place"),
            ("Return",),
            partial(services.adviser.once_advised, hand.enter),
        ),
        Command("to_foundation", tr("Send to the foundation"), ("F",), hand.to_foundation),
        Command("menus", tr("Menu bar"), ("F10",), window.open_menus),
        Command("scroll_up", tr("Scroll up"), ("PgUp",), partial(scroll, 0, -1)),
        Command("scroll_down", tr("Scroll down"), ("PgDown",), partial(scroll, 0, 1)),
        Command("scroll_left", tr("Scroll left"), ("Shift+PgUp",), partial(scroll, -1, 0)),
        Command("scroll_right", tr("Scroll right"), ("Shift+PgDown",), partial(scroll, 1, 0)),
    ]
