"""Contrast, as WCAG 2.2 defines it, of the colours that the art is painted with."""

from functools import partial
from statistics import NormalDist

import pytest
from hypothesis import given, strategies
from PySide6.QtGui import QColor, QImage, QPalette

from klondike_qt.board.art import (
    THEMES,
    Look,
    OwnColours,
    frame_palette,
    table_brush,
    window_palette,
)
from klondike_qt.board.art.colours import contrast
from klondike_qt.engine.cards import Card, Suit
from klondike_qt.storage.looks import CardBack, Face, Table
from tests.ink import (
    BLUR_TARGETS,
    TWO_COLOUR_THEMES,
    blur_contrasts,
    blurred,
    least_contrast_with_an_empty_place,
)
from tests.positions import cards

Role = QPalette.ColorRole
pytestmark = pytest.mark.usefixtures("qapp")
themes = pytest.mark.parametrize("theme", THEMES)
LOOKS = [
    *(Look(theme, table=table) for theme in THEMES for table in Table),
    *(Look("classic", back=back) for back in CardBack),
]
looks = pytest.mark.parametrize(
    "look", LOOKS, ids=lambda look: f"{look.theme} {look.table} {look.back}"
)
colours = strategies.integers(0, 0xFFFFFF).map("#{:06x}".format)


def test_contrast_is_as_wcag_defines_it():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.005)
    assert contrast("#ff0000", "#0000ff") == pytest.approx(2.15, abs=0.005)


def table_colours(look):
    brush = table_brush(look, 600)
    tile = brush.textureImage()
    if tile.isNull():
        return {brush.color().name()}
    return {tile.pixelColor(x, y).name() for x in range(0, 128, 9) for y in range(0, 600, 13)}


@pytest.mark.parametrize("four_colour", [False, True])
@themes
def test_rank_and_suit_reach_7_to_1(theme, four_colour):
    look = Look(theme, four_colour=four_colour)
    face = look.colours.face
    for suit in Suit:
        card = Card(1, suit)
        grounds = [face.paper, look.colours.court.backdrops[card.is_red]]
        for ground in grounds + [face.red_band] * card.is_red:
            assert contrast(look.ink(card), ground) >= 7, (suit, ground)


@themes
def test_four_colours_are_two_warm_and_two_not(theme):
    look = Look(theme, four_colour=True)
    inks = {suit: QColor(look.ink(Card(1, suit))) for suit in Suit}
    assert len({ink.name() for ink in inks.values()}) == 4
    warm = {suit for suit, ink in inks.items() if ink.red() > ink.blue()}
    assert warm == {Suit.DIAMONDS, Suit.HEARTS}


@looks
def test_a_card_stands_out_from_the_table_and_from_the_card_beneath(look):
    face, back = look.colours.face, look.colours.back
    assert min(contrast(face.edge, face.paper), contrast(face.edge, face.red_band)) >= 3
    for cloth in table_colours(look):
        assert max(contrast(face.paper, cloth), contrast(face.edge, cloth)) >= 3
        assert max(contrast(back.ground, cloth), contrast(back.border, cloth)) >= 3


@looks
def test_counts_numbers_and_signs_are_legible(look):
    back, table = look.colours.back, look.colours.table
    assert contrast(back.numeral, back.ground) >= 7
    assert contrast(table.sign, table.slot) >= 4.5
    for ground in (table.key, *table_colours(look)):
        assert contrast(table.key_number, ground) >= 7


@looks
def test_one_tone_of_each_mark_reaches_3_to_1_on_every_ground(look):
    colours = look.colours
    casing, *marks = tuple(colours.marks)
    grounds = (
        *table_colours(look),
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
@themes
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


@themes
@given(table=colours, card=colours)
def test_what_the_player_has_not_chosen_shows_on_what_they_have(theme, table, card):
    look = Look(theme, own=OwnColours(table, card))
    face, printed = look.colours.face, look.colours.table
    assert (printed.cloth, face.paper) == (table, card)
    for ink in (face.red, face.black, face.edge, *face.four_inks):
        best = max(contrast(card, "black"), contrast(card, "white"))
        assert contrast(ink, card) >= min(7, best)
    assert contrast(printed.key_number, table) >= 4.5
    assert contrast(printed.sign, printed.slot) >= 4.5


def test_own_inks_that_look_alike_are_told_apart_by_shape():
    heart = Card(5, Suit.HEARTS)
    assert Look("classic", own=OwnColours(red="#202020")).is_reversed(heart)
    assert not Look("black_on_white", own=OwnColours(red="#c00000")).is_reversed(heart)


def test_a_colour_that_is_none_leaves_the_theme_s():
    assert Look("dark", own=OwnColours("#12", "no such", " ", "<b>")).colours == THEMES["dark"]


def test_the_blur_spreads_an_edge_like_a_gaussian(qapp):
    edge = QImage(bytes([0] * 100 + [255] * 100) * 40, 200, 40, QImage.Format.Format_Grayscale8)
    expected = [255 * NormalDist(99.5, 8).cdf(x) for x in range(200)]
    assert list(blurred(edge)[20]) == pytest.approx(expected, abs=3)


def test_red_and_an_empty_place_survive_a_blur_in_two_colours(play):
    faces = [Face.LARGE, Face.TRADITIONAL]
    found = blur_contrasts(partial(play, size=(1366, 738)), TWO_COLOUR_THEMES, faces)
    for shares in found.values():
        assert all(share >= least for share, least in zip(shares, BLUR_TARGETS, strict=True))


@pytest.mark.parametrize("theme", TWO_COLOUR_THEMES)
def test_the_busiest_traditional_cards_do_not_blur_to_an_empty_place(theme):
    busiest = cards("9C TC TH JC KS")
    assert least_contrast_with_an_empty_place(theme, Face.TRADITIONAL, busiest) >= BLUR_TARGETS[1]


@looks
def test_the_words_on_the_bars_round_the_table_reach_7_to_1(look):
    palette = frame_palette(look._replace(face=Face.TRADITIONAL))
    for text in (Role.WindowText, Role.ButtonText):
        assert contrast(palette.color(text), palette.color(Role.Window)) >= 7
    assert contrast(palette.color(Role.HighlightedText), palette.color(Role.Highlight)) >= 7
    assert frame_palette(look) == window_palette(look.theme)
