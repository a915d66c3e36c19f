import io
import json
import re

import pytest
from hypothesis import given, strategies

from klondike_qt.engine import PositionError, position_to_json, read_positions
from tests.positions import case, played_positions

POSITION = case("longest-column")
FIELDS = position_to_json(POSITION)
CLEAN = json.dumps(FIELDS)


def read(data):
    data = data.encode() if isinstance(data, str) else data
    return [each.position for each in read_positions(io.BufferedReader(io.BytesIO(data)))]


def respelt(change):
    return re.sub(r'"([2-9ATJQK][CDHS])"', lambda card: f'"{change(card[1])}"', CLEAN)


SPELLINGS = {
    "pretty": json.dumps(FIELDS, indent=2),
    "crlf": json.dumps(FIELDS, indent="\t").replace("\n", "\r\n"),
    "blank lines": f"\n \n{CLEAN}\n\n",
    "lower case": respelt(str.lower),
    "ten": respelt(lambda card: card.replace("T", "10")),
    "signs": respelt(lambda card: card[0] + "♣♦♥♠"["CDHS".index(card[1])] + "\ufe0f"),
    "spaces": respelt(lambda card: f" {card} "),
    "unknown fields": json.dumps(FIELDS | {"note": '}]"[', "more": [{"a": 1}]}),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_files_as_people_save_and_type_them(spelling, encoding):
    assert read(f"{SPELLINGS[spelling]}\n{CLEAN}".encode(encoding)) == [POSITION] * 2


BAD = {
    "line 1: Stock: KH appears twice. First place: Column 1.": CLEAN.replace("6S", "KH"),
    "line 1: Column 3: 6D cannot lie on 5C": CLEAN.replace('"6D", "5C"', '"5C", "6D"'),
    "Foundation 1: 2C is out of order": CLEAN.replace('"AC", "2C"', '"2C", "AC"'),
    "Cards are missing: 6S.": CLEAN.replace('"6S", ', ""),
    'Waste: "1X" is not a card': CLEAN.replace("9C", "1X"),
    "Column 4 has face-down cards but none face up": CLEAN.replace('["QH"]', "[]"),
    '"turn" must be 1 or 3, not true': json.dumps(FIELDS | {"turn": True}),
    '"tableau" must be a list of 7 piles': json.dumps(FIELDS | {"tableau": []}),
    'Stock must be a list of cards, not "6S"': json.dumps(FIELDS | {"stock": "6S"}),
    '"id" must be text': json.dumps(FIELDS | {"id": []}),
    '"turn" is missing': "{}",
    '"turn" is given twice': CLEAN.replace("{", '{"turn": 1, ', 1),
    "must be a JSON object": f"[{CLEAN}]",
    "line 3: The position is cut off": f"{CLEAN}\n\n{CLEAN[:200]}",
    "line 2: The position is cut off": "\n".join([CLEAN, CLEAN[:-1], *[CLEAN] * 500]),
    "line 2: This is not valid JSON, at character 10": '{\n "turn": x}',
    "line 1: This is not valid JSON, at character 3": "{}x",
    "line 2: This is not valid JSON, at character 12": '{\n "turn": "1\n}',
    "line 1: Brackets are nested more than 20": CLEAN[:-1] + ', "x": ' + "[" * 20 + "]" * 20 + "}",
    "line 1: The position is longer": "{" + "\n" * 200_000 + "}",
    "line 2: The position is longer": CLEAN + "\n" + " " * 200_000,
    "holds no position": "\n",
    "not UTF-8 or UTF-16": b"\x89PNG\r\n",
    "nested more than 20": "[" * 100_000,
    "longer than 100000": '{"id": "' + "x" * 5_000_000,
}


@pytest.mark.parametrize("message", BAD)
def test_anything_else_names_the_cause_and_the_place(message):
    with pytest.raises(PositionError, match=re.escape(message)):
        read(BAD[message])


@pytest.mark.parametrize("count", [3, 300])
@pytest.mark.parametrize(("encoding", "bad"), [("utf-8", b"\xe9"), ("utf-16-le", b"\x00\xdc")])
@pytest.mark.parametrize("start", ["", '{"id": "caf'])
def test_bad_bytes_name_their_line_and_earlier_positions_stand(count, encoding, bad, start):
    data = (f"{CLEAN}\r\n" * count + start).encode(encoding) + bad + '"}\n'.encode(encoding)
    positions = read_positions(io.BufferedReader(io.BytesIO(data)))
    assert [next(positions).position for _ in range(count)] == [POSITION] * count
    with pytest.raises(PositionError, match=f"line {count + 1}: The file is not UTF-8"):
        next(positions)


def test_a_position_may_reach_the_limits():
    deep = CLEAN[:-1] + ', "x": ' + "[" * 19 + "]" * 19 + "}"
    longest = deep[:-1] + " " * (99_999 - len(deep)) + "}\n"
    assert read(longest * 3) == [POSITION] * 3
    with pytest.raises(PositionError, match="longer than"):
        read(" " + longest)


class Trickle(io.RawIOBase):
    """A pipe that brings a few bytes at a time, and whose writer then waits."""

    def __init__(self, data):
        self.source = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        count = self.source.readinto(memoryview(buffer)[:7])
        assert count, "the reader waited for more than it needed"
        return count


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_position_is_given_as_soon_as_its_line_ends(spelling, encoding):
    stream = io.BufferedReader(Trickle(f"{SPELLINGS[spelling]}\n".encode(encoding)))
    assert next(read_positions(stream)).position == POSITION


def test_a_file_cut_at_any_length_says_so():
    text = json.dumps({"id": 'a "b"'} | FIELDS)
    for length in range(1, len(text)):
        with pytest.raises(PositionError, match="cut off"):
            read(text[:length])


def test_positions_come_before_the_rest_is_read():
    source = io.BytesIO(f"{CLEAN}\n".encode() * 10_000)
    positions = read_positions(io.BufferedReader(source))
    assert next(positions).position == POSITION
    assert source.tell() < 300_000


@given(played_positions)
def test_what_is_written_reads_back(position):
    assert read(json.dumps(position_to_json(position))) == [position]


@given(strategies.integers(0, len(CLEAN)), strategies.binary(max_size=6), strategies.integers(0, 9))
def test_damage_gives_a_position_or_a_one_line_message(where, junk, lost):
    data = CLEAN.encode()
    try:
        assert read(data[:where] + junk + data[where + lost :])
    except PositionError as error:
        assert len(str(error).splitlines()) == 1
