"""Cards in the air and in the hand, and what they uncover."""

from PySide6.QtCore import QEvent, QPointF

from klondike_qt.engine import Pile, deal
from klondike_qt.engine.position import Place
from tests.positions import arranged, cards


def test_in_auto_finish_each_waste_card_shows_in_turn_and_flies(play):
    homes = ("KC", "KS", "KH", "9D")
    player = play(arranged(waste="KD QD JD 10D", foundations=homes), animation="slow")
    scene = player.view.board_scene
    waste, flights = scene.layout.slots[Pile.WASTE].topLeft(), scene.cards._animation
    player.keys("A")
    flights.pause()
    flown, items = set(), [scene.cards.items[card] for card in cards("KD QD JD 10D")]
    for now in range(10, flights.duration(), 50):
        flights.setCurrentTime(now)
        on_waste = [item for item in items if item.pos() == waste]
        assert not on_waste or on_waste[-1].isVisible()
        flown |= {item for item in items if item.isVisible() and item.pos() != waste}
    assert flown == set(items)


def test_dragging_from_a_sideways_fan_uncovers_a_whole_card(play):
    player = play(deal(7, 3), layout="classic")
    player.keys("D")
    under = player.view.board_scene.cards.items[player.position.waste[-2]]
    fanned, start = under.pixmap().toImage(), player.point(Pile.WASTE)
    player.drag(start, start + QPointF(0, 500), release=False)
    assert under.pixmap().toImage() != fanned
    player.mouse(QEvent.Type.MouseButtonRelease, start)
    player.settle()
    assert under.pixmap().toImage() == fanned


def test_a_card_brought_back_from_afar_is_put_back_and_one_that_slipped_is_held(play):
    player = play(deal(7, 1))
    start = player.point(Pile.COLUMN_1)
    for away, held in ((500, None), (40, Place(Pile.COLUMN_1))):
        player.drag(start, start + QPointF(away, 0), release=False)
        player.mouse(QEvent.Type.MouseMove, start)
        player.mouse(QEvent.Type.MouseButtonRelease, start)
        assert player.model.held == held
