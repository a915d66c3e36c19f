"""Playing by mouse on a table that is larger than the window."""

import pytest
from PySide6.QtCore import QEvent, QPointF, QRect

from klondike_qt.engine import Pile, deal
from klondike_qt.engine.position import Place
from tests.player import wait_until
from tests.positions import arranged, cards

LAPTOP = (1366, 740)
MOVE, RELEASE = QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease


def scrolled(player):
    return player.view.horizontalScrollBar().value(), player.view.verticalScrollBar().value()


def pinned(player, name):
    return getattr(player.view.margins, name).toRect()


@pytest.mark.parametrize("zoom", [200, 400])
def test_the_card_drawn_stays_in_sight_and_can_be_picked_up_there(play, zoom):
    player = play(deal(7, 3), size=LAPTOP, zoom=zoom)
    before = scrolled(player)
    player.click(QPointF(player.view.rect_of(Place(Pile.STOCK)).topLeft()) + QPointF(90, 90))
    assert (len(player.position.waste), scrolled(player)) == (3, before)
    assert player.view.rect().contains(pinned(player, "waste"))
    player.click(QPointF(pinned(player, "waste").center()))
    assert player.model.held == Place(Pile.WASTE)
    player.keys("Esc", "W")
    assert pinned(player, "waste").isEmpty()


def test_a_card_is_dragged_from_the_pinned_waste(play):
    player = play(arranged("8S", "2C", waste="7H"), size=LAPTOP, zoom=300)
    player.drag(QPointF(pinned(player, "waste").center()), player.point(Pile.COLUMN_1))
    assert player.position.face_up(Pile.COLUMN_1) == cards("8S 7H")


def test_dragging_the_felt_pans(play):
    player = play(deal(7, 1), size=LAPTOP, zoom=200)
    player.drag(QPointF(700, 560), QPointF(500, 160))
    assert (scrolled(player), player.model.held) == ((200, 400), None)


def test_the_overview_leads_anywhere(play):
    player = play(deal(7, 1), size=LAPTOP, zoom=300)
    player.click(QPointF(pinned(player, "overview").bottomRight()) - QPointF(5, 15))
    assert player.view.viewport().geometry().contains(player.point(Pile.FOUNDATION_4).toPoint())
    assert player.model.held is None
    player.keys("Ctrl+0")
    assert (player.view.viewport().geometry(), scrolled(player)) == (player.view.rect(), (0, 0))


def test_a_card_dragged_to_the_edge_scrolls_to_the_last_column(play):
    player = play(arranged("7H", "2C", "2D", "2H", "2S", "3C", "8S"), size=LAPTOP, zoom=200)
    start, bar = player.point(Pile.COLUMN_1), player.view.horizontalScrollBar()
    player.drag(
        start, QPointF(player.view.viewport().geometry().right() - 2, start.y()), release=False
    )
    wait_until(lambda: bar.value() == bar.maximum())
    for kind in (MOVE, RELEASE):
        player.mouse(kind, player.point(Pile.COLUMN_7))
    assert player.position.face_up(Pile.COLUMN_7) == cards("8S 7H")


def test_the_focused_rank_is_in_sight_and_its_stand_in_lies_on_it(play):
    player = play(deal(7, 3), size=LAPTOP, zoom=300, layout="classic")
    for key in "D17851W":
        player.keys(key)
        card = player.view.rect_of(player.model.focus)
        index = card.adjusted(0, 0, 0, int(0.45 * card.width()) - card.height())
        assert player.view.viewport().geometry().contains(index)
        assert player.window.stand_ins.focused.geometry() == card


@pytest.mark.parametrize("stock_right", [False, True])
def test_the_waste_and_the_overview_lie_beside_the_table(play, stock_right):
    player = play(arranged("8S", waste="2C"), size=LAPTOP, zoom=300, stock_right=stock_right)
    player.keys("4")
    waste, overview = pinned(player, "waste"), pinned(player, "overview")
    assert not waste.intersects(overview)
    for each in (waste, overview):
        assert player.view.rect().contains(each)
        assert not each.intersects(player.view.viewport().geometry())


def test_a_column_s_name_stays_above_it(play):
    player = play(deal(7, 1), size=LAPTOP, zoom=300)

    def name_over(pile):
        column, view = player.view.rect_of(Place(pile)), player.view
        return view.grab(QRect(column.left(), 0, column.width(), view.viewport().y())).toImage()

    player.keys("2")
    second = name_over(Pile.COLUMN_2)
    player.view.verticalScrollBar().setValue(500)
    bar = player.view.horizontalScrollBar()
    bar.setValue(bar.value() + 30)
    assert name_over(Pile.COLUMN_2) == second
    player.keys("3")
    assert name_over(Pile.COLUMN_3) != second


@pytest.mark.parametrize("zoom", [250, 300, 400])
def test_a_giant_rank_stays_giant_on_a_card_taller_than_the_view(play, zoom):
    player = play(deal(7, 1), size=LAPTOP, zoom=zoom, face="giant", text_size=200)
    player.keys("D")
    player.settle()
    scene, height = player.view.board_scene, player.view.viewport().height()
    spot = scene.layout.cards[player.position.top(Pile.COLUMN_1)]
    assert spot.rect.height() > height
    assert 0.55 * height < scene.pictures.guise(spot).strip < height
