"""The art, measured on rendered images."""

import wave
from array import array
from itertools import combinations, product

import pytest
from PySide6.QtCore import QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBitmap, QColor, QIcon, QImage, QPainter, QRegion

from klondike_qt.board import art
from klondike_qt.board.art import THEMES, Look
from klondike_qt.board.art.traditional import TRADITIONAL_STRIP
from klondike_qt.board.layout import Spot
from klondike_qt.board.pictures import Pictures
from klondike_qt.engine.cards import DECK, JACK, QUEEN, Card, Suit
from klondike_qt.paths import RESOURCES
from klondike_qt.storage.looks import CardBack, Face
from klondike_qt.window.icons import icon

pytestmark = pytest.mark.usefixtures("qapp")

CLASSIC = Look("classic", outlined_red=True)
CARD = QSizeF(200, 280)
STRIP = 90
WEIGHT = 7
MARGIN = 20
LETTERED = [Card(rank, Suit.CLUBS) for rank in (1, 11, 12, 13)]
# English, Russian, Polish, German, French, Dutch, Italian and Turkish.
OUR_ALPHABETS = ("AJQK", "\u0422\u0412Д\u041a", "AWDK", "ABDK", "AVDR", "ABVH", "AFDR", "AVKP")
# The system's font has these.
ALPHABETS = (*OUR_ALPHABETS, "ÄMZШ", ("E", "Kn", "D", "K"))
MARKS = ("focus", "held", "hint", "destination")
ICONS = (
    *("new", "undo", "redo", "draw", "hint", "finish", "zoom_in", "zoom_out", "magnify"),
    *("full_screen", "leave_full_screen", "preferences", "help", "draw_until", "pause"),
)


