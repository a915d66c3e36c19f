"""The height of the ranks on the real, maximised window."""

from tests.benchmarks.measuring import in_a_window
from tests.ink import SIZE_TARGETS, rank_heights
from tests.positions import case


def heights(open_game):
    player = open_game(case("longest-column"))
    found = rank_heights(player)
    player.leave()
    return found


def measure():
    return [
        (
            f"Rank at {width}×{height}, {column} column",
            f"{found} px",
            f"{least} px or more",
            found >= least,
        )
        for (width, height), targets in SIZE_TARGETS.items()
        for column, found, least in zip(
            ("a usual", "the longest"),
            in_a_window(heights, f"{width}x{height}"),
            targets,
            strict=True,
        )
    ]
