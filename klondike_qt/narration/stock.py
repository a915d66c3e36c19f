"""What the stock holds and what drawing will bring. An unseen card is never told."""

from ..engine import Card, Pile, Position, Rules
from ..engine.position import Place
from ..engine.stock import waste_moves, within_reach
from ..storage.game import Game
from . import braille
from .message import Line, Message, answer, refused
from .names import SpeechOptions, short_name
from .text import joined, series, tr

# More names than this cannot be kept in mind.
_MOST_NAMES = 8


def fits(position: Position, rules: Rules) -> str:
    """Where the waste's top card can go, if anywhere."""
    targets = [move.target for move in waste_moves(position, rules)]
    columns = [pile.number for pile in targets if pile.is_column]
    sentences = [tr("It fits on its foundation.")] if len(columns) < len(targets) else []
    if len(columns) > 1:
        #: “It” is the card just named. {numbers} is a list, which takes a form.
        sentences.append(tr("It fits on columns {numbers}.").format(numbers=series(columns)))
    elif columns:
        sentences.append(tr("It fits on column {number}.").format(number=columns[0]))
    return joined(sentences)


def draws_away(card: Card, draws: int, speech: SpeechOptions) -> str:
    text = tr("{card} is %n draw(s) away.", "", draws).format(card=speech.card(card))
    return Line(text, braille.draws_away(card, draws))


def how_to_draw_to(card: Card, speech: SpeechOptions) -> str:
    return Line(speech.tip(tr("{key} draws to {card}."), "draw_until", card=speech.card(card)))


def how_to_turn_over(speech: SpeechOptions) -> str:
    return speech.by_device(
        tr("{draw} turns the waste over."), mouse=tr("A click on the stock turns the waste over.")
    )


def passes_left(rules: Rules) -> str:
    if rules.recycles_left is None:
        return ""
    if rules.can_recycle:
        text = tr("%n more pass(es) after this one.", "", rules.recycles_left)
        return Line(text, tr("%n more pass(es)", "", rules.recycles_left))
    return Line(tr("This is the last pass."), tr("Last pass"))


def no_passes_left() -> str:
    text = tr("No passes are left: the waste cannot be turned over.")
    return Line(text, tr("No passes left", "braille"))


def nothing_to_draw_to(game: Game, sought: Card | None, speech: SpeechOptions) -> Message:
    position, rules = game.position, game.history.rules
    counted, none_fits = not rules.draws_are_free, tr("No card to come fits", "braille")
    sentences: list[str]
    if not (position.stock or position.waste):
        sentences = [tr("Stock and waste are both empty.")]
    elif counted and not position.stock:
        turn_over = how_to_turn_over(speech)
        sentences = [tr("Stock empty."), turn_over if rules.can_recycle else no_passes_left()]
    elif sought:
        text = tr("{card} comes only after you turn the waste over.")
        short = tr("{card}: next pass", "braille").format(card=short_name(sought))
        sentences = [Line(text.format(card=speech.card(sought)), short)]
    elif counted:
        sentences = [Line(tr("No card that is left on this pass fits."), none_fits)]
    elif where := fits(position, rules):
        card = position.waste[-1]
        text = tr("No card fits but {card}, which is on the waste.")
        short = tr("Only {card} fits, on the waste", "braille").format(card=short_name(card))
        sentences = [Line(text.format(card=speech.card(card)), short), Line(where)]
    else:
        sentences = [Line(tr("No card that drawing can reach fits."), none_fits)]
    return refused(*sentences).concerning(Place(Pile.STOCK))


def would_bury(position: Position, rules: Rules, speech: SpeechOptions) -> Message:
    card = position.waste[-1]
    return (
        refused(
            tr("Nothing drawn: {card} is on the waste.").format(card=speech.card(card)),
            fits(position, rules),
            tr("Ask again to draw past it."),
        )
        .in_braille(tr("{card} fits! Again draws past it", "braille").format(card=short_name(card)))
        .concerning(Place(Pile.WASTE))
    )


def seen_so_far(game: Game, speech: SpeechOptions) -> Message:
    """The seen cards that drawing can bring: those that fit, then the nearest."""
    position, rules, seen = game.position, game.history.rules, game.seen
    if not (position.stock or position.waste):
        return answer(tr("Stock and waste are both empty."))
    known = [card for card in dict.fromkeys(within_reach(position, rules)) if card in seen]
    fitting = [card for card in known if would_fit(card, game)][:_MOST_NAMES]
    others = [card for card in known if card not in fitting][: _MOST_NAMES - len(fitting)]
    more = len(known) - len(fitting) - len(others)
    unseen = sum(card not in seen for card in position.stock + position.waste)
    lines: list[str] = []
    if fitting:
        text = tr("Fitting now: {cards}.").format(cards=speech.cards(fitting))
        #: Braille: the card can be played.
        lines.append(Line(text, braille.cards(tr("fits", "braille"), fitting)))
    if others:
        text = tr("Within reach: {cards}.").format(cards=speech.cards(others))
        #: Braille: the stock cards that drawing will bring.
        lines.append(Line(text, braille.cards(tr("next", "braille"), others)))
    if more:
        #: {key} opens the stock planner, which lists more cards.
        text = tr("{key} has %n more.", "", more)
        #: More cards.
        lines.append(Line(speech.tip(text, "planner") or tr("And %n more.", "", more), f"+{more}"))
    if unseen:
        #: Braille: how many stock cards have not been seen.
        short = tr("%n unseen", "braille", unseen)
        lines.append(Line(tr("%n card(s) not seen yet.", "", unseen), short))
    return answer(*(lines or [tr("Drawing reaches no more cards.")]), passes_left(rules))


def would_fit(card: Card, game: Game) -> bool:
    return bool(waste_moves(game.position._replace(waste=(card,)), game.history.rules))
