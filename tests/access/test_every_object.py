"""What NVDA and VoiceOver need of every object, by the way that Qt hands roles to them."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from tests.player import accessible, wait_until
from tests.positions import case
from tests.translations.tour import Tour

Role = QAccessible.Role
# Windows gets a control type for these, and Cocoa does not ignore them. Add to it only after
# reading qwindowsuiautils.cpp and qcocoaaccessibility.mm.
KEPT = {
    *(Role.Button, Role.ButtonMenu, Role.CheckBox, Role.RadioButton, Role.ComboBox, Role.Slider),
    *(Role.List, Role.ListItem, Role.Table, Role.Cell, Role.ColumnHeader, Role.PageTabList),
    *(Role.PageTab, Role.Graphic, Role.StaticText, Role.EditableText, Role.Grouping),
    *(Role.MenuBar, Role.PopupMenu, Role.MenuItem, Role.Window, Role.Dialog, Role.ScrollBar),
}
# Cocoa shows only their children, whose names must do without theirs.
FLATTENED = {Role.Pane, Role.ToolBar}
PRESSED = {Role.Button, Role.CheckBox, Role.RadioButton, Role.PageTab}


def everything_in(interface):
    if interface and interface.isValid() and not interface.state().invisible:
        yield interface
        for index in range(interface.childCount()):
            yield from everything_in(interface.child(index))


def name_of(interface):
    return interface.text(QAccessible.Text.Name)


def press_of(interface):
    """Cocoa presses for no other action."""
    actions = interface.actionInterface()
    names = actions.actionNames() if actions else []
    return next((name for name in ("Press", "Toggle") if name in names), None)


def takes_clicks(widget):
    ours = (kind for kind in type(widget).__mro__ if not kind.__module__.startswith("PySide6"))
    return any({"mousePressEvent", "mouseReleaseEvent"} & vars(kind).keys() for kind in ours)


def faults_of(interface):
    role, state, name = interface.role(), interface.state(), name_of(interface)
    widget = interface.object()
    if widget and widget.isWidgetType() and widget.focusProxy() and role is Role.Client:
        # It passes the focus on, as a tab widget does to its tabs.
        return
    if role is Role.List and interface.parent().role() is Role.Grouping:
        # A reader has just said the name of its panel.
        name = name or name_of(interface.parent())
    if role not in KEPT and (state.focusable or (name and role not in FLATTENED)):
        yield "a role that is dropped"
    if state.focusable and not name:
        yield "no name"
    is_control = role in PRESSED or (state.focusable and takes_clicks(widget))
    if is_control and not state.disabled and not press_of(interface):
        yield "no press"


class Inspection(Tour):
    def inspect(self, stop, top):
        self.player.settle()
        self.stops.append(stop)
        for each in everything_in(accessible(top)):
            what = f"{type(each.object()).__name__} {each.role().name} “{name_of(each)[:40]}”"
            for fault in faults_of(each):
                self.faults.setdefault(f"{what} has {fault}", stop)


@pytest.mark.parametrize("controls", ["full", "simple"])
def test_every_object_has_a_role_that_is_kept_a_name_and_a_press(play, controls):
    tour = Inspection(play(case("first-moves"), controls=controls), None)
    tour.faults = {}
    tour.go()
    assert {"planner", "find_command", "days", "review", "won"} <= set(tour.stops)
    assert not tour.faults, "\n".join(f"{stop}: {fault}" for fault, stop in tour.faults.items())


def test_the_rule_finds_each_fault(accessible_app):
    class Clicked(QLabel):
        def mouseReleaseEvent(self, _event):
            pass

    plain, nameless, clicked = QWidget(accessibleName="Plot"), QPushButton(), Clicked("Day")
    clicked.setFocusPolicy(nameless.focusPolicy())
    found = [list(faults_of(accessible(each))) for each in (plain, nameless, clicked)]
    assert found == [["a role that is dropped"], ["no name"], ["no press"]]


def press(player, start):
    top = player.dialog or player.window
    found = next(
        each
        for each in everything_in(accessible(top))
        if name_of(each).startswith(start) and press_of(each)
    )
    found.actionInterface().doAction(press_of(found))
    return found


@pytest.mark.parametrize(
    ("keys", "name"),
    [("Ctrl+Shift+N", "Turn 3"), ("Ctrl+Shift+R", "Winning times"), ("Ctrl+,", "Hearing")],
)
def test_a_press_chooses_a_tile_or_a_tab(play, keys, name):
    player = play(case("first-moves"))
    player.keys(keys)
    pressed = press(player, name)
    wait_until(lambda: pressed.state().checked or pressed.state().selected)


def test_presses_alone_work_a_panel_a_cover_and_the_toolbar(play):
    player = play(case("first-moves"))
    player.keys("2", "Shift+F10")
    start = player.position
    press(player, name_of(accessible(player.window.stage.panel.buttons.itemAt(0).widget())))
    wait_until(lambda: player.position != start)
    press(player, "Undo")
    wait_until(lambda: player.position == start)
    player.keys("P")
    press(player, name_of(accessible(QApplication.focusWidget())))
    wait_until(lambda: player.model.mode.name == "PLAY")
