"""What guarding adds to a call, around a scripted model and a scripted verifier."""

import asyncio
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from typing import Any

from langchain.agents import create_agent
from langchain_core.documents import Document
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import Runnable, RunnablePassthrough

from ragguard import GuardMiddleware, guard
from ragguard.testing import ScriptedVerifier

CALLS = 500
QUESTION = "How long is the warranty?"
PASSAGES = [Document(f"Passage {number}. " + "The warranty lasts three years. " * 30) for number in range(5)]
Chain = Runnable[Any, Any]


class Fixed(BaseRetriever):
    def _get_relevant_documents(self, query: str, **options: Any) -> list[Document]:
        return PASSAGES


def pairs() -> Iterator[tuple[str, Chain, Chain, Any]]:
    """A name, the plain runnable, the guarded one, and an input."""
    llm = GenericFakeChatModel(messages=cycle(["The warranty lasts three years."]))
    context = Fixed() | (lambda found: "\n\n".join(passage.page_content for passage in found))
    prompt = ChatPromptTemplate.from_template("{context}\n\n{question}")
    chain: Chain = {"context": context, "question": RunnablePassthrough()} | prompt | llm | StrOutputParser()
    yield "guard", chain, guard(chain, verifier=ScriptedVerifier()), QUESTION
    yield "guard, shadow", chain, guard(chain, verifier=ScriptedVerifier(), mode="shadow"), QUESTION

    call = AIMessage("", tool_calls=[{"name": "search", "args": {}, "id": "1"}])
    searched = [("user", QUESTION), call, ToolMessage("Found.", tool_call_id="1", artifact=PASSAGES)]
    guarded = create_agent(llm, middleware=[GuardMiddleware(verifier=ScriptedVerifier())])
    yield "GuardMiddleware", create_agent(llm), guarded, {"messages": searched}


def milliseconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    with asyncio.Runner() as runner:
        ways: dict[str, Callable[[Chain, Any], object]] = {
            "invoke": lambda chain, value: chain.invoke(value),
            "ainvoke": lambda chain, value: runner.run(chain.ainvoke(value)),
        }
        for name, plain, guarded, value in pairs():
            for way, call in ways.items():
                # In turn, so that both meet the same noise.
                times = [
                    [milliseconds(partial(call, c, value)) for c in (plain, guarded)] for _ in range(CALLS)
                ]
                before, after = map(statistics.median, zip(*times, strict=True))
                print(
                    f"{name}, {way}: {before:.2f} ms plain, {after - before:.2f} ms added (median of {CALLS})"
                )


if __name__ == "__main__":
    main()
