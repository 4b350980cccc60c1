"""Finding the passages in a state, or in the results of an agent's tools."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from langchain_core.documents import Document
from langchain_core.messages import BaseMessage, HumanMessage, ToolMessage

from ragguard.verification.limits import MAX_CONTEXT_CHARS

CONTEXT_KEYS = ("context", "contexts", "passages", "documents", "docs", "source_documents", "input_documents")
# LangChain's own replies to a structured response and to a to-do list repeat what the model wrote.
_ECHOES = (
    "Returning structured response:",
    "Error: Failed to parse structured output",
    "Updated todo list to",
)


def as_passages(value: Any) -> list[Document] | None:
    """None unless the value is a text or a `Document`, or a list of them."""
    parts = value if isinstance(value, list | tuple) else [value]
    # similarity_search_with_score gives pairs.
    parts = [
        part[0] if isinstance(part, tuple) and part and isinstance(part[0], Document) else part
        for part in parts
    ]
    if not all(isinstance(part, str | Document) for part in parts):
        return None
    return [part if isinstance(part, Document) else Document(part) for part in parts if part != ""]


def documents_in(fields: Mapping[str, Any]) -> list[Document] | None:
    """A list of `Document`s under any key, the usual ones first."""
    for name in [*filter(fields.__contains__, CONTEXT_KEYS), *fields]:
        value = fields[name]
        if (
            isinstance(value, list | tuple)
            and value
            and not isinstance(value[0], str)
            and (found := as_passages(value))
        ):
            return found
    return None


def texts_in(fields: Mapping[str, Any]) -> list[Document] | None:
    """Whatever lies under a usual key, which may be nothing."""
    found = (as_passages(fields[name]) for name in CONTEXT_KEYS if name in fields)
    return next((passages for passages in found if passages is not None), None)


def tool_results(messages: Iterable[Any]) -> list[Document] | None:
    """Of the whole conversation, since a follow-up is often answered from an earlier search.

    Earlier turns' results are left out once the verifier's limit is reached. None if no tool was called.
    """
    found: dict[str, Document] | None = None
    size, this_turn = 0, True
    for message in reversed(list(messages)):
        this_turn = this_turn and not isinstance(message, HumanMessage)
        if not isinstance(message, ToolMessage):
            continue
        found = found or {}
        for passage in reversed(_result(message)):
            size += len(passage.page_content)
            if this_turn or size <= MAX_CONTEXT_CHARS:
                found.setdefault(passage.page_content, passage)
    return None if found is None else list(reversed(found.values()))


def state_passages(fields: Mapping[str, Any], messages: Iterable[Any]) -> list[Document] | None:
    """Those that a graph's state holds, and those that its tools returned."""
    return together(documents_in(fields) or texts_in(fields), tool_results(messages))


def together(*groups: list[Document] | None) -> list[Document] | None:
    """None only if every group is."""
    if all(group is None for group in groups):
        return None
    return list({passage.page_content: passage for group in groups for passage in group or ()}.values())


def messages_in(fields: Mapping[str, Any]) -> Sequence[BaseMessage]:
    messages = fields.get("messages")
    return messages if isinstance(messages, list) else []


def _result(message: ToolMessage) -> list[Document]:
    if message.status == "error" or message.text.startswith(_ECHOES):
        return []
    artifact = message.artifact
    if isinstance(artifact, list | tuple):
        # A checkpoint gives a tool's documents back as dicts.
        artifact = [_restored(part) for part in artifact]
    documents = documents_in(artifact if isinstance(artifact, Mapping) else {"artifact": artifact})
    if documents or not message.text.strip():
        return documents or []
    return [Document(str(message.text), id=message.tool_call_id, metadata={"source": message.name or "tool"})]


def _restored(part: Any) -> Any:
    if not isinstance(part, dict) or not isinstance(part.get("page_content"), str):
        return part
    return Document(part["page_content"], id=part.get("id"), metadata=part.get("metadata") or {})
