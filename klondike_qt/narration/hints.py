"""Hints, and what the solver found."""

from ..engine import DRAW, Card, Pile
from ..engine.events import Played
from ..solver import Verdict
from . import braille, stock
from .message import Kind, Line, Message, answer, notice
from .names import SpeechOptions, short_name
from .proposals import move_text
from .status import new_game_offer
from .text import capitalised, tr


def hint(
    events: tuple[Played, ...], seen: frozenset[Card], speech: SpeechOptions, winning: bool
) -> Message:
    """`events` are the plan, of which the first move is the hint."""
    first = events[0]
    move = capitalised(move_text(first.before, first.move, first.rules, speech))
    text = tr("Winning move: {move}") if winning else tr("Hint: {move}")
    short = braille.draw() if first.move == DRAW else braille.proposed(first)
    message = Message.of(Line(text.format(move=move), text.format(move=short)), kind=Kind.HINT)
    if first.move == DRAW:
        why = "" if winning else _why_it_waits(events)
        passes = "" if winning else _why_it_passes(events, seen, speech)
        return message.plus(*_draws_away(events, seen, speech), why, passes)
    return message.plus(Line(_reason(events))) if not winning or first.turned_up else message


def how_to_play(speech: SpeechOptions) -> str:
    return Line(speech.tip(tr("{key} plays it."), "best_place")) if speech.full else ""


def leading_draws(events: tuple[Played, ...]) -> tuple[Played, ...]:
    """The draws with which a plan begins, if they lead to a card that it plays."""
    count = next((count for count, event in enumerate(events) if event.move != DRAW), 0)
    return events[:count] if events[count].move.source is Pile.WASTE else ()


def _draws_away(
    events: tuple[Played, ...], seen: frozenset[Card], speech: SpeechOptions
) -> list[str]:
    draws, rules = leading_draws(events), events[0].rules
    if not draws:
        return [Line(tr("No card that you have seen does better.")), stock.passes_left(rules)]
    card = draws[-1].after.waste[-1]
    if card in seen:
        away = stock.draws_away(card, len(draws), speech)
    else:
        text = tr("A card to play is %n draw(s) away.", "", len(draws))
        away = Line(text, braille.draws_away(None, len(draws)))
    in_one_go = len(draws) > 1 and (rules.draws_are_free or not any(e.recycled for e in draws))
    how = speech.tip(tr("{key} draws that far."), "draw_until")
    return [away, Line(how) if in_one_go else ""]


def _why_it_passes(events: tuple[Played, ...], seen: frozenset[Card], speech: SpeechOptions) -> str:
    """Why the hint draws past a card that fits."""
    from ..solver.hint.waiting import PassReason, why_pass

    if not (passed := why_pass(events, seen)):
        return ""
    card, reason = passed
    text = {
        PassReason.SPOILS_THE_THREES: tr(
            "Leave {card}: taking it would regroup the stock, and hide that card."
        ),
        PassReason.COMES_AGAIN: tr("{card} can wait: it comes round again."),
        PassReason.BETTER_USE: tr("The hint rates that card higher than {card}."),
    }[reason]
    #: Braille: the hint draws past this card on purpose.
    short = tr("leave {card}", "braille").format(card=short_name(card))
    return Line(text.format(card=speech.card(card)), short)


def _why_it_waits(events: tuple[Played, ...]) -> str:
    """Why the hint draws while a card could be turned up at once."""
    from ..solver.hint.waiting import WaitReason, why_wait

    wait = why_wait(events[0].before, tuple(event.move for event in events), events[0].rules)
    if wait is None:
        return ""
    text = {
        WaitReason.STOCK_CARD_FIRST: tr("Play that card first, and then turn up column {number}."),
        WaitReason.DEEPER_COLUMN: tr(
            "Column {number} waits, since this turns up column {other}, where more is hidden."
        ),
        WaitReason.CAN_WAIT: tr("The move from column {number} will still be there afterwards."),
        WaitReason.BETTER_USE: tr(
            "The hint rates that card higher than turning up column {number}."
        ),
    }[wait.reason]
    #: Braille: a card could be turned up in this column, but the hint draws first.
    short = tr("{column} waits", "braille").format(column=braille.pile_name(wait.column))
    other = wait.instead and wait.instead.number
    return Line(text.format(number=wait.column.number, other=other), short)


def _reason(events: tuple[Played, ...]) -> str:
    first = events[0]
    turn_up = next((event for event in events if event.turned_up), None)
    if first.turned_up:
        return tr("It turns up a card in column {number}.").format(number=first.move.source.number)
    if first.move.target.is_foundation:
        return tr("It builds up a foundation.")
    if first.emptied_column and first.rules.any_card_starts_a_column:
        return tr("It frees column {number} for any card.").format(number=first.move.source.number)
    if first.emptied_column:
        return tr("It frees column {number} for a king.").format(number=first.move.source.number)
    if turn_up:
        text = tr("It helps to turn up a card in column {number}.")
        return text.format(number=turn_up.move.source.number)
    if first.move.source is Pile.WASTE:
        return tr("It brings a card from the waste into play.")
    return tr("It makes room for the next move.")


def verdict(found: Verdict, speech: SpeechOptions) -> Message:
    tip = ""
    if found is Verdict.WINNABLE:
        text, tip = tr("Yes, you can still win."), _how_to_win(speech)
    elif found is Verdict.UNWINNABLE:
        text = Line(tr("No, this game cannot be won from here."), tr("No, it is lost", "braille"))
        tip = speech.tip(tr("{key} goes back to where it could."), "rewind")
    else:
        text = tr("It is not known whether you can still win: the search gave up.")
        text = Line(text, tr("Not known: the search gave up", "braille"))
    return answer(text, Line(tip), Line(tr("This answer looks at the hidden cards.")))


def _how_to_win(speech: SpeechOptions) -> str:
    return speech.tip(tr("{key} shows the next winning move."), "winning_move")


def nowhere_to_go_back(is_proved: bool, speech: SpeechOptions) -> Message:
    if is_proved:
        text = tr("This game could not be won from the start.")
    else:
        text = tr("No earlier position was found that can be won.")
    return answer(text, new_game_offer(speech))


def hint_leads(speech: SpeechOptions) -> str:
    return speech.tip(tr("{key} now leads to the win."), "hint")


def gone_back(moves: int, mistake: str, speech: SpeechOptions) -> Message:
    return notice(
        tr("Went back %n move(s), to where you can still win.", "", moves),
        mistake,
        hint_leads(speech),
        speech.tip(tr("{key} takes this back."), "undo"),
    )


def could_go_back(moves: int, mistake: str, speech: SpeechOptions) -> Message:
    when = tr("You could still win %n move(s) ago.", "", moves)
    return answer(mistake, when, speech.tip(tr("{key} goes back there."), "rewind"))


def review_is_ready(title: str, speech: SpeechOptions) -> Message:
    ready = tr("This review is ready: {game}.").format(game=title)
    return notice(ready, speech.tip(tr("{key} opens it now."), "review"))


def searching(share_done: float, speech: SpeechOptions) -> Message:
    text = tr("Searching, {percent}% done.") if share_done else tr("Searching.")
    how_to_stop = speech.by_device(tr("{cancel} cancels."), switch=tr("A press cancels."))
    return Message.of(text.format(percent=int(share_done * 100)), how_to_stop)
