"""What is wrong with one translated text."""

import re
from string import Formatter

_NAMES = {"card", "cards", "onto", "long", "last", "one", "other", "pile", "suit"}
_PILE_NUMBERS = r"(?i)(?:columns?|foundation) \{(\w+)|\{(source|target)\}"


def fields(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def takes_forms(entry):
    """The placeholders that do. Braille has short names, and a file's cards are only quoted."""
    if entry.meaning == "braille":
        return set()
    if entry.context == "File":
        return {"pile", "other"}
    return _NAMES | {"".join(found) for found in re.findall(_PILE_NUMBERS, entry.source)}


def faults(entry, forms, serving_one_count):
    """`serving_one_count` has the indexes of the plural forms that may spell their count out."""
    wanted = sorted(dict(fields(entry.source)))
    for index, text in enumerate(entry.texts):
        try:
            found = fields(text)
        except ValueError as error:
            yield str(error)
            continue
        if sorted(dict(found)) != wanted:
            yield f"the placeholders must be {wanted}"
        for name, form in found:
            if form and form not in forms:
                yield f"the language declares no form {form!r}"
            elif form and name not in takes_forms(entry):
                yield f"{name!r} takes no form here"
        counts, wanted_counts = (re.findall("%L?n", each) for each in (text, entry.source))
        if counts != wanted_counts and (counts or index not in serving_one_count):
            yield f"form {index + 1} must have the counts {wanted_counts}"
        if text.count("&") != entry.source.count("&"):
            yield "an access key (&) is lost or added"
        if re.search("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]", text):
            yield "it has a direction mark, which would show in braille"
        if any(sign.isdecimal() and not sign.isascii() for sign in text):
            yield "its digits must be 0 to 9"
