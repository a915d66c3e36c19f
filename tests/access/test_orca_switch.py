"""One key, under the real Orca."""

from klondike_qt.engine.catalogue import Level, winnable_numbers
from tests.desktop import Desktop, needs

pytestmark = needs()


def test_a_move_is_chosen_by_ear_and_its_undo_follows_the_news():
    with Desktop() as desktop:
        desktop.start_orca()
        desktop.store(scan_seconds=2, read_new_deal=False, animation="none")
        desktop.start_game("--deal", 7, "--switches", "one")
        desktop.hear("to its foundation", patience=90)
        heard = desktop.ask("space", "More", patience=120)
        order = [
            heard.index(each) for each in ("Turned up", "Undo: ", "Draw until", "Hint", "More")
        ]
        assert order == sorted(order)


def test_guided_the_offers_are_heard_in_turn_and_one_key_wins():
    with Desktop() as desktop:
        desktop.start_orca()
        desktop.store(scan_order="guided", scan_seconds=1, read_new_deal=False, animation="none")
        desktop.start_game("--deal", winnable_numbers(1, Level.EASY)[0], "--switches", "one")
        heard = desktop.hear("More", patience=90)
        assert heard.index("Draw") < heard.index("Hint") < heard.index("More")
        # Whatever is said starts the scan again, at the best move.
        desktop.ask("O", "foundations")
        for _ in range(200):
            said = desktop.ask("space", quiet=0.35)
            assert said
            if "You won" in said:
                return
        raise AssertionError(f"not won: {said}")
