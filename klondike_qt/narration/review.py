"""Stepping through a review. Only what the solver has proved is said."""

from ..engine import DRAW, Position
from ..engine.events import Played
from ..engine.position import COLUMNS, Place
from ..solver.reviewing.findings import Coaching, Outcome, Review
from .hints import hint_leads
from .message import Cue, Kind, Message, answer
from .names import SpeechOptions, pile_name
from .proposals import move_onto_text
from .questions import entry
from .status import new_game_offer
from .text import capitalised, joined, number, tr


def move_sentence(event: Played, speech: SpeechOptions) -> str:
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
    move = move_sentence(events[found.losing_move - 1], speech)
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


def standing(coaching: Coaching, index: int) -> str:
    """What the move that leads to this position did, or else how the game stands there."""
    if index == coaching.found.losing_move:
        return tr("That move lost the game.")
    if index == coaching.judged.move:
        return tr("That was your riskiest move.")
    return chances(coaching.found, index)


def numbered_move(events: list[Played], index: int, speech: SpeechOptions) -> str:
    move = move_sentence(events[index - 1], speech)
    return tr("Move {number}: {move}").format(number=number(index), move=move)


def row(
    events: list[Played], coaching: Coaching, before: int, index: int, speech: SpeechOptions
) -> str:
    """The line of the list for the moves between two positions. Several moves are all draws."""
    if index == 0:
        text = tr("The start.")
    elif index == before + 1:
        text = numbered_move(events, index, speech)
    else:
        text = tr("Moves {first} to {last}: %n draw(s).", "", index - before)
        text = text.format(first=number(before + 1), last=number(index))
    changes = chances(coaching.found, before) != chances(coaching.found, index)
    is_marked = changes or index in (0, coaching.judged.move)
    return joined([text, standing(coaching, index)]) if is_marked else text


def on_better_line(step: int, steps: int, is_without_hindsight: bool) -> list[str]:
    if is_without_hindsight:
        text = tr("The better play, step {number} of {count}.")
    else:
        text = tr("The play that keeps the win, step {number} of {count}.")
    end = tr("Going on returns to the moves that you played.") if step == steps else ""
    return [text.format(number=number(step), count=number(steps)), end]


def face_down_cards(position: Position, are_shown: bool, speech: SpeechOptions) -> Message:
    if not are_shown:
        return Message.of(tr("The face-down cards are hidden again."))
    columns = [
        entry(pile_name(pile), speech.cards(reversed(down)))
        for pile, (down, _) in zip(COLUMNS, position.tableau, strict=True)
        if down
    ]
    heading = tr("The face-down cards, in the order in which they turn up.")
    return answer(
        heading if columns else tr("No card is face down here."),
        *columns,
        now_helped(),
    )


def now_helped() -> str:
    return tr("This deal counts as helped from now on.")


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
    return joined([tr("This is a review."), ways_on])


def trying_again(index: int, found: Review, speech: SpeechOptions) -> Message:
    if index:
        text = tr("Your game again, after %n move(s). Play on.", "", index)
    else:
        text = tr("Your game again, from the start. Play on.")
    can_be_led = found.line and index <= (found.winnable_until or 0)
    return Message.of(text, hint_leads(speech) if can_be_led else "")
