"""The Records dialog and its export."""

import csv
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, Qt, QTranslator
from PySide6.QtGui import QAccessibleActionInterface
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from klondike_qt.engine import HouseRules
from klondike_qt.engine.catalogue import Level
from klondike_qt.narration import lessons
from klondike_qt.narration.language import install_language
from klondike_qt.narration.records_csv import as_text, records_csv
from klondike_qt.solver.reviewing.lessons import Lesson
from klondike_qt.window.dialogs.records import felt
from tests.player import accessible
from tests.positions import case
from tests.storage.values import TODAY, a_year_of_play, records_of, result
from tests.translations.pseudo import stretched

RESULTS = [
    result(played_on=None, seconds=None, moves=None, points=None, number=None, earlier=True),
    result("l", played_on=TODAY - timedelta(2), level=Level.HARD),
    result(played_on=TODAY - timedelta(2), level=Level.EASY, seconds=130, moves=99),
    result("h", seconds=10, hints=3),
    result(seconds=250),
    result("l", turn=3, rules=HouseRules.VEGAS, points=-37, number=None, name="007"),
]


@pytest.fixture
def player(play):
    player = play(case("first-moves"))
    player.window.dealer.now = lambda: datetime(2026, 3, 4, tzinfo=UTC)
    records = replace(records_of(RESULTS), vegas_total=-37)
    player.model.amend(replace(player.model.saved_games, records=records))
    player.keys("Ctrl+Shift+R")
    return player


def names_after(player, key, times):
    return [(player.keys(key), player.focus)[1] for _ in range(times)]


def rows_told(player):
    model = player.dialog.page.panel.view.model()
    return [model.sentence(row) for row in range(model.rowCount())]


def test_the_arrows_read_every_headline_figure(player):
    assert player.focus == "Turn 1: played 5, won 4, which is 80%."
    assert names_after(player, "Down", 8) == [
        "Played: 5",
        "Won: 4",
        "Current streak: 3",
        "Longest streak: 3",
        "Best time: 2 minutes 10 seconds",
        "Fewest moves: 99",
        "Won with help: 1",
        "Daily streak: 0",
    ]
    player.keys("Return")
    assert (player.dialog, player.model.saved_games.records.count) == (None, 6)


def test_the_table_has_a_row_for_each_mode_and_level(player):
    player.keys("Ctrl+Tab")
    rows = rows_told(player)
    assert accessible(player.dialog.focusWidget()).role().name == "Table"
    assert [row.split(", ")[1:3] for row in rows[:5]] == [
        ["all games", "Played: 5"],
        ["Easy", "Played: 1"],
        ["Medium", "Played: 0"],
        ["Hard", "Played: 1"],
        ["Other", "Played: 3"],
    ]
    assert rows[3].endswith("Win rate: 0%, Best time: none yet, Fewest moves: none yet")
    assert rows[5].startswith("Turn 3, all games, Played: 0")


def test_no_page_counts_the_game_on_the_table_as_lost(player):
    player.keys("Esc", "Ctrl+N", "D", "Ctrl+Shift+R")
    assert player.focus == "Turn 1: played 5, won 4, which is 80%."
    player.keys("Ctrl+Tab")
    assert rows_told(player)[0].startswith("Turn 1, all games, Played: 5")
    player.keys("Ctrl+Tab")
    assert rows_told(player)[-1] == "4 March, First-try wins: 50%, Played: 2"
    panel = player.dialog.page.panel
    assert panel.view.rowHeight(0) < 3 * panel.line


def test_each_plot_has_a_summary_and_a_table_that_it_follows(player):
    player.keys("Shift+Tab", "Right", "Right", "Tab")
    page = player.dialog.page
    assert page.summary.text() == (
        "First-try wins on your own: 50% (4 March), as at first (2 March)."
    )
    assert rows_told(player) == [
        "2 March, First-try wins: 50%, Played: 2",
        "4 March, First-try wins: 50%, Played: 2",
    ]
    assert page.plot.current == 1
    player.keys("Up")
    assert page.plot.current == 0
    QTest.mouseClick(page.plot, Qt.MouseButton.LeftButton, pos=page.plot.places()[1].toPoint())
    assert page.panel.view.currentIndex().row() == 1
    player.keys("Ctrl+Tab")
    page = player.dialog.page
    assert page.summary.text() == "A win on your own usually takes you 3 minutes 10 seconds."
    assert [(point.label, point.y) for point in page.plot.points] == [
        ("2–3", 1),
        ("3–4", 0),
        ("4–5", 1),
    ]


