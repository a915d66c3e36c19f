"""Which game this is, as it comes onto the board."""

from datetime import UTC, datetime, time, timedelta

from PySide6.QtCore import QDateTime, QLocale

from ..storage.game import Game
from .message import Message, notice
from .names import SpeechOptions
from .text import long_date, mode_name, tr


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


def next_daily(now: datetime) -> str:
    midnight = datetime.combine(now.astimezone(UTC).date() + timedelta(1), time(), UTC)
    local = QDateTime.fromSecsSinceEpoch(int(midnight.timestamp()))
    clock = QLocale().toString(local.time(), QLocale.FormatType.ShortFormat)
    return tr("The next daily deal comes at {time}, your time.").format(time=clock)


def welcome(speech: SpeechOptions) -> Message:
    return notice(
        tr(
            "Welcome! {help} opens the help, {tutorial} starts a tutorial, "
            "and {voice} switches the voice on."
        ).format(
            help=speech.key("help"), tutorial=speech.key("tutorial"), voice=speech.key("voice")
        )
    )
