"""Finding a model's quote in the passage that it came from."""

import re

from ragguard.text.sentences import Span

_LOOK_ALIKES = ["'‘’", '"“”', "-–—"]
_CHARACTER_PATTERNS = {char: f"[{re.escape(group)}]" for group in _LOOK_ALIKES for char in group}


def locate_quote(quote: str, text: str) -> Span | None:
    """The span of `text` that says `quote`, or None.

    Case, white space, typographic marks and enclosing quotation marks may differ. Words may not, and a
    quote may not begin or end inside a word or number: "5 days" is not in "45 days".
    """
    words = quote.strip().strip('"“”').removeprefix("...").removesuffix("...").strip("…").split()
    if not any(char.isalnum() for char in quote) or not words:
        return None
    body = r"\s+".join(
        "".join(_CHARACTER_PATTERNS.get(char) or re.escape(char) for char in word) for word in words
    )
    edge = r"(?:(?<![a-z0-9])|(?![a-z0-9]))"
    found = re.search(f"{edge}{body}{edge}", text, re.IGNORECASE)
    return found.span() if found else None
