import importlib
import json
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from klondike_qt.access import speaker, voice
from klondike_qt.access.reader import Reader
from tests.player import wait_until
from tests.positions import case


@pytest.fixture
def listener(play, monkeypatch):
    # Here, unlike in the voice's own process, a missing library skips the test at once.
    importlib.import_module("PySide6.QtTextToSpeech")
    monkeypatch.setattr(Reader, "is_running", False)
    player = play(case("first-moves"))
    player.spoken = []
    player.window.voice.spoke.connect(player.spoken.append)
    return player


def test_the_voice_is_off_until_v_and_then_speaks_focus_news_and_controls(listener):
    listener.keys("2")
    assert (listener.spoken, listener.window.voice.child.process) == ([], None)
    listener.keys("V", "3", "F", "Tab", "Tab", "Esc", "V", "2")
    assert listener.spoken == [
        "Voice on.",
        "Column 3, ace of diamonds, 2 face down",
        "Ace of diamonds to foundation. Turned up 7 of diamonds.",
        "Foundation 1, ace of diamonds",
        "New",
        "Foundation 1, ace of diamonds",
        "Voice off.",
    ]
    wait_until(lambda: listener.window.voice.voices)


def test_the_voice_never_talks_over_a_reader(listener, monkeypatch):
    listener.keys("V")
    monkeypatch.setattr(Reader, "is_running", True)
    assert "stays off while a screen reader runs" in listener.keys("D", "V")
    assert listener.spoken == ["Voice on."]
    assert listener.keys("V") == "Voice on."


def test_without_a_speech_engine_the_setting_says_why(listener):
    listener.window.voice.engine = "none-such"
    listener.keys("Ctrl+,")
    box = listener.dialog.controls["voice"]
    box.click()
    wait_until(lambda: "no speech engine answers" in listener.dialog.note.text())
    assert not box.isChecked()


@pytest.mark.parametrize(
    ("platform", "wanted"), [("darwin", "1"), ("linux", None), ("win32", None)]
)
def test_the_voice_asks_for_the_loop_of_macos_before_qt_starts(monkeypatch, platform, wanted):
    def start_qt(_arguments):
        sys.exit(speaker.os.environ.get("QT_EVENT_DISPATCHER_CORE_FOUNDATION"))

    monkeypatch.setattr(speaker, "QCoreApplication", start_qt)
    monkeypatch.setattr(speaker, "os", SimpleNamespace(environ={}))
    monkeypatch.setattr(speaker, "sys", SimpleNamespace(platform=platform))
    with pytest.raises(SystemExit) as ended:
        speaker.main()
    assert ended.value.code == wanted


def test_windows_gets_no_word_of_a_linux_package(listener, monkeypatch):
    monkeypatch.setattr(voice, "sys", SimpleNamespace(platform="win32"))
    listener.window.voice.engine = "none-such"
    listener.keys("V")
    wait_until(lambda: listener.shown.endswith("It needs an audio device."))


def test_on_windows_the_voice_starts_afresh_when_the_audio_devices_change(listener, monkeypatch):
    from PySide6.QtMultimedia import QMediaDevices

    monkeypatch.setattr(speaker, "sys", SimpleNamespace(platform="win32"))
    # Its watchdog would replace pytest's.
    monkeypatch.setattr(speaker, "faulthandler", Mock())
    request = json.dumps({"tuning": ["en_US", "", 5], "text": ""})
    speaking = speaker._Speaker("mock")
    speaking.say(request)
    first = speaking._speech
    speaking.say(request)
    assert speaking._speech is first
    speaking.findChild(QMediaDevices).audioOutputsChanged.emit()
    speaking.say(request)
    assert speaking._speech is not first
    assert speaking._speech.rate() == 0.5
