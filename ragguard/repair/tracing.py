"""Runs and events in LangChain's callbacks, as steps for a driver."""

from collections.abc import Callable
from functools import partial
from typing import Any

from langchain_core.callbacks import adispatch_custom_event, dispatch_custom_event
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import (
    get_async_callback_manager_for_config,
    get_callback_manager_for_config,
    patch_config,
)

from ragguard.repair.drivers import Call, Result, Steps


def traced(
    name: str,
    inputs: Any,
    config: RunnableConfig,
    body: Callable[[RunnableConfig], Steps[Result]],
    shown: Callable[[Result], Any] = lambda result: result,
) -> Steps[Result]:
    """Runs `body` as a chain run, whose output handlers see as `shown(result)`."""
    details: dict[str, Any] = {"name": name, "run_id": config.get("run_id")}
    run = yield Call(
        lambda: get_callback_manager_for_config(config).on_chain_start(None, inputs, **details),
        lambda: get_async_callback_manager_for_config(config).on_chain_start(None, inputs, **details),
        bounded=False,
    )
    # `run` is blocking or async to suit the driver, so one partial serves as either form of a call.
    try:
        result = yield from body(patch_config(config, callbacks=run.get_child()))
    except GeneratorExit:
        raise
    except BaseException as error:
        report = partial(run.on_chain_error, error)
        yield Call(report, report, bounded=False)
        raise
    report = partial(run.on_chain_end, shown(result))
    yield Call(report, report, bounded=False)
    return result


def dispatch(name: str, data: Any, config: RunnableConfig) -> Steps[None]:
    yield Call(
        partial(dispatch_custom_event, name, data, config=config),
        partial(adispatch_custom_event, name, data, config=config),
        bounded=False,
    )
