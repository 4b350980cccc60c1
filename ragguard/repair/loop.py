"""Retrieve, generate, verify and repair, as steps for a driver."""

import logging
from dataclasses import dataclass, replace

from langchain_core.exceptions import OutputParserException
from langchain_core.runnables import RunnableConfig
from pydantic import ValidationError

from ragguard.generation.request import Generator, Request
from ragguard.repair.checking import VerifierLike, check_record, describe
from ragguard.repair.drivers import Deadline, OutOfTimeError, Steps, invoke
from ragguard.repair.policy import Budget, Finish, Generate, next_step
from ragguard.repair.search import Search
from ragguard.verdict import Attempt

logger = logging.getLogger("ragguard")


@dataclass(frozen=True, kw_only=True)
class Loop:
    question: str
    instructions: str
    search: Search
    generator: Generator
    verifier: VerifierLike
    config: RunnableConfig

    def run(self, max_attempts: int, deadline: Deadline) -> Steps[list[Attempt]]:
        """An error in the first attempt is the caller's to see. A later one only ends the repairs."""
        attempts: list[Attempt] = []
        while not isinstance(step := next_step(attempts, Budget(max_attempts, deadline.passed)), Finish):
            attempt = Attempt(action="retrieve" if attempts else "answer", query=self.question, sources=[])
            try:
                if isinstance(step, Generate):
                    attempt = Attempt(
                        action="regenerate", query=attempts[-1].query, sources=attempts[-1].sources
                    )
                elif attempts:
                    query, passages = yield from self.search.again(self.question, attempts)
                    attempt = replace(attempt, query=query, sources=passages)
                else:
                    attempt = replace(attempt, sources=(yield from self.search.first(self.question)))
                rejected = step.rejected if isinstance(step, Generate) else ()
                attempts.append((yield from self._answer(attempt, rejected)))
            except Exception as error:
                if not attempts and not isinstance(error, OutOfTimeError):
                    raise
                logger.warning("attempt %d stopped: %s", len(attempts) + 1, describe(error))
                return [*attempts, replace(attempt, note=f"Stopped: {describe(error)}.")]
        return attempts

    def _answer(self, attempt: Attempt, rejected: tuple[Attempt, ...]) -> Steps[Attempt]:
        if not attempt.sources:
            return replace(attempt, note=f"No {'new ' * (attempt.action == 'retrieve')}passages were found.")
        request = Request(
            question=self.question,
            passages=attempt.sources,
            instructions=self.instructions,
            rejected=rejected,
        )
        try:
            record = yield from invoke(self.generator.write, request, self.config)
        except (OutputParserException, ValidationError):
            return replace(attempt, note="The model's reply did not follow the schema.")
        verdict = yield from check_record(self.verifier, self.question, attempt.sources, record)
        return replace(attempt, reasoning=record, verdict=verdict)
