"""Every command in every mode, each from a fresh state, against what is written out here."""

import re
from fnmatch import fnmatch

import pytest
from PySide6.QtWidgets import QApplication

from klondike_qt.model.mode import Mode
from klondike_qt.storage.game import Game
from klondike_qt.storage.saved_games import SavedGames
from klondike_qt.window import after_win
from tests.player import wait_until
from tests.positions import case

CARD = re.compile("clubs|diamonds|hearts|spades")
MODES = (Mode.PLAY, Mode.PAUSED, Mode.WON, Mode.REVIEW, Mode.TUTORIAL, Mode.PRACTICE)
# "no" is refused, "yes" answers and keeps the mode, "box" opens a dialog, and a mode's name is
# the mode that the command leads to.
EXPECTED = """
                     play      paused    won       review    tutorial  practice
left right up down first last column_? waste foundation* scroll_*
                     yes       no        yes       yes       yes       yes
say_* repeat magnify copy redo
                     yes       no        yes       yes       yes       yes
undo                 yes       no        play      yes       yes       yes
can_win winning_move yes       no        no        yes       yes       no
rewind               yes       no        no        no        yes       no
pick_up hint         yes       no        no        yes       yes       yes
to_foundation draw draw_until finish send_up
                     yes       no        no        no        yes       yes
best_place           yes       no        play      no        yes       yes
restart              yes       no        play      no        yes       yes
cancel               yes       play      yes       play      yes       yes
pause                paused    play      no        no        no        no
new daily back back_to_my_game turn_3
                     play      play      play      play      play      play
turn_1               yes       yes       yes       play      play      play
paste zoom_* text_* theme_* column_numbers toolbar full_screen voice describe_keys menus
                     yes       yes       yes       yes       yes       yes
choose_new recent numbered days open records preferences keys look_chooser own_colours help about
                     box       box       box       box       box       box
cards_and_table
                     box       box       box       box       box       box
card_menu            box       no        no        no        box       box
find_command         box       box       box       box       box       box
export find messages move_list
                     box       no        box       box       box       box
planner              box       no        yes       box       box       box
review               review    no        review    play      no        no
step_back step_forward key_moment show_me face_down_cards
                     no        no        no        yes       no        no
try_again            no        no        no        play      no        no
tutorial             tutorial  tutorial  tutorial  tutorial  play      tutorial
second_lesson        tutorial  tutorial  tutorial  tutorial  yes       tutorial
repeat_step previous_step
                     no        no        no        no        yes       no
practice             practice  practice  practice  practice  practice  play
practise_*           practice  practice  practice  practice  practice  yes
next_puzzle solution no        no        no        no        no        yes
"""
OUTCOMES = {"no", "yes", "box", *(mode.name.lower() for mode in Mode)}
ELSEWHERE = "That is for the review|That is for the puzzles|The tutorial is not running"
REFUSALS = {
    Mode.PLAY: ELSEWHERE,
    Mode.PAUSED: r"The game is paused\. P goes on\.",
    Mode.WON: rf"You won! Ctrl\+N|No clock runs|{ELSEWHERE}",
    Mode.REVIEW: f"This is a review|No clock runs|{ELSEWHERE}",
    Mode.TUTORIAL: f"That works only in a game of your own|No clock runs|{ELSEWHERE}",
    Mode.PRACTICE: f"That works only in a game of your own|No clock runs|{ELSEWHERE}",
}


def rows():
    row = r"^(?P<names>\S.*?)\s+(?P<outcomes>(?:(?:{0}) +){{{1}}}(?:{0}))$"
    for found in re.finditer(row.format("|".join(OUTCOMES), len(MODES) - 1), EXPECTED, re.M):
        yield found["names"].split(), dict(zip(MODES, found["outcomes"].split(), strict=True))


def expected(name, mode):
    [outcome] = [by_mode[mode] for names, by_mode in rows() for n in names if fnmatch(name, n)]
    return outcome


def start_afresh(player, mode, settings):
    window, model = player.window, player.model
    while left_open := QApplication.activePopupWidget() or player.dialog:
        left_open.close()
    window.stage.escape_panel()
    if window.magnifier.isVisible():
        window.magnifier.toggle()
    window.showNormal()
    window.keymap.only_describes = False
    model.set_settings(settings)
    QApplication.clipboard().setText("no deal")
    start = case("ready-to-finish" if mode is Mode.WON else "first-moves")
    model.load(SavedGames(Game.dealt(7, 1)), model.messages[-1])
    window.run("draw")
    window.dealer.start(Game.starting_at(start._replace(turn=1)))
    window.run("finish" if mode is Mode.WON else "draw")
    if mode not in (Mode.PLAY, Mode.WON):
        window.run("pause" if mode is Mode.PAUSED else mode.name.lower())
    wait_until(lambda: model.mode is mode)
    # The hint's mark and the whole of a long message would each take an Escape.
    model.select(type(model.selection)(model.focus))


def outcome_of(player, name):
    model, updates = player.model, []
    mode, history = model.mode, model.history
    is_greyed = not player.window.dispatcher.is_enabled(name)
    model.updated.connect(updates.append)
    player.window.run(name)
    wait_until(lambda: not player.window.adviser.searches.is_busy)
    model.updated.disconnect(updates.append)
    said = " ".join(update.message.text for update in updates if update.message)
    assert not (model.mode is Mode.PAUSED and CARD.search(said)), name
    assert player.window.keymap.commands[name].opens_dialog or not player.dialog, name
    if player.dialog or player.window.stage.panel_has_focus:
        return "box"
    if re.match(REFUSALS[mode], said):
        assert (is_greyed, model.mode, model.history) == (True, mode, history), name
        return "no"
    assert updates or QApplication.activePopupWidget(), f"{name} has no answer"
    assert all(update.mode is model.mode for update in updates[-1:]), name
    return model.mode.name.lower()


@pytest.mark.parametrize("mode", MODES)
def test_every_command(play, monkeypatch, mode):
    monkeypatch.setattr(after_win, "AFTER_THE_WIN", 0)
    player = play(case("first-moves"), size=(800, 600))
    settings, found, wanted = player.model.settings, {}, {}
    for name in sorted(player.window.keymap.commands.keys() - {"quit"}):
        start_afresh(player, mode, settings)
        found[name] = outcome_of(player, name)
        wanted[name] = expected(name, mode).replace("yes", mode.name.lower())
    assert found == wanted


def test_menus_and_buttons_are_greyed_with_the_mode(play):
    player = play(case("first-moves"))
    controls = (player.window.menus.by_name["hint"], player.window.toolbar.buttons["hint"])
    for is_enabled in (False, True):
        player.keys("P")
        assert [each.isEnabled() for each in controls] == [is_enabled] * 2
