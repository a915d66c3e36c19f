"""The one table of commands. It feeds the menus, the toolbar, the keys, their editor and help."""

from ...storage.settings import Controls
from ..command import Command, Menu
from ..services import Services, WindowActions
from . import ask, board, game, help, move, view


def table(services: Services, window: WindowActions) -> tuple[list[Menu], list[Command]]:
    """The menus, and every command whether it is in one or not."""
    menus = [
        game.menu(services),
        move.menu(services),
        ask.menu(services, window),
        view.menu(services, window),
        help.menu(services),
    ]
    in_menus = [command for menu in menus for command in menu.commands()]
    is_simple = services.model.settings.controls is Controls.SIMPLE
    arranged = [menu.arranged(is_simple) for menu in menus]
    return arranged, board.commands(services, window) + in_menus
