"""One guarded call of a chain: its first run, and the repairs that the run makes possible."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from langchain_core.documents import Document
from langchain_core.language_models import LanguageModelLike
from langchain_core.retrievers import RetrieverLike
from langchain_core.runnables import RunnableConfig, RunnableLambda, RunnablePassthrough, RunnableSequence

from ragguard.integrations.answers import Answer, fields_of, find_answer, with_fields
from ragguard.integrations.chains.graphs import from_answering_node, next_turn
from ragguard.integrations.chains.reading import Keys, Reading
from ragguard.integrations.chains.recording import Recorder, Run, recorded
from ragguard.integrations.chains.replay import model_at, replayed
from ragguard.integrations.chains.sites import Site, Step, is_graph, locate
from ragguard.integrations.drafts import drafted
from ragguard.integrations.passages import CONTEXT_KEYS, as_passages
from ragguard.repair.drivers import Steps, invoke
from ragguard.repair.search import NOTHING_NEW, Search
from ragguard.verdict import Attempt, Reasoning

_NO_REPLAY = "Not regenerated: the model, or the steps after it, are hidden in a function."
_NO_SEARCH = "Not retrieved again: the search is hidden in a function or a node, which may apply a filter."
_NO_RETRIEVER = "Not retrieved again: the passages came with the input; pass retriever= to search for more."

FirstRun = Callable[[Recorder, RunnableConfig], Steps[Any]]
"""Calls the chain with a config that holds the recorder, and gives its output."""


@dataclass(frozen=True)
class _Execution:
    runnable: Step
    options: dict[str, Any]
    reading: Reading
    passages: list[Document]
    model: Run | None

    def site_of(self, call: Run | None, config: RunnableConfig) -> Site | None:
        return locate(self.runnable, call, self.options, config) if call else None


@dataclass
class ChainPipeline:
    chain: Step
    value: Any
    options: dict[str, Any]
    first_run: FirstRun
    keys: Keys
    llm: LanguageModelLike | None
    retriever: RetrieverLike | None
    question: str = ""

    def __post_init__(self) -> None:
        self._answers: dict[int, tuple[Reasoning | None, Answer]] = {}
        self._earlier: Sequence[Attempt] = ()
        self._executions: list[_Execution] = []
        self._after_search: Sequence[Step] = ()

    def answer_of(self, attempt: Attempt) -> Answer:
        return self._answers[id(attempt.reasoning)][1]

    @property
    def answering_node(self) -> str:
        """Where the chain is a graph."""
        model = self._executions[0].model if self._executions else None
        return model.path[1].name if model else "ragguard"

    def search(self, attempt: Attempt, earlier: Sequence[Attempt], config: RunnableConfig) -> Steps[Attempt]:
        """The first run searches for itself, and so does an agent."""
        self._earlier = earlier
        if not earlier or self._agent(config):
            return attempt
        first = self._executions[0]
        for call in first.reading.retrievers_before(first.model):
            if (site := first.site_of(call, config)) and not is_graph(site.runnable):
                self._after_search = site.later
                fixed = None if first.reading.is_plain_query(call.inputs) else call.inputs
                search = Search(site.called_as_before(site.runnable), fixed_query=fixed)
                return (yield from search.again(attempt, earlier, config))
        if (key := self._input_context_key()) is None:
            return replace(attempt, note=_NO_SEARCH)
        if self.retriever is None:
            return replace(attempt, note=_NO_RETRIEVER)
        self._after_search = [
            RunnableLambda(lambda found: self._input_with(key, found)),
            self.chain.bind(**self.options),
        ]
        return (yield from Search(self.retriever).again(attempt, earlier, config))

    def write(self, attempt: Attempt, rejected: Sequence[Attempt], config: RunnableConfig) -> Steps[Attempt]:
        if not self._executions:
            recorder = Recorder()
            output = yield from self.first_run(recorder, recorded(config, recorder))
            return (yield from self._read(attempt, self.chain, self.options, recorder, output))
        if agent := self._agent(config):
            steps = [*next_turn(agent, rejected or self._earlier, search=not rejected), *agent.later]
            return (yield from self._read(attempt, *(yield from _run(steps, None, config))))
        if not rejected:
            run = yield from _run([RunnablePassthrough(), *self._after_search], attempt.sources, config)
            return (yield from self._read_with_new_passages(attempt, *run))
        if (regenerating := self._regenerating(rejected, config)) is None:
            return replace(attempt, sources=[], note=_NO_REPLAY)
        *_, recorder, output = yield from _run(regenerating, None, config)
        reading = Reading(recorder.root, self.value, output, self.keys)
        answer = find_answer(output, self.keys.answer, inputs=self.value)
        return (yield from self._drafted(attempt, reading, answer, attempt.sources))

    def _read(
        self, attempt: Attempt, runnable: Step, options: dict[str, Any], recorder: Recorder, output: Any
    ) -> Steps[Attempt]:
        reading = Reading(recorder.root, self.value, output, self.keys)
        self.question = self.question or reading.question()
        answer = find_answer(output, self.keys.answer, inputs=self.value)
        passages = reading.passages(attempt.sources if self._after_search else ())
        model = reading.answering_model(answer, passages or [])
        self._executions.append(_Execution(runnable, options, reading, passages or [], model))
        attempt = replace(attempt, query=attempt.query or self.question)
        return (yield from self._drafted(attempt, reading, answer, passages))

    def _read_with_new_passages(
        self, attempt: Attempt, runnable: Step, options: dict[str, Any], recorder: Recorder, output: Any
    ) -> Steps[Attempt]:
        """A later step may drop some of the new passages, and another retriever's old ones stay."""
        old = self._executions[0].passages
        read = yield from self._read(
            replace(attempt, sources=[*attempt.sources, *old]), runnable, options, recorder, output
        )
        return (
            read
            if any(passage not in old for passage in read.sources)
            else replace(attempt, sources=[], note=NOTHING_NEW)
        )

    def _drafted(
        self, attempt: Attempt, reading: Reading, answer: Answer, passages: list[Document] | None
    ) -> Steps[Attempt]:
        answer = reading.with_replies(self._refreshed(answer, passages or []), passages or [])
        attempt = yield from drafted(attempt, self.question, answer, passages, self.keys.context)
        self._answers[id(attempt.reasoning)] = attempt.reasoning, answer
        return attempt

    def _refreshed(self, answer: Answer, passages: list[Document]) -> Answer:
        """A retriever that ran beside the chain, to fill the output, still shows the first passages."""
        first = self._executions[0].passages
        stale = [
            key
            for key, value in fields_of(answer.output).items()
            if isinstance(value, list) and value == first
        ]
        if not stale or not first or passages == first:
            return answer
        return Answer(with_fields(answer.output, dict.fromkeys(stale, passages)), answer.path)

    def _regenerating(self, rejected: Sequence[Attempt], config: RunnableConfig) -> list[Step] | None:
        last = self._executions[-1]
        if (site := last.site_of(last.model, config)) is None:
            return None
        if not is_graph(site.runnable):
            return [*replayed(site.path[-1], model_at(site, self.llm), rejected), *site.later]
        steps = from_answering_node(site, rejected, self.llm, self.keys.question)
        return steps and [*steps, *site.later]

    def _agent(self, config: RunnableConfig) -> Site | None:
        last = self._executions[-1]
        site = last.site_of(last.model, config) if last.reading.used_tools else None
        return (
            site
            if site and is_graph(site.runnable) and "messages" in fields_of(site.path[0].outputs)
            else None
        )

    def _input_context_key(self) -> str | None:
        fields = fields_of(self.value)
        names = [self.keys.context] if self.keys.context else CONTEXT_KEYS
        given = (name for name in names if as_passages(fields.get(name)) == self._executions[0].passages)
        return next(given, None)

    def _input_with(self, key: str, passages: list[Document]) -> Any:
        """In the form that the caller used."""
        given = fields_of(self.value)[key]
        texts = [passage.page_content for passage in passages]
        if isinstance(given, str):
            return with_fields(self.value, {key: "\n\n".join(texts)})
        return with_fields(self.value, {key: texts if given and isinstance(given[0], str) else passages})


def _run(
    steps: list[Step], value: Any, config: RunnableConfig
) -> Steps[tuple[Step, dict[str, Any], Recorder, Any]]:
    recorder, runnable = Recorder(), RunnableSequence[Any, Any](*steps, name="repair")
    output = yield from invoke(runnable, value, recorded(config, recorder))
    return runnable, {}, recorder, output
