"""No label, tray or mark hides a face-up card's rank or suit, judged by the window's pixels."""

import random
from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QBitmap, QColor, QImage, QPainter, QRegion

from klondike_qt.board.art import Look
from klondike_qt.board.indices import index_boxes
from klondike_qt.board.layout import Spot
from klondike_qt.board.mark_styles import bold
from klondike_qt.board.pictures import Pictures
from klondike_qt.engine import DRAW, Pile, deal, legal_moves, parse_move
from klondike_qt.engine.cards import Card, Suit
from klondike_qt.engine.position import Place
from klondike_qt.model.game import InputDevice
from klondike_qt.model.selection import Hint, Selection
from klondike_qt.narration.message import Kind, Message, refused
from klondike_qt.solver import solve
from klondike_qt.storage.game import Game
from klondike_qt.storage.looks import Arrangement, Face, MarkStyle, ThemeName
from klondike_qt.storage.saved_games import SavedGames
from klondike_qt.storage.setups import Setup, with_setup
from tests.positions import cards, case, wander


def coloured(image, colour):
    image = image.convertToFormat(image.Format.Format_ARGB32)
    mask = image.createMaskFromColor(QColor(colour).rgba(), Qt.MaskMode.MaskOutColor)
    return QRegion(QBitmap.fromImage(mask))


