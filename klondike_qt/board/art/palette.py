"""The palette of the window around the table."""

from PySide6.QtGui import QColor, QPalette

from klondike_qt.board.art.themes import THEMES

_Role = QPalette.ColorRole


def window_palette(theme: str) -> QPalette:
    """A complete palette for the Fusion style."""
    colours = THEMES[theme].window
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
