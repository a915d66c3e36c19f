"""Where both programs of a bundle start. They share one description, and differ by name."""

import ctypes
import sys
from pathlib import Path

# PyInstaller's subclass words every failure alike, and would hide which library is missing.
vars(ctypes)["CDLL"] = ctypes.CDLL.__base__

if sys.argv[1:] == ["--internal-imports"]:
    # build.py's check that the bundle is whole.
    for name in sys.stdin.read().split():
        __import__(name)
    sys.exit(0)

if Path(sys.executable).stem == "klondike-cli":
    from klondike_qt.cli import main
else:
    from klondike_qt.launch import main

sys.exit(main())
