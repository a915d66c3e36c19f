"""Copies the deal on the board, and plays one that was copied."""

import json
import re
from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication

from ..engine import PositionError, Problem, position_to_json
from ..engine.deals import LAST_DEAL, parse_day, parse_deal_number
from ..engine.position_file import game_in_text
from ..engine.problems import FORMATS
from ..model.dealer import Dealer
from ..model.game import GameModel
from ..narration import files, sharing
from ..narration.message import Message, refused
from ..narration.text import long_date, number, tr
from ..storage.game import Game
from ..storage.readings import readings

_LONGEST_NUMBER = 60


def copy(model: GameModel) -> None:
    game = model.game
    text = sharing.line(game)
    said = tr("Copied: {text}.").format(text=text)
    if not game.number:
        # Without a number, only its cards can name a deal. Every reader skips the remark.
        start = game.history.steps[0]
        fields = {"id": game.name} | position_to_json(start.position, start.rules)
        text = f"# {text}\n{json.dumps(fields)}"
        said = tr("Copied this game’s starting position.")
    QGuiApplication.clipboard().setText(text)
    model.say(Message.of(said))


def paste(model: GameModel, dealer: Dealer) -> None:
    text = QGuiApplication.clipboard().text().strip()
    if not text:
        model.say(refused(tr("There is no text to paste. Copy a deal first.")))
    elif len(text) <= _LONGEST_NUMBER and (chosen := parse_deal_number(text)):
        dealer.numbered_unless_in_play(chosen)
    elif len(text) <= _LONGEST_NUMBER and (day := parse_day(text)):
        _paste_day(model, dealer, day)
    else:
        try:
            choices = readings(partial(_position_in, text))
        except PositionError as error:
            _paste_line(model, dealer, text, error)
        else:
            dealer.start_one_unless_in_play(choices)


def _paste_day(model: GameModel, dealer: Dealer, day: date, turn: int | None = None) -> None:
    if day > dealer.now().date():
        text = tr("The daily deal of {date} has not come yet.")
        model.say(refused(text.format(date=long_date(day))))
    else:
        dealer.daily(day, turn)


def _position_in(text: str, turn: int | None) -> Game:
    found = game_in_text(text, turn)
    name = str(found.id or tr("pasted", "name of a position"))
    return Game.starting_at(found.position, name=name, rules=found.rules)


def _paste_line(model: GameModel, dealer: Dealer, text: str, error: PositionError) -> None:
    # The "id" of a faulty position may read like a line.
    deal = None if '"tableau' in text else sharing.deal_in(text)
    if deal is None:
        model.say(refused(_why_not(text, error)))
    elif isinstance(deal.which, date):
        _paste_day(model, dealer, deal.which, deal.turn)
    else:
        dealer.numbered_unless_in_play(deal.which, deal.turn, deal.house)


def _why_not(text: str, error: PositionError) -> str:
    if re.fullmatch(r"[-#\d,. ]{1,30}", text):
        why = tr("“{text}” is not a whole number from 1 to {last}.")
        return why.format(text=text, last=number(LAST_DEAL))
    if error.problem in (Problem.UNKNOWN_FORMAT, Problem.EMPTY, Problem.BINARY):
        return tr(
            "The copied text names no deal. You can paste a line copied from this game, "
            "a deal number, or a position from: {formats}."
        ).format(formats=FORMATS)
    return tr("The copied position could not be read. {cause}").format(cause=files.cause(error))
