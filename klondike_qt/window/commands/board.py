"""The commands that are in no menu, since the mouse does them by pointing."""

from functools import partial

from ...engine import Pile
from ...engine.position import COLUMNS, FOUNDATIONS
from ...model.mode import ALWAYS, CARDS_MOVE, CARDS_SHOWN, Mode
from ...narration.text import tr
from ..command import Command
from ..services import Services, WindowActions
from .dialogs import open_dialog


def commands(services: Services, window: WindowActions) -> list[Command]:
    model, hand, cursor = services.model, services.hand, services.hand.cursor
    scroll = window.scroll_by_half
    point = partial(Command, modes=CARDS_SHOWN, is_pointing=True)
    arrow = partial(point, repeats=True)
    return [
        arrow("left", tr("Pile to the left"), ("Left",), partial(cursor.sideways, -1)),
        arrow("right", tr("Pile to the right"), ("Right",), partial(cursor.sideways, 1)),
        #: A command that moves the focus.
        arrow("up", tr("Card above"), ("Up",), partial(cursor.along, -1)),
        #: A command that moves the focus.
        arrow("down", tr("Card below"), ("Down",), partial(cursor.along, 1)),
        point("first", tr("First pile"), ("Home",), partial(cursor.end, 0)),
        point("last", tr("Last pile"), ("End",), partial(cursor.end, -1)),
        *(
            point(
                f"column_{pile.number}",
                tr("Go to or put on column {number}").format(number=pile.number),
                (str(pile.number),),
                partial(hand.pile_key, pile),
            )
            for pile in COLUMNS
        ),
        point("waste", tr("Go to the waste"), ("W", "0"), partial(hand.pile_key, Pile.WASTE)),
        point("foundations", tr("Go to or put on the foundations"), ("8",), hand.foundations_key),
        *(
            point(
                f"foundation_{pile.number}",
                tr("Go to or put on foundation {number}").format(number=pile.number),
                (f"F{4 + pile.number}",),
                partial(hand.pile_key, pile),
            )
            for pile in FOUNDATIONS
        ),
        point(
            "pick_up",
            tr("Pick up or put down"),
            ("Space",),
            lambda: hand.press(model.focus),
            modes=CARDS_MOVE | {Mode.REVIEW},
        ),
        point("cancel", tr("Put back or cancel"), ("Esc",), window.escape, modes=ALWAYS),
        point(
            "best_place",
            tr("Play to the best place"),
            ("Return",),
            partial(services.adviser.once_advised, hand.enter),
            modes=CARDS_MOVE,
            once_won="new",
        ),
        point(
            "to_foundation",
            tr("Send to the foundation"),
            ("F",),
            hand.to_foundation,
            modes=CARDS_MOVE,
        ),
        point(
            "card_menu",
            tr("What can be done with this card"),
            ("Menu", "Shift+F10"),
            partial(open_dialog, "card_menu.show", services),
            modes=CARDS_MOVE,
            opens_dialog=True,
        ),
        Command("menus", tr("Menu bar"), ("F10",), window.open_menus, ALWAYS),
        point("scroll_up", tr("Scroll up"), ("PgUp",), partial(scroll, 0, -1)),
        point("scroll_down", tr("Scroll down"), ("PgDown",), partial(scroll, 0, 1)),
        point("scroll_left", tr("Scroll left"), ("Shift+PgUp",), partial(scroll, -1, 0)),
        point("scroll_right", tr("Scroll right"), ("Shift+PgDown",), partial(scroll, 1, 0)),
    ]
