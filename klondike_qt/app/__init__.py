"""Internal: starts the game and wires the window to the player's files."""

import gc
import signal
import sys
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from .. import __version__
from ..access.interfaces import install_interfaces
from ..access.reader import await_the_bus
from ..model.game import GameModel, InputDevice
from ..model.saver import Saver
from ..narration import games
from ..narration.language import install_language
from ..narration.message import notice
from ..paths import RESOURCES
from ..storage import folders
from ..storage.settings import Settings
from ..window.main_window import MainWindow
from . import foreground
from .failures import FailureHandler
from .instance import Instance
from .request import Request

_AFTER_FIRST_PAINT_MS = 300


def open_window(saver: Saver, request: Request, language: str | None = None) -> MainWindow:
    stored, saved = saver.load_settings(), saver.load_games()
    install_language(language or stored.language)
    settings = request.applied_to(stored)
    model = GameModel(saved or request.first_games(settings.deals, settings.house_rules), settings)
    window = MainWindow(model)
    if saved is None and not request.puzzle:
        offers_voice = not window.reader.is_running
        model.say(model.opening(games.welcome(model.speech, not request.setup, offers_voice)))
        if request.choices:
            request.carry_out(window.dealer)
    elif not (request.carry_out(window.dealer) or request.puzzle):
        model.say(model.opening(games.resumed(model.game).plus(window.dealer.daily_reminder())))
    if request.puzzle:
        window.practice.start_at(request.puzzle)
    saver.follow(model)
    if notices := saver.notices():
        model.say(notice(*notices))
    window.show_as_last_time()
    window.aids.start(stored)
    return window


def _take_over(window: MainWindow, request: Request) -> None:
    foreground.take(window, request.token)
    window.model.set_settings(request.applied_to(window.model.settings))
    request.carry_out(window.dealer)
    if request.puzzle:
        window.practice.start_at(request.puzzle)
    if request.complaint:
        window.model.say(notice(request.complaint))


def _ask_for_a_setup(window: MainWindow) -> None:
    """Not of somebody who has a screen reader, or has begun to play."""
    if not window.reader.is_running and window.model.input_device is InputDevice.NONE:
        window.run("look_chooser")


def run(request: Request, language: str | None) -> int:
    sys.excepthook = failures = FailureHandler(folders.log_folder())
    # Every move is on disk already, so Ctrl+C may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(["klondike-qt", "-style", "Fusion"])
    application.setApplicationName("Klondike Qt")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("klondike-qt")
    instance = Instance(folders.data_folder())
    if not instance.claim(request._replace(token=foreground.offer())):
        return 0
    application.setWindowIcon(QIcon(str(RESOURCES / "icons/klondike-qt-128.png")))
    install_interfaces()
    await_the_bus()
    saver = Saver(folders.data_folder(), folders.settings_folder(), instance.may_save)
    is_bare = request == Request() and not language
    is_first_start = is_bare and not (folders.data_folder() / "games.json").exists()
    window = open_window(saver, request, language)
    failures.protect(window, saver)
    instance.requested.connect(partial(_take_over, window))
    for chore in (
        gc.freeze,
        gc.enable,
        instance.listen,
        window.appearance.enlarge_controls,
        saver.save,
    ):
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, chore)
    if is_first_start and window.model.settings == Settings():
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, partial(_ask_for_a_setup, window))
    status = application.exec()
    instance.release()
    return status
