"""Self-reasoning records from the small local model, one field at a time under a grammar."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from langchain_core.runnables import RunnableLambda

from ragguard.generation import local_prompt
from ragguard.generation.candidates import candidates, unspent
from ragguard.generation.chat_model import LocalChatModel
from ragguard.generation.recall import recalling
from ragguard.generation.request import HISTORY_MESSAGES, NO_ANSWER, FollowUp, Generator, Request
from ragguard.models.defaults import DEFAULT_GENERATOR, DEFAULT_READER
from ragguard.models.local_model import Conversation, LocalModel, load_local_model
from ragguard.models.reader import Reader, load_reader
from ragguard.text.passages import Sentence, as_text, with_antecedents
from ragguard.text.phrases import YES_NO_QUESTION
from ragguard.text.words import analyse, well_formed
from ragguard.verdict import Evidence, Reasoning
from ragguard_retrievers._reranker import DEFAULT_RERANKER, Reranker, load_reranker

_REASON_TOKENS = 40
_STATEMENT_TOKENS = 200
_LINE = r" [^\n]+"
# After seeing "Relevant: Yes", the model tends to open any answer with "Yes".
_LINE_WITHOUT_YES = r" (?:[^Y\n]|Y[^e\n]|Ye[^s\n])[^\n]*"
_ANALYSIS = r" The notes say that (?:[^\n\[]|\[[^\d\n])+\[1\]\."
_CITATION = re.compile(r" ?\[\d\]")


@dataclass(frozen=True)
class LocalWriter:
    model: LocalModel
    reranker: Reranker
    reader: Reader

    def write(self, request: Request) -> Reasoning:
        shortlist = candidates(request, self.reranker, self.reader)
        shown = with_antecedents(shortlist.sentences)
        conversation = self.model.converse(local_prompt.opening(well_formed(request.instructions)))
        asked = local_prompt.asking(as_text(shown), request.question, matches_poorly=shortlist.matches_poorly)
        conversation.begin("user", asked)
        conversation.begin("assistant", "Relevant:")
        relevant = bool(shown) and conversation.log_odds(" Yes", " No") >= 0
        conversation.add(" Yes," if relevant else " No,")
        reason = _as_sentence(conversation.write(_LINE, _REASON_TOKENS))
        if not relevant:
            return Reasoning(
                relevant=False, relevance_reason=reason, evidence=[], analysis="", answer=NO_ANSWER
            )

        # Any earlier, the feedback would make the model call the notes irrelevant.
        conversation.add(local_prompt.feedback(request.failed_claims))
        lead_ins = {sentence.lead_in for sentence in shown}
        quotable = unspent([sentence for sentence in shown if sentence not in lead_ins], request)
        cited, first = _cite(conversation, quotable)
        analysis = _analyse(conversation, request, cited)
        answer = _answer(conversation, request, cited)
        # The model sometimes answers from another sentence than the one that it quoted.
        said = analyse(answer).stems - analyse(request.question).stems
        used = max([cited, *quotable], key=lambda sentence: len(said & sentence.words.stems))
        evidence = [first] if used is cited else [first, _cite(conversation, [used])[1]]
        return Reasoning(
            relevant=True, relevance_reason=reason, evidence=evidence, analysis=analysis, answer=answer
        )

    def restate(self, follow_up: FollowUp) -> str:
        conversation = self.model.converse(local_prompt.RESTATE_OPENING)
        asked = local_prompt.following_up(follow_up.history[-HISTORY_MESSAGES:], follow_up.question)
        conversation.begin("user", well_formed(asked))
        conversation.begin("assistant")
        return conversation.write(r"[^\n?]+\?", _STATEMENT_TOKENS)


def _cite(conversation: Conversation, sentences: Sequence[Sentence]) -> tuple[Sentence, Evidence]:
    conversation.add("\nQuote:")
    choices = {f" {sentence.with_lead_in}": sentence for sentence in sentences}
    written = conversation.write("|".join(map(re.escape, choices)), _STATEMENT_TOKENS)
    # A very long sentence is cut short, and known by its likeness.
    chosen = choices.get(written) or choices[get_close_matches(written, choices, n=1, cutoff=0)[0]]
    conversation.add("\nWhy:")
    reason = _as_sentence(conversation.write(_LINE, _REASON_TOKENS))
    quote = chosen.quote_with_lead_in
    start = chosen.end - len(quote)
    return chosen, Evidence(quote=quote, source=chosen.source, start=start, end=chosen.end, reason=reason)


def _analyse(conversation: Conversation, request: Request, cited: Sentence) -> str:
    conversation.add("\nAnalysis:")
    if not _has_failed(request, "analysis"):
        return conversation.write(_ANALYSIS, _STATEMENT_TOKENS).strip()
    # Told that a claim failed, a model this small repeats it. So it may now only shorten the quote.
    first, *rest = cited.with_lead_in.rstrip(".").split() or [""]
    opening = "|".join(map(re.escape, [first, first.lower()]))
    following = "".join(f"(?: {re.escape(word)})?" for word in rest)
    pattern = rf" The notes say that (?:{opening}){following} \[1\]\."
    return conversation.write(pattern, _STATEMENT_TOKENS).strip()


def _answer(conversation: Conversation, request: Request, cited: Sentence) -> str:
    """Where its own wording has gone beyond the passages, or says nothing, the sentence that it chose."""
    if _has_failed(request, "answer"):
        return cited.with_lead_in
    conversation.add("\nAnswer:")
    if YES_NO_QUESTION.match(request.question):
        return _as_sentence(conversation.write(_LINE, _STATEMENT_TOKENS))
    answer = _as_sentence(conversation.write(_LINE_WITHOUT_YES, _STATEMENT_TOKENS))
    return cited.with_lead_in if analyse(answer).stems <= analyse(request.question).stems else answer


def _has_failed(request: Request, field: str) -> bool:
    verdicts = (attempt.verdict for attempt in request.rejected if attempt.verdict)
    return any(
        claim.field == field and not claim.supported for verdict in verdicts for claim in verdict.claims
    )


def _as_sentence(text: str) -> str:
    text = _CITATION.sub("", text).strip()
    return text[:1].upper() + text[1:]


def local_generator() -> Generator:
    writer = LocalWriter(
        load_local_model(DEFAULT_GENERATOR), load_reranker(DEFAULT_RERANKER), load_reader(DEFAULT_READER)
    )
    return Generator(
        write=RunnableLambda(writer.write),
        restate=RunnableLambda(writer.restate),
        recall=recalling(LocalChatModel(max_tokens=_STATEMENT_TOKENS)),
    )
