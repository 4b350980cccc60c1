"""What a recorded run shows: its question, its passages, and the model call that answered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from langchain_core.documents import Document

from ragguard.integrations.answers import Answer, fields_of, text_of
from ragguard.integrations.chains.recording import Run
from ragguard.integrations.passages import (
    as_passages,
    documents_in,
    messages_in,
    texts_in,
    together,
    tool_results,
)
from ragguard.integrations.questions import earlier_questions, find_question
from ragguard.text.conversation import standalone

_OPENING_CHARS = 40


@dataclass(frozen=True)
class Keys:
    question: str | None = None
    context: str | None = None
    answer: str | None = None


class Reading:
    def __init__(self, root: Run | None, value: Any, output: Any, keys: Keys) -> None:
        self._input = value
        self._output = output
        self._keys = keys
        self._runs = sorted(root.walk() if root else (), key=lambda run: run.started)
        self._models = [run for run in self._runs if run.kind == "model"]
        # Ensembles and compressors nest, and only the outermost says what was passed on.
        self._retrievers = [
            run
            for run in self._runs
            if run.kind == "retriever" and run.finished and all(r.kind != "retriever" for r in run.path[:-1])
        ]

    def question(self) -> str:
        """A follow-up becomes the question that it stands for: in the chain's own words, if it has any."""
        queries = [run.inputs for run in self._retrievers if isinstance(run.inputs, str)]
        asked = find_question(self._input, self._keys.question, queries)
        values = [
            self._input,
            *(run.inputs for run in self._runs if run.kind == "chain" and fields_of(run.inputs)),
        ]
        earlier = next(filter(None, (earlier_questions(value, asked) for value in values)), [])
        replies = {text_of(run.outputs).strip() for run in self._models if run.finished}
        condensed = [query.strip() for query in queries if query.strip() in replies]
        return condensed[0] if earlier and condensed else standalone(asked, earlier)

    def is_plain_query(self, query: Any) -> bool:
        """In the user's words or a model's. What code has added to a query may be a filter."""
        texts = [self.question(), *(text_of(run.outputs) for run in self._models if run.finished)]
        return isinstance(query, str) and any(query.strip().lower() in text.lower() for text in texts)

    def passages(self, offered: Sequence[Document] = ()) -> list[Document] | None:
        """None if the run does not show them. `offered` are those that a repair put in."""
        variables = [
            fields_of(run.inputs)
            for run in reversed(self._runs)
            if run.kind == "chain" and fields_of(run.inputs)
        ]
        places = [fields_of(self._output), *variables, fields_of(self._input)]
        if offered:
            return self.in_prompts(offered) if self._models else list(offered)
        if key := self._keys.context:
            return next((as_passages(fields[key]) for fields in places if key in fields), None)
        if (results := tool_results(self._conversation())) is not None:
            own = [run for run in self._retrievers if all(step.kind != "tool" for step in run.path)]
            shown = self.in_prompts([document for run in own for document in run.outputs])
            return together(results, documents_in(places[0]), shown)
        retrieved = [document for run in self._retrievers for document in run.outputs]
        searches = (
            documents_in(places[0]),
            self.in_prompts(retrieved) or None,
            *map(documents_in, places[1:]),
            *map(texts_in, places),
        )
        found = next((passages for passages in searches if passages is not None), None)
        # With a prompt to go by, what it left out may have been filtered out.
        if found is None and self._retrievers and not (self._models and retrieved):
            return retrieved
        return found

    @property
    def used_tools(self) -> bool:
        return tool_results(self._conversation()) is not None

    def in_prompts(self, documents: Sequence[Document]) -> list[Document]:
        return _shown_in("\n".join(self._prompts.values()), documents)

    def answering_model(self, answer: Answer, passages: Sequence[Document]) -> Run | None:
        """The last call that read the passages, unless it only judged what an earlier one wrote."""
        finished = [run for run in reversed(self._models) if run.finished]
        readers = [run for run in finished if _shown_in(self._prompts[run], passages)] or finished
        writers = [run for run in readers if text_of(run.outputs).strip() == answer.text.strip()]
        return next(iter(writers or readers), None)

    def with_replies(self, answer: Answer, passages: Sequence[Document]) -> Answer:
        """The answering model's reply, and those of the models that read it."""
        if (model := self.answering_model(answer, passages)) is None:
            return answer
        since = (run for run in self._models if run.finished and run.started >= model.started)
        return replace(answer, replies=[run.outputs for run in since])

    def retrievers_before(self, model: Run | None) -> Iterator[Run]:
        """Those that the model's prompt came from. One that ran beside it only fills the output."""
        for run in self._retrievers:
            if model is not None:
                fork = next(step for step in run.path if step not in model.path)
                # An unfinished fork is a chain that failed, and left the answer to its fallback.
                if run.started < model.started and fork.finished and fork.tag_after("map:key:") is None:
                    yield run

    def _conversation(self) -> Sequence[Any]:
        own = messages_in(fields_of(self._output))
        prompts = (run.inputs for run in reversed(self._models) if isinstance(run.inputs, list))
        return own or next(prompts, [])

    @cached_property
    def _prompts(self) -> dict[Run, str]:
        return {
            run: _squeezed(run.inputs if isinstance(run.inputs, str) else " ".join(map(text_of, run.inputs)))
            for run in self._models
        }


def _shown_in(prompt: str, documents: Sequence[Document]) -> list[Document]:
    """A prompt may hold a passage whole, as the `repr` of its `Document`, or cut short."""
    unique = {document.page_content: document for document in documents if document.page_content.strip()}
    whole = {text for text in unique if _squeezed(text) in prompt or _squeezed(repr(text)[1:-1]) in prompt}
    # An opening that a whole passage shares proves nothing of another.
    taken = {_opening(text) for text in whole}
    return [
        document
        for text, document in unique.items()
        if text in whole
        or (len(text) > _OPENING_CHARS and _opening(text) not in taken and _opening(text) in prompt)
    ]


def _opening(text: str) -> str:
    return _squeezed(text[: 4 * _OPENING_CHARS])[:_OPENING_CHARS]


def _squeezed(text: str) -> str:
    return " ".join(text.split())
