"""How the game on the board stands, and how it ended."""

from ..engine import Position
from ..engine.position import COLUMNS, Place
from ..storage.game import Game
from ..storage.settings import Settings
from . import braille
from .games import progress, title
from .message import Line, Message, answer
from .names import SpeechOptions
from .stock import passes_left
from .text import clock_face, duration, joined, mode_name, number, rules_name, tr


def restarted(speech: SpeechOptions) -> Message:
    return Message.of(tr("Restarted."), speech.tip(tr("{key} takes this back."), "undo"))


def result(game: Game, with_score: bool) -> str:
    #: {time} is such as “6 minutes 12 seconds”, and takes no form.
    text = tr("You won in %Ln move(s) and {time}!", "", game.history.now.moves)
    parts = [text.format(time=duration(game.seconds)), _score(game, with_score)]
    return joined(parts)


def new_game_offer(speech: SpeechOptions) -> str:
    return speech.tip(tr("{key} deals a new game."), "new")


def stuck(speech: SpeechOptions, stakes: Line) -> str:
    ways_on = tr(
        "{rewind} goes back to where you could still win, {review} reviews the game, "
        "{undo} takes a move back, and {new} deals a new game."
    )
    parts = [tr("You are stuck: no move leads forward."), stakes, speech.by_device(ways_on)]
    #: Braille: the keys for a player who is stuck. Keep the three lines, each as short as can be.
    keys = tr("{rewind} back\n{review} review\n{new} new game", "braille")
    short = [tr("Stuck!", "braille"), stakes.braille, speech.by_device(keys)]
    return Line(joined(parts), "\n".join(filter(None, short)))


def can_finish(position: Position) -> str:
    if position.stock or position.waste:
        return tr("Every column card is face up, and the rest can go up by itself.")
    return tr("All cards are face up.")


def finish_offer(position: Position, speech: SpeechOptions) -> str:
    how = speech.by_device(tr("{finish} finishes the game."))
    return Line(joined([can_finish(position), how]), how or tr("All cards are face up."))


def _score(game: Game, wanted: bool) -> str:
    """Where the game is played for the score, it is always told."""
    if wanted or game.history.rules.plays_for_stakes:
        return tr("Score: {points}.").format(points=number(game.history.score))
    return ""


def counters(game: Game, settings: Settings, running_total: int) -> list[str]:
    """What stays in sight beside the clock."""
    rules = game.history.rules
    parts = [mode_name(game.turn), "" if rules.is_standard else rules_name(rules.house)]
    if rules.recycles_left is not None:
        more = tr("%n more pass(es)", "", rules.recycles_left)
        parts.append(more if rules.can_recycle else tr("Last pass"))
    if settings.show_moves:
        parts.append(tr("Moves {count}").format(count=number(game.history.now.moves)))
    if settings.show_score or rules.plays_for_stakes:
        parts.append(tr("Score {points}").format(points=number(game.history.score)))
    if rules.plays_for_stakes:
        parts.append(tr("Total {points}").format(points=number(running_total)))
    return list(filter(None, parts))


def summary(game: Game, held: Place | None, with_score: bool, speech: SpeechOptions) -> Message:
    position = game.position
    card = held and position.card_at(held)
    hidden, home = sum(map(position.face_down_count, COLUMNS)), position.foundation_count
    #: Braille: the status, with the cards on the foundations and the moves made.
    short = tr("{home} home, %n move(s)", "braille", game.history.now.moves).format(home=home)
    #: Cards in the columns.
    face_down = tr("%n still face down.", "", hidden)
    in_stock = tr("%n card(s) left in the stock.", "", len(position.stock))
    return answer(
        Line(tr("Picked up {card}.").format(card=speech.card(card))) if card else "",
        Line(tr("Playing: {title}.").format(title=title(game))),
        Line(progress(game), short),
        Line(face_down if hidden else tr("No card is face down here."), braille.face_down(hidden)),
        Line(in_stock if position.stock else tr("Stock empty."), braille.stock(position)),
        passes_left(game.history.rules),
        Line(tr("Time: {time}.").format(time=duration(game.seconds)), clock_face(game.seconds)),
        "" if game.rules.plays_for_stakes else _score(game, with_score),
        Line("" if card else tr("Nothing is picked up.")),
    )
