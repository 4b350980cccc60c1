"""The loaded models behind a profile, and the features that they give. Fitting and verifying share this."""

import math
import re
from collections.abc import Callable, Sequence

import numpy as np

from ragguard.models.observer import load_observer
from ragguard.models.reader import load_reader
from ragguard.text.spans import tokens_in
from ragguard.text.words import analyse
from ragguard.verification.claims import Statement
from ragguard.verification.detectors.egh import EGH, Reading
from ragguard.verification.detectors.mkt import MKT
from ragguard.verification.evidence import SentenceIndex
from ragguard.verification.heads import Features
from ragguard.verification.knowledge import KnowledgeProbe
from ragguard.verification.overlap import overlap_features
from ragguard.verification.profile import Setup
from ragguard.verification.windows import Window, windows
from ragguard_retrievers._reranker import load_reranker

_WORD = re.compile(r"\w+")


class Instruments:
    def __init__(self, setup: Setup) -> None:
        self.observer = load_observer(setup.observer)
        self.egh = EGH(self.observer, setup.prompt, setup.layer)
        self.mkt = MKT(self.observer, setup.prompt)
        self.probe = KnowledgeProbe(load_reranker(setup.reranker), load_reader(setup.reader))


def claim_features(
    question: str, index: SentenceIndex, statements: Sequence[Statement], read: Callable[[Window], Reading]
) -> list[Features]:
    """For each statement: EGH's token features, pooled, and its word overlap with the passages."""
    features: list[Features] = []
    known = index.stems | analyse(question).stems
    for window in windows(question, index, statements):
        reading = read(window)
        for number, text in enumerate(window.statements):
            tokens = np.flatnonzero(reading["statement"] == number)
            pooled = {name: block[tokens].mean(axis=0) for name, block in reading.items()}
            novel_words = [word.span() for word in _WORD.finditer(text) if analyse(word[0]).stems - known]
            novel = tokens[tokens_in(novel_words, reading["characters"][tokens].tolist())]
            # A mean drowns a few invented words in a long claim. The root lets more of them count for more.
            for name in ("hidden", "embedding"):
                pooled[f"novel_{name}"] = reading[name][novel].sum(axis=0) / math.sqrt(1 + len(novel))
            features.append(pooled | overlap_features(text, question, index))
    return features
