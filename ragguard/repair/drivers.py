"""Running one loop, written as a generator of calls, either blocking or on an event loop."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Generator
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.runnables.config import ContextThreadPoolExecutor

Result = TypeVar("Result")


class OutOfTimeError(TimeoutError):
    def __init__(self) -> None:
        super().__init__("the time limit was reached")


@dataclass(frozen=True)
class Call(Generic[Result]):
    """Slow work, in both forms. With no `arun`, `run` goes to a thread."""

    run: Callable[[], Result]
    arun: Callable[[], Awaitable[Result]] | None = None


Steps = Generator[Call[Any], Any, Result]
"""Yields calls, and is sent each one's result or thrown its error."""


def invoke(runnable: Runnable[Any, Result], value: Any, config: RunnableConfig) -> Steps[Result]:
    result: Result = yield Call(
        partial(runnable.invoke, value, config), partial(runnable.ainvoke, value, config)
    )
    return result


class Deadline:
    def __init__(self, seconds: float | None) -> None:
        self._end = None if seconds is None else time.monotonic() + seconds

    @property
    def passed(self) -> bool:
        return self._end is not None and time.monotonic() >= self._end

    def remaining(self) -> float | None:
        if self.passed:
            raise OutOfTimeError
        return None if self._end is None else self._end - time.monotonic()


def drive(steps: Steps[Result], deadline: Deadline) -> Result:
    resume: Callable[[], Call[Any]] = partial(next, steps)
    while True:
        try:
            call = resume()
        except StopIteration as finished:
            return finished.value  # type: ignore[no-any-return]
        try:
            resume = partial(steps.send, _run(call, deadline.remaining()))
        except Exception as error:
            resume = partial(steps.throw, error)


async def adrive(steps: Steps[Result], deadline: Deadline) -> Result:
    resume: Callable[[], Call[Any]] = partial(next, steps)
    while True:
        try:
            call = resume()
        except StopIteration as finished:
            return finished.value  # type: ignore[no-any-return]
        try:
            resume = partial(steps.send, await _arun(call, deadline.remaining()))
        except Exception as error:
            resume = partial(steps.throw, error)


def _run(call: Call[Result], seconds: float | None) -> Result:
    if seconds is None:
        return call.run()
    # A thread cannot be stopped: a late call finishes on its own, and its result is dropped.
    pool = ContextThreadPoolExecutor(max_workers=1)
    future = pool.submit(call.run)
    pool.shutdown(wait=False)
    try:
        future.exception(seconds)
    except TimeoutError:
        raise OutOfTimeError from None
    return future.result()


async def _arun(call: Call[Result], seconds: float | None) -> Result:
    try:
        async with asyncio.timeout(seconds) as limit:
            return await (call.arun() if call.arun else asyncio.to_thread(call.run))
    except TimeoutError:
        if limit.expired():
            raise OutOfTimeError from None
        raise
