"""The colours of each theme, and the player's choice of look."""

from collections.abc import Sequence
from typing import NamedTuple

from klondike_qt.board.art.choices import OwnColours, with_choices
from klondike_qt.board.art.colours import (
    DEEP_INKS,
    PALE_INKS,
    BackColours,
    CourtColours,
    FaceColours,
    MarkColours,
    TableColours,
    Theme,
    WindowColours,
)
from klondike_qt.engine.cards import ACE, JACK, KING, QUEEN, Card
from klondike_qt.storage.looks import CardBack, Face, Table

_LETTERED_RANKS = (ACE, JACK, QUEEN, KING)
_BRIGHT_MARKS = MarkColours(
    casing="#000000", focus="#ffd60a", held="#ff9147", hint="#ff9cf0", destination="#5ceaff"
)

THEMES: dict[str, Theme] = {
    "classic": Theme(
        FaceColours(
            paper="#fffdf6",
            edge="#26302b",
            red_band="#ffebe4",
            black="#14161c",
            red="#a1001c",
            four_inks=DEEP_INKS,
        ),
        CourtColours(
            line="#23202b",
            gold="#eebb45",
            skins=("#fbdcbc", "#8a5232"),
            linen="#ffffff",
            hair=("#7d4a28", "#e8b45a", "#3a2c2e", "#e4e4e8", "#b4521f"),
            lips="#b3132c",
            robes=(
                ("#17604a", "#6fae8b"),
                ("#c2401c", "#f2b866"),
                ("#b3132c", "#ee8a70"),
                ("#23417f", "#74a5cf"),
            ),
            backdrops=("#e6edf3", "#faf0d7"),
        ),
        BackColours(
            ground="#16306b",
            pattern="#3559a6",
            ornament="#eec76a",
            border="#f7f0dc",
            numeral="#ffffff",
        ),
        TableColours(
            cloth="#0f5138",
            slot="#0a3f2b",
            sign="#93cfb0",
            key="#07301f",
            key_number="#f4edd2",
            laurel="#f0cb6c",
            texture="felt",
        ),
        _BRIGHT_MARKS,
        WindowColours(
            window="#f5f1e6",
            field="#fffdf8",
            button="#f9f6ee",
            text="#15201a",
            quiet_text="#48504a",
            border="#6d766e",
            highlight="#0f5138",
            highlighted_text="#ffffff",
            link="#123f96",
        ),
    ),
    "dark": Theme(
        FaceColours(
            paper="#1e2430",
            edge="#a3aec2",
            red_band="#3a1e29",
            black="#f1f4fa",
            red="#ffa0a0",
            four_inks=PALE_INKS,
        ),
        CourtColours(
            line="#0d1016",
            gold="#e3b552",
            skins=("#e9c7a6", "#8a5232"),
            linen="#e4e8f0",
            hair=("#a8663a", "#d38f45", "#4d3c3a", "#c3c7d1", "#b4602f"),
            lips="#b3324a",
            robes=(
                ("#2c7d66", "#86c2a0"),
                ("#cf5f3a", "#e8b673"),
                ("#c8475a", "#eb9a86"),
                ("#4a70b8", "#93bbdf"),
            ),
            backdrops=("#2c374b", "#2e2a24"),
        ),
        BackColours(
            ground="#0f3a44",
            pattern="#246673",
            ornament="#d9b866",
            border="#8fb0b8",
            numeral="#ffffff",
        ),
        TableColours(
            cloth="#0d1117",
            slot="#080b0f",
            sign="#8794aa",
            key="#232b39",
            key_number="#dfe5f0",
            laurel="#e3bd62",
            texture="felt",
        ),
        _BRIGHT_MARKS,
        WindowColours(
            window="#1a1f29",
            field="#10141b",
            button="#2a3140",
            text="#f1f4fa",
            quiet_text="#b9c1d0",
            border="#8e9ab0",
            highlight="#9ccbff",
            highlighted_text="#0b0f15",
            link="#9ccbff",
        ),
    ),
    "black_on_white": Theme(
        FaceColours(
            paper="#ffffff",
            edge="#000000",
            red_band="#ffffff",
            black="#000000",
            red="#000000",
            four_inks=DEEP_INKS,
        ),
        CourtColours(
            line="#000000",
            gold="#ffffff",
            skins=("#ffffff", "#ffffff"),
            linen="#ffffff",
            hair=("#c8c8c8",) * 5,
            lips="#000000",
            # Very pale or very dark, or a figure would blur to the grey of an empty place.
            robes=(
                ("#ffffff", "#dcdcdc"),
                ("#383838", "#585858"),
                ("#383838", "#585858"),
                ("#ffffff", "#dcdcdc"),
            ),
            backdrops=("#ffffff", "#ffffff"),
        ),
        BackColours(
            ground="#000000",
            pattern="#6a6a6a",
            ornament="#ffffff",
            border="#ffffff",
            numeral="#ffffff",
        ),
        TableColours(
            cloth="#ffffff",
            # A grey that no card blurs to.
            slot="#8a8a8a",
            sign="#1c1c1c",
            key="#ffffff",
            key_number="#000000",
            laurel="#000000",
        ),
        MarkColours(
            casing="#ffffff", focus="#002ccc", held="#8f2d00", hint="#8f007a", destination="#005c33"
        ),
        WindowColours(
            window="#ffffff",
            field="#ffffff",
            button="#ffffff",
            text="#000000",
            quiet_text="#505050",
            border="#000000",
            highlight="#000000",
            highlighted_text="#ffffff",
            link="#0022bb",
        ),
    ),
    "yellow_on_black": Theme(
        FaceColours(
            paper="#000000",
            edge="#ffe81a",
            red_band="#000000",
            black="#ffe81a",
            red="#ffe81a",
            four_inks=PALE_INKS,
        ),
        CourtColours(
            line="#000000",
            gold="#ffe81a",
            skins=("#ffe81a", "#ffe81a"),
            linen="#ffe81a",
            hair=("#a89900",) * 5,
            lips="#000000",
            robes=(
                ("#ffe81a", "#dcc814"),
                ("#ffe81a", "#dcc814"),
                ("#ffe81a", "#dcc814"),
                ("#ffe81a", "#dcc814"),
            ),
            backdrops=("#000000", "#000000"),
        ),
        BackColours(
            ground="#000000",
            pattern="#857800",
            ornament="#ffe81a",
            border="#ffe81a",
            numeral="#ffe81a",
        ),
        TableColours(
            cloth="#000000",
            slot="#6c6c6c",
            sign="#f8f8f8",
            key="#000000",
            key_number="#ffe81a",
            laurel="#ffe81a",
        ),
        MarkColours(
            casing="#000000", focus="#ffffff", held="#ff9147", hint="#ff9cf0", destination="#5ceaff"
        ),
        WindowColours(
            window="#000000",
            field="#000000",
            button="#000000",
            text="#ffe81a",
            quiet_text="#b5a512",
            border="#ffe81a",
            highlight="#ffe81a",
            highlighted_text="#000000",
            link="#5ceaff",
        ),
    ),
}


