"""Finding the answer in an output of any shape, and putting another in its place."""

import dataclasses
import json
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, is_dataclass, replace
from functools import cached_property
from typing import Any

from langchain_core.documents import Document
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolCall, ToolMessage
from pydantic import BaseModel

from ragguard.errors import InputError
from ragguard.integrations.passages import CONTEXT_KEYS, documents_in
from ragguard.repair.report import KEY

_STRUCTURED_KEYS = ("structured_response", "parsed")
ANSWER_KEYS = (
    *("structured_response", "final_answer", "final_response", "answer", "result", "output", "output_text"),
    *("response", "generation", "reply", "parsed", "text", "messages"),
)
QUESTION_KEYS = ("question", "input", "query", "user_input", "messages")
_MODEL_ROLES = ("ai", "assistant")
# A shorter draft turns up by chance inside other text.
_SHORTEST_QUOTED_DRAFT = 20

Path = tuple[str | int, ...]


def fields_of(value: Any) -> Mapping[str, Any]:
    """The named parts of a dict, a Pydantic model or a dataclass."""
    if isinstance(value, Mapping):
        return value
    if isinstance(value, BaseMessage | Document | type):
        return {}
    if is_dataclass(value):
        return {field.name: getattr(value, field.name, None) for field in dataclasses.fields(value)}
    return vars(value) if isinstance(value, BaseModel) else {}


def with_fields(value: Any, changes: Mapping[str, Any]) -> Any:
    if isinstance(value, BaseModel):
        return value.model_copy(update=changes)
    if isinstance(value, Mapping):
        return {**value, **changes}
    # `replace` would run `__post_init__` again, and refuses some fields.
    value = copy(value)
    for name, part in changes.items():
        object.__setattr__(value, name, part)
    return value


def map_parts(value: Any, change: Callable[[Any], Any]) -> Any:
    """With `change` applied to each item or field; the value itself if none changed."""
    is_sequence = isinstance(value, list | tuple)
    parts: Mapping[Any, Any] = dict(enumerate(value)) if is_sequence else fields_of(value)
    changed = {name: new for name, part in parts.items() if (new := change(part)) is not part}
    if not changed:
        return value
    if is_sequence:
        return getattr(value, "_make", type(value))({**parts, **changed}.values())
    return with_fields(value, changed)


def detached(state: Any) -> Any:
    """A copy for code that may write its draft in place, to a key or at the end of a list."""
    if not (type(state) is dict or (fields_of(state) and not isinstance(state, Mapping))):
        return state
    lists = {name: list(part) for name, part in fields_of(state).items() if type(part) is list}
    return with_fields(state, lists)


def text_of(value: Any) -> str:
    return str(value.text) if isinstance(value, BaseMessage) else str(value)


@dataclass(frozen=True)
class Answer:
    """An output, and the path within it to the text or message that answers."""

    output: Any
    path: Path
    replies: Sequence[Any] = ()
    """What the model wrote, where that is known."""

    @property
    def value(self) -> Any:
        value = self.output
        for step in self.path:
            value = value[step] if isinstance(step, int) else fields_of(value)[step]
        return value

    @property
    def text(self) -> str:
        return text_of(self.value)

    @property
    def calls_tools(self) -> bool:
        return isinstance(self.value, AIMessage) and bool(
            self.value.tool_calls or self.value.invalid_tool_calls
        )

    def holding(self, value: Any) -> "Answer":
        return replace(self, output=_replaced(self.output, self.path, value))

    def saying(self, text: str, *, keep: Sequence[Any] = ()) -> "Answer":
        """Copies of the old text go too, as does prose written with it. `keep`: the input, the passages."""
        if text == self.text:
            return self
        kept = {id(part) for value in keep for part in (value if isinstance(value, list) else [value])}
        scrubbed = Answer(_Scrubber(self.text, text, self.replies, kept)(self.output), self.path)
        return scrubbed.holding(_reworded(self.value, text))

    def ending_with(self, text: str) -> "Answer":
        """For the last chunk of a stream, which holds all else and only the end of the text."""
        is_message = isinstance(self.value, BaseMessage)
        return self.holding(self.value.model_copy(update={"content": text}) if is_message else text)

    def reporting(self, report: dict[str, Any]) -> "Answer":
        """The report goes into a message's metadata, and under a key of a dict."""
        answer = (
            self.holding(with_report(self.value, report)) if isinstance(self.value, BaseMessage) else self
        )
        return (
            Answer({**answer.output, KEY: report}, self.path) if isinstance(self.output, Mapping) else answer
        )

    def as_message(self) -> AIMessage:
        return self.value if isinstance(self.value, AIMessage) else AIMessage(self.text)


