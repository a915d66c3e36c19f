"""The main window: it puts the parts together around one model."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QMenu,
    QMenuBar,
    QWidget,
)

from ..access.announcer import Announcer
from ..access.reader import Reader
from ..access.sounds import Sounds
from ..access.stand_ins import StandIn, StandIns
from ..access.voice import Voice
from ..board.art import frame_palette
from ..board.magnifier import Magnifier
from ..board.view import BoardView
from ..model.adviser import Adviser
from ..model.dealer import Dealer
from ..model.game import GameModel
from ..model.hand import Hand
from ..model.mode import TEACHING, Mode
from ..model.practice import Practice
from ..model.questions import Questions
from ..model.reviews import Reviews
from ..model.tutorial import Tutorial
from ..model.update import Cause, Update
from ..narration import games
from ..narration.message import Message
from ..narration.text import tr
from ..storage.game import Game
from . import commands
from .actions import Actions
from .after_win import AfterWin
from .aids import Aids
from .appearance import Appearance
from .bounce import BounceFilter
from .commands.dialogs import open_dialog
from .covers import Covers
from .dispatcher import Dispatcher
from .focus_ring import FocusRing
from .keys.keymap import Keymap
from .keys.router import KeyRouter
from .mouse_ways import name_buttons
from .notes import Notes
from .services import Services, WindowActions
from .stage import Stage
from .toolbar import ToolBar

if TYPE_CHECKING:
    from .review.panels import ReviewPanels

LEAST_SIZE = (600, 400)
_USUAL_SHARE_OF_SCREEN = 0.8


class MainWindow(QMainWindow):
    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.model = model
        self.reader = Reader(self)
        model.reader_runs = lambda: self.reader.is_running
        self.hand = Hand(model)
        self.dealer = Dealer(model)
        self.adviser = Adviser(model, self._is_in_dialog)
        self.reviews = Reviews(model, self.adviser, self.dealer)
        self.questions = Questions(model)
        self.practice = Practice(model)
        self.tutorial = Tutorial(model)
        self.appearance = Appearance(model)
        self.keymap = Keymap(model)
        model.key_name = self.keymap.key_name

        self.view = BoardView(model, self.hand, self.appearance.look)
        self.stage = Stage(model, self.view, self.run)
        self.message_bar = self.stage.bar
        self.magnifier = Magnifier(model, self.view)
        self.stand_ins = StandIns(model, self.hand, self.view)
        self.announcer = Announcer(model, self.stand_ins, self.reader)
        self.voice = Voice(model, self.reader)
        self.sounds = Sounds(model, self.view)

        self.services = Services(
            self,
            model,
            self.hand,
            self.dealer,
            self.adviser,
            self.reviews,
            self.questions,
            self.tutorial,
            self.practice,
            self.keymap,
            self.appearance,
            self.reader,
            self.announcer,
            self.voice,
            self.sounds,
            self.stage,
            self.run,
        )
        self.covers = Covers(self.services, self.view)
        self.after_win = AfterWin(self.services, self.covers)
        self.dispatcher = Dispatcher(self.services, self.after_win, self._close_overlay)
        self.menus = Actions(QMenuBar(self), self.keymap, self.dispatcher, self._is_by_ear)
        self.toolbar = ToolBar(model, self.keymap, self.dispatcher)
        name_buttons(model, self.toolbar, self.menus)
        self._keys = KeyRouter(model, self.keymap, self.stand_ins, self.run)
        self._focus_ring = FocusRing(self)
        self.aids = Aids(self.services, self.stage, self.after_win)
        self.review_panels: ReviewPanels | None = None
        self.notes = Notes(self.services, self.stage, self.view, self.magnifier)
        self._assemble()
        self._connect()
        self._restyle()
        self.stand_ins.take_focus()

    def _assemble(self) -> None:
        self.setMenuBar(self.menus.bar)
        self.addToolBar(self.toolbar)
        self.setCentralWidget(self.stage)
        self.setMinimumSize(*LEAST_SIZE)

    def _connect(self) -> None:
        self.model.updated.connect(self._present)
        self.appearance.changed.connect(self._restyle)
        self.model.settings_changed.connect(self._refresh)
        self.model.settings_changed.connect(self.notes.refresh)
        self.dealer.turn_wanted.connect(self._ask_turn)
        self.view.zoom_asked.connect(self.appearance.zoom_by)
        self.model.settings_changed.connect(self.stage.arrange)
        self.stage.arranged.connect(self.covers.fit_pause)
        self.stage.focus_orphaned.connect(self.stand_ins.take_focus)
        self.covers.covering_changed.connect(self.notes.set_hidden)
        self.covers.focus_orphaned.connect(self.stand_ins.take_focus)
        self.toolbar.focus_orphaned.connect(self.stand_ins.take_focus)
        self.adviser.searches.busy_changed.connect(self._show_search)
        self.adviser.searches.progressed.connect(self.message_bar.show_progress)
        self.menus.hovered.connect(self.voice.say)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)

    def show_as_last_time(self) -> None:
        """Qt moves a remembered window onto a screen that exists."""
        stored = QByteArray.fromBase64(self.model.settings.geometry.encode(errors="ignore"))
        if not self.restoreGeometry(stored):
            screen = self.screen().availableGeometry()
            self.resize(screen.size() * _USUAL_SHARE_OF_SCREEN)
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()
        # Qt asks the newest filter first: so bounces go before anything acts on them.
        self.windowHandle().installEventFilter(self.after_win)
        BounceFilter(self.model, self, self.view)

    def run(self, name: str) -> None:
        self.dispatcher.run(name)

    def _present(self, update: Update) -> None:
        """Always in this order: the cards, the focus, then the words."""
        self.adviser.present(update)
        self.reviews.present(update)
        if update.cards_moved:
            self._close_dialogs()
        self.view.present(update)
        self.magnifier.present(update)
        self.stand_ins.present(update)
        self.covers.present(update)
        self.after_win.present(update)
        self._present_review(update)
        self.notes.present(update)
        if update.cause is Cause.OTHER_GAME:
            self._refresh()
        else:
            self._refresh_controls()
        for words in (self.announcer, self.voice, self.sounds):
            words.present(update)
        self.aids.present(update)

    def _ask_turn(self, choices: tuple[Game, ...]) -> None:
        # At the start, the window has yet to show.
        QTimer.singleShot(0, self, partial(open_dialog, "turn.ask", self.services, choices))

    def _close_dialogs(self) -> None:
        """They were opened for cards that have gone, so a choice in them would go astray."""
        while dialog := QApplication.activeModalWidget():
            if not dialog.close():
                break

    def _present_review(self, update: Update) -> None:
        if self.review_panels is None and update.mode is Mode.REVIEW:
            from .review.panels import ReviewPanels

            self.review_panels = ReviewPanels(self.services, self.stage)
        if self.review_panels:
            self.review_panels.present(update)

    def _is_in_dialog(self) -> bool:
        above = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        return bool(above) or self.stage.panel_has_focus

    def _close_overlay(self) -> bool:
        if self.magnifier.isVisible():
            self.magnifier.toggle()
        elif self.notes.close() or self.stage.escape_panel():
            self.model.say(Message.of(tr("Back to the board.")))
        else:
            return False
        return True

    def repeat_message(self) -> None:
        messages = self.model.messages
        self.model.say(messages[-1] if messages else Message.of(tr("There is no message yet.")))
        self.notes.show_whole(True)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        if self.isFullScreen():
            way_out = self.model.speech.tip(tr("{key} leaves it."), "full_screen")
            self.model.say(Message.of(tr("Full screen."), way_out))
        else:
            self.model.say(Message.of(tr("Left full screen.")))

    def _restyle(self) -> None:
        actions = WindowActions(
            self.dispatcher.escape,
            self.repeat_message,
            self.toggle_full_screen,
            self.magnifier.toggle,
            self.menus.open_first,
            self.view.scroll_by_half,
        )
        menus, table = commands.table(self.services, actions)
        self.keymap.commands = {command.name: command for command in table}
        self.menus.label(menus)
        self.menus.bar.setAccessibleName(tr("Menu bar"))
        # Widgets hear of a new font and palette later than this, so hand them over now.
        self.setFont(QApplication.font())
        self.setPalette(QApplication.palette())
        for bar in (self.menus.bar, self.toolbar):
            bar.setPalette(frame_palette(self.appearance.look))
        self.toolbar.restyle(self.appearance.scale, self.isFullScreen())
        self.message_bar.restyle()
        if self.review_panels:
            self.review_panels.restyle()
        self.view.set_look(self.appearance.look)
        self.stage.arrange()
        self._refresh()

    def _refresh(self) -> None:
        self.toolbar.setVisible(self.model.settings.show_toolbar)
        self._refresh_controls()
        game = self.model.game
        name = game.name if self.model.mode in TEACHING else games.title(game)
        # Qt reads [*] in a title as the mark for unsaved work, unless it is doubled.
        title = name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{title} – Klondike Qt")

    def _refresh_controls(self) -> None:
        self.menus.refresh()
        self.toolbar.refresh()
        self.message_bar.count()

    def _is_by_ear(self) -> bool:
        return self.reader.is_running or self.model.settings.voice

    def _show_search(self) -> None:
        self.message_bar.show_search(self.adviser.searches.is_slow)

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        control = None if isinstance(new, StandIn) else new
        self._focus_ring.follow(control if control and control.window() is self else None)
        if control and not isinstance(control, QMenu | QMenuBar):
            is_new_window = old is None or old.window() is not control.window()
            self.voice.say_control(control, with_its_window=is_new_window)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._keys.press(event))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._keys.press_for_context_menu(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        offered = [*self.covers.controls, *self.stage.controls]
        self._keys.tab(forward, [*offered, *self.toolbar.buttons.values(), self.message_bar.more])
        return True

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self.model.set_player_present(self.isActiveWindow() and not self.isMinimized())
            self.message_bar.count()
        if event.type() == QEvent.Type.WindowStateChange and self.isVisible():
            self.toolbar.restyle(self.appearance.scale, self.isFullScreen())
            self.menus.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.adviser.searches.close()
        self.voice.close()
        self.model.set_settings(
            replace(
                self.model.settings, geometry=bytes(self.saveGeometry().toBase64().data()).decode()
            )
        )
        self.model.save_now()
        super().closeEvent(event)
