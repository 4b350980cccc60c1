"""The query for a second hop: from a passage that answers half of a question, to the one that it names."""

import re

from langchain_core.documents import Document

from ragguard.text.passages import sentences_of
from ragguard.text.words import analyse

# A question that joins two facts is long, and a short one is better served by going deeper.
_LEAST_ASKED = 6
_LEAST_SHARED = 2
_SENTENCES = 2
_QUERY_WORDS = 48
_NAME = re.compile(r"[A-Z][\w.'’-]+(?: (?:(?:of|the|de|and) )?[A-Z][\w.'’-]+)*")


def hop_query(question: str, passage: Document) -> str | None:
    """What the passage leaves of the question, and the new names in its sentences closest to it."""
    asked, title = analyse(question).stems, analyse(str(passage.metadata.get("title") or "")).stems
    covered = title | analyse(passage.page_content).stems
    if len(asked) < _LEAST_ASKED or len(asked & covered) < _LEAST_SHARED:
        return None
    closest = sorted(sentences_of([passage]), key=lambda sentence: -len(asked & analyse(sentence.text).stems))
    found = (name for sentence in closest[:_SENTENCES] for name in _NAME.findall(sentence.text))
    names = [name for name in dict.fromkeys(found) if analyse(name).stems - asked - title]
    left = [word.strip("?,") for word in question.split() if analyse(word).stems - covered]
    return " ".join(" ".join([*left, *names]).split()[:_QUERY_WORDS]) if names else None
