"""The knowledge test's cheap signals: do the passages hold an answer, and does the text give that one?"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ragguard.models.shortlist import rank_sentences
from ragguard.text import phrases
from ragguard.text.passages import Sentence, as_text, with_antecedents
from ragguard.text.words import analyse, share_found
from ragguard.verification.evidence import SentenceIndex
from ragguard.verification.heads import Features
from ragguard_retrievers._reranker import Reranker

if TYPE_CHECKING:
    from ragguard.models.reader import Reader

_SHORTLIST = 3
_ANSWER_CHARS = 600
_ASKS_FOR_A_NUMBER = re.compile(
    r"\bhow (?:many|much|long|old|far|big)\b|\bwhat (?:year|time)\b", re.IGNORECASE
)

PASSAGE_SIGNALS = ("yes_no", "rerank", "reader", "question_found", "question_complete", "question_near")
ANSWER_SIGNALS = (
    *(
        "cited_rerank",
        "cited_reader",
        "cited_near",
        "cited_complete",
        "cited_agrees",
        "agrees",
        "number_missing",
    ),
    *("answer_rerank", "answer_reader", "answer_echo", "answer_covers", "answer_bare"),
)


def knowledge_features(signals: Mapping[str, float]) -> Features:
    """The signals as a head reads them. With none, because nothing was asked, all are zero.

    They are repeated for yes-or-no questions and bare answers, where the reader's scores mean other things.
    """
    known = dict.fromkeys(PASSAGE_SIGNALS + ANSWER_SIGNALS, 0.0) | dict(signals)
    values = np.array([known[name] for name in PASSAGE_SIGNALS + ANSWER_SIGNALS], np.float32)
    repeated = {"if_yes_no": values * known["yes_no"], "if_bare": values * known["answer_bare"]}
    return {**known, **repeated, "asked": float(bool(signals))}


@dataclass(frozen=True)
class Knowledge:
    shortlist: str
    signals: dict[str, float]


@dataclass(frozen=True)
class KnowledgeProbe:
    reranker: Reranker
    reader: "Reader"

    def measure(self, question: str, index: SentenceIndex, statements: Sequence[str]) -> Knowledge:
        scores = rank_sentences(question, index.sentences, self.reranker)
        best = list(scores)[:_SHORTLIST]
        asked = analyse(question).stems
        answer = " ".join(statements)
        said = analyse(answer)
        closest = [index.closest(analyse(text).stems, asked) or best[0] for text in statements]
        cited = sorted(dict.fromkeys(closest), key=lambda s: -scores.get(s, -11.0))[:_SHORTLIST]

        shortlist = as_text(with_antecedents(best))
        found = self.reader.extract(question, shortlist)
        found_in_cited = self.reader.extract(question, as_text(with_antecedents(cited)))
        found_in_answer = self.reader.extract(question, answer[:_ANSWER_CHARS])
        signals = {
            "yes_no": float(bool(phrases.YES_NO_QUESTION.match(question))),
            "rerank": scores[best[0]],
            "reader": found.margin,
            "question_found": share_found(asked, index.stems),
            "question_complete": float(asked <= index.stems),
            "question_near": _best_share(asked, best),
            "cited_rerank": scores.get(cited[0], -11.0),
            "cited_reader": found_in_cited.margin,
            "cited_near": _best_share(asked, cited),
            "cited_complete": float(_best_share(asked, cited) == 1),
            "answer_rerank": self.reranker.score(question, [answer[:_ANSWER_CHARS]])[0],
            "answer_reader": found_in_answer.margin,
            "agrees": _agreement(analyse(found.text).stems - asked, said.stems - asked),
            "cited_agrees": _agreement(analyse(found_in_cited.text).stems - asked, said.stems - asked),
            "answer_echo": float(said.stems <= asked),
            "answer_covers": share_found(asked, said.stems),
            "answer_bare": float(len(said.sequence) <= 5),
            "number_missing": float(
                bool(_ASKS_FOR_A_NUMBER.search(question))
                and not any(stem[0].isdigit() for stem in said.stems - asked)
            ),
        }
        return Knowledge(shortlist, signals)


def _best_share(asked: frozenset[str], sentences: Sequence[Sentence]) -> float:
    return max(share_found(asked, analyse(sentence.in_context).stems) for sentence in sentences)


def _agreement(found: frozenset[str], said: frozenset[str]) -> float:
    """How far one holds the other."""
    return len(found & said) / min(len(found), len(said)) if found and said else 0.0