def find_answer(output: Any, key: str | None, *, inputs: Any = None) -> Answer:
    path = _path_to_answer(output, key, fields_of(inputs))
    if path is not None:
        return Answer(output, path)
    found = (
        f"has the keys {sorted(map(str, fields_of(output)))}"
        if fields_of(output)
        else f"is a {type(output).__name__}"
    )
    if key:
        raise InputError(f"answer_key is '{key}', but no text is there: the output {found}")
    remedy = "pass answer_key=" if fields_of(output) else "return a text, or a dict and pass answer_key="
    raise InputError(f"cannot tell which text is the answer: the output {found}; {remedy}")


def with_report(message: Any, report: dict[str, Any]) -> Any:
    return message.model_copy(update={"response_metadata": {**message.response_metadata, KEY: report}})


def _path_to_answer(value: Any, key: str | None, inputs: Mapping[str, Any]) -> Path | None:
    if isinstance(value, str | BaseMessage):
        return ()
    if isinstance(value, list | tuple):
        return _path_to_last_reply(value)
    fields = fields_of(value)
    if key is not None and key not in fields:
        nested = ((name, _path_to_answer(part, key, {})) for name, part in fields.items() if fields_of(part))
        return next(((name, *path) for name, path in nested if path is not None), None)
    taken = {*inputs, *CONTEXT_KEYS, *QUESTION_KEYS, KEY}
    others = [name for name, part in fields.items() if name not in taken and _may_answer(part)]
    # What came in unchanged, such as the "text" to summarise, is not the answer.
    usual = [name for name in ANSWER_KEYS if name in fields and fields[name] is not inputs.get(name)]
    for name in [key] if key else usual + (others if len(others) == 1 else []):
        if (path := _path_to_answer(fields[name], None, {})) is not None:
            return (name, *path)
        if name in _STRUCTURED_KEYS:
            return None
    return None


def _path_to_last_reply(messages: Sequence[Any]) -> Path | None:
    match messages:
        case [*_, HumanMessage()]:
            return None
        case [*_, BaseMessage()]:
            return (len(messages) - 1,)
        case [*_, {"role": role, "content": str()}] if role in _MODEL_ROLES:
            return (len(messages) - 1, "content")
        case [*_, (role, str())] if role in _MODEL_ROLES:
            return (len(messages) - 1, 1)
    return None


def _may_answer(value: Any) -> bool:
    """A lone text is taken for the answer only if no list or object beside it could be the real one."""
    if isinstance(value, list | tuple):
        return not documents_in({"value": value}) and any(map(_may_answer, value))
    return isinstance(value, str | BaseMessage) or any(map(_may_answer, fields_of(value).values()))


def _replaced(container: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        parts = [*container[:step], _replaced(container[step], rest, value), *container[step + 1 :]]
        return tuple(parts) if isinstance(container, tuple) else parts
    return with_fields(container, {step: _replaced(fields_of(container)[step], rest, value)})


def _reworded(value: Any, text: str) -> Any:
    """A message loses all that may repeat its old text: reasoning, parsed output, log probabilities."""
    if not isinstance(value, BaseMessage):
        return text
    metadata = {
        key: part for key, part in value.response_metadata.items() if isinstance(part, str | int | float)
    }
    return value.model_copy(update={"content": text, "additional_kwargs": {}, "response_metadata": metadata})


@dataclass(frozen=True)
class _Scrubber:
    draft: str
    text: str
    replies: Sequence[Any]
    kept: set[int]

    def __call__(self, value: Any) -> Any:
        if id(value) in self.kept or isinstance(value, HumanMessage):
            return value
        if isinstance(value, str):
            return self.text if self._quotes(value) else "" if self._came_with_draft(value) else value
        if isinstance(value, ToolMessage):
            # The receipt for a structured response repeats it. Any other result is a passage.
            repeats = any(call["id"] == value.tool_call_id for call in self._calls)
            return _reworded(value, self.text) if repeats else value
        if isinstance(value, AIMessage) and any(call in self._calls for call in value.tool_calls):
            calls = [call | {"args": self(call["args"])} for call in value.tool_calls]
            return _reworded(value, "").model_copy(update={"tool_calls": calls})
        if isinstance(value, BaseMessage):
            is_reply = value.text and value.text in map(text_of, self.replies)
            return _reworded(value, self.text) if is_reply or self._quotes(value.text) else value
        return map_parts(value, self)

    @cached_property
    def _calls(self) -> list[ToolCall]:
        return [call for reply in self.replies if isinstance(reply, AIMessage) for call in reply.tool_calls]

    @cached_property
    def _written(self) -> str:
        arguments = json.dumps([call["args"] for call in self._calls], default=str)
        return "\n".join([*map(text_of, self.replies), arguments])

    def _quotes(self, text: str) -> bool:
        return text == self.draft or (len(self.draft) >= _SHORTEST_QUOTED_DRAFT and self.draft in text)

    def _came_with_draft(self, text: str) -> bool:
        """Such as its reasoning. One short word is left, since it may be a value of an enum."""
        forms = text, json.dumps(text)[1:-1], json.dumps(text, ensure_ascii=False)[1:-1]
        is_prose = " " in text or len(text) >= _SHORTEST_QUOTED_DRAFT
        return is_prose and any(form in self._written for form in forms)
