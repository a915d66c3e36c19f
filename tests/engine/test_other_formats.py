import io
import json
import re

import pytest
from hypothesis import given, strategies

from klondike_qt.engine import PositionError, Problem, position_to_json, read_games
from klondike_qt.engine.position_file import game_in_text
from tests.positions import CASES, case, played_positions

DEAL = case("formats/expected")
SOLVITAIRE, PYSOL, DIGITS = (
    (CASES / "formats" / name).read_text()
    for name in ("solvitaire.json", "pysolfc.txt", "digits.txt")
)
TALON, *COLUMNS = PYSOL.splitlines()
EMPTY_FOUNDATIONS = "Foundations: H-0 C-0 D-0 S-0\n"


def read(text, turn=3, encoding="utf-8"):
    stream = io.BufferedReader(io.BytesIO(text.encode(encoding)))
    return [game.position for game in read_games(stream, turn)]


def solvitaire(**fields):
    return json.dumps(json.loads(SOLVITAIRE) | fields)


def with_numbered_ranks(text):
    numbers = {"A": "1", "J": "11", "Q": "12", "K": "13"}
    return re.sub('(?<=")[AJQK](?=.")', lambda rank: numbers[rank[0]], text)


SPELLINGS = {
    "solvitaire": SOLVITAIRE,
    "pretty": json.dumps(json.loads(SOLVITAIRE), indent=1),
    "four foundations": solvitaire(foundations=[[], [], [], []], waste=[]),
    "lonelybot": solvitaire(foundation=[[], [], [], []]),
    "no top cards": solvitaire(foundations=["", "", "", ""]),
    "covered cards in upper case": re.sub(
        r"(?<=[0-9AJQK])[cdhs]", lambda s: s[0].upper(), SOLVITAIRE
    ),
    "some in upper case": SOLVITAIRE.replace("4c", "4C").replace("Qh", "QH"),
    "all in lower case": SOLVITAIRE.lower(),
    "ranks as numbers": with_numbered_ranks(SOLVITAIRE),
    "pysol": PYSOL,
    "foundations first": EMPTY_FOUNDATIONS + PYSOL,
    "foundations second": PYSOL.replace("\n", "\nFoundations:\n", 1),
    "foundations last": PYSOL + EMPTY_FOUNDATIONS,
    "arrows and colons": "\n: ".join([TALON.replace(":", ": ==>") + " <==", *COLUMNS]),
    "as typed": PYSOL.lower().replace("tc", "10c").replace(" ", " \t").replace("\n", " \r\n\r\n "),
    "no brackets": re.sub("[<>]", "", PYSOL),
    "digits": DIGITS,
    "grouped digits": re.sub(r"(\d{3})", r"\1 ", DIGITS),
    "remarks": f"#Draw count 3\n\n{DIGITS.strip()}  # 109 moves\n",
    "remark above JSON": f"// Can it be won?\n{SOLVITAIRE}",
    "fenced": f"```\n{PYSOL}```",
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_deal(spelling, encoding):
    assert read(SPELLINGS[spelling], encoding=encoding) == [DEAL]


def test_a_file_may_hold_many_deals_in_any_formats():
    assert read("\n".join(SPELLINGS.values())) == [DEAL] * len(SPELLINGS)


@pytest.mark.parametrize("text", [SOLVITAIRE, PYSOL, DIGITS])
def test_the_turn_must_be_given(text):
    with pytest.raises(PositionError) as caught:
        game_in_text(text)
    assert caught.value.problem is Problem.NO_TURN
    assert game_in_text(text, 1).position == DEAL._replace(turn=1)


def test_a_stated_turn_stands():
    assert game_in_text(json.dumps(position_to_json(DEAL)), 1).position == DEAL


def with_foundations_packed(position):
    return position._replace(foundations=tuple(sorted(position.foundations, key=lambda f: not f)))


@given(played_positions, strategies.booleans())
def test_a_game_in_progress_from_solvitaire(position, only_tops):
    fields = position_to_json(position)
    homes = fields["foundations"]
    text = json.dumps(
        {
            "tableau piles": [[*map(str.lower, c["down"]), *c["up"]] for c in fields["tableau"]],
            "stock": fields["stock"][::-1],
            "waste": fields["waste"],
            "foundations": [home[-1] for home in homes if home] if only_tops else homes,
        }
    )
    expected = with_foundations_packed(position) if only_tops else position
    assert read(f"{text}\n{with_numbered_ranks(text)}", position.turn) == [expected] * 2


@given(played_positions, strategies.sampled_from([0, 1, 8]))
def test_a_game_in_progress_from_pysol(position, foundations_line):
    position = position._replace(stock=position.waste + position.stock, waste=())
    lines = [" ".join(["Talon:", *map(str, position.stock)])]
    for down, up in position.tableau:
        lines.append(" ".join([":", *(f"<{card}>" for card in down), *map(str, up)]))
    tops = ["-".join(str(home[-1])[::-1]) for home in position.foundations if home]
    lines.insert(foundations_line, " ".join(["Foundations:", *tops]))
    assert read("\n".join(lines * 2), position.turn) == [with_foundations_packed(position)] * 2


def test_without_marks_a_later_game_shows_its_runs():
    text = re.sub("[<>]", "", PYSOL).replace("8S JS", "8S JS TD").replace(" TD 8C", " 8C")
    assert [len(up) for _, up in read(text)[0].tableau] == [1, 2, 1, 1, 1, 1, 1]


BAD = {
    "line 1: A Klondike-Solver deal has 156 digits, not 155.": DIGITS[1:],
    "line 2: Card 2: 085 is not a rank": "#\n" + DIGITS.replace("133084", "133085"),
    "Column 2: KH appears twice": DIGITS.replace("133084", "133133"),
    "a line for each of the seven columns": "\n".join([TALON, *COLUMNS[:-1]]),
    "line 1: A PySolFC deal needs": "\n".join([TALON, *COLUMNS[:-1], PYSOL]),
    'Column 2: "8X" is not a card': PYSOL.replace("8S", "8X"),
    "line 1: Cards are missing: 7D.": PYSOL.replace("7D ", "") + PYSOL,
    "Column 2: 7D cannot lie on JS": PYSOL.replace("7D ", "").replace("JS", "JS 7D"),
    '"tableau piles" must be a list of 7': solvitaire(**{"tableau piles": [[]] * 8}),
    "Column 1: 13 is not a card": SOLVITAIRE.replace('"KH"', "13"),
    'Column 1: "14H" is not a card': SOLVITAIRE.replace('"KH"', '"14H"'),
    'line 2: "Game: 37547" is a number for Klondike-Solver': "#Draw 3\nGame: 37547\n",
    'line 1: "game 12  # won" is a number for Klondike-Solver': "game 12  # won",
    "Stock must be a list": solvitaire(stock="4H"),
    "Foundation 1: AH appears twice": solvitaire(foundations=["AH"]),
}


@pytest.mark.parametrize("message", BAD)
def test_a_bad_deal_names_its_fault_before_the_turn_is_asked_for(message):
    with pytest.raises(PositionError, match=re.escape(message)):
        read(BAD[message], turn=None)


@pytest.mark.parametrize(
    "text", ["Dear Sir", "1.32e+155", "12", "[General]", "[1]", '{"name": 1}', "<html>", "\x89PNG"]
)
def test_any_other_file_is_told_the_formats(text):
    with pytest.raises(PositionError, match=r"Solvitaire.*PySolFC.*Klondike-Solver"):
        read(text, encoding="latin-1")


@given(
    strategies.sampled_from([SOLVITAIRE, EMPTY_FOUNDATIONS + PYSOL, DIGITS]),
    strategies.integers(0, 400),
    strategies.text('AH10-:<>[],"\n ²', max_size=4),
    strategies.integers(0, 9),
)
def test_damage_gives_a_deal_or_a_one_line_message(text, where, junk, lost):
    where %= len(text)
    try:
        assert read(text[:where] + junk + text[where + lost :])
    except PositionError as error:
        assert len(str(error).splitlines()) == 1
