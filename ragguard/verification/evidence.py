"""Finding the sentences of the passages that come closest to a statement."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from langchain_core.documents import Document

from ragguard.text.passages import Sentence, sentences_of


class SentenceIndex:
    """The passages' sentences, searchable by their words."""

    def __init__(self, passages: Iterable[Document]) -> None:
        self.sentences = sentences_of(passages)
        self._positions: dict[str, list[int]] = defaultdict(list)
        for position, sentence in enumerate(self.sentences):
            for stem in sentence.words.stems:
                self._positions[stem].append(position)
        self.stems = frozenset(self._positions)

    @cached_property
    def pairs(self) -> set[tuple[str, str]]:
        return {pair for sentence in self.sentences for pair in sentence.words.pairs}

    def ranked(self, stems: frozenset[str], hints: frozenset[str] = frozenset()) -> list[int]:
        """Positions of the sentences that share a stem, best first. Rare stems count for more.

        `hints`, such as the question's words, settle ties.
        """
        scores, hinted = self._scores(stems), self._scores(hints)
        return sorted(scores or hinted, key=lambda at: (-scores.get(at, 0), -hinted.get(at, 0), at))

    def ties(self, stems: frozenset[str]) -> list[Sentence]:
        """The best sentence, and any that match nearly as well."""
        scores = self._scores(stems)
        floor = 0.8 * max(scores.values(), default=0)
        return [self.sentences[position] for position, score in scores.items() if score >= floor]

    def closest(self, stems: frozenset[str], hints: frozenset[str]) -> Sentence | None:
        ranking = self.ranked(stems, hints)
        return self.sentences[ranking[0]] if ranking else None

    def _scores(self, stems: frozenset[str]) -> dict[int, float]:
        scores: dict[int, float] = defaultdict(float)
        for stem in sorted(stems & self.stems):
            for position in self._positions[stem]:
                scores[position] += math.log(1 + len(self.sentences) / len(self._positions[stem]))
        return dict(scores)

    def first_that_fit(self, positions: Iterable[int], chars: int) -> list[Sentence]:
        """Take sentences in the given order until `chars` is spent, and return them in reading order."""
        taken: list[int] = []
        for position in dict.fromkeys(positions):
            chars -= len(self.sentences[position].text)
            if chars < 0 and taken:
                break
            taken.append(position)
        return [self.sentences[position] for position in sorted(taken)]
