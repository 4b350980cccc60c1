"""Every way of calling a Runnable, over one generator of steps."""

from abc import abstractmethod
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import Runnable, RunnableConfig, ensure_config
from langchain_core.runnables.utils import Input, Output

from ragguard.repair import drivers
from ragguard.repair.drivers import Deadline, Steps
from ragguard.repair.supervisor import Supervisor
from ragguard.repair.tracing import traced


class Supervised:
    _supervisor: Supervisor

    def flush(self, timeout: float | None = None) -> bool:
        """Waits for the queued checks of shadow mode. False if `timeout` seconds were not enough."""
        return self._supervisor.background.flush(timeout)


@dataclass(frozen=True)
class Invocation:
    config: RunnableConfig
    options: dict[str, Any]
    deadline: Deadline
    streaming: bool


class Driven(Runnable[Input, Output], Supervised):
    @abstractmethod
    def _steps(self, value: Input, call: Invocation) -> Steps[Output]:
        """When streaming, it also emits the output."""

    def invoke(self, input: Input, config: RunnableConfig | None = None, **kwargs: Any) -> Output:
        return drivers.drive(*self._start(input, config, kwargs, streaming=False))

    async def ainvoke(self, input: Input, config: RunnableConfig | None = None, **kwargs: Any) -> Output:
        return await drivers.adrive(*self._start(input, config, kwargs, streaming=False))

    def stream(self, input: Input, config: RunnableConfig | None = None, **kwargs: Any) -> Iterator[Output]:
        yield from drivers.stream(*self._start(input, config, kwargs, streaming=True))

    def astream(
        self, input: Input, config: RunnableConfig | None = None, **kwargs: Any
    ) -> AsyncIterator[Output]:
        return drivers.astream(*self._start(input, config, kwargs, streaming=True))

    def _start(
        self, value: Input, config: RunnableConfig | None, options: dict[str, Any], *, streaming: bool
    ) -> tuple[Steps[Output], Deadline]:
        config = ensure_config(config)
        deadline = self._supervisor.deadline()

        def body(child: RunnableConfig) -> Steps[Output]:
            return self._steps(value, Invocation(child, options, deadline, streaming))

        return traced(config.get("run_name") or self.get_name(), value, config, body), deadline
