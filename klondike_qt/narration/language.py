"""Chooses the language and loads its translations."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ..paths import TRANSLATIONS, find_language

_installed: list[QTranslator] = []


def language_name(code: str) -> str:
    """As its speakers write it."""
    return {"en": "English", "es": "español"}.get(code) or QLocale(code).nativeLanguageName()


def install_language(code: str) -> None:
    """Switch to this language, or to the system's if there is no such translation."""
    system = QLocale.system()
    asked = next((each for each in (code, *system.uiLanguages()) if find_language(each)), "en")
    language = find_language(asked) or "en"
    # A player in Austria or Britain keeps their own dates and numbers.
    local = asked != code or (code == language and system.language() == QLocale(code).language())
    QLocale.setDefault(system if local else QLocale(asked))

    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    # English lies under the others, for its plurals.
    for name, folder in (
        ("klondike_en", str(TRANSLATIONS)),
        (f"klondike_{language}", str(TRANSLATIONS)),
        (f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
    ):
        translator = QTranslator()
        if translator.load(name, folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
