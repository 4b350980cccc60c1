"""Holding back what a chain would write to a history or a memory, until the answer is final."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import Any

from langchain_core.chat_history import BaseChatMessageHistory
from langchain_core.language_models import BaseLanguageModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import Runnable, RunnableSerializable, RunnableWithMessageHistory

from ragguard.errors import InputError
from ragguard.integrations.chains.sites import is_graph
from ragguard.repair.drivers import Call, Steps

_Write = Callable[[str | None], Call[None]]


class HeldWrites:
    """One call's writes. A repair that passes through a store again replaces the write before it."""

    def __init__(self) -> None:
        self._writes: dict[int, _Write] = {}

    def buffer(self, part: Any) -> Any:
        """A copy of a chain whose stores write here; the chain itself if it has none."""
        if isinstance(part, list | tuple):
            parts = list(map(self.buffer, part))
            return (
                part if all(new is old for new, old in zip(parts, part, strict=True)) else type(part)(parts)
            )
        if isinstance(part, dict):
            values = list(part.values())
            return part if (new := self.buffer(values)) is values else dict(zip(part, new, strict=True))
        if is_graph(part):
            return _without_checkpoints(part)
        if not isinstance(part, RunnableSerializable) or isinstance(part, BaseLanguageModel | BaseRetriever):
            return part
        changes = {
            name: new
            for name, old in vars(part).items()
            if _may_hold_steps(old) and (new := self.buffer(old)) is not old
        }
        if isinstance(part, RunnableWithMessageHistory):
            changes["get_session_history"] = self._holding(part.get_session_history)
        if hasattr(memory := vars(part).get("memory"), "save_context"):
            changes["memory"] = _HeldMemory(memory, partial(self._writes.__setitem__, id(memory)))
        return part.model_copy(update=changes) if changes else part

    def commit(self, answer: str | None) -> Steps[None]:
        """`answer` takes the place of the reply that was written; None leaves that as it is."""
        # A run that timed out may still be writing.
        for write in list(self._writes.values()):
            yield write(answer)

    def _holding(
        self, get_history: Callable[..., BaseChatMessageHistory]
    ) -> Callable[..., BaseChatMessageHistory]:
        # LangChain reads the signature.
        @wraps(get_history)
        def get_held(*arguments: Any, **named: Any) -> BaseChatMessageHistory:
            return _HeldHistory(
                get_history(*arguments, **named), partial(self._writes.__setitem__, id(get_history))
            )

        return get_held


def _may_hold_steps(value: Any) -> bool:
    return isinstance(value, Runnable | list | tuple | dict)


def _without_checkpoints(graph: Any) -> Any:
    if graph.checkpointer:
        raise InputError(
            "this graph has a checkpointer, which would store a draft before guard() sees it: put a "
            "VerifyNode in the graph, or give an agent GuardMiddleware"
        )
    # With None, it would use the checkpointer of a graph that calls it.
    return graph if graph.checkpointer is False else graph.copy({"checkpointer": False})


class _HeldHistory(BaseChatMessageHistory):
    def __init__(self, store: BaseChatMessageHistory, hold: Callable[[_Write], None]) -> None:
        self._store = store
        self._hold = hold

    @property
    def messages(self) -> list[BaseMessage]:  # type: ignore[override]
        return self._store.messages

    async def aget_messages(self) -> list[BaseMessage]:
        return await self._store.aget_messages()

    def add_messages(self, messages: Sequence[BaseMessage]) -> None:
        def write(answer: str | None) -> Call[None]:
            turn = list(messages) if answer is None else [*messages[:-1], AIMessage(answer)]
            return Call(
                partial(self._store.add_messages, turn),
                partial(self._store.aadd_messages, turn),
                bounded=False,
            )

        self._hold(write)

    async def aadd_messages(self, messages: Sequence[BaseMessage]) -> None:
        self.add_messages(messages)

    def clear(self) -> None:
        self._store.clear()


class _HeldMemory:
    """Stands in for the memory of a classic chain."""

    def __init__(self, memory: Any, hold: Callable[[_Write], None]) -> None:
        self._memory = memory
        self._hold = hold

    def __getattr__(self, name: str) -> Any:
        return getattr(self._memory, name)

    def save_context(self, inputs: dict[str, Any], outputs: dict[str, Any]) -> None:
        def write(answer: str | None) -> Call[None]:
            key = getattr(self._memory, "output_key", None) or next(iter(outputs))
            turn = inputs, outputs if answer is None else outputs | {key: answer}
            return Call(
                partial(self._memory.save_context, *turn),
                partial(self._memory.asave_context, *turn),
                bounded=False,
            )

        self._hold(write)

    async def asave_context(self, inputs: dict[str, Any], outputs: dict[str, Any]) -> None:
        self.save_context(inputs, outputs)
