"""A review's verdict: the move that lost the game, and whether it was a mistake or bad luck."""

from collections.abc import Sequence

from ..engine import Card, Move
from ..engine.events import Played, replay
from ..solver.reviewing.findings import Blame, Cause, Coaching, Judgement, Outcome, Review
from . import lessons
from .hints import leading_draws
from .names import SpeechOptions
from .review import bounds, losing_move, move_sentence
from .switches import draws
from .text import number, tr

# With fewer reshuffles than this behind them, the odds of an unclear case are not told.
_FEWEST_RESHUFFLES = 6

Paragraphs = list[list[str]]


def verdict(
    events: list[Played], coaching: Coaching, seen: frozenset[Card], speech: SpeechOptions
) -> Paragraphs:
    found, judged = coaching.found, coaching.judged
    if found.losing_move:
        game = events[: found.losing_move]
        blame, *rest = _loss(game, coaching, seen, speech)
        return [[losing_move(events, found, speech), *blame], *rest]
    if found.outcome is Outcome.WON:
        return _win(events, judged, seen, speech)
    return [_without_a_losing_move(found)]


def _without_a_losing_move(found: Review) -> list[str]:
    if found.outcome is Outcome.STILL_WINNABLE:
        return [
            tr("No move has lost this game: it can still be won."),
            #: “Try again” and “Hint” are the names of buttons.
            tr("After “Try again”, “Hint” leads to the win."),
        ]
    if found.outcome is Outcome.NEVER_WINNABLE:
        return [tr("This deal could never be won, so no move of yours lost it.")]
    return [tr("The solver could not decide whether a move lost this game."), *bounds(found)]


def _loss(
    game: list[Played], coaching: Coaching, seen: frozenset[Card], speech: SpeechOptions
) -> Paragraphs:
    found, judged, instead_loses_too = coaching
    if judged.blame is Blame.MISTAKE:
        # What there is to learn comes first, since a long note is shown a page at a time.
        story, *lesson = lessons.told(game, judged.instead, speech) or [
            _reason(game[-1], found, speech)
        ]
        in_vain = tr("This time, that would have lost too.") if instead_loses_too else ""
        return [
            [tr("It was a mistake."), story],
            lesson,
            [_better_play(game, judged, seen, speech), in_vain],
            [_odds(judged)],
        ]
    blame = {
        (Blame.LUCK, False): tr("It was bad luck."),
        (Blame.LUCK, True): tr("It was bad luck: the hint gives that move too."),
        (Blame.UNCLEAR, False): tr("It is unclear whether that was a mistake or bad luck."),
        (Blame.UNCLEAR, True): tr("The hint gives that move too, so you are not to blame."),
    }[judged.blame or Blame.UNCLEAR, judged.was_hinted]
    rescue = _first_step(game[-1], found.line, seen, speech)
    return [
        [blame],
        [_odds(judged)],
        [
            _reason(game[-1], found, speech),
            tr("A play that would have kept the win begins: {move}").format(move=rescue),
        ],
    ]


def _win(
    events: list[Played], judged: Judgement, seen: frozenset[Card], speech: SpeechOptions
) -> Paragraphs:
    sentences = [tr("You won this game in %n move(s).", "", len(events))]
    if judged.hint_moves:
        sentences.append(tr("The hint needs %n move(s).", "", judged.hint_moves))
    elif events:
        sentences.append(tr("The hint does not win it."))
    if not judged.move:
        return [sentences]
    game = events[: judged.move]
    text = tr("Move {number} was your riskiest: {move}")
    riskiest = text.format(number=number(judged.move), move=move_sentence(game[-1], speech))
    story, *lesson = lessons.told(game, judged.instead, speech) or [""]
    better = _better_play(game, judged, seen, speech)
    return [sentences, [riskiest, story], lesson, [better], [_odds(judged)]]


def _better_play(
    game: list[Played], judged: Judgement, seen: frozenset[Card], speech: SpeechOptions
) -> str:
    is_one_move = len(judged.instead) == 1
    text = tr("The better play: {move}") if is_one_move else tr("The better play begins: {move}")
    return text.format(move=_first_step(game[-1], judged.instead, seen, speech))


def _odds(judged: Judgement) -> str:
    odds = judged.odds
    if odds is None or (judged.blame is Blame.UNCLEAR and odds.of < _FEWEST_RESHUFFLES):
        return ""
    if odds.of == 1:
        return tr("No card was unknown.")
    played, instead = (round(10 * wins / odds.of) for wins in (odds.played, odds.instead))
    if played == instead:
        text = tr(
            "With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, "
            "and as many after the best alternative.",
            "",
            played,
        )
    elif played:
        text = tr(
            "With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, "
            "compared with {best} in 10 after the best alternative.",
            "",
            played,
        )
    else:
        text = tr(
            "With the hidden cards shuffled, hardly any deal can be won after your move, "
            "compared with about %n deal(s) in 10 after the best alternative.",
            "",
            instead,
        )
    return text.format(best=number(instead))


def _first_step(
    mistake: Played, moves: Sequence[Move], seen: frozenset[Card], speech: SpeechOptions
) -> str:
    line = replay(mistake.before, moves, mistake.rules)
    if drawn := leading_draws(line):
        card = drawn[-1].after.waste[-1]
        return draws(len(drawn), card if card in seen else None, speech)
    return move_sentence(line[0], speech)


def _reason(mistake: Played, found: Review, speech: SpeechOptions) -> str:
    hidden = {card for column in mistake.before.tableau for card in column.down}
    if found.reason is None or hidden.intersection(found.reason[1:]):
        return ""
    cause, card, parent = found.reason
    text = {
        Cause.PARENT_NEEDED: tr("{onto} was needed for {card}."),
        Cause.PARENT_TAKEN: tr("Your move blocked {onto}, so {card} had nowhere to go."),
        Cause.COLUMN_TAKEN: tr(
            "Your move took the empty column from {card}, which then had nowhere to go."
        ),
        Cause.OUT_OF_REACH: tr("After your move, {card} could never be played from the stock."),
        Cause.STRANDED: tr("After your move, {card} could never leave its column."),
    }[cause]
    return text.format(card=speech.card(card), onto=parent and speech.card(parent))
