"""Contrast, as WCAG 2.2 defines it, of the colours that the art is painted with."""

import pytest
from PySide6.QtGui import QColor, QPalette

from klondike_qt.board.art import THEMES, Look, table_brush, window_palette
from klondike_qt.engine.cards import Card, Suit

Role = QPalette.ColorRole
pytestmark = [pytest.mark.parametrize("theme", THEMES), pytest.mark.usefixtures("qapp")]


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def table_colours(theme):
    brush = table_brush(Look(theme))
    tile = brush.textureImage()
    if tile.isNull():
        return {brush.color().name()}
    return {tile.pixelColor(x, y).name() for x in range(tile.width()) for y in range(8)}


@pytest.mark.parametrize("four_colour", [False, True])
def test_rank_and_suit_reach_7_to_1(theme, four_colour):
    look = Look(theme, four_colour=four_colour)
    face = look.colours.face
    for suit in Suit:
        card = Card(1, suit)
        for ground in (face.paper, face.red_band if card.is_red else look.colours.court.backdrop):
            assert contrast(look.ink(card), ground) >= 7, (suit, ground)


def test_four_colours_are_two_warm_and_two_not(theme):
    look = Look(theme, four_colour=True)
    inks = {suit: QColor(look.ink(Card(1, suit))) for suit in Suit}
    assert len({ink.name() for ink in inks.values()}) == 4
    warm = {suit for suit, ink in inks.items() if ink.red() > ink.blue()}
    assert warm == {Suit.DIAMONDS, Suit.HEARTS}


def test_a_card_stands_out_from_the_table_and_from_the_card_beneath(theme):
    face, back = THEMES[theme].face, THEMES[theme].back
    assert min(contrast(face.edge, face.paper), contrast(face.edge, face.red_band)) >= 3
    for cloth in table_colours(theme):
        assert max(contrast(face.paper, cloth), contrast(face.edge, cloth)) >= 3
        assert max(contrast(back.ground, cloth), contrast(back.border, cloth)) >= 3


def test_counts_numbers_and_signs_are_legible(theme):
    back, table = THEMES[theme].back, THEMES[theme].table
    assert contrast(back.numeral, back.ground) >= 7
    assert contrast(table.sign, table.slot) >= 4.5
    for ground in (table.key, *table_colours(theme)):
        assert contrast(table.key_number, ground) >= 7


def test_one_tone_of_each_mark_reaches_3_to_1_on_every_ground(theme):
    colours = THEMES[theme]
    casing, *marks = tuple(colours.marks)
    grounds = (
        *table_colours(theme),
        colours.table.slot,
        colours.face.paper,
        colours.face.red_band,
        colours.back.ground,
        colours.back.pattern,
    )
    for mark in marks:
        assert contrast(mark, casing) >= 4.5
        for ground in grounds:
            assert max(contrast(mark, ground), contrast(casing, ground)) >= 3, (mark, ground)


@pytest.mark.parametrize("group", ["Active", "Inactive", "Disabled"])
def test_window_text_reaches_7_to_1(theme, group):
    palette = window_palette(theme)
    for text, ground in (
        (Role.WindowText, Role.Window),
        (Role.Text, Role.Base),
        (Role.Text, Role.AlternateBase),
        (Role.ButtonText, Role.Button),
        (Role.ToolTipText, Role.ToolTipBase),
        (Role.HighlightedText, Role.Highlight),
        (Role.PlaceholderText, Role.Base),
        (Role.Link, Role.Base),
        (Role.Link, Role.Window),
        (Role.LinkVisited, Role.Base),
    ):
        pair = (palette.color(QPalette.ColorGroup[group], role) for role in (text, ground))
        assert contrast(*pair) >= 7, (text, ground)
