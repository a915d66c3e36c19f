"""`python -m klondike_qt` starts the game."""

import sys

if sys.argv[1:] == ["--internal-search"]:
    # Straight there, since the searching process holds on to whatever it loads.
    from .solver import worker

    worker.main()

from .launch import main

sys.exit(main())
