"""The player's choices, as one immutable value. A field's type says what may be stored in it."""

from dataclasses import dataclass, field, fields
from enum import StrEnum, auto
from typing import Annotated, Any, get_args, get_origin

from ..engine import HouseRules
from .looks import Animation, Arrangement, CardBack, Face, MarkStyle, Table, ThemeName

SETTINGS_VERSION = 1


class DealKind(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    WINNABLE = auto()
    ANY = auto()


class Verbosity(StrEnum):
    BRIEF = auto()
    FULL = auto()


class Switches(StrEnum):
    OFF = auto()
    ONE = auto()
    TWO = auto()


class ScanOrder(StrEnum):
    GUIDED = auto()
    BOARD = auto()


class Controls(StrEnum):
    FULL = auto()
    SIMPLE = auto()


@dataclass(frozen=True)
class Settings:
    """A setting that a stored file lacks gets its default, so a default never changes."""

    language: str = ""
    deals: DealKind = DealKind.WINNABLE
    house_rules: HouseRules = HouseRules.STANDARD
    mention_daily: bool = True
    guard: bool = False
    auto_safe: bool = False
    show_clock: bool = True
    show_moves: bool = True
    show_score: bool = False

    theme: ThemeName = ThemeName.SYSTEM
    face: Face = Face.LARGE
    four_colour: bool = False
    outlined_red: bool = True
    layout: Arrangement = Arrangement.AUTO
    stock_right: bool = False
    text_size: Annotated[int, range(100, 201)] = 100
    zoom: Annotated[int, range(100, 401)] = 100
    animation: Animation = Animation.NORMAL
    # Such as "#ffffff", or empty for the theme's own.
    table_colour: str = ""
    card_colour: str = ""
    red_colour: str = ""
    black_colour: str = ""
    card_back: CardBack = CardBack.THEME
    table: Table = Table.THEME
    show_column_numbers: bool = True
    show_toolbar: bool = True
    marks: MarkStyle = MarkStyle.BOLD
    controls: Controls = Controls.FULL

    one_click: bool = False
    dragging: bool = True
    ignore_click_ms: Annotated[int, range(1001)] = 200
    ignore_key_ms: Annotated[int, range(1001)] = 0
    switches: Switches = Switches.OFF
    scan_seconds: Annotated[int, range(1, 11)] = 3
    scan_order: ScanOrder = ScanOrder.BOARD

    speech: Verbosity = Verbosity.BRIEF
    short_names: bool = False
    braille_style: bool = False
    read_new_deal: bool = True
    say_fits: bool = False
    say_moves: bool = False
    voice: bool = False
    voice_name: str = ""
    voice_rate: Annotated[int, range(-10, 11)] = 0
    sounds: bool = False
    volume: Annotated[int, range(101)] = 60
    mono: bool = False
    muted_cues: list[str] = field(default_factory=list)

    keys: dict[str, list[str]] = field(default_factory=dict)
    geometry: str = ""
    # Settings of other releases, which are stored again as they were read.
    unknown: dict[str, Any] = field(default_factory=dict)


_TYPES: dict[str, Any] = {item.name: item.type for item in fields(Settings)}
del _TYPES["unknown"]


def range_of(name: str) -> range:
    allowed: range = get_args(_TYPES[name])[1]
    return allowed


def _parsed(kind: Any, value: Any) -> Any:
    """The value as this type, or None if it is not one."""
    origin, details = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return value if type(value) is details[0] and value in details[1] else None
    if origin is dict and isinstance(value, dict):
        items = ((name, _parsed(details[1], item)) for name, item in value.items())
        return {name: item for name, item in items if item is not None}
    if origin is list and isinstance(value, list):
        return value if all(type(item) is details[0] for item in value) else None
    if origin is None and issubclass(kind, StrEnum):
        return next((choice for choice in kind if choice == value), None)
    return value if type(value) is kind else None


def parse_setting(name: str, value: object) -> Any:
    """The stored value as the setting's type, or None if it may not be that."""
    return _parsed(_TYPES[name], value)


def settings_from_json(data: dict[str, Any]) -> Settings:
    """A bad value gives way to its default."""
    parsed = {name: parse_setting(name, data.get(name)) for name in _TYPES}
    unknown = {name: data[name] for name in data.keys() - _TYPES.keys() - {"version"}}
    known = {name: value for name, value in parsed.items() if value is not None}
    if "scan_order" not in data and known.get("switches", Switches.OFF) is not Switches.OFF:
        # Whoever played release 1.1 with switches is used to the best move coming first.
        known["scan_order"] = ScanOrder.GUIDED
    return Settings(**known, unknown=unknown)


def settings_to_json(settings: Settings) -> dict[str, Any]:
    return settings.unknown | {name: getattr(settings, name) for name in _TYPES}
