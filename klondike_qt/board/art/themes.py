"""The colours of each theme, and the player's choice of look."""

from typing import NamedTuple

from klondike_qt.engine.cards import ACE, JACK, KING, QUEEN, Card

_LETTERED_RANKS = (ACE, JACK, QUEEN, KING)


class FaceColours(NamedTuple):
    paper: str
    edge: str
    red_band: str  # Behind the index of a red card, and inside an outlined suit.
    black: str
    red: str
    four_inks: tuple[str, str, str, str]  # Clubs, diamonds, hearts, spades.


class CourtColours(NamedTuple):
    line: str
    gold: str
    skin: str
    linen: str
    blush: str
    hair: tuple[str, str, str, str]  # Brown, fair, dark and grey.
    lips: str
    red_robe: tuple[str, str]  # Cloth and lining: no red on a black card, nor blue on a red one.
    black_robe: tuple[str, str]
    backdrop: str  # Behind a black figure; a red one stands before the red band's colour.


class BackColours(NamedTuple):
    ground: str
    pattern: str
    ornament: str
    border: str
    numeral: str


class TableColours(NamedTuple):
    cloth: str
    slot: str
    sign: str
    key: str
    key_number: str
    laurel: str
    woven: bool = False


class MarkColours(NamedTuple):
    """Every mark is cased in a second tone, so one of the two stands out on any ground."""

    casing: str
    focus: str
    held: str
    hint: str
    destination: str


class WindowColours(NamedTuple):
    window: str
    field: str
    button: str
    text: str
    quiet_text: str
    border: str
    highlight: str
    highlighted_text: str
    link: str


class Theme(NamedTuple):
    face: FaceColours
    court: CourtColours
    back: BackColours
    table: TableColours
    marks: MarkColours
    window: WindowColours

    @property
    def single_ink(self) -> bool:
        return self.face.red == self.face.black


_DEEP_INKS = ("#0b3a94", "#803800", "#a1001c", "#14161c")
_PALE_INKS = ("#8fd3ff", "#ffc966", "#ffa0a0", "#f1f4fa")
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
            four_inks=_DEEP_INKS,
        ),
        CourtColours(
            line="#23202b",
            gold="#eebb45",
            skin="#fbdcbc",
            linen="#ffffff",
            blush="#f6b7a0",
            hair=("#9a5526", "#dc9440", "#54403c", "#dcdde2"),
            lips="#b3132c",
            red_robe=("#b3132c", "#ee8a70"),
            black_robe=("#23417f", "#74a5cf"),
            backdrop="#e6edf3",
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
            woven=True,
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
            edge="#8e9ab0",
            red_band="#3a1e29",
            black="#f1f4fa",
            red="#ffa0a0",
            four_inks=_PALE_INKS,
        ),
        CourtColours(
            line="#0d1016",
            gold="#e3b552",
            skin="#e9c7a6",
            linen="#e4e8f0",
            blush="#e2a58e",
            hair=("#a8663a", "#d38f45", "#7a5c52", "#c3c7d1"),
            lips="#b3324a",
            red_robe=("#c8475a", "#eb9a86"),
            black_robe=("#4a70b8", "#93bbdf"),
            backdrop="#2c374b",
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
            woven=True,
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
            red_band="#ececec",
            black="#000000",
            red="#000000",
            four_inks=_DEEP_INKS,
        ),
        CourtColours(
            line="#000000",
            gold="#ffffff",
            skin="#ffffff",
            linen="#ffffff",
            blush="#ffffff",
            hair=("#c8c8c8",) * 4,
            lips="#000000",
            red_robe=("#ffffff", "#c8c8c8"),
            black_robe=("#000000", "#c8c8c8"),
            backdrop="#ffffff",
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
            slot="#f0f0f0",
            sign="#505050",
            key="#ffffff",
            key_number="#000000",
            laurel="#000000",
        ),
        MarkColours(
            casing="#ffffff", focus="#0033dd", held="#b83a00", hint="#a3008c", destination="#006b3c"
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
            red_band="#292400",
            black="#ffe81a",
            red="#ffe81a",
            four_inks=_PALE_INKS,
        ),
        CourtColours(
            line="#000000",
            gold="#ffe81a",
            skin="#ffe81a",
            linen="#ffe81a",
            blush="#dcc814",
            hair=("#a89900",) * 4,
            lips="#000000",
            red_robe=("#6b6100", "#a89900"),
            black_robe=("#c9b70f", "#6b6100"),
            backdrop="#000000",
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
            slot="#000000",
            sign="#b5a512",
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
    traditional: bool = False
    four_colour: bool = False
    outlined_red: bool = False
    letters: str = "AJQK"

    @property
    def colours(self) -> Theme:
        return THEMES[self.theme]

    def ink(self, card: Card) -> str:
        face = self.colours.face
        if self.four_colour:
            return face.four_inks[card.suit]
        return face.red if card.is_red else face.black

    def is_outlined(self, card: Card) -> bool:
        return card.is_red and (self.outlined_red or self.colours.single_ink)

    def rank_text(self, rank: int) -> str:
        if rank in _LETTERED_RANKS:
            return self.letters[_LETTERED_RANKS.index(rank)]
        return str(rank)
