"""Internal: where the files that ship with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# Wheels and bundles carry the data inside the package; a checkout has it at the top.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

RESOURCES = _DATA / "resources"
TRANSLATIONS = _DATA / "translations"


def languages() -> list[str]:
    return sorted(
        path.stem.removeprefix("klondike_") for path in TRANSLATIONS.glob("klondike_*.qm")
    )


def find_language(code: str) -> str | None:
    """The translation for a code such as `de_AT`, `pt-br` or `fr_CA.UTF-8`."""
    wanted = code.partition(".")[0].replace("-", "_").lower()
    near = [each for each in languages() if each.split("_")[0] == wanted.split("_")[0]]
    return max(near, key=lambda each: each.lower() == wanted, default=None)
