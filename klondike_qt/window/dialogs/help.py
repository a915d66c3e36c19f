"""The help and the About box."""

from html import escape

from PySide6.QtCore import qVersion

from ... import __version__
from ...narration.help import topics
from ...narration.text import tr
from ..services import Services
from .base import Dialog


def _html(title: str, paragraphs: list[str]) -> str:
    return f"<h2>{escape(title)}</h2>" + "".join(f"<p>{escape(text)}</p>" for text in paragraphs)


def show(services: Services) -> None:
    dialog = Dialog(services, tr("Help"))
    keys = [
        services.keymap.summary(name)
        for name in services.keymap.commands
        if services.keymap.keys(name)
    ]
    tab = tr("Tab goes to the stock, the columns, the foundations, and then the buttons.")
    pages = topics(services.model.speech) | {tr("Keys"): [tab, *keys]}
    topic = dialog.new_choice()
    topic.setAccessibleName(tr("Topic"))
    topic.addItems(list(pages))
    dialog.body.addWidget(topic)
    page = dialog.add_page(tr("Help text"))
    # One document, so that reading on leads into the next topic.
    page.setHtml("".join(_html(title, paragraphs) for title, paragraphs in pages.items()))

    def turn_to(index: int) -> None:
        first_block = sum(len(paragraphs) + 1 for paragraphs in list(pages.values())[:index])
        block = page.document().findBlockByNumber(first_block)
        cursor = page.textCursor()
        cursor.setPosition(block.position())
        page.setTextCursor(cursor)
        top = page.document().documentLayout().blockBoundingRect(block).top()
        page.verticalScrollBar().setValue(int(top))

    topic.currentIndexChanged.connect(turn_to)
    topic.textActivated.connect(lambda title: services.voice.say(" ".join([title, *pages[title]])))
    dialog.present(page, 80, 32)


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
    dialog.present(page, 60, 20)
