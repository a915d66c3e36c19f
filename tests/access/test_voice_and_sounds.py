import importlib
import sys
import wave
from types import SimpleNamespace

import pytest

from klondike_qt.access import speaker
from klondike_qt.access.reader import Reader
from klondike_qt.narration.message import Cue
from klondike_qt.paths import RESOURCES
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
    assert "stays off while a screen reader runs" in listener.keys("D", "V", "V")
    assert listener.spoken == ["Voice on."]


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


def test_without_the_audio_library_the_setting_says_why(play, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    player = play(case("first-moves"), sounds=True)
    assert player.keys("D").startswith("Waste")
    player.keys("Ctrl+,")
    for _ in range(2):
        player.dialog.controls["sounds"].click()
    assert "a library is missing" in player.dialog.note.text()


def test_each_cue_has_its_event_its_words_and_its_file(play):
    player = play(case("first-moves"))
    player.keys("Left", "2", "Space", "4", "1", *"D" * 25)
    player.window.dealer.start(player.model.game.starting_at(case("ready-to-finish")))
    player.keys("A")
    assert {message.cue for message in player.model.messages if message.text} == {None, *Cue}
    for cue in Cue:
        with wave.open(str(RESOURCES / f"sounds/{cue}.wav")) as sound:
            assert 0 < sound.getnframes() < 2 * sound.getframerate()
