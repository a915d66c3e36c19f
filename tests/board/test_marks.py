"""Quiet marks, and when the bold ones dim the table."""

from itertools import combinations
from statistics import fmean

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QColor

from klondike_qt.board.art import THEMES, Look, OwnColours
from klondike_qt.board.art.colours import contrast
from klondike_qt.board.art.quiet_marks import tones
from klondike_qt.board.mark_styles import quiet
from klondike_qt.engine import Move, Pile
from klondike_qt.engine.position import Place
from klondike_qt.model.mode import Mode
from klondike_qt.model.selection import Hint, Selection
from klondike_qt.narration.message import Kind, Message
from klondike_qt.storage.looks import Table
from tests.ink import blurred
from tests.player import wait_until
from tests.positions import arranged, cards, case

ONE, TWO, SEVEN = Pile.COLUMN_1, Pile.COLUMN_2, Pile.COLUMN_7
CLASSIC = {"marks": "quiet", "face": "traditional", "layout": "classic", "theme": "classic"}
KINDS = ("focus", "held", "destination", "refused")


def changed(before, after):
    """The points, on a grid, whose brightness differs plainly."""
    grid = (QPoint(x, y) for x in range(0, before.width(), 5) for y in range(0, before.height(), 5))
    return [
        point
        for point in grid
        if abs(before.pixelColor(point).lightness() - after.pixelColor(point).lightness()) > 12
    ]


def picture(player):
    player.settle()
    return player.view.grab().toImage()


@pytest.mark.parametrize("kind", KINDS)
def test_a_quiet_line_reaches_3_to_1_on_every_table_and_on_the_cards(qapp, kind):
    looks = [Look(theme, table=table) for theme in THEMES for table in Table]
    looks += [
        Look("classic", own=OwnColours(table=f"#{grey:02x}8080")) for grey in range(0, 256, 15)
    ]
    for look in looks:
        (tone, casing), colours = tones(kind, look), look.colours
        assert contrast(tone, colours.table.cloth) >= 3
        for ground in (colours.face.paper, colours.back.ground, colours.table.slot):
            assert max(contrast(tone, ground), contrast(casing, ground)) >= 3, (look, ground)


def test_quiet_marks_differ_without_their_colour(play):
    scene = play(case("first-moves"), **CLASSIC).view.board_scene
    card = scene.layout.places[Place(ONE)]

    def shape(kind):
        solid = set()
        for layer in quiet(kind, card, scene.layout, scene.pictures):
            image, corner = layer.picture().toImage(), layer.area.topLeft().toPoint()
            for x in range(image.width()):
                ys = (y for y in range(image.height()) if image.pixelColor(x, y).alpha() > 50)
                solid |= {(x + corner.x(), y + corner.y()) for y in ys}
        return {point for point in solid if not card.contains(*point)}

    for one, other in combinations(map(shape, KINDS), 2):
        assert len(one ^ other) > 0.25 * len(one | other)


def test_a_quiet_hint_changes_nothing_but_the_surroundings_of_its_two_cards(play):
    player = play(arranged("8S", "2C", "2D", "2H", "2S", "3C", "7H"), **CLASSIC)
    before = picture(player)
    player.model.select(Selection(player.model.focus, hint=Hint(Move(SEVEN, ONE))))
    ends = [player.view.rect_of(Place(pile)).adjusted(-30, -30, 30, 30) for pile in (ONE, SEVEN)]
    points = changed(before, picture(player))
    assert all(sum(map(end.contains, points)) > 50 for end in ends)
    assert all(any(end.contains(point) for end in ends) for point in points)


def test_a_held_run_lifts_casts_a_shadow_and_lies_down_again(play):
    player = play(arranged("9D 8S 7H"), **CLASSIC)
    scene, before = player.view.board_scene, picture(player)

    def risen():
        items = scene.cards.items
        return [
            items[each].pos() != scene.layout.cards[each].rect.topLeft()
            for each in cards("9D 8S 7H")
        ]

    player.click(player.point(ONE, 1))
    assert risen() == [False, True, True]
    below = player.view.rect_of(Place(ONE)).bottomRight() + QPoint(-20, 12)
    assert picture(player).pixelColor(below).value() < 0.75 * before.pixelColor(below).value()
    player.click(player.point(ONE, 1))
    assert (risen(), picture(player)) == ([False] * 3, before)


