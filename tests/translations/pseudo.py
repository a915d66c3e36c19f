"""A made-up language: English with an accent on every letter, and 40% longer."""

import math
import re
from string import ascii_lowercase
from xml.etree import ElementTree

from tests.translations.catalogue import FOLDER, update

# Any code that Qt has plural rules for, and that the game does not ship.
PSEUDO = "nl"
_ACCENTED = "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýž"
_ACCENTS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _ACCENTED + _ACCENTED.upper())
_KEPT = re.compile(r"(\{\w+\}|%L?n)")


def stretched(text):
    """Each word grows, so that lines break as they would in a real language."""
    parts = _KEPT.split(text)
    for index in range(0, len(parts), 2):
        part = parts[index]
        letters = sum(map(str.isalpha, part))
        extra, done, grown = math.ceil(0.4 * len(part)), 0, ""
        for character in part:
            grown += character
            if character.isalpha():
                done += 1
                more = extra * done // letters - extra * (done - 1) // letters
                grown += character.lower() * more
        parts[index] = grown.translate(_ACCENTS)
    return "".join(parts)


def write_pseudo_language(folder):
    (folder / "klondike_en.ts").write_bytes((FOLDER / "klondike_en.ts").read_bytes())
    update(folder, [PSEUDO])
    path = folder / f"klondike_{PSEUDO}.ts"
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        translation.attrib.clear()
        for form in list(translation) or [translation]:
            form.text = {"AJQK": "AJQK", "CDHS": "ÇĐĤŠ"}.get(source) or stretched(source)
    tree.write(path, encoding="utf-8")
    update(folder, [])
