"""Rows that wrap."""

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from klondike_qt.engine import deal
from tests.player import wait_until


@pytest.mark.parametrize("text_size", [100, 125])
def test_each_row_of_the_review_and_the_messages_is_as_tall_as_its_words(play, text_size):
    player = play(deal(53224, 1), size=(1920, 900), text_size=text_size)
    player.keys(*["H", "Return"] * 20, "Shift+R")
    wait_until(lambda: player.window.findChild(QListWidget))
    player.keys("Ctrl+L")
    QTest.qWait(300)
    lists = player.window.findChildren(QListWidget)
    assert len(lists) == 2
    for rows in lists:
        for item in map(rows.item, range(rows.count())):
            row = rows.visualItemRect(item)
            room = QRect(0, 0, row.width() - 6, 0)
            words = rows.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, item.text())
            assert row.height() == words.height(), item.text()
