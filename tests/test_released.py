"""What release 1.0 promised: its public names, its keys, and its settings."""

import inspect
import json
import pkgutil

import pytest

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


def access_keys(menu, path=""):
    for action in menu.actions():
        keys = path + action.text().partition("&")[2][:1].upper()
        yield from access_keys(action.menu(), keys) if action.menu() else [(keys, action)]


def test_every_released_way_through_the_menus_leads_to_the_same_command(play):
    window = play(case("first-moves")).window
    now = list(access_keys(window.menuBar()))
    for name, keys in RELEASED["access_keys"].items():
        assert [action for path, action in now if path == keys] == [window.menus.by_name[name]], (
            name
        )


def test_released_settings_are_written_back_as_they_were_read():
    stored = json.loads(json.dumps(settings_to_json(settings_from_json(RELEASED["settings"]))))
    assert stored.items() >= RELEASED["settings"].items()
