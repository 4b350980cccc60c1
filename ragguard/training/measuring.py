"""Running the models over labelled examples."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from ragguard.text.passages import as_text
from ragguard.text.phrases import asks_for_knowledge
from ragguard.training.cache import Arrays, FeatureCache
from ragguard.training.examples import Example
from ragguard.verification.claims import Statement, parse_answer
from ragguard.verification.evidence import SentenceIndex
from ragguard.verification.heads import Features
from ragguard.verification.instruments import Instruments, claim_features
from ragguard.verification.profile import Setup
from ragguard.verification.windows import Window


@dataclass(frozen=True)
class Measured:
    example: Example
    claims: list[tuple[Features, bool]]
    """Each claim, and whether it is unsupported."""
    knowledge: dict[str, float]
    """Empty where the knowledge test does not apply. It includes MKT where the answer fails."""


class Measurer:
    def __init__(self, setup: Setup, cache: FeatureCache) -> None:
        self.instruments = Instruments(setup)
        self._cache = cache
        self._models = (setup.model_dump_json(), self.instruments.observer.fingerprint)

    def measure(self, example: Example) -> Measured:
        statements = parse_answer(example.answer, example.question).statements
        index = SentenceIndex(example.passages)
        if not statements or not index.sentences:
            return Measured(example, [], {})
        claims = []
        if example.unsupported is not None:
            features = claim_features(example.question, index, statements, self._read)
            labels = [
                any(s.start < end and start < s.end for start, end in example.unsupported) for s in statements
            ]
            claims = list(zip(features, labels, strict=True))
        if example.answerable is None or not asks_for_knowledge(example.question):
            return Measured(example, claims, {})
        fails = bool(example.unsupported) or example.responsive is False
        key = (self._models, example.question, as_text(index.sentences), statements, fails)
        signals = self._cache.get(key, partial(self._knowledge, example.question, index, statements, fails))
        return Measured(example, claims, {name: value.item() for name, value in signals.items()})

    def _read(self, window: Window) -> Arrays:
        return self._cache.get((self._models, window), partial(self.instruments.egh.read, window))

    def _knowledge(
        self, question: str, index: SentenceIndex, statements: list[Statement], fails: bool
    ) -> Arrays:
        texts = [statement.text for statement in statements]
        knowledge = self.instruments.probe.measure(question, index, texts)
        mkt = self.instruments.mkt.score(knowledge.shortlist, question, " ".join(texts)) if fails else {}
        return {name: np.array([value], np.float32) for name, value in (knowledge.signals | mkt).items()}
