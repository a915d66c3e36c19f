"""Which move lost a game, and why. Only what the solver has proved is said."""

from ..engine import DRAW, Card
from ..engine.events import Played, replay
from ..engine.position import Place
from ..solver.reviewing.findings import Cause, Fairness, Outcome, Review
from .hints import leading_draws
from .message import Cue, Kind, Message
from .names import SpeechOptions
from .proposals import move_onto_text
from .status import new_game_offer
from .switches import draws
from .text import capitalised, number, tr


def _move(event: Played, speech: SpeechOptions) -> str:
    return capitalised(move_onto_text(event, speech))


def places_of(event: Played) -> tuple[Place, ...]:
    """The move's card and where it goes, as they lie before it."""
    source, target = event.move
    if event.move == DRAW:
        return (Place(source),)
    return Place(source, len(event.cards) - 1), Place(target)


def losing_move(events: list[Played], found: Review, speech: SpeechOptions) -> str:
    if not found.losing_move:
        return ""
    text = tr("Move {number} lost the game: {move}")
    move = _move(events[found.losing_move - 1], speech)
    return text.format(number=number(found.losing_move), move=move)


def warning(events: list[Played], found: Review, speech: SpeechOptions) -> Message:
    if found.outcome is Outcome.NEVER_WINNABLE:
        sentences = [tr("This deal could never be won."), new_game_offer(speech)]
    elif found.losing_move == len(events):
        sentences = [tr("That move lost the game."), tr("{undo} takes it back.")]
    else:
        lost = losing_move(events, found, speech) or tr("This game can no longer be won.")
        sentences = [lost, tr("{rewind} goes back to where you could still win.")]
    told = sentences[:1] if speech.has_only_switches else sentences
    return Message.of(*map(speech.with_keys, told), cue=Cue.STUCK, kind=Kind.NOTICE)


def verdict(
    events: list[Played], found: Review, seen: frozenset[Card], speech: SpeechOptions
) -> list[str]:
    if found.losing_move and found.better:
        mistake = events[found.losing_move - 1]
        return [
            losing_move(events, found, speech),
            _reason(mistake, found, speech),
            tr("This would have kept the win: {move}").format(
                move=_better(mistake, found, seen, speech)
            ),
            _fairness(found),
        ]
    plain = {
        Outcome.WON: tr("You won this game, so no move lost it."),
        Outcome.STILL_WINNABLE: tr("No move has lost this game: it can still be won."),
        Outcome.NEVER_WINNABLE: tr("This deal could never be won, so no move of yours lost it."),
    }
    if found.outcome in plain:
        return [plain[found.outcome]]
    return [tr("The solver could not decide whether a move lost this game."), *bounds(found)]


def bounds(found: Review) -> list[str]:
    """What the strip shows."""
    sentences = []
    if found.winnable_until == 0:
        sentences.append(tr("It could be won at the start."))
    elif found.winnable_until:
        text = tr("It could still be won after move {number}.")
        sentences.append(text.format(number=number(found.winnable_until)))
    if found.lost_from:
        text = tr("It could not be won after move {number}.")
        sentences.append(text.format(number=number(found.lost_from)))
    return sentences


def _better(mistake: Played, found: Review, seen: frozenset[Card], speech: SpeechOptions) -> str:
    line = replay(mistake.before, found.line, mistake.rules)
    if drawn := leading_draws(line):
        card = drawn[-1].after.waste[-1]
        return draws(len(drawn), card if card in seen else None, speech)
    return _move(line[0], speech)


def _reason(mistake: Played, found: Review, speech: SpeechOptions) -> str:
    hidden = {card for column in mistake.before.tableau for card in column.down}
    if found.reason is None or hidden.intersection(found.reason[1:]):
        return ""
    cause, card, parent = found.reason
    text = {
        Cause.PARENT_NEEDED: tr("{onto} was needed for {card}."),
        Cause.PARENT_TAKEN: tr("{card} could have gone on {onto}, and then had nowhere to go."),
        Cause.COLUMN_TAKEN: tr(
            "{card} could have had the empty column, and then had nowhere to go."
        ),
        Cause.OUT_OF_REACH: tr("After it, {card} could never be played from the stock."),
        Cause.STRANDED: tr("After it, {card} could never leave its column."),
    }[cause]
    return text.format(card=speech.card(card), onto=parent and speech.card(parent))


def _fairness(found: Review) -> str:
    return {
        Fairness.HINT_AVOIDS_IT: tr("The hint would have avoided it."),
        Fairness.HIDDEN_CARDS: tr(
            "The hint would have lost too: it took a look at hidden cards. Bad luck is no mistake."
        ),
        Fairness.HINT_MISSES_IT: tr("The hint would have lost too, though no card was hidden."),
        None: tr("It is not known whether the hint would have avoided it."),
    }[found.fairness]


def chances(found: Review, index: int) -> str:
    """Of the position after this many moves."""
    if found.winnable_until is not None and index <= found.winnable_until:
        return tr("Can be won.")
    if found.lost_from is not None and index >= found.lost_from:
        return tr("Cannot be won.")
    return tr("Not decided.")


def where(index: int, count: int) -> str:
    if index == 0:
        return tr("Review, at the start.")
    text = tr("Review, after move {number} of {count}.")
    return text.format(number=number(index), count=number(count))


def row(events: list[Played], found: Review, index: int, speech: SpeechOptions) -> str:
    """A line of the list of moves, for the position after this many."""
    if index == 0:
        return " ".join([tr("The start."), chances(found, 0)])
    text = tr("Move {number}: {move}").format(
        number=number(index), move=_move(events[index - 1], speech)
    )
    mark = tr("That move lost the game.") if index == found.losing_move else chances(found, index)
    return f"{text} {mark}"


def how_to_step(speech: SpeechOptions) -> str:
    return speech.by_device(
        tr(
            "{step_back} and {step_forward} step through the game, {move_list} lists its moves, "
            "{try_again} tries again from here, and {review} leaves."
        )
    )


def no_playing(speech: SpeechOptions) -> str:
    ways_on = speech.by_device(
        tr("{try_again} plays on from here, and {review} leaves."),
        mouse=tr("“Try again” plays on from here."),
    )
    return f"{tr('This is a review.')} {ways_on}".strip()


def trying_again(index: int) -> Message:
    if index:
        return Message.of(tr("Your game again, after %n move(s). Play on.", "", index))
    return Message.of(tr("Your game again, from the start. Play on."))
