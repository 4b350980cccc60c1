"""Telling English from other languages, by script and by function words."""

import re
from functools import cache
from importlib.resources import files
from runpy import run_path

_OTHER_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt", "pl", "sv", "da", "tr", "id", "ro", "cs", "fi")
_WORD = re.compile(r"[^\W\d_]{2,}")
_NAME_PARTICLES = re.compile(r"(?<=[a-z]) (?:(?:de|la|van|von|der|da|di|du|del) ){1,2}(?=[A-Z])")
_LAST_LATIN_LETTER = "\u024f"


@cache
def _function_words(language: str) -> frozenset[str]:
    # Importing the list would build its language's tokenizer too, which for French takes seconds.
    return frozenset(run_path(str(files("spacy") / "lang" / language / "stop_words.py"))["STOP_WORDS"])


def looks_foreign(text: str) -> bool:
    """False for a name, a number or any text too short to tell."""
    letters = [char for char in text if char.isalpha()]
    if 2 * sum(char > _LAST_LATIN_LETTER for char in letters) > len(letters):
        return True
    # Capitalised words are left out: "Los Angeles" and "Van der Waals" are at home in English.
    words = [word for word in _WORD.findall(_NAME_PARTICLES.sub(" ", text)) if word.islower()]
    english = sum(word in _function_words("en") for word in words)
    others = {word for word in words if word not in _function_words("en")}
    if len(others) < 2 or 3 * english > len(words):
        return False
    foreign = max(len(others & _function_words(language)) for language in _OTHER_LANGUAGES)
    return foreign >= 2 and foreign > english and 5 * foreign >= len(others)
