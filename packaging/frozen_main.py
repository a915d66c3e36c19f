"""Where both programs of a bundle start. They share one description, and differ by name."""

import ctypes
import sys
from pathlib import Path

# PyInstaller's subclass words every failure alike, and would hide which library is missing.
vars(ctypes)["CDLL"] = ctypes.CDLL.__base__

if Path(sys.executable).stem == "klondike-cli":
    from klondike_qt.cli import main
else:
    from klondike_qt.launch import main

sys.exit(main())
