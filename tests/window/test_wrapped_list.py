"""Rows that wrap."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from klondike_qt.window.wrapped_list import wrapped_list


def ink_of(widget):
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    lines = (bytes(image.constScanLine(y))[: image.width()] for y in range(image.height()))
    return sum(255 - value for line in lines for value in line) / 255


def test_no_width_takes_a_word_from_a_row(qtbot):
    rows = wrapped_list("Moves")
    qtbot.addWidget(rows)
    rows.setStyleSheet("background: white; color: black; font-size: 17px")
    rows.addItem("12. Queen of diamonds from the waste to column 4. Can be won.")
    rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    rows.show()
    ink = []
    for width in range(160, 420, 2):
        rows.setFixedSize(width, 160)
        rows.doItemsLayout()
        QApplication.processEvents()
        ink.append(ink_of(rows.viewport()))
    assert min(ink) > 0.98 * max(ink) > 0
