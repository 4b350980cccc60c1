"""Retrieving, and retrieving again, through the caller's retriever and filter."""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever, RetrieverLike
from langchain_core.runnables import RunnableBinding, RunnableConfig
from langchain_core.runnables.configurable import DynamicRunnable

from ragguard.errors import InputError
from ragguard.repair.drivers import Call, Steps
from ragguard.repair.hops import hop_query
from ragguard.text.words import stop_words
from ragguard.verdict import Attempt, Claim

NOTHING_NEW = "No new passages were found."
_FRESH_PASSAGES = 5
_HOP_PASSAGES = 3
_QUERY_WORDS = 32
_WORD = re.compile(r"\w+(?:[-.'’]\w+)*")


@dataclass(frozen=True)
class Search:
    """Every call carries the same `filter`, so that a retry can never see more than the first try."""

    retriever: RetrieverLike
    filter: Any = None
    fixed_query: Any = None
    """A query that may hold a filter. It is never reworded, so a retry can only go deeper."""

    def __post_init__(self) -> None:
        if self.filter and self._has_own_filter:
            raise InputError(
                "the retriever has a filter of its own, which this one would replace: "
                "put both conditions in one of them"
            )
        if self.filter and self._base and not _accepts(self._base._get_relevant_documents, "filter"):
            name = type(self._base).__name__
            raise InputError(f"{name} would ignore the filter: build the filter into the retriever instead")

    def first(self, question: str, config: RunnableConfig) -> Steps[list[Document]]:
        passages: list[Document] = yield self._call(question, None, config)
        return passages

    def again(self, new: Attempt, attempts: Sequence[Attempt], config: RunnableConfig) -> Steps[Attempt]:
        """`new` with the query that was used, and passages that no attempt has had or else a note."""
        question = new.query
        tried = {passage.page_content for attempt in attempts for passage in attempt.sources}
        guess = " ".join(claim.text for claim in _answer_claims(attempts[-1]))
        queries = list(dict.fromkeys([question, rewrite_query(question, guess)]))
        # Going deeper with the same words is the first resort, where the retriever can and has not yet.
        if not self._can_widen or any(attempt.action == "retrieve" for attempt in attempts):
            queries.reverse()
        for query in queries if self.fixed_query is None else [self.fixed_query]:
            if fresh := (yield from self._fresh(query, tried, config)):
                break
        found = [*(yield from self._second_hop(question, attempts, tried, config)), *fresh]
        if not found:
            return replace(new, query=str(query), note=NOTHING_NEW)
        passages = {passage.page_content: passage for passage in [*_partial_evidence(attempts[-1]), *found]}
        return replace(new, query=str(query), sources=list(passages.values()))

    def _fresh(self, query: str, tried: set[str], config: RunnableConfig) -> Steps[list[Document]]:
        hits: list[Document] = yield self._call(query, len(tried) + _FRESH_PASSAGES, config)
        fresh = {hit.page_content: hit for hit in hits if hit.page_content not in tried}
        return list(fresh.values())[:_FRESH_PASSAGES]

    def _second_hop(
        self, question: str, attempts: Sequence[Attempt], tried: set[str], config: RunnableConfig
    ) -> Steps[list[Document]]:
        """The first search's best passage, and new ones that it leads to. It is tried once."""
        has_retried = any(attempt.action == "retrieve" for attempt in attempts)
        if self.fixed_query is not None or has_retried or not attempts[0].sources:
            return []
        best = attempts[0].sources[0]
        query = hop_query(question, best)
        reached = (yield from self._fresh(query, tried, config)) if query else []
        return [best, *reached[:_HOP_PASSAGES]] if reached else []

    @property
    def _base(self) -> BaseRetriever | None:
        retriever: Any = self.retriever
        while isinstance(retriever, RunnableBinding):
            retriever = retriever.bound
        return retriever if isinstance(retriever, BaseRetriever) else None

    @property
    def _layers(self) -> list[BaseRetriever]:
        """A compressor hands its options on to the retriever within."""
        if self._base is None:
            return []
        inner = getattr(self._base, "base_retriever", None)
        return [self._base, *(Search(inner)._layers if inner else ())]

    @property
    def _has_own_filter(self) -> bool:
        retriever: Any = self.retriever
        while isinstance(retriever, RunnableBinding | DynamicRunnable):
            if isinstance(retriever, RunnableBinding) and retriever.kwargs.get("filter"):
                return True
            retriever = retriever.bound if isinstance(retriever, RunnableBinding) else retriever.default
        return bool(getattr(retriever, "search_kwargs", {}).get("filter"))

    @property
    def _can_widen(self) -> bool:
        return bool(self._layers) and all(
            _accepts(each._get_relevant_documents, "k") for each in self._layers
        )

    def _call(self, query: str, k: int | None, config: RunnableConfig) -> Call[list[Document]]:
        options = ({"filter": self.filter} if self.filter else {}) | (
            {"k": k} if k and self._can_widen else {}
        )
        run = partial(self.retriever.invoke, query, config, **options)
        # LangChain's default async method takes no options, even where the blocking one does.
        if not all(
            _accepts(each._aget_relevant_documents, name) for each in self._layers for name in options
        ):
            return Call(run)
        return Call(run, partial(self.retriever.ainvoke, query, config, **options))


def rewrite_query(question: str, draft: str) -> str:
    """The content words of the question and of its failed answer, whose guess is often near the truth."""
    words = {word.lower(): word for word in _WORD.findall(f"{question} {draft}")}
    kept = [word for key, word in words.items() if key not in stop_words()]
    return " ".join(kept[:_QUERY_WORDS]) or question


def _answer_claims(attempt: Attempt) -> list[Claim]:
    return [claim for claim in attempt.verdict.claims if claim.field == "answer"] if attempt.verdict else []


def _partial_evidence(attempt: Attempt) -> list[Document]:
    """Where an answer was only partly supported, the passages behind that part are still needed."""
    claims = _answer_claims(attempt)
    if all(claim.supported for claim in claims):
        return []
    backing = [claim.source for claim in claims if claim.supported]
    return [passage for passage in attempt.sources if passage in backing]


def _accepts(method: Callable[..., Any], option: str) -> bool:
    parameters = inspect.signature(method).parameters
    return option in parameters or any(p.kind is p.VAR_KEYWORD for p in parameters.values())
