"""Which keys a key press may stand for, on any keyboard layout."""

import sys
from functools import lru_cache

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

_Modifier = Qt.KeyboardModifier
_COMMANDING = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
# Turkish has an I with a dot and one without, each on a key of its own.
_ALIASES = {Qt.Key.Key_Enter: Qt.Key.Key_Return} | dict.fromkeys(
    (Qt.Key(0x130), Qt.Key(0x131)), Qt.Key.Key_I
)
_LAST_LATIN, _FIRST_SPECIAL = 0x24F, Qt.Key.Key_Escape.value
_NOT_KEYS = (
    *(Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_AltGr),
    *(Qt.Key.Key_CapsLock, Qt.Key.Key_NumLock, Qt.Key.Key_Super_L, Qt.Key.Key_Super_R),
)

# What a US keyboard has in each position, by PC scan code and by macOS virtual key.
_PC = {
    first + offset: letter
    for first, row in ((2, "1234567890"), (16, "QWERTYUIOP"), (30, "ASDFGHJKL"), (44, "ZXCVBNM"))
    for offset, letter in enumerate(row)
}
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))


def _at_position(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        is_native = event.nativeVirtualKey() or event.nativeModifiers()
        return _MAC.get(event.nativeVirtualKey(), "").strip() if is_native else ""
    # X11 and Wayland count from 8.
    return _PC.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")


def readings(event: QKeyEvent) -> list[str]:
    """The press as portable key texts, the likeliest first. None for a lone modifier."""
    return list(_readings(event.key(), _at_position(event), event.modifiers()))


@lru_cache(maxsize=64)
def _readings(code: int, printed: str, held: Qt.KeyboardModifier) -> tuple[str, ...]:
    if code in _NOT_KEYS:
        return ()
    modifiers = held & (_COMMANDING | _Modifier.ShiftModifier)
    is_known = code not in (0, Qt.Key.Key_unknown)
    found = [(modifiers, _ALIASES.get(Qt.Key(code), Qt.Key(code)))] if is_known else []
    if is_known and code < _FIRST_SPECIAL and not chr(code).isalnum() and chr(code) != " ":
        # Shift was only the way to type this sign, as for Ctrl+plus.
        found.append((modifiers & ~_Modifier.ShiftModifier, Qt.Key(code)))
    if printed.isdigit() or (printed and _LAST_LATIN < code < _FIRST_SPECIAL):
        # On a French keyboard Ctrl+6 is also Ctrl+minus, and zooming has no other key.
        sign_first = printed.isdigit() and modifiers & _COMMANDING
        found.insert(len(found) if sign_first else 0, (modifiers, Qt.Key(ord(printed))))
    return tuple(QKeySequence(QKeyCombination(*each)).toString() for each in found)


def is_plain(event: QKeyEvent) -> bool:
    """Whether this is a key that other controls use, and so belongs to the board alone."""
    is_function_key = Qt.Key.Key_F1.value <= event.key() <= Qt.Key.Key_F35.value
    return not (is_function_key or event.modifiers() & _COMMANDING)
