import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabWidget

from klondike_qt.window import appearance
from klondike_qt.window.dialogs.panel import Panel
from tests.player import accessible, name_of
from tests.positions import case

Role = QAccessible.Role
CONTROLS = (
    *(Role.Button, Role.CheckBox, Role.ComboBox, Role.EditableText, Role.List, Role.ListItem),
    *(Role.MenuItem, Role.PageTab, Role.PageTabList, Role.ProgressBar, Role.Dialog, Role.ToolBar),
)


def nameless(node):
    if node.state().invisible and node.role() not in (Role.PopupMenu, Role.MenuItem):
        return []
    wanted = node.role() in CONTROLS or (node.state().focusable and node.role() != Role.Separator)
    found = [node.object()] if wanted and not node.text(QAccessible.Text.Name).strip() else []
    inside = [] if node.role() == Role.ComboBox else map(node.child, range(node.childCount()))
    return found + [each for child in inside if child for each in nameless(child)]


def own_dialogs(player):
    """Opens each in turn. The file dialogs are the system's, and a panel is part of the window."""
    for name, command in player.window.keymap.commands.items():
        if command.text.endswith("…") and name not in ("open", "export"):
            player.window.run(name)
            player.come_back()
            if player.dialog:
                yield player.dialog
            else:
                (panel,) = filter(Panel.isVisible, player.window.findChildren(Panel))
                # Its list goes by the panel's name.
                assert name_of(panel)
                assert nameless(accessible(player.window)) in ([], [panel.list]), name
            player.keys("Esc")
            assert player.dialog is None


def test_every_control_has_a_name_and_no_dialog_traps_the_focus(play):
    player = play(case("first-moves"))
    player.keys("D", "Ctrl+N", "3")
    assert player.window.notes.buttons
    assert nameless(accessible(player.window)) == []
    titles = []
    for dialog in own_dialogs(player):
        titles.append(dialog.windowTitle())
        tabs = dialog.findChild(QTabWidget)
        for page in range(tabs.count() if tabs else 1):
            tabs and tabs.setCurrentIndex(page)
            assert nameless(accessible(dialog)) == [], titles
            stops = [player.keys("Tab") or QApplication.focusWidget() for _ in range(12)]
            assert dialog.leave in stops
            assert all(map(name_of, stops))
    assert len(set(titles)) == len(titles) >= 14
    assert player.focus.startswith("Column 3")


def test_the_walk_notices_a_nameless_control(play):
    player = play(case("first-moves"))
    button = player.window.toolbar.buttons["hint"]
    button.setAccessibleName("")
    button.setText("")
    assert nameless(accessible(player.window)) == [button]


@pytest.mark.parametrize("size", [(640, 450), (768, 1300), (3840, 2130)])
@pytest.mark.parametrize("text_size", [100, 200])
def test_all_buttons_fit_and_are_large(play, size, text_size):
    player = play(case("longest-column"), size=size, text_size=text_size)
    assert player.window.size().toTuple() == size
    for name, button in player.window.toolbar.buttons.items():
        if name in ("days", "records", "choose_new", "review") and not button.isVisible():
            continue
        if name == "pause" and not button.isVisible():
            assert size[0] < 700
            continue
        assert button.isVisible()
        assert min(button.size().toTuple()) >= 44
    for place in player.view.board_scene.layout.places:
        assert player.view.rect().contains(player.view.rect_of(place))


def test_a_wide_toolbar_also_opens_the_calendar_the_records_and_the_chooser(play):
    player = play(case("first-moves"), size=(2200, 1080))
    titles = []
    for name in ("days", "records", "choose_new"):
        button = player.window.toolbar.buttons[name]
        assert button.isVisible()
        button.click()
        titles.append(player.dialog.windowTitle())
        player.dialog.close()
    assert titles == ["Daily deals by date", "Records", "Choose a new game"]


