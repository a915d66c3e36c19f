"""Every menu, dialog and note in every language, with 200% text on a 1366×768 screen."""

import json
import os
import subprocess
import sys

import pytest

from tests.translations.catalogue import CODES, ROOT
from tests.translations.pseudo import PSEUDO, stretched, write_pseudo_language


@pytest.fixture(scope="module")
def tour(tmp_path_factory):
    done = {}

    def findings(code):
        if code not in done:
            folder = tmp_path_factory.mktemp(code)
            if code == PSEUDO:
                write_pseudo_language(folder)
            command = [sys.executable, "-m", "tests.translations.tour", code, folder]
            environment = os.environ | {"PYTHONPATH": str(ROOT)}
            run = subprocess.run(command, env=environment, capture_output=True, timeout=300)
            assert run.returncode == 0, run.stderr.decode()
            done[code] = json.loads(run.stdout)
        return done[code]

    return findings


def test_the_pseudo_language_is_40_percent_longer_and_keeps_placeholders():
    assert len(stretched("Waste empty now")) == 21
    assert stretched("{card} to %n") == "{card} ţţóó %n"


@pytest.mark.parametrize("code", [*CODES, PSEUDO], ids=[*CODES, "pseudo"])
def test_no_text_is_clipped(tour, code):
    pages = {"look_chooser", "cards_and_table", "preferences-3", "records-2", "menu-3"}
    panels = {"find_command", "planner", "card_menu", "practice", "tutorial-10", "won"}
    assert pages | panels <= set(tour(code)["stops"])
    assert tour(code)["clipped"] == []


@pytest.mark.parametrize("code", CODES)
def test_no_two_items_of_a_menu_or_dialog_share_an_access_key(tour, code):
    assert tour(code)["clashes"] == []


def test_no_text_is_left_untranslated(tour):
    assert "&Game" in tour("en")["plain"]
    assert tour(PSEUDO)["plain"] == []
