"""The guard as middleware for `create_agent`."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Unpack

from langchain_core.documents import Document
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.runnables import RunnableConfig, ensure_config

from ragguard.integrations.answers import Answer, find_answer, with_report
from ragguard.integrations.drafts import drafted, first_draft
from ragguard.integrations.driven import Supervised
from ragguard.integrations.echo import echo
from ragguard.integrations.feedback import feedback_turns
from ragguard.integrations.passages import as_passages, state_passages, together
from ragguard.integrations.pauses import Pauses, is_receipt
from ragguard.integrations.questions import earlier_questions, find_question
from ragguard.repair.checking import describe
from ragguard.repair.drivers import Deadline, OutOfTimeError, Steps, adrive, call_with, drive
from ragguard.repair.outcome import draft_behind
from ragguard.repair.quiet import quiet
from ragguard.repair.report import KEY, report
from ragguard.repair.supervisor import GuardOptions, Supervisor
from ragguard.repair.tracing import dispatch
from ragguard.text.conversation import standalone
from ragguard.verdict import Attempt

try:
    from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
except ImportError as error:
    raise ImportError("GuardMiddleware needs LangChain's agents: pip install langchain") from error

logger = logging.getLogger("ragguard")

Request = ModelRequest[Any]
Response = ModelResponse[Any]


class GuardMiddleware(AgentMiddleware[Any, Any], Supervised):
    """Checks an agent's final answer against what its tools returned, before it is stored or streamed.

    The verdict is under "ragguard" in the answer's `response_metadata`.

    Args:
        context_key: The key of the agent's state that holds the passages, if its tools' results do not.
        answer_key: The field of a structured response that holds the answer.
        options: As for `GuardedRAG`.
    """

    def __init__(
        self,
        *,
        context_key: str | None = None,
        answer_key: str | None = None,
        **options: Unpack[GuardOptions],
    ) -> None:
        super().__init__()
        self._supervisor = Supervisor(**options).loaded()
        self._context_key = context_key
        self._answer_key = answer_key
        self._pauses = Pauses()

    def wrap_model_call(self, request: Request, handler: Callable[[Request], Response]) -> Response:
        deadline = self._supervisor.deadline()
        return drive(self._steps(request, handler, deadline), deadline)

    async def awrap_model_call(
        self, request: Request, handler: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        deadline = self._supervisor.deadline()
        return await adrive(self._steps(request, handler, deadline), deadline)

    def _steps(
        self, request: Request, handler: Callable[[Request], Any], deadline: Deadline
    ) -> Steps[Response]:
        config = ensure_config()
        turn = _Turn(request, handler, self._context_key, self._answer_key)
        if self._supervisor.in_shadow:
            response = yield from turn.ask([], config)
            self._watch(turn, response)
            return response
        receipt = _receipt(request)
        earlier = self._pauses.resume(receipt, deadline) if receipt else []
        try:
            response = yield from turn.ask([], quiet(config))
        except Exception as error:
            if not earlier and not isinstance(error, OutOfTimeError):
                raise
            turn.ready = error
        else:
            if _calls_tools(response):
                return self._paused(response, earlier, deadline) if earlier else response
            turn.ready = response
        attempts = yield from self._supervisor.attempt(turn, config, deadline, earlier)
        if turn.tool_calls:
            return self._paused(turn.tool_calls, attempts[:-1], deadline, after_feedback=True)
        result = yield from self._supervisor.settle(turn.question, attempts)
        verdict = report(result.verdict, attempts)
        draft = draft_behind(result)
        answer = turn.answers.get(id(draft.reasoning)) if draft else None
        final = _final(answer, result.answer, verdict)
        yield from dispatch(KEY, verdict, config)
        if isinstance(message := final.result[-1], AIMessage):
            yield from echo(message, config)
        return final

    def _paused(
        self,
        response: Response,
        attempts: Sequence[Attempt],
        deadline: Deadline,
        *,
        after_feedback: bool = False,
    ) -> Response:
        message = with_report(response.result[0], self._pauses.pause(attempts, deadline))
        if after_feedback:
            # Text beside the call may repeat the draft. Signed thinking must go back unchanged.
            blocks = message.content if isinstance(message.content, list) else []
            content = [block for block in blocks if isinstance(block, dict) and block.get("type") != "text"]
            message = message.model_copy(update={"content": content or ""})
        return replace(response, result=[message, *response.result[1:]])

    def _watch(self, turn: "_Turn", response: Response) -> None:
        try:
            if not _calls_tools(response):
                draft = first_draft(
                    turn.question, turn.answer_in(response), turn.passages(), self._context_key
                )
                self._supervisor.watch(turn.question, draft)
        except Exception as error:
            logger.warning("an answer went unchecked: %s", describe(error))


@dataclass
class _Turn:
    """The pipeline of one call of the model node."""

    request: Request
    handler: Callable[[Request], Any]
    context_key: str | None
    answer_key: str | None
    ready: Response | Exception | None = None
    """The outcome of the call that was made before it was known to be an answer."""
    tool_calls: Response | None = None
    answers: dict[int, Answer] = field(default_factory=dict)
    question: str = ""

    def __post_init__(self) -> None:
        self._earlier: Sequence[Attempt] = ()
        if any(isinstance(message, HumanMessage) for message in self.request.messages):
            asked = find_question(self.request.messages, None)
            self.question = standalone(asked, earlier_questions(self.request.messages, asked))

    def ask(self, extra: Sequence[Any], config: RunnableConfig) -> Steps[Response]:
        call = partial(
            self.handler,
            self.request.override(messages=[*self.request.messages, *extra]) if extra else self.request,
        )
        return call_with(config, call, call)

    def passages(self) -> list[Document] | None:
        state: Any = self.request.state
        if self.context_key:
            return as_passages(state.get(self.context_key))
        # An agent that left its tools unused has no passages, and can be sent to find some.
        return together(state_passages(state, self.request.messages), [] if self.request.tools else None)

    def answer_in(self, response: Response) -> Answer:
        if response.structured_response is None:
            return Answer(response, ("result", len(response.result) - 1))
        inner = find_answer(response.structured_response, self.answer_key)
        return Answer(response, ("structured_response", *inner.path), response.result[:1])

    def search(self, attempt: Attempt, earlier: Sequence[Attempt], config: RunnableConfig) -> Steps[Attempt]:
        self._earlier = earlier
        yield from ()
        if earlier and self.ready is None and not self.request.tools:
            return replace(attempt, note="Not retrieved again: the agent has no tools.")
        return attempt

    def write(self, attempt: Attempt, rejected: Sequence[Attempt], config: RunnableConfig) -> Steps[Attempt]:
        response, self.ready = self.ready, None
        if isinstance(response, Exception):
            raise response
        if response is None:
            response = yield from self.ask(
                feedback_turns(rejected or self._earlier, search=not rejected), config
            )
        if _calls_tools(response):
            self.tool_calls = response
            return replace(attempt, sources=[], note="The agent went back to its tools.")
        answer = self.answer_in(response)
        attempt = yield from drafted(attempt, self.question, answer, self.passages(), self.context_key)
        self.answers[id(attempt.reasoning)] = answer
        return attempt


def _calls_tools(response: Response) -> bool:
    """A structured response may come as a tool call, and is an answer all the same."""
    return response.structured_response is None and Answer(response, ("result", 0)).calls_tools


def _receipt(request: Request) -> Any:
    """Left on the tool call by which this turn went back to its tools."""
    last = next(
        (m for m in reversed(request.state["messages"]) if isinstance(m, AIMessage | HumanMessage)), None
    )
    receipt = last.response_metadata.get(KEY) if last else None
    return receipt if is_receipt(receipt) else None


def _final(answer: Answer | None, text: str, verdict: dict[str, Any]) -> Response:
    response: Response = answer.saying(text).output if answer else ModelResponse(result=[AIMessage(text)])
    return replace(
        response,
        result=[
            with_report(message, verdict) if isinstance(message, AIMessage) else message
            for message in response.result
        ],
    )