def test_the_card_under_a_lifted_one_shows_while_that_is_dragged(play):
    player = play(arranged("8S", waste="2C 7H"), **CLASSIC)
    player.drag(player.point(Pile.WASTE), player.point(SEVEN), release=False)
    assert player.view.board_scene.cards.items[cards("2C")[0]].isVisible()


@pytest.mark.parametrize("by", ["drag", "keys"])
def test_a_refused_card_shakes_its_head_and_comes_to_rest(play, by):
    player = play(arranged("8S", "7C"), animation="fast", **CLASSIC)
    scene, swings = player.view.board_scene, []
    refused, other = (scene.cards.items[each] for each in cards("7C 8S"))
    scene.shake.valueChanged.connect(lambda: swings.append(refused.transform().dx()))
    if by == "drag":
        player.drag(player.point(TWO), player.point(ONE) + QPointF(0, 30))
    else:
        player.keys("2", "Space", "1")
    wait_until(lambda: swings)
    scene.shake.pause()
    for time in range(0, scene.shake.duration(), 20):
        scene.shake.setCurrentTime(time)
        assert other.transform().isIdentity()
    scene.shake.setCurrentTime(scene.shake.duration())
    assert min(swings) < -4 and max(swings) > 4
    assert refused.transform().isIdentity()
    assert "refused" not in player.marks()


def test_without_animation_a_broken_line_stands_for_the_shake(play):
    player = play(arranged("8S", "7C"), **CLASSIC)
    player.drag(player.point(TWO), player.point(ONE))
    assert player.marks() == ["refused", "refused"]


@pytest.mark.parametrize(("kind", "is_lit"), [(Kind.HINT, False), (Kind.OFFER, True)])
def test_a_bold_hint_dims_the_table_and_a_scanned_move_does_not(play, kind, is_lit):
    player = play(arranged("8S", "7H", "2C", "2D", "2H", "2S", "3C"), theme="classic")
    selection = Selection(player.model.focus, hint=Hint(Move(TWO, ONE)))
    player.model.select(selection, Message.of("This.", kind=kind))
    image = picture(player)
    paper = player.view.rect_of(Place(SEVEN)).bottomLeft() + QPoint(14, -14)
    assert (image.pixelColor(paper) == QColor(THEMES["classic"].face.paper)) == is_lit


@pytest.mark.parametrize("theme", THEMES)
def test_a_scanned_move_shows_through_a_blur(play, theme):
    player = play(arranged("8S", "7H", "2C"), size=(1366, 740), theme=theme)
    player.model.say(Message.of("Wait."))
    before = b"".join(blurred(picture(player)))
    selection = Selection(player.model.focus, hint=Hint(Move(TWO, ONE)))
    player.model.select(selection, Message.of("This.", kind=Kind.OFFER))
    pairs = zip(before[::7], b"".join(blurred(picture(player)))[::7], strict=True)
    # As much as is asked of a held card.
    assert fmean(abs(one - other) >= 0.15 * 255 for one, other in pairs) >= 0.01


@pytest.mark.parametrize("look", [CLASSIC, {}], ids=["quiet", "bold"])
def test_in_a_review_the_good_move_stands_out_more_than_the_bad(play, monkeypatch, look):
    player = play(arranged("8S", "7H", "2C", "2D", "2H", "9D", "TS"), **look)
    model, scene = player.model, player.view.board_scene
    monkeypatch.setattr(model, "mode", Mode.REVIEW)
    plain = picture(player)
    scene.point_out((Place(Pile.COLUMN_6), Place(SEVEN)), True)
    with_bad = picture(player)
    monkeypatch.setattr(
        model, "_selection", Selection(model.focus, hint=Hint(Move(TWO, ONE), False))
    )
    scene.point_out((), False)
    good, bad = (len(changed(plain, each)) for each in (picture(player), with_bad))
    assert 2 * bad < good < 20 * bad
