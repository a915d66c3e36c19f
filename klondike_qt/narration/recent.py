"""A row of the recent games."""

from ..storage.game import Game
from .braille import CELLS
from .days import mode_in_braille, short_date
from .games import progress, title
from .text import duration, joined, long_date, rules_name, sentence, tr


def as_left(game: Game) -> list[str]:
    """How far it got, and when. Games saved by release 1.0 have no date."""
    if not game.is_played:
        return [tr("Not begun.")]
    how_far = progress(game)
    if game.position.is_won:
        text = tr("Won in %Ln move(s) and {time}.", "", game.history.now.moves)
        how_far = text.format(time=duration(game.seconds))
    if not game.last_played:
        return [how_far]
    when = tr("Played on {date}.").format(date=long_date(game.last_played))
    return [how_far, when]


def row(game: Game) -> str:
    return joined([sentence(title(game)), *as_left(game)])


def row_in_braille(game: Game) -> str:
    """How far it got, then its mode, rules and deal. Only a position's name can be too long."""
    if game.position.is_won:
        how_far = tr("won", "braille")
    elif game.is_played:
        #: Braille: the cards on the foundations.
        how_far = tr("{home} home", "braille").format(home=game.position.foundation_count)
    else:
        #: Braille: a game in which no move was made.
        how_far = tr("not begun", "braille")
    if game.day:
        #: Braille: the daily deal of a date.
        deal = tr("daily {date}", "braille").format(date=short_date(game.day, "d MMM yy"))
    else:
        deal = f"#{game.number}" if game.number else game.name
    rules = "" if game.rules.is_standard else rules_name(game.rules.house)
    return " ".join(filter(None, [f"{how_far}:", mode_in_braille(game.turn), rules, deal]))[:CELLS]
