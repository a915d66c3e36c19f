"""Playing by mouse on a table that is larger than the window."""

import pytest
from PySide6.QtCore import QEvent, QPointF

from klondike_qt.engine import Pile, deal
from klondike_qt.engine.position import Place
from tests.player import wait_until
from tests.positions import arranged, cards

LAPTOP = (1366, 740)
MOVE, RELEASE = QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease


def scrolled(player):
    return player.view.horizontalScrollBar().value(), player.view.verticalScrollBar().value()


def pinned(player, name):
    return player.view.in_view(getattr(player.view.board_scene.pinned, name))


@pytest.mark.parametrize("zoom", [200, 400])
def test_the_card_drawn_stays_in_sight_and_can_be_picked_up_there(play, zoom):
    player = play(deal(7, 3), size=LAPTOP, zoom=zoom)
    before = scrolled(player)
    player.click(QPointF(150, 150))
    assert (len(player.position.waste), scrolled(player)) == (3, before)
    assert player.view.viewport().rect().contains(pinned(player, "waste"))
    player.click(QPointF(pinned(player, "waste").center()))
    assert player.model.held == Place(Pile.WASTE)
    player.keys("Esc", "W")
    assert pinned(player, "waste").isEmpty()


def test_a_card_is_dragged_from_the_pinned_waste(play):
    player = play(arranged("8S", "2C", waste="7H"), size=LAPTOP, zoom=300)
    player.drag(QPointF(pinned(player, "waste").center()), player.point(Pile.COLUMN_1))
    assert player.position.face_up(Pile.COLUMN_1) == cards("8S 7H")


def test_dragging_the_felt_pans_and_the_numbers_stay(play):
    player = play(deal(7, 1), size=LAPTOP, zoom=200)
    player.drag(QPointF(450, 520), QPointF(250, 120))
    assert (scrolled(player), player.model.held) == ((200, 400), None)
    number = player.view.board_scene.numbers[Pile.COLUMN_2].sceneBoundingRect()
    assert player.view.viewport().rect().contains(player.view.in_view(number))


def test_the_overview_leads_anywhere(play):
    player = play(deal(7, 1), size=LAPTOP, zoom=300)
    player.click(QPointF(pinned(player, "overview").bottomRight()) - QPointF(5, 15))
    assert player.view.viewport().rect().contains(player.point(Pile.FOUNDATION_4).toPoint())
    assert player.model.held is None
    player.keys("Ctrl+0")
    assert (player.view.pinned_rects(), scrolled(player)) == ([], (0, 0))


def test_a_card_dragged_to_the_edge_scrolls_to_the_last_column(play):
    player = play(arranged("7H", "2C", "2D", "2H", "2S", "3C", "8S"), size=LAPTOP, zoom=200)
    start, bar = player.point(Pile.COLUMN_1), player.view.horizontalScrollBar()
    player.drag(start, QPointF(player.view.viewport().width() - 2, start.y()), release=False)
    wait_until(lambda: bar.value() == bar.maximum())
    for kind in (MOVE, RELEASE):
        player.mouse(kind, player.point(Pile.COLUMN_7))
    assert player.position.face_up(Pile.COLUMN_7) == cards("8S 7H")


def test_the_focus_never_ends_under_what_is_pinned(play):
    player = play(deal(7, 3), size=LAPTOP, zoom=300, layout="classic")
    for key in "D17851W":
        player.keys(key)
        card = player.view.rect_of(player.model.focus)
        index = card.adjusted(0, 0, 0, int(0.45 * card.width()) - card.height())
        assert player.view.viewport().rect().contains(index)
        assert not any(index.intersects(pinned(player, name)) for name in ("waste", "overview"))


def test_the_pinned_waste_leaves_while_a_column_card_is_held(play):
    player = play(arranged("8S", "7H", waste="2C"), size=LAPTOP, zoom=300)
    assert not pinned(player, "waste").isEmpty()
    player.keys("2", "Space")
    assert pinned(player, "waste").isEmpty()
    player.keys("Esc")
    assert not pinned(player, "waste").isEmpty()


def test_a_number_that_lies_on_cards_becomes_the_name_of_its_column(play):
    player = play(deal(7, 1), size=LAPTOP, zoom=300)
    scene, bar = player.view.board_scene, player.view.verticalScrollBar()
    size = scene.layout.numbers[Pile.COLUMN_2].size()
    number, name = (
        scene.pictures.column_number(size, 2),
        scene.pictures.column_name(size, "Column 2"),
    )
    assert number.toImage() != name.toImage()
    for top, wanted in ((0, number), (400, name), (0, number)):
        bar.setValue(top)
        assert scene.numbers[Pile.COLUMN_2].pixmap().toImage() == wanted.toImage()


@pytest.mark.parametrize("zoom", [250, 300, 400])
def test_a_giant_rank_stays_giant_on_a_card_taller_than_the_view(play, zoom):
    player = play(deal(7, 1), size=LAPTOP, zoom=zoom, face="giant", text_size=200)
    player.window.notes.close()
    scene, height = player.view.board_scene, player.view.viewport().height()
    spot = scene.layout.cards[player.position.top(Pile.COLUMN_1)]
    assert spot.rect.height() > height
    assert 0.55 * height < scene.pictures.guise(spot).strip < height
