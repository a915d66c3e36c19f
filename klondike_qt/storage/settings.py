"""The player's choices, as one immutable value."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

SETTINGS_VERSION = 1

RANGES = {
    "text_size": range(100, 201),
    "zoom": range(100, 401),
    "ignore_click_ms": range(1001),
    "ignore_key_ms": range(1001),
    "voice_rate": range(-10, 11),
    "volume": range(101),
}
_ALLOWED: Mapping[str, Container[Any]] = RANGES | {
    "deals": ("easy", "winnable", "any"),
    "theme": ("system", "classic", "dark", "black_on_white", "yellow_on_black"),
    "face": ("large", "traditional"),
    "layout": ("auto", "wide", "classic"),
    "animation": ("none", "fast", "normal", "slow"),
    "speech": ("brief", "full"),
}


@dataclass(frozen=True)
class Settings:
    language: str = ""
    deals: str = "winnable"
    auto_safe: bool = False
    show_clock: bool = True
    show_moves: bool = True
    show_score: bool = False

    theme: str = "system"
    face: str = "large"
    four_colour: bool = False
    outlined_red: bool = True
    layout: str = "auto"
    stock_right: bool = False
    text_size: int = 100
    zoom: int = 100
    animation: str = "normal"

    one_click: bool = False
    dragging: bool = True
    ignore_click_ms: int = 200
    ignore_key_ms: int = 0

    speech: str = "brief"
    short_names: bool = False
    voice: bool = False
    voice_name: str = ""
    voice_rate: int = 0
    sounds: bool = False
    volume: int = 60

    keys: dict[str, list[str]] = field(default_factory=dict)
    geometry: str = ""
    unknown: dict[str, Any] = field(default_factory=dict)


_DEFAULTS = {item.name: getattr(Settings(), item.name) for item in fields(Settings)}
del _DEFAULTS["unknown"]


def _is_valid(name: str, value: object) -> bool:
    return type(value) is type(_DEFAULTS[name]) and (
        name not in _ALLOWED or value in _ALLOWED[name]
    )


def settings_from_json(data: dict[str, Any]) -> Settings:
    """A bad value gives way to its default; names from other releases are kept."""
    known = {name: data[name] for name in _DEFAULTS if name in data and _is_valid(name, data[name])}
    known["keys"] = {
        command: keys
        for command, keys in known.get("keys", {}).items()
        if isinstance(keys, list) and all(isinstance(key, str) for key in keys)
    }
    unknown = {name: data[name] for name in data.keys() - _DEFAULTS.keys() - {"version"}}
    return Settings(**known, unknown=unknown)


def settings_to_json(settings: Settings) -> dict[str, Any]:
    return settings.unknown | {name: getattr(settings, name) for name in _DEFAULTS}
