"""How the game on the board stands, and how it ended."""

from ..engine.position import Place
from ..storage.game import Game
from .games import progress, title
from .message import Message, answer
from .names import SpeechOptions
from .text import duration, number, tr


def restarted(speech: SpeechOptions) -> Message:
    return Message.of(tr("Restarted."), tr("{key} takes this back.").format(key=speech.key("undo")))


def result(game: Game, with_score: bool) -> str:
    text = tr("You won in %Ln move(s) and {time}!", "", game.history.now.moves)
    parts = [text.format(time=duration(game.seconds)), _score(game) if with_score else ""]
    return " ".join(filter(None, parts))


def new_game_offer(speech: SpeechOptions) -> str:
    return tr("{key} deals a new game.").format(key=speech.key("new"))


def stuck(speech: SpeechOptions) -> str:
    return tr(
        "You are stuck: no move leads forward. {undo} takes a move back, {restart} restarts, "
        "and {new} deals a new game."
    ).format(undo=speech.key("undo"), restart=speech.key("restart"), new=speech.key("new"))


def finish_offer(speech: SpeechOptions) -> str:
    return tr("All cards are face up. {key} finishes the game.").format(key=speech.key("finish"))


def _score(game: Game) -> str:
    return tr("Score: {points}.").format(points=number(game.history.score))


def summary(game: Game, held: Place | None, with_score: bool, speech: SpeechOptions) -> Message:
    position = game.position
    card = held and position.card_at(held)
    return answer(
        tr("Picked up {card}.").format(card=speech.card(card)) if card else "",
        tr("Playing: {title}.").format(title=title(game)),
        progress(game),
        tr("%n card(s) left in the stock.", "", len(position.stock)),
        tr("Time: {time}.").format(time=duration(game.seconds)),
        _score(game) if with_score else "",
        "" if card else tr("Nothing is picked up."),
    )
