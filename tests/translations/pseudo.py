"""A made-up language: English with an accent on every letter, and 40% longer."""

import math
import re
from string import ascii_lowercase
from xml.etree import ElementTree

from tests.translations.catalogue import generator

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
    generator.update(folder, [PSEUDO])
    path = folder / f"klondike_{PSEUDO}.ts"
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        translation.attrib.clear()
        for form in list(translation) or [translation]:
            form.text = stretched(source)
    tree.write(path, encoding="utf-8")
    generator.release(folder, [PSEUDO])

    grammar = path.with_suffix(".toml")
    head, table, names = grammar.read_text(encoding="utf-8").partition("[forms.plain]")
    head = head.replace('"C", "D", "H", "S"', '"Ç", "Đ", "Ĥ", "Š"')
    names = re.sub('"[^"]*"', lambda name: stretched(name[0]), names)
    grammar.write_text(head + table + names, encoding="utf-8")
