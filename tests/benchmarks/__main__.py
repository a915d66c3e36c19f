"""Runs the benchmarks and prints their tables: python -m tests.benchmarks [NAME ...]"""

import importlib
import sys

# Each table stands in the page that explains it.
PAGES = {
    "docs/performance.md": ("start", "painting", "saving", "long_game", "memory"),
    "docs/accessibility.md": ("sizes", "blur", "speech", "switches"),
    "docs/solver.md": ("solver", "coach"),
    "docs/hints.md": ("hints",),
    "docs/lessons.md": ("lessons",),
}


def main(wanted):
    known = [name for names in PAGES.values() for name in names]
    if unknown := set(wanted) - set(known):
        sys.exit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(known)}")
    all_met = True
    for page, names in PAGES.items():
        if chosen := [name for name in names if name in (wanted or known)]:
            print(f"\n{page}\n\n| What | Measured | Target | Met |\n|---|---|---|---|")
        for name in chosen:
            for what, figure, target, met in importlib.import_module(
                f"{__package__}.{name}"
            ).measure():
                verdict = "" if not target else "yes" if met else "**no**"
                print(f"| {what} | {figure} | {target} | {verdict} |", flush=True)
                all_met &= met
    return 0 if all_met else 1


sys.exit(main(sys.argv[1:]))
