"""The palette of the window around the table."""

from PySide6.QtGui import QColor, QPalette

from klondike_qt.board.art.colours import WindowColours, clearest_on, mixed
from klondike_qt.board.art.themes import THEMES, Look

_Role = QPalette.ColorRole


def window_palette(theme: str) -> QPalette:
    """A complete palette for the Fusion style."""
    return _palette(THEMES[theme].window)


def frame_palette(look: Look) -> QPalette:
    """For the bars round the table. Beside ornate cards they are dark, so that only cards shine."""
    if not look.is_ornate:
        return window_palette(look.theme)
    table = look.colours.table
    ground = mixed(table.key, "#000000", 0.45)
    ink = clearest_on(ground, table.key_number)
    quiet = mixed(ink, ground, 0.45)
    return _palette(WindowColours(ground, ground, ground, ink, quiet, quiet, ink, ground, ink))


def _palette(colours: WindowColours) -> QPalette:
    text_roles = (_Role.WindowText, _Role.Text, _Role.ButtonText)
    roles = {
        **dict.fromkeys((*text_roles, _Role.ToolTipText), colours.text),
        **dict.fromkeys((_Role.Window, _Role.AlternateBase), colours.window),
        **dict.fromkeys((_Role.Base, _Role.ToolTipBase, _Role.Light), colours.field),
        **dict.fromkeys((_Role.Button, _Role.Midlight), colours.button),
        **dict.fromkeys((_Role.Mid, _Role.Dark, _Role.Shadow), colours.border),
        **dict.fromkeys((_Role.Highlight, _Role.Accent), colours.highlight),
        **dict.fromkeys((_Role.HighlightedText, _Role.BrightText), colours.highlighted_text),
        **dict.fromkeys((_Role.Link, _Role.LinkVisited), colours.link),
        _Role.PlaceholderText: colours.quiet_text,
    }
    palette = QPalette()
    for role, colour in roles.items():
        palette.setColor(role, QColor(colour))
    for role in text_roles:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colours.quiet_text))
    return palette
