"""Internal: where the files that ship with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# Wheels and bundles carry the data inside the package; a checkout has it at the top.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

RESOURCES = _DATA / "resources"
TRANSLATIONS = _DATA / "translations"
