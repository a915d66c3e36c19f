"""What a new game can be, and what each choice means."""

from ..engine import HouseRules
from ..engine.catalogue import Level
from ..storage.results import GameEnd
from ..storage.settings import DealKind
from .games import level_name
from .text import mode_name, tr


def kind_name(kind: DealKind) -> str:
    others = {DealKind.WINNABLE: tr("Any level"), DealKind.ANY: tr("Any shuffle")}
    return others.get(kind) or level_name(Level(kind))


def mode_meaning(turn: int) -> str:
    return tr("You draw one card at a time.") if turn == 1 else tr("You draw three at a time.")


def kind_meaning(kind: DealKind) -> str:
    return {
        DealKind.EASY: tr("Plain play often wins."),
        DealKind.MEDIUM: tr("It can be won, with some care."),
        DealKind.HARD: tr("It can be won, but plain play seldom does."),
        DealKind.WINNABLE: tr("It can be won, and may be of any level."),
        DealKind.ANY: tr("It may be impossible to win."),
    }[kind]


def rules_meaning(house: HouseRules) -> str:
    return {
        HouseRules.STANDARD: tr("Only a king starts a column."),
        HouseRules.VEGAS: tr("You play for points, with few passes through the stock."),
        HouseRules.RELAXED: tr("Any card can start a column."),
    }[house]


def daily_state(turn: int, outcome: GameEnd | None) -> str:
    return {
        None: tr("{mode}: not played"),
        GameEnd.LOST: tr("{mode}: not won yet"),
        GameEnd.WON: tr("{mode}: won"),
        GameEnd.HINTS: tr("{mode}: won with help"),
        GameEnd.SOLVER: tr("{mode}: won with help"),
    }[outcome].format(mode=mode_name(turn))
