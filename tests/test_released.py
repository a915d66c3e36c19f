"""What release 1.0 promised: its public names, its keys, and its settings."""

import inspect
import json
import pkgutil

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.storage.settings import settings_from_json, settings_to_json
from tests.positions import CASES, case

RELEASED = json.loads((CASES / "released-1.0.json").read_bytes())


@pytest.mark.parametrize(("name", "promised"), RELEASED["names"].items())
def test_public_names_keep_their_shape(name, promised):
    module, _, last = name.rpartition(".")
    assert last in pkgutil.resolve_name(module).__all__
    found = pkgutil.resolve_name(name)
    assert set(promised.get("attributes", ())) <= {*dir(found), *getattr(found, "__dict__", ())}
    for member, value in promised.get("members", {}).items():
        assert found[member].value == value
    if "fields" in promised:
        assert list(found._fields) == promised["fields"]
    if "parameters" in promised:
        now = [
            [each.name] if each.default is each.empty else [each.name, each.default]
            for each in inspect.signature(found).parameters.values()
        ]
        count = len(promised["parameters"])
        assert now[:count] == promised["parameters"]
        assert all(len(added) == 2 for added in now[count:]), "a new parameter needs a default"


def test_every_released_key_runs_the_same_command(play):
    keymap = play(case("first-moves")).window.keymap
    assert RELEASED["keys"].keys() <= keymap.commands.keys()
    for name, keys in RELEASED["keys"].items():
        assert [keymap.command_for([key]).name for key in keys] == [name] * len(keys)


# What release 1.1 added to the ways through the menus.
SINCE_1_1 = {
    **{"choose_new": "GH", "pause": "GMS", "back_to_my_game": "GMM", "copy": "GMC", "paste": "GMP"},
    **{"draw_until": "MF", "planner": "MP", "review": "MVR", "step_back": "MVB"},
    **{"step_forward": "MVN", "key_moment": "MVL", "try_again": "MVT", "look_chooser": "VB"},
    **{"own_colours": "VTC", "column_numbers": "VN", "toolbar": "VR", "describe_keys": "HK"},
    "second_lesson": "HL",
}


@pytest.mark.parametrize("controls", ["full", "simple"])
def test_every_released_way_through_the_menus_leads_to_the_same_command(play, controls):
    player, ran = play(case("first-moves"), controls=controls), []
    dispatcher, card = player.window.dispatcher, QApplication.focusWidget()
    dispatcher.run, dispatcher.is_enabled = ran.append, lambda name: True
    player.window.menus.refresh()
    ways = RELEASED["access_keys"] | SINCE_1_1
    for menu, *keys in ways.values():
        player.keys(f"Alt+{menu}")
        for key in keys:
            QTest.keyClick(QApplication.activePopupWidget(), key.lower())
        assert (QApplication.activePopupWidget(), QApplication.focusWidget()) == (None, card), keys
    assert ran == list(ways)


def test_released_settings_are_written_back_as_they_were_read():
    stored = json.loads(json.dumps(settings_to_json(settings_from_json(RELEASED["settings"]))))
    assert stored.items() >= RELEASED["settings"].items()