def index_area(spot, look):
    """Clear of the card's edge and of its pictures."""
    width, height = spot.rect.size().toSize().toTuple()
    edge = 2 + width // 30
    if spot.side and look.face is not Face.TRADITIONAL:
        return QRegion(edge, edge, int(spot.side) - 2 * edge, width - 2 * edge)
    if spot.side:
        return QRegion(edge, edge, width * 3 // 10 - edge, width // 2 - edge)
    is_all_index = look.face is Face.GIANT and not spot.covered
    foot = height - edge if is_all_index else min(int(spot.strip), height - edge)
    if look.face is not Face.TRADITIONAL:
        return QRegion(edge, 2, width - 2 * edge, foot - 2)
    corner = QRegion(edge, 2, width // 4 - edge, min(foot, width // 4) - 2)
    return corner + corner.translated(width * 3 // 4 - edge, 0)


def is_painted_over(image, region, ink):
    """The shadow of the next card darkens ink a little, and leaves its hue."""
    for rect in region:
        for x, y in product(
            range(rect.left(), rect.right() + 1), range(rect.top(), rect.bottom() + 1)
        ):
            pairs = zip(image.pixelColor(x, y).getRgb(), ink.getRgb(), strict=True)
            if not all(0.6 * wanted - 2 <= part <= wanted + 2 for part, wanted in pairs):
                return True
    return False


def telling_parts(card, spot, picture, pictures):
    """By colour. A panel with the suit cut out of it is alike on all cards: it tells nothing."""
    look = pictures.look
    if not look.is_reversed(card):
        return {look.ink(card): coloured(picture, look.ink(card))}
    suit = Suit.HEARTS if card.suit is Suit.DIAMONDS else Suit.DIAMONDS
    unlike = pictures.card(Card(7 if card.rank != 7 else 8, suit), spot).toImage()
    colours = (look.ink(card), look.colours.face.paper)
    return {each: coloured(picture, each) - coloured(unlike, each) for each in colours}


def hidden_cards(player):
    view, scene = player.view, player.view.board_scene
    look, seen = scene.pictures.look, player.window.grab().toImage()
    origin = view.mapTo(player.window, QPoint())
    sight = QRegion(view.viewport().geometry().translated(origin))
    inks = {look.colours.face.paper, *map(look.ink, scene.layout.cards)}
    showing = {ink: coloured(seen, ink) for ink in inks}
    hidden, looked_at = [], 0
    for card, spot in scene.layout.cards.items():
        if spot.face_up and not spot.buried:
            item = scene.cards.items[card]
            parts = telling_parts(card, spot, item.pixmap().toImage(), scene.pictures)
            corner = view.in_view(item.mapRectToScene(item.body)).topLeft() + origin
            for colour, part in parts.items():
                part.translate(item.offset().toPoint())
                ink = (part & index_area(spot, look)).translated(corner) & sight
                looked_at += not ink.isEmpty()
                if is_painted_over(seen, ink - showing[colour], QColor(colour)):
                    hidden.append(card)
    return hidden, looked_at


def set_table(player, chance, setup):
    chosen = replace(
        player.model.settings,
        theme=chance.choice([ThemeName.CLASSIC, ThemeName.DARK]),
        face=chance.choice(list(Face)),
        marks=chance.choice(list(MarkStyle)),
        layout=chance.choice(list(Arrangement)),
        stock_right=chance.random() < 0.3,
        text_size=chance.choice([100, 150, 200]),
        zoom=chance.choice([100, 100, 100, 150, 300, 400]),
    )
    chosen = with_setup(chosen, setup) if setup else chosen
    position = wander(chance.randrange(1, 10**9), chance.choice([1, 3]), chance.randrange(120))
    position = case("longest-column") if chance.random() < 0.25 else position
    player.model.set_settings(chosen)
    player.model.load(SavedGames(Game.starting_at(position, name="test")), Message.of("A game."))
    player.resize(chance.randrange(640, 1500), chance.randrange(480, 900))


def marked_in_every_way(player, chance):
    model, layout = player.model, player.view.board_scene.layout
    model.input_device = InputDevice.KEYS
    places = [each for each in layout.places if model.position.card_at(each)]
    free = [each for each in places if each.pile is not Pile.WASTE or not each.depth]
    for held in (chance.choice(free), *(each for each in free if each.pile is Pile.WASTE)):
        model.select(Selection(chance.choice(places), held))
        yield "held"
    focus = chance.choice(places)
    model.select(Selection(focus), refused("No.").concerning(*chance.sample(places, 2)))
    yield "refusal"
    model.say(Message.of("Look.").concerning(*chance.sample(places, 2)))
    yield "spoken of"
    move = chance.choice(legal_moves(model.position) or [DRAW])
    # An offer has a hint's marks without its dimming, under which no ink keeps its colour.
    model.select(Selection(focus, hint=Hint(move)), Message.of("This.", kind=Kind.OFFER))
    yield "move"


@pytest.mark.parametrize("seed", range(3))
def test_every_rank_and_suit_shows(play, seed):
    chance, player, checked = random.Random(seed), play(case("first-moves")), 0
    for setup in (None, None, None, *list(Setup)[seed::3]):
        set_table(player, chance, setup)
        for mark in marked_in_every_way(player, chance):
            player.settle()
            hidden, looked_at = hidden_cards(player)
            assert not hidden, f"{mark}, {player.window.size()}, {player.model.settings}"
            checked += looked_at
    assert checked > 100


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize(
    ("strip", "side", "covered"),
    [(24, None, True), (56, None, True), (56, None, False), (94, 96, True)],
)
def test_the_spared_boxes_hold_what_tells_two_colour_cards_apart(qapp, face, strip, side, covered):
    pictures = Pictures(Look("black_on_white", face), 1)
    spot = Spot(QRectF(0, 0, 200, 280), 1, True, strip, covered=covered, side=side)
    for one, other in map(cards, ("TH TD", "TS TC", "TH 8H", "AS 3S")):
        difference = pictures.card(one, spot).toImage().convertToFormat(QImage.Format.Format_RGB32)
        with QPainter(difference) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
            painter.drawPixmap(0, 0, pictures.card(other, spot))
        telling = coloured(difference, "white") & index_area(spot, pictures.look)
        assert not telling.isEmpty()
        for box in index_boxes(one, spot, pictures):
            telling -= QRegion(box)
        assert telling.isEmpty(), (one, other)


@pytest.mark.parametrize("zoom", [100, 200, 400])
@pytest.mark.parametrize("layout", ["wide", "classic"])
def test_an_arrow_stays_in_the_view(play, layout, zoom):
    player, drawn, moves = play(case("longest-column"), layout=layout, zoom=zoom), 0, 0
    for position in (player.position, *(wander(number, 3, 30) for number in range(1, 5))):
        player.model.load(SavedGames(Game.starting_at(position, name="test")), Message.of("Go."))
        for move in legal_moves(position):
            selection = Selection(player.model.focus, hint=Hint(move))
            player.model.select(selection, Message.of("This.", kind=Kind.HINT))
            player.settle()
            arrow = player.view.board_scene.marks._spotlight.arrow
            if arrow.pixmap():
                drawn += 1
                ink = (
                    QRegion(arrow.pixmap().mask()).boundingRect().translated(arrow.pos().toPoint())
                )
                assert player.view.sight.toRect().contains(ink), move
            moves += 1
    assert drawn > (3 if zoom > 100 else moves / 2)


@pytest.fixture
def crowded(play):
    """Columns 6 and 7 stand like a wall before the foundations."""
    player = play(deal(7, 3), size=(1280, 720))
    player.model.set_settings(with_setup(player.model.settings, Setup.DARK))
    for move in solve(player.position).moves[:68]:
        player.model.play(move)
    player.settle()
    return player


@pytest.mark.parametrize("kind", [Kind.HINT, Kind.OFFER])
def test_an_arrow_that_cards_would_cut_to_scraps_is_left_out(crowded, kind):
    for move, has_arrow in (("t5-f1", False), ("t6-t4", True)):
        selection = Selection(crowded.model.focus, hint=Hint(parse_move(move)))
        crowded.model.select(selection, Message.of("This.", kind=kind))
        crowded.settle()
        spotlight = crowded.view.board_scene.marks._spotlight
        assert bool(spotlight.arrow.pixmap()) is has_arrow
        assert spotlight.tray.isVisible() is (kind is Kind.OFFER and not has_arrow)


def test_a_cross_is_left_out_where_a_rank_and_suit_leave_it_no_room(crowded):
    scene = crowded.view.board_scene
    for place, has_cross in ((Place(Pile.COLUMN_2, 1), False), (Place(Pile.STOCK), True)):
        [layer] = bold("refused", scene.layout.places[place], scene.layout, scene.pictures)
        assert layer.details[-1] is has_cross
