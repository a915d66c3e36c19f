"""Reads the Qt Linguist files."""

import runpy
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "translations"
CODES = sorted(path.stem.removeprefix("klondike_") for path in FOLDER.glob("*.ts"))
FOREIGN = [code for code in CODES if code != "en"]

update = runpy.run_path(str(ROOT / "packaging/generate/translations.py"))["update"]


class Entry(NamedTuple):
    context: str
    source: str
    meaning: str
    # One, or one for each plural form.
    texts: tuple[str, ...]
    state: str
    note: str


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
