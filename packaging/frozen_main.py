"""Where both programs of a bundle start. They share one description, and differ by name."""

import sys
from pathlib import Path

if Path(sys.executable).stem == "klondike-cli":
    from klondike_qt.cli import main
else:
    from klondike_qt.launch import main

sys.exit(main())
