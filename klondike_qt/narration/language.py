"""Chooses the language and loads its translations."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ..paths import TRANSLATIONS, find_language
from .grammar import grammar, use_grammar

_installed: list[QTranslator] = []


def language_name(code: str) -> str:
    """As its speakers write it."""
    return {"en": "English", "es": "español"}.get(code) or QLocale(code).nativeLanguageName()


def install_language(code: str) -> None:
    """Switch to this language, or to the system's if there is no such translation."""
    system = QLocale.system()
    asked = next((each for each in (code, *system.uiLanguages()) if find_language(each)), "en")
    language = find_language(asked) or "en"
    use_grammar(language)
    # A player in Austria or Britain keeps their own dates and numbers.
    local = asked != code or (code == language and system.language() == QLocale(code).language())
    wanted, own = system if local else QLocale(asked), QLocale(grammar().locale)
    # The digits must be those of the cards and keys, and Qt mirrors the window by the locale.
    suits = wanted.zeroDigit() == "0" and wanted.textDirection() == own.textDirection()
    QLocale.setDefault(wanted if suits else own)

    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    for name, folder in (
        (f"klondike_{language}", str(TRANSLATIONS)),
        (f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
    ):
        translator = QTranslator()
        if translator.load(name, folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