@pytest.mark.parametrize("page", range(4))
def test_every_page_paints_without_records_and_tab_reaches_every_control(play, page):
    player = play(case("first-moves"))
    player.keys("Ctrl+Shift+R", *["Ctrl+Tab"] * page)
    player.dialog.rules.setCurrentIndex(1)
    player.dialog.grab()
    tab = player.dialog.tabs.current.spoken
    if tab == "Getting better":
        assert names_after(player, "Tab", 2)[1] == "Practise with puzzles"
    names = names_after(player, "Tab", 8)
    assert (names[:3], names[5:7]) == (["Reset…", "Export…", "Close"], ["Reset total…", tab])
    assert player.dialog.focusWidget() is player.dialog.page.start


def getting_better(play, results):
    player = play(case("first-moves"))
    player.model.amend(replace(player.model.saved_games, records=records_of(results)))
    player.keys("Ctrl+Shift+R", "Ctrl+Tab", "Ctrl+Tab")
    return player


def test_getting_better_counts_first_tries_on_your_own_by_level(play):
    before = {"played_on": TODAY - timedelta(1), "level": Level.EASY}
    player = getting_better(
        play,
        [
            result(earlier=True, **before),
            *(result(letter, **before) for letter in "whs"),
            result(retried=True, **before),
            result(level=Level.EASY),
            result("l", level=Level.EASY, repeat=True),
            result("l", level=Level.HARD),
        ],
    )
    assert "from 25% (3 March) to 50% (4 March)" in player.dialog.page.summary.text()
    assert player.keys("Tab", "Down").endswith("from 25% (3 March) to 100% (4 March).")


def test_getting_better_says_why_earlier_games_are_missing(play):
    summary = getting_better(play, [result(earlier=True)]).dialog.page.summary.text()
    assert "from before hints were counted" in summary


def test_the_most_frequent_lessons_come_first_and_unknown_ones_not_at_all(play):
    names = ["wrong_king", "too_soon", "wrong_king", *["of_a_later_release"] * 3, None]
    player = getting_better(play, [result("l", lesson=name) for name in names])
    player.keys("Tab", "Tab")
    assert player.focus.startswith(
        f"Your most frequent lessons. {lessons.name(Lesson.WRONG_KING)}: 2 game"
    )
    for name in names_after(player, "Right", 2):
        assert name.startswith(f"{lessons.name(Lesson.TOO_SOON)}: 1 game")
    player.keys("Tab", "Return")
    assert (player.dialog, player.model.activity.puzzle.lesson) == (None, Lesson.WRONG_KING)


def test_a_reader_can_press_a_tab(player):
    tabs = player.dialog.tabs
    assert accessible(tabs).role().name == "PageTabList"
    accessible(tabs.all[1]).actionInterface().doAction(QAccessibleActionInterface.pressAction())
    assert player.dialog.page.start.accessibleName() == "By level"


def test_the_vegas_total_is_reset_alone_and_only_when_confirmed(player):
    dialog = player.dialog
    assert not dialog.reset_total.isVisible()
    dialog.mode.setCurrentIndex(1)
    dialog.rules.setCurrentIndex(1)
    assert dialog.page.start.spoken.startswith("Turn 3, Vegas: played 1, won 0")
    assert names_after(player, "End", 1) == ["Vegas total: -37"]
    dialog.reset_total.setFocus()
    player.keys("Space", "Return")
    assert player.model.saved_games.vegas_total == -37
    player.keys("Space", "Tab", "Return")
    assert dialog.note.text() == dialog.page.figures.plates[-1].spoken == "Vegas total: 0"
    assert player.model.saved_games.records.count == 6


