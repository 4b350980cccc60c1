"""The whole pipeline as a Runnable."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import convert_to_messages
from langchain_core.retrievers import RetrieverLike
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda

from ragguard.errors import InputError
from ragguard.generation.request import FollowUp
from ragguard.generation.structured import structured_generator
from ragguard.repair.checking import VerifierLike
from ragguard.repair.drivers import Deadline, OutOfTimeError, Steps, adrive, drive, invoke
from ragguard.repair.loop import Loop
from ragguard.repair.outcome import ABSTAIN_MESSAGE, OnFailure, OnUnverified, OutcomePolicy
from ragguard.repair.search import Search
from ragguard.text.words import well_formed
from ragguard.verdict import GuardedAnswer
from ragguard.verification.limits import MAX_QUESTION_CHARS
from ragguard.verification.verifier import Verifier

Question = str | Mapping[str, Any]


class GuardedRAG(Runnable[Question, GuardedAnswer]):
    """Answers a question from a retriever's passages, checks the answer, and repairs it by cause.

    The input is a question, or a mapping with `question` and, optionally, `history` and `filter`.

    Args:
        retriever: Any LangChain retriever.
        llm: Any LangChain chat model. Left out, a small local model answers.
        instructions: The bot's voice and rules, added to the system prompt.
        verifier: Anything with `verify` and `averify`. Left out, the default profile.
        max_attempts: How many answers may be tried, the first included.
        timeout: Seconds for the whole call.
        on_failure: What to do when no answer passed.
        on_unverified: What to do when an answer could not be checked.
        abstain_message: The answer given when abstaining.
    """

    def __init__(
        self,
        *,
        retriever: RetrieverLike,
        llm: BaseChatModel | None = None,
        instructions: str = "",
        verifier: VerifierLike | None = None,
        max_attempts: int = 3,
        timeout: float | None = None,
        on_failure: OnFailure = "abstain",
        on_unverified: OnUnverified = "flag",
        abstain_message: str = ABSTAIN_MESSAGE,
    ) -> None:
        if max_attempts < 1:
            raise InputError(
                f"max_attempts counts the first answer, so it must be at least 1, not {max_attempts}"
            )
        if timeout is not None and not timeout > 0:
            raise InputError(f"timeout must be a positive number of seconds, not {timeout}")
        self._outcome = OutcomePolicy(on_failure, on_unverified, abstain_message)
        self._retriever = retriever
        self._instructions = instructions or ""
        self._max_attempts = max_attempts
        self._timeout = timeout
        if llm is None:
            from ragguard.generation.local import local_generator

            self._generator = local_generator()
        else:
            self._generator = structured_generator(llm)
        self._verifier = Verifier.load() if verifier is None else verifier
        self._runnable = RunnableLambda(self._answer, self._aanswer, name=type(self).__name__)

    def invoke(self, input: Question, config: RunnableConfig | None = None, **kwargs: Any) -> GuardedAnswer:
        return self._runnable.invoke(input, config)

    async def ainvoke(
        self, input: Question, config: RunnableConfig | None = None, **kwargs: Any
    ) -> GuardedAnswer:
        return await self._runnable.ainvoke(input, config)

    def _answer(self, request: Question, config: RunnableConfig) -> GuardedAnswer:
        deadline = Deadline(self._timeout)
        return drive(self._steps(request, config, deadline), deadline)

    async def _aanswer(self, request: Question, config: RunnableConfig) -> GuardedAnswer:
        deadline = Deadline(self._timeout)
        return await adrive(self._steps(request, config, deadline), deadline)

    def _steps(self, request: Question, config: RunnableConfig, deadline: Deadline) -> Steps[GuardedAnswer]:
        fields = request if isinstance(request, Mapping) else {"question": request}
        # A misspelt "filter" must not go unnoticed.
        if unknown := set(fields) - {"question", "history", "filter"}:
            raise InputError(f"the input takes question, history and filter, not {sorted(map(str, unknown))}")
        question = usable_question(fields.get("question"))
        search = Search(self._retriever, fields.get("filter"), config)
        if history := fields.get("history"):
            follow_up = FollowUp(question, convert_to_messages(history))
            # Out of time here, the loop's first call records it.
            with suppress(OutOfTimeError):
                restated = yield from invoke(self._generator.restate, follow_up, config)
                question = restated.strip()[:MAX_QUESTION_CHARS] or question
        loop = Loop(
            question=question,
            instructions=self._instructions,
            search=search,
            generator=self._generator,
            verifier=self._verifier,
            config=config,
        )
        attempts = yield from loop.run(self._max_attempts, deadline)
        return (yield from self._outcome.settle(question, attempts, self._verifier))


def usable_question(question: object) -> str:
    if not isinstance(question, str) or not question.strip():
        raise InputError("the question is empty or is not text; ask it in words")
    if len(question) > MAX_QUESTION_CHARS:
        raise InputError(f"the question is over {MAX_QUESTION_CHARS:,} characters; shorten it")
    return well_formed(question.strip())
