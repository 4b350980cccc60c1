"""A model's recorded call, made again with feedback."""

from collections.abc import Sequence
from typing import Any

from langchain_core.language_models import BaseLanguageModel, LanguageModelLike
from langchain_core.messages import AIMessage, BaseMessage, get_buffer_string
from langchain_core.runnables import RunnableLambda

from ragguard.integrations.answers import text_of
from ragguard.integrations.chains.recording import Run
from ragguard.integrations.chains.sites import Site, Step
from ragguard.integrations.feedback import feedback_turns
from ragguard.verdict import Attempt


def replayed(call: Run, model: Step, rejected: Sequence[Attempt]) -> list[Step]:
    """Steps that ignore their input, and give a reply of the same type as the recorded one."""
    turns = feedback_turns(rejected)
    prompt = (
        f"{call.inputs}\n{get_buffer_string(turns)}\nAI:"
        if isinstance(call.inputs, str)
        else [*call.inputs, *turns]
    )

    def same_type(reply: Any) -> Any:
        if isinstance(call.outputs, str):
            return text_of(reply)
        return reply if isinstance(reply, BaseMessage) else AIMessage(reply)

    return [RunnableLambda(lambda _: prompt, name="feedback"), model, RunnableLambda(same_type)]


def model_at(site: Site, llm: LanguageModelLike | None) -> Step:
    """The chain's own model keeps what was bound to it, such as the schema that a parser expects."""
    assert isinstance(site.runnable, BaseLanguageModel)
    if llm is None or llm is site.runnable:
        return site.called_as_before(site.runnable)
    # Options are in one provider's format.
    return site.called_as_before(llm) if type(llm) is type(site.runnable) else llm