def test_export_writes_a_row_for_each_game_or_says_why_not(player, tmp_path):
    dialog = player.dialog
    player.keys("Tab", "Tab", "Space")
    chooser = dialog.findChild(QFileDialog)
    chooser.setDirectory(str(tmp_path))
    chooser.accept()
    assert dialog.note.text() == "Exported to “klondike.csv”."
    lines = (tmp_path / "klondike.csv").read_bytes().decode().split("\r\n")
    assert lines[0].startswith("\ufeffDate,Mode,Rules,Level,Result,Moves,Seconds,Score,Deal number")
    assert lines[1::2] == [
        ",Turn 1,Standard,,Won,,,,,,,,Yes",
        "2026-03-02,Turn 1,Standard,Easy,Won,99,130,500,7,,,0,Yes",
        "2026-03-04,Turn 1,Standard,,Won,120,250,500,7,,,0,Yes",
        "",
    ]
    assert lines[6] == "2026-03-04,Turn 3,Vegas,,Not won,120,300,-37,,,'007,0,Yes"
    assert lines[4].endswith("Won with hints,120,10,500,7,,,3,Yes")
    dialog.export(tmp_path / "gone/klondike.csv")
    assert dialog.note.text().endswith("There is no such file or folder.")


def test_the_game_on_the_table_is_exported_as_in_play(play, tmp_path):
    player, path = play(case("first-moves")), tmp_path / "klondike.csv"
    player.keys("Ctrl+N", "D", "Ctrl+N", "D", "Ctrl+Shift+R")
    player.dialog.export(path)
    rows = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert [row["Result"] for row in rows] == ["Not won", "In play"]


@pytest.mark.parametrize(
    "name", ["007", "1e5", "3-4", "=1+1", "+a", "-a", "@a", "TRUE", "March 1", " a", "'a", "a;=b"]
)
def test_an_id_that_a_spreadsheet_would_change_is_marked_as_text(name):
    assert (as_text(name), as_text("first-moves")) == (f"'{name}", "first-moves")


@pytest.mark.parametrize(
    ("region", "language", "separator"), [("de_DE", "en_US", ";"), ("en_US", "de_DE", ",")]
)
def test_columns_are_parted_as_the_systems_region_expects(
    english, monkeypatch, region, language, separator
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    install_language(language)
    text = records_csv([result(number=None, name='é; "x", y')]).decode("utf-8-sig")
    monkeypatch.undo()
    install_language("en_US")
    [_, row] = csv.reader(text.splitlines(), delimiter=separator)
    assert (len(row), row[10]) == (13, '\'é; "x", y')


class Stretcher(QTranslator):
    def translate(self, _context, text, _meaning=None, _count=-1):
        return text if text in ("d MMM", "AJQK", "CDHS") else stretched(text)


def test_painted_text_stays_large_at_200_percent_on_a_laptop_with_longer_words(play, monkeypatch):
    player, sizes, fitting = play(case("first-moves"), text_size=200), {}, felt.fitting
    player.window.dealer.now = lambda: datetime(2026, 5, 31, tzinfo=UTC)  # A month of six weeks.
    records = a_year_of_play(player.window.dealer.now().date())
    player.model.amend(replace(player.model.saved_games, records=records))

    def measuring(font, room, text):
        font = fitting(font, room, text)
        sizes[text] = min(font.pointSizeF(), sizes.get(text, 999))
        return font

    def look():
        player.dialog.resize(1350, 704)
        assert player.dialog.grab().size().toTuple() == (1350, 704)

    stretcher = Stretcher()
    QCoreApplication.installTranslator(stretcher)
    try:
        for keys in (["Ctrl+Shift+R"], *[["Ctrl+Tab"]] * 3, ["Esc", "Ctrl+Shift+D"]):
            player.keys(*keys)
            player.dialog.resize(1350, 704)
            player.settle()
            with monkeypatch.context() as patch:
                patch.setattr(felt, "fitting", measuring)
                look()
    finally:
        QCoreApplication.removeTranslator(stretcher)
    assert stretched("Completed months") in sizes
    least = 0.85 * player.dialog.font().pointSizeF()
    assert {text: size for text, size in sizes.items() if size < least} == {}


def test_turning_the_pages_leaves_the_dialogs_size_alone(play):
    player = play(case("first-moves"), text_size=200)
    player.keys("Ctrl+Shift+R")
    size = player.dialog.size()
    for _ in range(5):
        player.keys("Ctrl+Tab")
        assert player.dialog.size() == size
