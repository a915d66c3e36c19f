"""The View menu."""

import sys
from functools import partial

from PySide6.QtGui import QKeySequence

from ...narration.text import tr
from ..command import Command, Menu, with_usual_keys
from ..services import Services, WindowActions


def menu(services: Services, window: WindowActions) -> Menu:
    zoom = services.appearance.zoom_by
    full_screen = with_usual_keys(QKeySequence.StandardKey.FullScreen)
    return Menu(
        tr("&View"),
        [
            Command(
                "zoom_in", tr("Zoom &in"), ("Ctrl++", "Ctrl+="), partial(zoom, 1), repeats=True
            ),
            Command("zoom_out", tr("Zoom &out"), ("Ctrl+-",), partial(zoom, -1), repeats=True),
            Command("zoom_fit", tr("Fit to the &window"), ("Ctrl+0",), services.appearance.fit),
            Command("magnify", tr("Show the card &large"), ("Z",), window.toggle_large_card),
            Command(
                "full_screen",
                tr("&Full screen"),
                full_screen
                if sys.platform == "darwin"
                else with_usual_keys(QKeySequence.StandardKey.FullScreen, "F11"),
                window.toggle_full_screen,
                checked=services.window.isFullScreen,
            ),
            None,
            Command(
                "voice",
                tr("Built-in &voice"),
                ("V",),
                services.voice.toggle,
                checked=lambda: services.model.settings.voice,
            ),
        ],
    )
