"""Internal: how the game starts a child process of its own."""

import sys
from pathlib import Path

# From there, a child finds this very copy of the package.
CHILD_FOLDER = str(Path(__file__).resolve().parents[1])


def child_command(flag: str) -> list[str]:
    is_bundle = getattr(sys, "frozen", False)
    return [sys.executable, flag] if is_bundle else [sys.executable, "-m", "klondike_qt", flag]
