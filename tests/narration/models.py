"""A model without a window, and what it last said."""

from klondike_qt.engine import HouseRules, Rules, parse_move
from klondike_qt.model.game import GameModel
from klondike_qt.storage.game import Game
from klondike_qt.storage.saved_games import SavedGames
from klondike_qt.storage.settings import settings_from_json


def model_of(position, moves="", rules=HouseRules.STANDARD, **settings):
    game = Game.starting_at(position, name="test", rules=Rules.at_deal(rules, position.turn))
    model = GameModel(SavedGames(game), settings_from_json(settings))
    for move in moves.split():
        model.play(parse_move(move))
    return model


def said(model):
    return model.messages[-1].text
