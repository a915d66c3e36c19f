"""Finds cards by what is typed, or one that is chosen from all 52."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from ...engine.cards import DECK
from ...narration.message import refused
from ...narration.names import CardName, short_name
from ...narration.text import joined, sentence, tr
from ...narration.typed_cards import cards_called
from ..message_bar import plain_label
from ..services import Services
from .panel import Panel, Row

_LONGEST_ENTRY = 40


class Find(Panel):
    def __init__(self, services: Services) -> None:
        super().__init__(services, tr("Find a card"), tr("Find"))
        example = DECK[34]
        #: "red 9", "kings" and "hearts" are things to type, so use words that Find knows.
        prompt = tr("Cards to find, such as {short}, {long}, red 9, kings or hearts")
        label = plain_label(prompt.format(short=short_name(example), long=CardName(example)))
        self.field = QLineEdit(maxLength=_LONGEST_ENTRY)
        # Orca does not name the panel round a field.
        self.field.setAccessibleName(joined([sentence(self.accessibleName()), label.text()]))
        self.body.addWidget(label)
        self.body.addWidget(self.field)
        find = services.questions.find
        self.fill([Row(str(CardName(card)), partial(find, [card])) for card in sorted(DECK)])
        self.present(self.field)

    def take(self) -> None:
        text = self.field.text()
        if self.list.hasFocus() or not (text or self.field.hasFocus()):
            self.take_row()
        elif cards := cards_called(text):
            self.dismiss()
            self.services.questions.find(cards)
        else:
            # The next try replaces this one.
            self.field.selectAll()
            self.services.model.say(refused(tr("“{text}” is not a card.").format(text=text)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.field.hasFocus():
            self.list.setFocus()
        else:
            super().keyPressEvent(event)