class Look(NamedTuple):
    """How the cards look. `letters` are those of the ace, jack, queen and king."""

    theme: str
    face: Face = Face.LARGE
    four_colour: bool = False
    outlined_red: bool = False
    letters: Sequence[str] = "AJQK"
    back: CardBack = CardBack.THEME
    table: Table = Table.THEME
    own: OwnColours = OwnColours()

    @property
    def colours(self) -> Theme:
        return with_choices(THEMES[self.theme], self.back, self.table, self.own)

    @property
    def is_ornate(self) -> bool:
        """Traditional cards on a real cloth: chosen for their looks, not for weak sight."""
        return self.face is Face.TRADITIONAL and bool(self.colours.table.texture)

    def ink(self, card: Card) -> str:
        face = self.colours.face
        if self.four_colour:
            return face.four_inks[card.suit]
        return face.red if card.is_red else face.black

    def is_outlined(self, card: Card) -> bool:
        return card.is_red and (self.outlined_red or self.colours.single_ink)

    def is_reversed(self, card: Card) -> bool:
        """With one ink, a red suit is cut out of a solid panel, which no blur can hide."""
        return card.is_red and self.colours.single_ink

    def rank_text(self, rank: int) -> str:
        if rank in _LETTERED_RANKS:
            return self.letters[_LETTERED_RANKS.index(rank)]
        return str(rank)
