"""`python -m klondike_qt` starts the game."""

import sys

from .launch import main

sys.exit(main())