def render(size, paint, margin=0):
    image = QImage(size.toSize() + QSize(2, 2) * margin, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(margin, margin)
        paint(painter)
    return image


def face(card, look=CLASSIC, size=CARD, strip=STRIP, covered=True, side=None):
    return render(
        size, lambda painter: art.paint_face(painter, size, card, look, strip, covered, side)
    )


def marked(*kinds, size=CARD):
    def paint(painter):
        for kind in kinds:
            art.paint_mark(painter, QRectF(0, 0, *size.toTuple()), kind, CLASSIC, WEIGHT)

    return render(size, paint, MARGIN)


def coloured(image, colour):
    """The pixels of exactly this colour, so partly covered ones are left out."""
    mask = image.createMaskFromColor(QColor(colour).rgba(), Qt.MaskMode.MaskOutColor)
    return QRegion(QBitmap.fromImage(mask))


def painted(image):
    return QRegion(QBitmap.fromImage(image.createAlphaMask()))


def area(region):
    return sum(rect.width() * rect.height() for rect in region)


def blurred_grey(image, width, height):
    small = image.scaled(width, height, mode=Qt.TransformationMode.SmoothTransformation)
    grey = small.convertToFormat(QImage.Format.Format_Grayscale8)
    return [grey.pixelColor(x, y).red() / 255 for y in range(height) for x in range(width)]


@pytest.mark.parametrize(
    ("kind", "share"),
    [
        *product([Face.LARGE, Face.GIANT], [0.2, 0.3, 0.45]),
        *product([Face.TRADITIONAL], [0.2, TRADITIONAL_STRIP]),
    ],
)
def test_the_index_is_tall_and_inside_the_strip_in_any_languages_letters(kind, share):
    width = 600
    strip = round(share * width)
    size = QSizeF(width, strip + 30)  # Too short for body art, so all ink is the index.
    looks = [Look("classic", kind, letters=each) for each in ALPHABETS]
    cases = [(looks[0], Card(rank, Suit(rank % 4))) for rank in range(1, 14)]
    least_rank = 0.6 if kind is Face.TRADITIONAL else 0.8
    parting = round((0.56 if kind is Face.GIANT else 0.49) * width)
    for look, card in [*cases, *product(looks[1:], LETTERED)]:
        ink = coloured(face(card, look, size, strip), look.ink(card))
        rank = ink.intersected(QRect(0, 0, parting, strip)).boundingRect()
        suit = ink.subtracted(QRegion(rank)).boundingRect()
        assert rank.height() >= least_rank * strip, (card, look.letters)
        assert suit.height() >= 0.6 * strip, card
        assert suit.left() > max(0.55 * width, parting), (card, look.letters)
        top, bottom = (0.07, 0.96) if kind is Face.GIANT else (0.08, 0.94)
        clear = QRectF(0.04 * width, top * strip, 0.92 * width, (bottom - top) * strip)
        assert clear.contains(QRectF(ink.boundingRect())), card


@pytest.mark.parametrize("letters", OUR_ALPHABETS)
def test_a_languages_letters_differ_from_every_other_rank_when_blurred(letters):
    look = Look("classic", letters=letters)
    blurred = {
        rank: blurred_grey(face(Card(rank, Suit.SPADES), look).copy(8, 6, 92, 80), 7, 6)
        for rank in range(1, 14)
    }
    for card, rank in product(LETTERED, blurred):
        pairs = zip(blurred[card.rank], blurred[rank], strict=True)
        assert rank == card.rank or sum(abs(a - b) > 0.25 for a, b in pairs) >= 4, (card, rank)


@pytest.mark.parametrize("kind", Face)
def test_pips_and_emblems_stay_out_of_the_strip(kind):
    is_traditional = kind is Face.TRADITIONAL
    look, strip = Look("classic", kind), round(200 * TRADITIONAL_STRIP) if is_traditional else 70
    visible = QRect(0, 0, 200, strip)
    # A traditional figure's crown is meant to show, between the rank and the suit.
    for card in DECK[: 10 if is_traditional else 13]:
        bare = face(card, look, QSizeF(200, strip + 20), strip)
        assert face(card, look, strip=strip).copy(visible) == bare.copy(visible), card


def test_the_twelve_figures_differ_in_their_drawing_and_are_the_same_upside_down():
    look = Look("black_on_white", Face.TRADITIONAL, four_colour=True)
    figures = [face(card, look).copy(56, 16, 88, 248) for card in DECK if card.rank >= JACK]

    def difference(one, other):
        pairs = zip(blurred_grey(one, 11, 31), blurred_grey(other, 11, 31), strict=True)
        return sum(abs(a - b) > 0.15 for a, b in pairs)

    both_ways = Qt.Orientation.Horizontal | Qt.Orientation.Vertical
    assert [difference(each, each.flipped(both_ways)) for each in figures] == [0] * 12
    assert min(difference(*pair) for pair in combinations(figures, 2)) > 40


@pytest.mark.parametrize("ranks", [(6, 8), (8, 9), (6, 9), (3, 8), (5, 6), (10, QUEEN), (1, 4)])
def test_lookalike_ranks_differ_when_blurred_to_six_pixels(ranks):
    one, other = (
        blurred_grey(face(Card(rank, Suit.SPADES)).copy(8, 6, 92, 80), 7, 6) for rank in ranks
    )
    assert sum(abs(a - b) > 0.25 for a, b in zip(one, other, strict=True)) >= 4


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("theme", THEMES)
def test_red_suits_are_hollow_and_black_ones_solid_in_blurred_grey(theme, four_colour):
    look = Look(theme, four_colour=four_colour, outlined_red=not THEMES[theme].single_ink)
    paper = QColor(look.colours.face.paper).lightnessF()
    for suit in Suit:
        card = Card(5, suit)
        (middle,) = blurred_grey(face(card, look).copy(143, 38, 18, 18), 1, 1)
        assert (abs(middle - paper) < 0.3) == card.is_red, suit


@pytest.mark.parametrize("height", [560, 440, 340, 248])
def test_traditional_cards_have_as_many_pips_as_their_rank_however_short(height):
    look = Look("classic", Face.TRADITIONAL)
    # Between the indices, of which only a whole card has two.
    size, body = QSizeF(400, height), QRect(0, 104, 400, height - (208 if height == 560 else 104))
    for rank in range(1, 11):
        card = Card(rank, Suit.DIAMONDS)
        pips = coloured(face(card, look, size, 140).copy(body), look.ink(card))
        # A diamond has one tip with nothing in the rows just above it.
        tips = pips.subtracted(pips.translated(0, 1))
        above = (rect.adjusted(-3, -3, 3, -rect.height()) for rect in tips)
        assert sum(not pips.intersects(rect) for rect in above) == rank


def test_only_large_print_tints_a_red_card():
    def is_tinted(kind):
        image = face(Card(QUEEN, Suit.HEARTS), Look("classic", kind))
        return area(coloured(image, CLASSIC.colours.face.red_band)) > 100

    assert is_tinted(Face.LARGE)
    assert not is_tinted(Face.TRADITIONAL)


@pytest.mark.parametrize("height", [160, 215, 280, 350])
def test_a_giant_rank_fills_an_uncovered_card_and_leaves_the_suit_plain(height):
    look, size = Look("classic", Face.GIANT), QSizeF(200, height)
    for card in DECK[:13]:
        ink = coloured(face(card, look, size, covered=False), look.ink(card))
        first = QRect(0, 0, 200, int(0.63 * height)) if height >= 280 else QRect(0, 0, 113, height)
        rank, suit = ink.intersected(first), ink.subtracted(QRegion(first))
        assert rank.boundingRect().height() >= 140, card
        assert suit.boundingRect().height() >= 70, card


@pytest.mark.parametrize("kind", Face)
def test_a_card_in_a_sideways_fan_shows_its_rank_and_its_suit(kind):
    look, shown = Look("classic", kind), QRect(0, 0, 96, 280)
    images = [face(card, look, side=96).copy(shown) for card in DECK]
    assert len({bytes(image.constBits()) for image in images}) == 52


def test_the_backs_differ_in_design_as_well_as_colour():
    backs = [CLASSIC._replace(back=back).colours.back for back in CardBack if back != "theme"]
    assert len({back.ground for back in backs}) == len({back.design for back in backs}) == 4


def test_a_shadow_fades_outward_and_is_deepest_below():
    reach = art.shadow_reach(CLASSIC, CARD.width())
    image = render(CARD, lambda painter: art.paint_shadow(painter, CARD, reach), MARGIN)
    below = [image.pixelColor(120, MARGIN + 280 + step).alpha() for step in range(reach + 1)]
    assert below == sorted(below, reverse=True)
    assert below[0] > 2 * image.pixelColor(120, MARGIN - 1).alpha() > below[-1] == 0
    assert art.shadow_reach(Look("black_on_white"), CARD.width()) == 0


@pytest.mark.parametrize("height", [60, 95, 140, 190, 280])
@pytest.mark.parametrize("kind", Face)
def test_nothing_is_painted_outside_the_given_size(height, kind):
    size, look = QSizeF(200, height), Look("dark", kind)
    jobs = [
        *((art.paint_face, card, look, 55) for card in DECK[-13:]),
        *((art.paint_slot, look, sign) for sign in ("king", "ace", "recycle", "empty")),
        *((art.paint_back, look, *count) for count in ((), (24,), (6, 40))),
        *((art.paint_back, look._replace(back=back)) for back in CardBack),
        (art.paint_column_number, 7, look),
        (art.paint_victory, look, "Vous avez gagné la partie !"),
    ]
    for paint, *arguments in jobs:
        image = render(size, lambda painter, f=paint, a=arguments: f(painter, size, *a), MARGIN)
        assert QRect(MARGIN, MARGIN, 200, height).contains(painted(image).boundingRect()), arguments


@pytest.mark.parametrize("strip", [34, 48])
def test_the_count_of_face_down_cards_fills_their_strip(strip):
    image = render(CARD, lambda painter: art.paint_back(painter, CARD, CLASSIC, 6, strip))
    count = coloured(image, CLASSIC.colours.back.numeral).boundingRect()
    assert count.bottom() < strip
    assert count.height() >= 0.6 * strip


@pytest.mark.parametrize(("number", "strip"), [(None, None), (24, None), (6, 40)])
def test_a_back_made_of_cached_parts_is_the_whole_back(number, strip):
    look, spot = Look("black_on_white"), Spot(QRectF(0, 0, 200, 280), 1, False, strip, number)
    whole = render(CARD, lambda painter: art.paint_back(painter, CARD, look, number, strip))
    made = Pictures(look, 1.0).card(DECK[0], spot).toImage().convertToFormat(whole.format())
    assert coloured(made, "white") == coloured(whole, "white")


def test_marks_differ_in_silhouette_alone_and_with_the_focus():
    for company in ((), ("focus",)):
        shapes = {kind: painted(marked(*company, kind)) for kind in MARKS}
        for one, other in combinations(MARKS, 2):
            assert area(shapes[one].xored(shapes[other])) > 15 * WEIGHT**2, (one, other, company)


@pytest.mark.parametrize("height", [STRIP, 125, 140, 280])
@pytest.mark.parametrize("kind", MARKS)
def test_a_mark_keeps_close_and_spares_the_rank(kind, height):
    mark = painted(marked(kind, size=QSizeF(200, height))).translated(-MARGIN, -MARGIN)
    reach = 1.5 * WEIGHT
    assert QRectF(-reach, -reach, 200 + 2 * reach, height + 2 * reach).contains(
        QRectF(mark.boundingRect())
    )
    for card in DECK[:13]:
        rank = coloured(face(card), CLASSIC.ink(card)).intersected(QRect(0, 0, 100, STRIP))
        assert area(mark.intersected(rank)) <= 0.02 * area(rank), card


@pytest.mark.parametrize("size", [24, 128])
def test_toolbar_icons_differ_and_fade_when_disabled(size):
    shapes = []
    for name in ICONS:
        drawn = icon(name, QColor("red"), 128)
        normal, disabled = (
            drawn.pixmap(size, mode).toImage() for mode in (QIcon.Mode.Normal, QIcon.Mode.Disabled)
        )
        assert normal.size() == QSize(size, size)
        inked = painted(normal)
        assert area(inked) > 0.15 * size**2, name
        assert disabled != normal
        assert max(bytes(disabled.constBits())) > 80, name
        shapes.append(inked)
    assert all(one != other for one, other in combinations(shapes, 2))


def test_a_toolbar_icon_survives_being_copied_and_changed():
    original = icon("undo", QColor("red"), 128)
    copy = QIcon(original)
    copy.setIsMask(True)
    assert copy.pixmap(32).toImage() == original.pixmap(32).toImage()


@pytest.mark.parametrize("size", [16, 32, 48, 64, 128, 256, 512])
def test_the_application_icon_comes_in_each_size(size):
    assert QImage(str(RESOURCES / "icons" / f"klondike-qt-{size}.png")).size() == QSize(size, size)


@pytest.mark.parametrize(
    "cue", ["pick_up", "put_down", "turn_up", "refusal", "edge", "recycle", "win"]
)
def test_a_sound_is_short_soft_and_free_of_clicks(cue):
    with wave.open(str(RESOURCES / "sounds" / f"{cue}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        assert file.getnframes() / file.getframerate() < (2 if cue == "win" else 0.35)
        samples = array("h", file.readframes(file.getnframes()))
    assert 0.1 < max(map(abs, samples)) / 32768 < 0.3
    assert max(map(abs, samples[:4] + samples[-4:])) < 30
