"""The samples that would reach the speakers."""

import math
import sys
from array import array
from dataclasses import replace
from itertools import combinations, pairwise
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QAbstractButton

from klondike_qt.access.mixing import RATE, render
from klondike_qt.engine.position import COLUMNS, Pile
from klondike_qt.narration.message import Cue, Message, Sound
from klondike_qt.window.dialogs import sounds as dialog
from tests.player import name_of
from tests.positions import case

OUTPUT = "klondike_qt.access.audio_output"
RANKS = [Sound(Cue.FOUNDATION, Pile.WASTE, rank) for rank in range(1, 14)]
EVERY_SOUND = [Sound(cue, Pile.WASTE) for cue in Cue if cue is not Cue.FOUNDATION] + RANKS


def channels(data):
    samples = array("h", data)
    return samples[::2], samples[1::2]


def energy(samples):
    return sum(sample * sample for sample in samples)


def decibels_to_the_right(data):
    left, right = map(energy, channels(data))
    return 10 * math.log10(right / left)


def alone(sound, side=0):
    return render([sound], lambda _pile: side)


@pytest.fixture
def played(monkeypatch):
    """Takes the audio device's place."""
    found = []
    output = SimpleNamespace(has_device=lambda: True, play=lambda data, _: found.append(data))
    monkeypatch.setitem(sys.modules, OUTPUT, SimpleNamespace(AudioOutput=lambda _parent: output))
    return found


def say(player, *sounds):
    player.model.say(replace(Message.of("Words."), sounds=sounds))


def open_dialog(player):
    dialog.show(player.window.services)
    player.come_back()
    return {name_of(each): each for each in player.dialog.findChildren(QAbstractButton)}


@pytest.mark.parametrize("sound", EVERY_SOUND, ids=lambda sound: f"{sound.cue}-{sound.rank}")
def test_a_cue_is_short_never_clips_or_clicks_and_is_as_loud_at_every_place(sound):
    left, right = channels(alone(sound, -1))
    assert 0.03 < len(left) / RATE <= {Cue.WIN: 1.6, Cue.STUCK: 0.7}.get(sound.cue, 1 / 3)
    assert -14 < 20 * math.log10(max(map(abs, left)) / 32768) < -6
    assert max(abs(left[0]), abs(left[-1])) < 20
    assert abs(sum(left)) / len(left) < 50
    middle, same = channels(alone(sound))
    assert middle == same
    assert energy(left) + energy(right) == pytest.approx(2 * energy(middle), rel=0.01)
    assert -20 < decibels_to_the_right(alone(sound, -1)) < -12


def test_no_cue_is_much_louder_than_another():
    lefts = [channels(alone(sound))[0] for sound in EVERY_SOUND]
    levels = [10 * math.log10(energy(left) / len(left)) for left in lefts]
    assert max(levels) - min(levels) < 9


def test_the_foundation_rises_with_each_rank():
    lefts = [channels(alone(sound))[0] for sound in RANKS]
    cycles = [sum(a < 0 <= b for a, b in pairwise(left)) for left in lefts]
    assert all(higher > 1.04 * lower for lower, higher in pairwise(cycles))


def test_no_two_cues_have_a_like_waveform():
    lefts = [channels(alone(sound))[0][::4] for sound in EVERY_SOUND]
    for one, other in combinations(lefts, 2):
        shared = sum(a * b for a, b in zip(one, other, strict=False))
        assert abs(shared) < 0.6 * math.sqrt(energy(one) * energy(other))


def test_cues_follow_one_another_and_a_flood_keeps_its_last():
    flood = render([*RANKS, Sound(Cue.STUCK)], lambda _pile: 0)
    assert flood == b"".join(map(alone, (*RANKS[:3], Sound(Cue.STUCK))))


@pytest.mark.parametrize("layout", ["wide", "classic"])
@pytest.mark.parametrize("stock_right", [False, True])
def test_a_cue_comes_from_where_its_pile_lies(play, played, layout, stock_right):
    player = play(case("first-moves"), sounds=True, layout=layout, stock_right=stock_right)
    played.clear()
    for pile in (Pile.STOCK, *COLUMNS):
        say(player, Sound(Cue.EDGE, pile))
    stock, *columns = map(decibels_to_the_right, played)
    assert all(right > left + 2 for left, right in pairwise(columns))
    assert columns[3] == pytest.approx(0, abs=0.5)
    assert stock > 12 if stock_right else stock < -12


def test_mono_and_muted_cues(play, played):
    player = play(case("first-moves"), sounds=True, mono=True, muted_cues=["turn_up"])
    played.clear()
    say(player, Sound(Cue.TURN_UP, COLUMNS[0]))
    say(player, Sound(Cue.TURN_UP, COLUMNS[0]), Sound(Cue.EMPTIED, COLUMNS[0]))
    assert played == [alone(Sound(Cue.EMPTIED))]


def test_a_move_sounds_only_when_cues_are_on(play, played):
    for sounds in (False, True):
        player = play(case("first-moves"), sounds=sounds)
        player.keys("3", "F")
        assert bool(played) == sounds
        player.leave()


def test_each_cue_can_be_heard_and_switched_even_while_cues_are_off(play, played):
    player = play(case("first-moves"), muted_cues=["of_a_later_release"])
    controls, names = open_dialog(player), dialog.cue_names()
    for cue in Cue:
        controls[names[cue]].click()
        controls[f"Listen: {names[cue]}"].click()
    assert len(set(played)) == len(Cue)
    controls[names[Cue.WIN]].click()
    player.keys("Space", "Tab", "Space", "Tab", "Return")
    settings = player.model.settings
    assert set(settings.muted_cues) == {"of_a_later_release", *Cue} - {Cue.WIN}
    assert (settings.sounds, settings.mono, len(played)) == (True, True, len(Cue) + 1)
    assert len(set(map(bytes, channels(played[-1])))) == 1


def test_without_the_audio_library_the_game_plays_on_and_the_dialog_says_why(play, monkeypatch):
    monkeypatch.setitem(sys.modules, OUTPUT, None)
    player = play(case("first-moves"), sounds=True)
    player.keys("3", "F")
    assert "foundation" in player.shown
    master = open_dialog(player)["Sound cues"]
    master.click()
    master.click()
    assert "a library is missing" in player.dialog.note.text()
    assert (master.isChecked(), player.model.settings.sounds) == (False, False)
