"""A game stepped through on the real board. It changes nothing until the player tries again."""

from bisect import bisect_left
from dataclasses import replace
from functools import cached_property
from itertools import chain, groupby

from ..engine import DRAW, Position
from ..engine.events import replay
from ..engine.history import History
from ..narration import review as words
from ..narration.message import Cue, Message, refused
from ..narration.text import joined, tr
from ..narration.verdict import Paragraphs, verdict
from ..solver.reviewing.findings import Coaching
from ..storage.game import Game
from ..storage.settings import Switches
from .activity import Activity, Offer
from .adviser import Adviser
from .dealer import Dealer
from .game import GameModel
from .mode import Mode
from .selection import Hint
from .update import Cause, Update

_MOST_ROWS = 600


class GameReview(Activity):
    """A position goes by the number of moves that lead to it.

    The board holds the game move by move, or else the better line, which branches off from it.
    """

    mode = Mode.REVIEW

    def __init__(
        self, model: GameModel, adviser: Adviser, dealer: Dealer, game: Game, coaching: Coaching
    ) -> None:
        self._model, self._adviser, self._dealer, self._game = model, adviser, dealer, game
        self._coaching, self.found, self.judged = coaching, coaching.found, coaching.judged
        self.events = game.history.events()
        self._played = game.history.move_by_move()
        if self.judged.move:
            self.key_moment = self.judged.move - 1
        else:
            self.key_moment = 0 if game.position.is_won else self.found.winnable_until or 0
        self._better = self._better_line()
        self._has_stepped = self._is_going_back = False

    def _better_line(self) -> History | None:
        """As far as its first turn-up, with each run of draws as one step."""
        if not self.judged.move:
            return None
        history = replace(self._played, index=self.key_moment)
        line = replay(history.position, self.judged.instead or self.found.line, history.rules)
        end = next((count for count, event in enumerate(line, 1) if event.turned_up), None)
        for is_draw, run in groupby(line[:end], lambda event: event.move == DRAW):
            for step in [tuple(run)] if is_draw else zip(run):
                history = history.then(step)
        return history

    @property
    def is_on_better_line(self) -> bool:
        return self._model.history.steps is not self._played.steps

    @property
    def index(self) -> int:
        """In the game that was played."""
        return self.key_moment if self.is_on_better_line else self._model.history.index

    def begin(self) -> None:
        history = replace(self._played, index=self.key_moment)
        game = replace(self._game, history=history, focus=self._game.focus._replace(depth=0))
        self._model.begin(self, game, Message.of())

    def listed(self) -> list[int]:
        """The positions that have a row. Of a very long game, those around the one shown."""
        first = max(0, bisect_left(self._row_ends, self.index) - _MOST_ROWS // 2)
        return self._row_ends[first : first + _MOST_ROWS]

    @property
    def listed_index(self) -> int:
        """The position of the row that holds the move shown."""
        return self._row_ends[bisect_left(self._row_ends, self.index)]

    def row(self, index: int) -> str:
        before = self._row_ends[max(0, bisect_left(self._row_ends, index) - 1)]
        return words.row(self.events, self._coaching, before, index, self._model.speech)

    @cached_property
    def _row_ends(self) -> list[int]:
        """A run of draws has one row, unless the chances change within it."""
        found, events = self.found, self.events
        marked = {0, len(events), self.key_moment, self.judged.move, found.lost_from}
        return [
            index
            for index in range(len(events) + 1)
            if index in marked or not events[index - 1].move == events[index].move == DRAW
        ]

    def go(self, index: int) -> None:
        if index < 0:
            self._model.say(Message.of(tr("This is the start of the game."), cue=Cue.EDGE))
        elif index > len(self.events):
            self._model.say(Message.of(tr("This is the game’s last move."), cue=Cue.EDGE))
        else:
            self._has_stepped, self._is_going_back = True, index < self.index
            self._follow(self._played, self.index)
            self._model.turn_to(index)

    def step(self, moves: int) -> None:
        history = self._model.history
        if not self.is_on_better_line:
            self.go(self.index + moves)
        elif history.index + moves < len(history.steps):
            self._model.turn_to(history.index + moves)
        else:
            self.go_to_key_moment()

    def go_to_key_moment(self) -> None:
        self.go(self.key_moment)

    def show_me(self) -> None:
        """One step for each press, so that speech and a slow reader are never left behind."""
        if self._better is None:
            self._model.say(refused(tr("This game has no better play to show.")))
            return
        if not self.is_on_better_line:
            self._follow(self._better, self.key_moment)
        self.step(1)

    def _follow(self, history: History, index: int) -> None:
        game = replace(self.games.game, history=replace(history, index=index))
        self.games = replace(self.games, game=game)

    @property
    def is_over(self) -> bool:
        return self._game.position.is_won or self.found.lost_from is not None

    def toggle_face_down_cards(self) -> None:
        model = self._model
        if not self.is_over:
            model.say(refused(tr("The face-down cards show only once a game is won or lost.")))
            return
        self.shows_face_down_cards = not self.shows_face_down_cards
        model.amend(model.saved_games.with_help(self._game))
        told = words.face_down_cards(model.position, self.shows_face_down_cards, model.speech)
        model.jump(model.history, told)

    def try_again(self) -> None:
        model, index = self._model, self.index
        self._dealer.resume(self._game)
        if model.is_playing and model.history.steps[0] is self._game.history.steps[0]:
            message = words.trying_again(index, self.found, model.speech)
            self._adviser.go_back(index, self.found, message)

    def objection(self, cause: Cause, position: Position) -> Message | None:
        stays = cause is Cause.JUMP and position is self._model.position
        return None if stays or cause in (Cause.UNDO, Cause.REDO) else self.refusal()

    def refusal(self) -> Message:
        return refused(words.no_playing(self._model.speech))

    def comment_on(self, update: Update) -> Update:
        if not update.cards_moved:
            return update
        if self.is_on_better_line and self._model.history.index <= self.key_moment:
            self._follow(self._played, self._model.history.index)
        # The only jump is the one that shows or hides the face-down cards, with its own words.
        message = update.message if update.cause is Cause.JUMP else self._told(update)
        if self._better and self._is_at_key_moment:
            better = Hint(self._better.steps[self.key_moment + 1].events[0].move, is_armed=False)
            update = update._replace(selection=replace(update.selection, hint=better))
        return update._replace(message=message)

    def _told(self, update: Update) -> Message:
        is_opening = update.cause is Cause.OTHER_GAME
        # A step forward is told as it was in play, with the card that it turned up.
        told = update.message if update.events and update.message else Message.of()
        paragraphs = self._paragraphs(names_the_move=not update.events and not is_opening)
        message = told.plus(*chain(*paragraphs))
        if is_opening:
            speech = self._model.speech
            # Whoever looks into a game that can go on is told what that has cost.
            if not (self.is_over or self._game.helped):
                message = message.plus(words.now_helped())
            show = speech.tip(tr("{key} shows that play."), "show_me") if self._better else ""
            message = replace(message, aside=joined([show, words.how_to_step(speech)]))
        return message

    @property
    def _is_at_key_moment(self) -> bool:
        return self._model.history.index == self.key_moment

    def offer(self) -> Offer:
        is_judged = self.judged.move and self._is_at_key_moment
        about = words.places_of(self.events[self.index]) if is_judged else ()
        paragraphs = (Message.of(*each).text for each in self._paragraphs(names_the_move=False))
        text = "\n\n".join(filter(None, paragraphs))
        return Offer(text, self._buttons(), about, is_warning=True)

    def _buttons(self) -> dict[str, str]:
        """A mouse has the arrows beside the strip and the menu. A switch has only these."""
        has_switches = self._model.settings.switches is not Switches.OFF
        buttons = {}
        if self._better:
            #: In a review: play the better line on the board. As short as can be.
            buttons["show_me"] = tr("Go on") if self.is_on_better_line else tr("Show me")
        if has_switches and not self.is_on_better_line:
            steps = [("step_forward", tr("Next move"))] * (self.index < len(self.events))
            #: A button in a review: goes to the previous move. “Move” is a noun.
            steps += [("step_back", tr("Move before"))] * (self.index > 0)
            # The scan starts again at the first, so one more press goes on the same way.
            stepping = dict(reversed(steps) if self._is_going_back else steps)
            buttons = stepping | buttons if self._has_stepped else buttons | stepping
        if self.judged.lesson:
            #: In a review: go to the puzzles of its lesson. As short as can be.
            buttons[f"practise_{self.judged.lesson}"] = tr("Practise")
        #: In a review: play on from the move that is shown. As short as can be.
        buttons |= {"try_again": tr("Try again"), "review": tr("Leave")}
        if has_switches and self.is_over:
            buttons["face_down_cards"] = tr("Face-down cards")
        return buttons

    def _paragraphs(self, names_the_move: bool) -> Paragraphs:
        index, history, speech = self.index, self._model.history, self._model.speech
        if self.is_on_better_line:
            step, steps = history.index - index, len(history.steps) - 1 - index
            return [words.on_better_line(step, steps, bool(self.judged.instead))]
        where = words.where(index, len(self.events))
        if index == self.key_moment:
            return [*verdict(self.events, self._coaching, self._game.seen, speech), [where]]
        if names_the_move and index:
            where = words.numbered_move(self.events, index, speech)
        return [[where, words.standing(self._coaching, index)]]
