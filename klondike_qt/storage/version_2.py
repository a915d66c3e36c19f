"""Reads the results of version 2 of games.json, which kept each as a line of text."""

from typing import Any
from urllib.parse import unquote

from .records import Records, records_from_json
from .results import COLUMNS, GameEnd
from .versioned_file import checked

OUTCOMES = {"l": GameEnd.LOST, "w": GameEnd.WON, "h": GameEnd.SOLVER}
_WORDS = ("played_on", "turn", "rules", "level", "outcome", "moves", "seconds", "points", "deal")
_NUMBERS = ("turn", "moves", "seconds", "points")


def records(data: dict[str, Any]) -> Records:
    """Raises ValueError or LookupError."""
    results = map(_fields, checked(data["results"], list))
    rows = [list(map(fields.get, COLUMNS)) for fields in results]
    return records_from_json(data | {"result_columns": COLUMNS, "results": rows})


def _fields(line: object) -> dict[str, Any]:
    """Of a line such as "2026-03-04 3 vegas - w 112 245 208 deal=4711", where "-" is unknown."""
    words = zip(_WORDS, checked(line, str).split(" "), strict=True)
    fields: dict[str, Any] = {
        name: int(word) if name in _NUMBERS else word for name, word in words if word != "-"
    }
    match fields.pop("deal", "").split("=", 1):
        case ["deal", number]:
            fields["number"] = int(number)
        case ["daily", day]:
            fields["day"] = day
        case ["id", name]:
            fields["name"] = unquote(name)
        case other if other != [""]:
            raise ValueError("expected a deal")
    return fields | {"outcome": OUTCOMES.get(fields.get("outcome", "")), "earlier": True}
