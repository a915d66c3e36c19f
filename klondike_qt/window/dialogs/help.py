"""The help and the About box."""

import sys
from html import escape

from PySide6.QtCore import QEvent, QObject, Qt, qVersion
from PySide6.QtGui import QGuiApplication, QKeyEvent, QTextBlock, QTextCursor, QTextDocument
from PySide6.QtWidgets import QHBoxLayout, QLineEdit

from ... import __version__
from ...access.platforms import reader_name
from ...narration.help import topics
from ...narration.message import notice
from ...narration.report import report
from ...narration.text import joined, tr
from ..keys.keyboard import readings
from ..keys.keymap import native
from ..message_bar import plain_label
from ..services import Services
from .base import Dialog

_LONGEST_SEARCH = 60


def _html(title: str, paragraphs: list[str]) -> str:
    return f"<h2>{escape(title)}</h2>" + "".join(f"<p>{escape(text)}</p>" for text in paragraphs)


def _key_list(services: Services) -> list[str]:
    keymap = services.keymap
    tab = tr("Tab goes to the stock, the columns, the foundations, and then the buttons.")
    return [tab, *(keymap.summary(name) for name in keymap.commands if keymap.keys(name))]


class Help(Dialog):
    """One document, so that reading on leads into the next topic."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, tr("Help"))
        self._is_heard = services.reader.is_running or services.model.settings.voice
        pages = topics(services.model.speech.for_keys, services.model.rules, self._is_heard)
        pages[tr("Keys")] = _key_list(services)
        self.topic = self.new_choice()
        self.topic.addItems(list(pages))
        self.search = QLineEdit(maxLength=_LONGEST_SEARCH)
        row = QHBoxLayout()
        for text, control in ((tr("Topic"), self.topic), (tr("Search"), self.search)):
            label = plain_label(text, wrap=False)
            label.setBuddy(control)
            row.addWidget(label)
            row.addWidget(control, 1)
        self.body.addLayout(row)
        self.page = self.add_page(tr("Help text"))
        self._write(pages)
        guide = tr("H and Shift+H go from heading to heading. {key} searches, and F3 again.")
        self.body.addWidget(plain_label(guide.format(key=native("Ctrl+F"))))
        self.note = plain_label()
        self.note.hide()
        self.body.addWidget(self.note)
        self.add_button(tr("Find &next"), self._find)
        self.topic.activated.connect(lambda index: self._turn_to(self._headings[index]))
        self.topic.textActivated.connect(
            lambda title: services.voice.say(joined([title, *pages[title]]))
        )
        if not services.reader.is_running:
            # Orca would follow the list's change, and leave the text.
            self.page.cursorPositionChanged.connect(self._show_topic)
        self.search.installEventFilter(self)
        self.present(self.page, 80, 32)

    def _write(self, pages: dict[str, list[str]]) -> None:
        # Qt tells no reader that a line is a heading, so the line says so itself.
        #: Spoken for a heading in the help.
        heading = tr("{title}, heading") if self._is_heard else "{title}"
        self.page.setHtml(
            "".join(_html(heading.format(title=title), texts) for title, texts in pages.items())
        )
        document = self.page.document()
        blocks = map(document.findBlockByNumber, range(document.blockCount()))
        self._headings = [block for block in blocks if block.blockFormat().headingLevel()]

    def _show_topic(self) -> None:
        here = self.page.textCursor().position()
        self.topic.setCurrentIndex(sum(each.position() <= here for each in self._headings) - 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = readings(event)
        if self.page.hasFocus() and ("H" in keys or "Shift+H" in keys):
            self._jump(forward="H" in keys)
        elif "Ctrl+F" in keys:
            self.search.setFocus()
            self.search.selectAll()
        elif "F3" in keys or "Shift+F3" in keys:
            self._find(forward="F3" in keys)
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = watched is self.search and event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and "Return" in readings(event):
            self._find()
            return True
        return super().eventFilter(watched, event)

    def _jump(self, forward: bool) -> None:
        here = self.page.textCursor().selectionStart()
        later = [block for block in self._headings if block.position() > here]
        earlier = [block for block in reversed(self._headings) if block.position() < here]
        if blocks := later if forward else earlier:
            self._turn_to(blocks[0])
            self.tell(blocks[0].text())
        else:
            self._remark(tr("There is no further heading."))

    def _turn_to(self, block: QTextBlock) -> None:
        self.note.hide()
        self.page.setTextCursor(QTextCursor(block))
        top = self.page.document().documentLayout().blockBoundingRect(block).top()
        self.page.verticalScrollBar().setValue(int(top))

    def _find(self, forward: bool = True) -> None:
        if not (text := self.search.text().strip()):
            self.search.setFocus()
            self._remark(tr("Type what to search for."))
            return
        document, flags = self.page.document(), QTextDocument.FindFlag
        way = flags(0) if forward else flags.FindBackward
        found = document.find(text, self.page.textCursor(), way)
        if found.isNull():
            found = document.find(text, 0 if forward else document.characterCount() - 1, way)
        if found.isNull():
            self._remark(tr("“{text}” is not in the help.").format(text=text))
            return
        self._turn_to(found.block())
        self.page.setTextCursor(found)
        self.page.setFocus(Qt.FocusReason.OtherFocusReason)
        self.tell(found.block().text())

    def _remark(self, text: str) -> None:
        self.note.setText(text)
        self.note.show()
        self.tell(text)


def show(services: Services) -> None:
    Help(services)


def about(services: Services) -> None:
    dialog = Dialog(services, tr("About Klondike Qt"))
    page = dialog.add_page(dialog.windowTitle())
    paragraphs = [
        tr("Solitaire for people who cannot see well, or at all, and for everybody else."),
        tr("Klondike Qt is free software under the MIT licence. It never uses the network."),
        tr(
            "It uses Qt and PySide6 {version} under the GNU Lesser General Public License, "
            "version 3; Python under the PSF licence; platformdirs under the MIT licence; and "
            "tqdm under the MPL 2.0 and MIT licences. Their full texts come with the game."
        ).format(version=qVersion()),
        tr("The translations are model-translated. Corrections from native speakers are welcome."),
    ]
    page.setHtml(_html(f"Klondike Qt {__version__}", paragraphs))
    #: A button. It copies details that help to find a fault.
    label = tr("&Copy a report")
    dialog.add_button(label, lambda: dialog.then(lambda: _copy_report(services)))
    dialog.present(page, 60, 20)


def _copy_report(services: Services) -> None:
    model = services.model
    text = report(model.messages, services.reader.is_running, reader_name(sys.platform))
    QGuiApplication.clipboard().setText(text)
    model.say(notice(tr("Copied the version, the system and the last messages. Nothing was sent.")))
