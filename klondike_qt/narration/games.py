"""Whole games: which one this is, how it stands and how it ended."""

from datetime import UTC, datetime, time, timedelta

from PySide6.QtCore import QDateTime, QLocale

from ..engine.position import Place
from ..storage.game import Game
from .message import Message, answer
from .names import SpeechOptions
from .text import duration, long_date, mode_name, number, tr


def title(game: Game) -> str:
    if game.day:
        text = tr("Daily deal of {date}, {mode}")
    elif game.number:
        text = tr("Deal {number}, {mode}")
    else:
        text = tr("Position “{name}”, {mode}")
    day = game.day and long_date(game.day)
    return text.format(date=day, number=game.number, name=game.name, mode=mode_name(game.turn))


def progress(game: Game) -> str:
    return " ".join(
        [
            tr("%Ln move(s) made.", "", game.history.now.moves),
            tr("%n card(s) on the foundations.", "", game.position.foundation_count),
        ]
    )


def new_game(game: Game) -> Message:
    return Message.of(tr("New game: {title}.").format(title=title(game)))


def resumed(game: Game) -> Message:
    return Message.of(tr("Back to your game: {title}.").format(title=title(game)), progress(game))


def way_back(speech: SpeechOptions) -> str:
    return tr("{key} brings back the game before.").format(key=speech.key("back"))


def restarted(speech: SpeechOptions) -> Message:
    return Message.of(tr("Restarted."), tr("{key} takes this back.").format(key=speech.key("undo")))


def next_daily(now: datetime) -> str:
    midnight = datetime.combine(now.astimezone(UTC).date() + timedelta(1), time(), UTC)
    local = QDateTime.fromSecsSinceEpoch(int(midnight.timestamp()))
    clock = QLocale().toString(local.time(), QLocale.FormatType.ShortFormat)
    return tr("The next daily deal comes at {time}, your time.").format(time=clock)


def welcome(speech: SpeechOptions) -> Message:
    return answer(
        tr(
            "Welcome! {help} opens the help, {tutorial} starts a tutorial, "
            "and {voice} switches the voice on."
        ).format(
            help=speech.key("help"), tutorial=speech.key("tutorial"), voice=speech.key("voice")
        )
    )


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


def status(game: Game, held: Place | None, with_score: bool, speech: SpeechOptions) -> Message:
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
