"""Self-reasoning records from the small local model, one field at a time under a grammar."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from langchain_core.runnables import RunnableLambda

from ragguard.generation import local_prompt
from ragguard.generation.candidates import candidates
from ragguard.generation.request import HISTORY_MESSAGES, NO_ANSWER, FollowUp, Generator, Request
from ragguard.models.defaults import DEFAULT_GENERATOR, DEFAULT_READER
from ragguard.models.local_model import Conversation, LocalModel, load_local_model
from ragguard.models.reader import Reader, load_reader
from ragguard.text.passages import Sentence, as_text, with_antecedents
from ragguard.text.words import well_formed
from ragguard.verdict import Evidence, Reasoning
from ragguard_retrievers._reranker import DEFAULT_RERANKER, Reranker, load_reranker

# The model's log-odds of "Yes" below which it has said no.
_RELEVANT_FROM = -100.0
_REASON_TOKENS = 40
_STATEMENT_TOKENS = 200
_LINE = r" [^\n]+"
_CITED = r" [^\n\[]+\[1\]\."


@dataclass(frozen=True)
class LocalWriter:
    model: LocalModel
    reranker: Reranker
    reader: Reader

    def write(self, request: Request) -> Reasoning:
        return self.write_from(request, candidates(request, self.reranker, self.reader))

    def write_from(self, request: Request, shortlist: Sequence[Sentence]) -> Reasoning:
        notes = as_text(with_antecedents(shortlist))
        conversation = self.model.converse(local_prompt.opening(well_formed(request.instructions)))
        conversation.begin("user", local_prompt.asking(notes, request.question, request.failed_claims))
        conversation.begin("assistant", "Relevant:")
        odds = conversation.log_odds(" Yes", " No")
        relevant = bool(shortlist) and odds >= _RELEVANT_FROM
        conversation.add(" Yes," if relevant else " No,")
        reason = _as_sentence(conversation.write(_LINE, _REASON_TOKENS)) + f" {odds:.2f}"
        if not relevant:
            return Reasoning(
                relevant=False, relevance_reason=reason, evidence=[], analysis="", answer=NO_ANSWER
            )
        evidence = _cite(conversation, shortlist)
        conversation.add("\nAnalysis:")
        analysis = conversation.write(_CITED, _STATEMENT_TOKENS).strip()
        conversation.add("\nAnswer:")
        answer = conversation.write(_LINE, _STATEMENT_TOKENS).strip()
        return Reasoning(
            relevant=True, relevance_reason=reason, evidence=[evidence], analysis=analysis, answer=answer
        )

    def restate(self, follow_up: FollowUp) -> str:
        conversation = self.model.converse(local_prompt.RESTATE_OPENING)
        asked = local_prompt.following_up(follow_up.history[-HISTORY_MESSAGES:], follow_up.question)
        conversation.begin("user", well_formed(asked))
        conversation.begin("assistant")
        return conversation.write(r"[^\n?]+\?", _STATEMENT_TOKENS)


def _cite(conversation: Conversation, shortlist: Sequence[Sentence]) -> Evidence:
    conversation.add("\nQuote:")
    choices = "|".join(re.escape(sentence.text) for sentence in shortlist)
    written = conversation.write(f" (?:{choices})", _STATEMENT_TOKENS)[1:]
    chosen = next(sentence for sentence in shortlist if sentence.text.startswith(written))
    conversation.add("\nWhy:")
    reason = _as_sentence(conversation.write(_LINE, _REASON_TOKENS))
    return Evidence(
        quote=chosen.quote, source=chosen.source, start=chosen.start, end=chosen.end, reason=reason
    )


def _as_sentence(text: str) -> str:
    text = text.strip()
    return text[:1].upper() + text[1:]


def local_generator() -> Generator:
    writer = LocalWriter(
        load_local_model(DEFAULT_GENERATOR), load_reranker(DEFAULT_RERANKER), load_reader(DEFAULT_READER)
    )
    return Generator(write=RunnableLambda(writer.write), restate=RunnableLambda(writer.restate))
