"""The height of the ranks, and what survives a blur, on the real, maximised window."""

from klondike_qt.storage.looks import Face
from tests.benchmarks.measuring import in_a_window
from tests.ink import (
    BLUR_TARGETS,
    GIANT_TARGET,
    SIZE_TARGETS,
    TWO_COLOUR_THEMES,
    blur_contrasts,
    giant_rank_heights,
    least_contrast_with_an_empty_place,
    rank_heights,
)
from tests.positions import case

COLUMNS = ("a usual column", "the longest column")


def heights(open_game):
    found = {}
    for face in ("large", "giant"):
        player = open_game(case("longest-column"), face=face)
        found[face] = rank_heights(player)
        if face == "giant":
            found["uncovered"] = giant_rank_heights(player)
        player.leave()
    return found


def contrasts(open_game):
    found = blur_contrasts(open_game, TWO_COLOUR_THEMES)
    for theme, shares in found.items():
        shares.append(min(least_contrast_with_an_empty_place(theme, face) for face in Face))
    return found


def at_least(what, found, least):
    return (what, f"{found} px", f"{least} px or more", found >= least)


def measure():
    rows = []
    for (width, height), targets in SIZE_TARGETS.items():
        found, screen = in_a_window(heights, f"{width}x{height}"), f"{width}×{height}"
        for column, large, giant, least in zip(
            COLUMNS, found["large"], found["giant"], targets, strict=True
        ):
            rows.append(at_least(f"Rank at {screen}, {column}", large, least))
            rows.append(at_least(f"Covered giant rank at {screen}, {column}", giant, large))
        if (width, height) == (1920, 1080):
            for where, tall in zip(("any usual pile", COLUMNS[1]), found["uncovered"], strict=True):
                rows.append(at_least(f"Giant rank at {screen}, {where}", tall, GIANT_TARGET))
    pairs = ("red against black", "an empty place against a card", "the same, for all 52 cards")
    targets = (*BLUR_TARGETS, BLUR_TARGETS[1])
    for theme, shares in in_a_window(contrasts, "1366x768").items():
        for pair, share, least in zip(pairs, shares, targets, strict=True):
            what = f"Blurred {theme.replace('_', ' ')}: {pair}"
            rows.append((what, f"{share:.0%}", f"{least:.0%} or more", share >= least))
    return rows
