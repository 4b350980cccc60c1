"""Keeping drafts from the callback handlers that show text to a reader. Tracers still see them."""

from collections.abc import Callable
from typing import Any

from langchain_core.callbacks import (
    AsyncCallbackHandler,
    BaseCallbackHandler,
    BaseCallbackManager,
    CallbackManager,
)
from langchain_core.runnables import RunnableConfig
from langchain_core.tracers.base import AsyncBaseTracer, BaseTracer

# LangGraph hands a subgraph the stream of its parent under this key.
_PARENT_STREAM = "__pregel_stream"
_RUNTIME = "__pregel_runtime"
_IGNORES_TOKENS = (BaseCallbackHandler.on_llm_new_token, AsyncCallbackHandler.on_llm_new_token)


def quiet(config: RunnableConfig) -> RunnableConfig:
    """The config for a call that may produce a draft."""
    settings = {key: value for key, value in config.get("configurable", {}).items() if key != _PARENT_STREAM}
    if runtime := settings.get(_RUNTIME):
        # A node may write its tokens to the "custom" stream.
        settings[_RUNTIME] = runtime.override(stream_writer=lambda chunk: None)
    return {**_with_handlers(config, _silenced), "configurable": settings}


def for_readers(config: RunnableConfig) -> RunnableConfig | None:
    """The config of just those handlers from which `quiet` keeps text; None if there are none."""
    only = _with_handlers(config, lambda handler: None if _silenced(handler) is handler else handler)
    callbacks = only.get("callbacks")
    return only if (callbacks.handlers if isinstance(callbacks, BaseCallbackManager) else callbacks) else None


def _with_handlers(config: RunnableConfig, change: Callable[[BaseCallbackHandler], Any]) -> RunnableConfig:
    callbacks = config.get("callbacks")
    if not isinstance(callbacks, BaseCallbackManager):
        return {**config, "callbacks": [kept for kept in map(change, callbacks or []) if kept is not None]}
    changed = {id(handler): change(handler) for handler in callbacks.handlers}
    manager = callbacks.copy()
    for handlers in (manager.handlers, manager.inheritable_handlers):
        handlers[:] = [kept for old in handlers if (kept := changed.get(id(old), old)) is not None]
    return {**config, "callbacks": manager}


def _silenced(handler: BaseCallbackHandler) -> Any:
    # The handlers behind astream_events and LangGraph's stream modes pass on every input and output.
    if hasattr(handler, "tap_output_iter") or "StreamingCallbackHandler" in _base_names(handler):
        return None
    if isinstance(handler, BaseTracer | AsyncBaseTracer | _Muted):
        return handler
    if getattr(type(handler), "on_llm_new_token", None) in _IGNORES_TOKENS:
        return handler
    # A handler that a context manager installs would be added again beside its stand-in, and count twice.
    return handler if handler in CallbackManager.configure().handlers else _Muted(handler)


def _base_names(handler: BaseCallbackHandler) -> set[str]:
    """LangChain's markers for streaming handlers are private, so they are known by name."""
    return {base.__name__.removeprefix("_").removeprefix("V2") for base in type(handler).__mro__}


class _Muted:
    """A handler that hears everything but tokens."""

    def __init__(self, handler: BaseCallbackHandler) -> None:
        self._handler = handler

    def __getattr__(self, name: str) -> Any:
        return getattr(self._handler, name)

    def on_llm_new_token(self, *arguments: Any, **details: Any) -> None:
        pass
