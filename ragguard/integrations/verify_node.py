"""The guard as a node of a hand-built LangGraph graph."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Unpack

from langchain_core.documents import Document
from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable, RunnableConfig

from ragguard.errors import InputError
from ragguard.integrations.answers import Answer, detached, fields_of, find_answer
from ragguard.integrations.chains.reading import Keys, Reading
from ragguard.integrations.chains.recording import Recorder, recorded
from ragguard.integrations.drafts import drafted, first_draft
from ragguard.integrations.driven import Driven, Invocation
from ragguard.integrations.echo import echo
from ragguard.integrations.feedback import before_feedback, feedback
from ragguard.integrations.passages import as_passages, messages_in, state_passages
from ragguard.integrations.pauses import Pauses, is_receipt
from ragguard.integrations.questions import (
    earlier_questions,
    find_question,
    with_note_on_question,
    without_note,
)
from ragguard.repair.checking import describe
from ragguard.repair.drivers import Emit, Steps, invoke
from ragguard.repair.outcome import draft_behind
from ragguard.repair.report import KEY, report
from ragguard.repair.search import NOTHING_NEW, rewrite_query
from ragguard.repair.supervisor import GuardOptions, Supervisor
from ragguard.repair.tracing import dispatch
from ragguard.text.conversation import standalone
from ragguard.verdict import Attempt

logger = logging.getLogger("ragguard")


class VerifyNode(Driven[Any, Any]):
    """Takes the place of a graph's generating node, so that only a checked answer enters the state.

    The state needs a `ragguard: dict` key, for the verdict. Add `route` as the node's conditional edge.

    Args:
        generate: The node that it wraps: a function of the state, or a Runnable, that returns an update.
        question_key: The state's key for the question, where it is not found without help.
        context_key: The same for the passages.
        answer_key: The same for the answer, in the update.
        options: As for `GuardedRAG`.
    """

    def __init__(
        self,
        generate: Callable[..., Any] | Runnable[Any, Any],
        *,
        question_key: str | None = None,
        context_key: str | None = None,
        answer_key: str | None = None,
        **options: Unpack[GuardOptions],
    ) -> None:
        self._generate = _as_node(generate)
        self._keys = Keys(question_key, context_key, answer_key)
        self._supervisor = Supervisor(**options).loaded()
        self._pauses = Pauses()

    def route(self, state: Any) -> Literal["retrieve", "done"]:
        """Gives "retrieve" when the passages lacked the answer and the budget allows another search."""
        return "retrieve" if self._receipt(state) and not self._supervisor.in_shadow else "done"

    def retries(self, state: Any) -> int:
        """For the retrieval node: how often this question has been sent back. Widen the search by it."""
        receipt = self._receipt(state)
        return sum(attempt["action"] != "regenerate" for attempt in receipt["attempts"]) if receipt else 0

    def query(self, state: Any) -> str:
        """For the retrieval node: the question that a follow-up stands for; its key words on a retry."""
        question = self._question(state)
        return rewrite_query(question, "") if self._receipt(state) else question

    def _question(self, state: Any) -> str:
        asked = find_question(state, self._keys.question)
        # A node that searches for itself asks for its query while it is being regenerated.
        return standalone(before_feedback(asked), earlier_questions(state, asked))

    def _receipt(self, state: Any) -> Any:
        """A run that failed on its way back may have left another question's receipt in the checkpoint."""
        receipt: Any = fields_of(state).get(KEY)
        return receipt if is_receipt(receipt) and receipt["question"] == self._question(state) else None

    def _steps(self, value: Any, call: Invocation) -> Steps[Any]:
        update = yield from (self._watched if self._supervisor.in_shadow else self._checked)(value, call)
        if call.streaming:
            yield Emit(update)
        return update

    def _watched(self, state: Any, call: Invocation) -> Steps[Any]:
        given, state = state, detached(state)
        update = yield from invoke(self._generate, given, call.config)
        try:
            written = _written(update)
            question, answer = self._question(state), find_answer(written, self._keys.answer, inputs=state)
            passages = _passages(state, written, self._keys.context)
            self._supervisor.watch(question, first_draft(question, answer, passages, self._keys.context))
        except Exception as error:
            logger.warning("an answer went unchecked: %s", describe(error))
        return update

    def _checked(self, state: Any, call: Invocation) -> Steps[Any]:
        _require_place_for_verdict(call.config)
        receipt = self._receipt(state)
        earlier = self._pauses.resume(receipt, call.deadline) if receipt else []
        searches = bool(receipt and receipt.get("searches"))
        visit = _Visit(self._question(state), state, self._generate, self._keys, bool(earlier), searches)
        attempts = yield from self._supervisor.attempt(visit, call.config, call.deadline, earlier)
        if visit.sent_back:
            place = next((answer.path[0] for answer in visit.answers.values()), None)
            paused = self._pauses.pause(attempts[:-1], call.deadline)
            return {
                KEY: paused | {"question": visit.question, "answer_key": place, "searches": visit.searches}
            }
        result = yield from self._supervisor.settle(visit.question, attempts)
        verdict = report(result.verdict, attempts)
        draft = draft_behind(result)
        key = id(draft.reasoning) if draft else 0
        answer = visit.answers.get(key) or self._empty_answer(state, receipt)
        answer = answer.saying(result.answer, keep=list(fields_of(state).values())).reporting(verdict)
        yield from dispatch(KEY, verdict, call.config)
        yield from echo(answer.as_message(), call.config)
        update = {**fields_of(answer.output), KEY: verdict}
        return replace(visit.commands[key], update=update) if key in visit.commands else update

    def _empty_answer(self, state: Any, receipt: Any) -> Answer:
        """For a visit that wrote no draft. An earlier one may have shown where the answer goes."""
        key = (receipt or {}).get("answer_key") or self._keys.answer
        key = key or ("messages" if "messages" in fields_of(state) else "answer")
        return Answer({key: [AIMessage("")]}, (key, 0)) if key == "messages" else Answer({key: ""}, (key,))