def test_the_first_start_is_maximised_with_a_welcome_and_later_ones_are_remembered(play, tmp_path):
    first = play(folder=tmp_path, size=None)
    assert (first.window.isMaximized(), first.dialog, first.position.turn) == (True, None, 1)
    assert first.opening == (
        "Welcome! F1 opens the help, F2 starts a tutorial, and V switches the voice on. "
        "“How do you play?” in the View menu sets the game up."
    )
    first.resize(700, 500)
    first.window.move(9000, 9000)
    first.leave()
    window = play(folder=tmp_path, size=None).window
    assert window.size().toTuple() == (700, 500)
    assert window.screen().geometry().contains(window.geometry())


def test_full_screen_keeps_a_visible_way_out(play):
    player = play(case("first-moves"))
    player.window.run("full_screen")
    player.settle()
    button = player.window.toolbar.buttons["full_screen"]
    assert (button.isVisible(), button.text()) == (True, "Leave full screen")
    assert button.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly
    button.click()
    assert not player.window.isFullScreen()


def test_the_large_card_follows_the_focus(play):
    player = play(case("first-moves"))
    magnifier = player.window.magnifier
    assert player.keys("2", "Z").startswith("Shown large: Column 2, 7 of hearts")
    assert magnifier.geometry() == QRect(player.view.rect())
    seven = magnifier.grab().toImage()
    player.keys("3")
    assert magnifier.grab().toImage() != seven
    player.keys("Esc")
    assert magnifier.isHidden()


@pytest.mark.parametrize(
    ("dark", "contrast", "theme"),
    [(0, 0, "classic"), (1, 0, "dark"), (0, 1, "black_on_white"), (1, 1, "yellow_on_black")],
)
def test_the_theme_follows_the_system(monkeypatch, dark, contrast, theme):
    class Hints:
        def colorScheme(self):
            return Qt.ColorScheme.Dark if dark else Qt.ColorScheme.Light

        def accessibility(self):
            return self

        def contrastPreference(self):
            return Qt.ContrastPreference(contrast)

    monkeypatch.setattr(appearance.QGuiApplication, "styleHints", Hints)
    assert appearance.system_theme() == theme


def test_the_help_names_the_keys_as_they_are_bound(play):
    player = play(case("first-moves"), keys={"hint": ["J"]})
    player.window.run("help")
    text = player.dialog.focusWidget().toPlainText()
    assert "J gives a hint" in text
    assert "Hint: J" in text
    assert "{" not in text


def test_a_wrong_deal_number_is_explained_and_kept(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+G")
    player.type("12x")
    assert "“12x” is not a whole number from 1 to 999,999,999." in player.keys("Return")
    player.keys("Backspace", "Return")
    assert player.model.game.number == 12


def bounce_on(player, widget):
    handle, point = (
        player.window.windowHandle(),
        widget.mapTo(player.window, widget.rect().center()),
    )
    QTest.mouseDClick(handle, Qt.MouseButton.LeftButton, pos=point, delay=30)


def test_a_bounced_click_presses_a_button_once_and_nothing_under_it(play):
    player = play(case("first-moves"))
    bounce_on(player, player.window.toolbar.buttons["draw"])
    player.keys("Z")
    bounce_on(player, player.window.magnifier)
    assert (len(player.position.waste), player.model.held) == (1, None)
    player.window.dealer.start(player.model.game.starting_at(case("ready-to-finish")))
    player.settle()
    bounce_on(player, player.window.notes.buttons[0])
    assert player.position.is_won


def test_enter_presses_a_button_and_a_greyed_one_hands_the_focus_back(play):
    player = play(case("first-moves"))
    player.keys("2", "Space", "1")
    player.window.toolbar.buttons["undo"].setFocus()
    assert "Undone: 7 of hearts" in player.keys("Return")
    assert player.window.stand_ins.focused.place == player.model.focus
    assert player.position == case("first-moves")


def test_hint_keeps_its_word_before_redo_does(play):
    buttons = play(case("first-moves"), size=(1366, 740), text_size=200).window.toolbar.buttons
    assert buttons["hint"].toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextBesideIcon
    assert buttons["help"].toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonIconOnly
