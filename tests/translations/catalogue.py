"""Reads the Qt Linguist files."""

import runpy
from collections import Counter
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QTranslator

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "translations"
CODES = sorted(path.stem.removeprefix("klondike_") for path in FOLDER.glob("*.ts"))
FOREIGN = [code for code in CODES if code != "en"]

generator = SimpleNamespace(**runpy.run_path(str(ROOT / "packaging/generate/translations.py")))


class Entry(NamedTuple):
    context: str
    source: str
    meaning: str
    # One, or one for each plural form.
    texts: tuple[str, ...]
    state: str
    note: str


def forms_serving_one_count(code, folder):
    """The plural forms that Qt uses for one number alone. The French singular also serves 0."""
    forms = "".join(f"<numerusform>{index}</numerusform>" for index in range(plural_forms(code)))
    language = ElementTree.parse(FOLDER / f"klondike_{code}.ts").getroot().get("language")
    (folder / f"klondike_{code}.ts").write_text(
        f'<TS version="2.1" language="{language}"><context><name/><message numerus="yes">'
        f"<source>n</source><translation>{forms}</translation></message></context></TS>"
    )
    generator.release(folder, [code])
    translator = QTranslator()
    assert translator.load(str(folder / f"klondike_{code}.qm"))
    used = Counter(translator.translate("", "n", "", count) for count in range(200))
    return {int(index) for index, times in used.items() if times == 1}


def plural_forms(code):
    return max(len(entry.texts) for entry in entries(code))


def entries(code, folder=FOLDER):
    return [
        Entry(
            context.findtext("name"),
            message.findtext("source"),
            message.findtext("comment", ""),
            tuple(form.text or "" for form in list(translation) or [translation]),
            translation.get("type", "finished"),
            message.findtext("translatorcomment", ""),
        )
        for context in ElementTree.parse(folder / f"klondike_{code}.ts").iter("context")
        for message in context.iter("message")
        for translation in message.iter("translation")
    ]