@dataclass
class _Visit:
    """The pipeline of one run of the node."""

    question: str
    state: Any
    generate: Runnable[Any, Any]
    keys: Keys
    returned: bool
    """The graph has just been to its retrieval node again."""
    searches: bool
    """The node finds its own passages, so those in the state say nothing of the next ones."""
    sent_back: bool = False
    answers: dict[int, Answer] = field(default_factory=dict)
    commands: dict[int, Any] = field(default_factory=dict)

    def search(self, attempt: Attempt, earlier: Sequence[Attempt], config: RunnableConfig) -> Steps[Attempt]:
        yield from ()
        returned, self.returned = self.returned, False
        if earlier and not returned:
            self.sent_back = True
            return replace(attempt, note="The graph went back to its retrieval node.")
        tried = {passage.page_content for old in earlier for passage in old.sources}
        passages = None if self.searches else _passages(self.state, {}, self.keys.context)
        if earlier and passages is not None and all(passage.page_content in tried for passage in passages):
            return replace(attempt, note=NOTHING_NEW)
        return attempt

    def write(self, attempt: Attempt, rejected: Sequence[Attempt], config: RunnableConfig) -> Steps[Attempt]:
        recorder, state = Recorder(), detached(self.state)
        if rejected:
            note = feedback(rejected)
            told = with_note_on_question(state, self.keys.question, note)
            output = without_note((yield from invoke(self.generate, told, recorded(config, recorder))), note)
        else:
            output = yield from invoke(self.generate, state, recorded(config, recorder))
        update = _written(output)
        answer = find_answer(update, self.keys.answer, inputs=self.state)
        passages = _passages(self.state, update, self.keys.context)
        attempt = yield from drafted(attempt, self.question, answer, passages, self.keys.context)
        reading = Reading(recorder.root, self.state, update, self.keys)
        self.answers[id(attempt.reasoning)] = reading.with_replies(answer, attempt.sources)
        self.searches = passages != _passages(self.state, {}, self.keys.context)
        if update is not output:
            self.commands[id(attempt.reasoning)] = output
        return attempt


def _written(output: Any) -> Any:
    """A node's update, which may lie within a `Command`."""
    from langgraph.types import Command

    return output.update if isinstance(output, Command) else output


def _passages(state: Any, update: Any, key: str | None) -> list[Document] | None:
    fields = {**fields_of(state), **fields_of(update)}
    if key:
        return as_passages(fields.get(key))
    return state_passages(fields, messages_in(fields_of(state)))


def _require_place_for_verdict(config: RunnableConfig) -> None:
    """LangGraph silently drops a key that the state lacks, and the graph would then retrieve for ever."""
    if read := config.get("configurable", {}).get("__pregel_read"):
        try:
            read([KEY], False)
        except KeyError:
            raise InputError(
                f"the graph's state has no place for the verdict: add `{KEY}: dict` to it"
            ) from None


def _as_node(generate: Callable[..., Any] | Runnable[Any, Any]) -> Runnable[Any, Any]:
    """LangGraph's own wrapper, which gives a function the `config` or `runtime` that it asks for."""
    from langgraph.graph import MessagesState, StateGraph

    node: Any = StateGraph(MessagesState).add_node("generate", generate).nodes["generate"]
    return node.runnable  # type: ignore[no-any-return]
