"""The chains that people have, on the real LangChain classes, with scripted models."""

import asyncio
from operator import itemgetter
from typing import TypedDict

from langchain.agents import create_agent
from langchain_classic.chains import ConversationalRetrievalChain, RetrievalQA, create_retrieval_chain
from langchain_classic.chains.combine_documents import create_stuff_documents_chain
from langchain_core.chat_history import InMemoryChatMessageHistory
from langchain_core.documents import Document
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableParallel, RunnablePassthrough, RunnableWithMessageHistory
from langchain_core.tools import tool
from langgraph.graph import END, START, StateGraph

from scripted import ListRetriever, ScriptedChat, SubstringVerifier

QUESTION = "How long is the warranty?"
RIGHT = "The warranty lasts two years."
WRONG = "The warranty lasts ninety years."
EVIDENCE = Document(f"{RIGHT} It covers the frame.", id="terms", metadata={"source": "terms.md"})
OFF_TOPIC = Document("Delivery takes three days.", id="delivery")
VERIFIER = SubstringVerifier("warranty")
PROMPT = ChatPromptTemplate.from_messages([("system", "Answer from: {context}"), ("human", "{question}")])


class Chat(ScriptedChat):
    """A reply may also be a message, or a function of the prompt. Text streams word by word."""

    def _generate(self, messages, stop=None, run_manager=None, **options):
        reply = self.replies[min(len(self.prompts), len(self.replies) - 1)]
        if not (callable(reply) or isinstance(reply, AIMessage)):
            return super()._generate(messages)
        self.prompts.append(messages)
        message = AIMessage(reply(messages)) if callable(reply) else reply.model_copy(deep=True)
        return ChatResult(generations=[ChatGeneration(message=message)])

    def _stream(self, messages, stop=None, run_manager=None, **options):
        message = self._generate(messages).generations[0].message
        for at, word in enumerate(message.text.split(" ")):
            calls = [] if at else message.tool_calls
            yield ChatGenerationChunk(message=AIMessageChunk(content=" " * bool(at) + word, tool_calls=calls))


def searching(query="warranty", text="", number=1):
    return AIMessage(text, tool_calls=[{"name": "search", "args": {"query": query}, "id": f"call-{number}"}])


def retriever_of(*documents):
    return ListRetriever(documents=list(documents))


def joined(documents):
    return "\n\n".join(document.page_content for document in documents)


def lcel_message(retriever, llm):
    return {"context": retriever | joined, "question": RunnablePassthrough()} | PROMPT | llm


def lcel_string(retriever, llm):
    return lcel_message(retriever, llm) | StrOutputParser()


def assigning(retriever, llm):
    found = RunnableParallel(context=retriever, question=RunnablePassthrough())
    return found.assign(answer=PROMPT | llm | StrOutputParser())


def retrieval_chain(retriever, llm):
    prompt = ChatPromptTemplate.from_messages(
        [("system", "Answer from: {context}"), ("placeholder", "{chat_history}"), ("human", "{input}")]
    )
    return create_retrieval_chain(retriever, create_stuff_documents_chain(llm, prompt))


def retrieval_qa(retriever, llm):
    return RetrievalQA.from_chain_type(llm, retriever=retriever)


def conversational(retriever, llm, **options):
    return ConversationalRetrievalChain.from_llm(llm, retriever, return_source_documents=True, **options)


def with_history(retriever, llm, history=None):
    history = InMemoryChatMessageHistory() if history is None else history
    prompt = ChatPromptTemplate.from_messages(
        [("system", "Answer from: {context}"), ("placeholder", "{history}"), ("human", "{question}")]
    )
    context = itemgetter("question") | retriever | joined
    chain = RunnablePassthrough.assign(context=context) | prompt | llm | StrOutputParser()
    return RunnableWithMessageHistory(
        chain, lambda session_id: history, input_messages_key="question", history_messages_key="history"
    ).with_config(configurable={"session_id": "one"})


class State(TypedDict, total=False):
    question: str
    context: list[Document]
    answer: str
    ragguard: dict


def graph_builder(retriever, llm):
    def generate(state):
        prompt = PROMPT.invoke({"context": joined(state["context"]), "question": state["question"]})
        return {"answer": llm.invoke(prompt).content, "question": state["question"]}

    builder = StateGraph(State)
    # No callback fires, as with a direct similarity_search.
    builder.add_node(
        "retrieve",
        lambda state: {"context": retriever._get_relevant_documents(state["question"], run_manager=None)},
    )
    return builder.add_node("generate", generate).add_edge(START, "retrieve").add_edge("retrieve", "generate")


def graph(retriever, llm):
    return graph_builder(retriever, llm).add_edge("generate", END).compile()


def search_tool(retriever, *, artifacts=True):
    @tool(response_format="content_and_artifact")
    def search(query: str):
        """Search the handbook."""
        found = retriever.invoke(query, k=len(retriever.calls) + 1)
        return joined(found), found if artifacts else None

    return search


def agent(retriever, llm, **options):
    return create_agent(llm, [search_tool(retriever)], **options)


ASKED = {"messages": [{"role": "user", "content": QUESTION}]}
CHAINS = {
    lcel_string: QUESTION,
    lcel_message: QUESTION,
    assigning: QUESTION,
    retrieval_chain: {"input": QUESTION},
    retrieval_qa: {"query": QUESTION},
    conversational: {"question": QUESTION, "chat_history": []},
    with_history: {"question": QUESTION},
}
SHAPES = CHAINS | {graph: {"question": QUESTION}, agent: ASKED}


def model_for(shape, *replies):
    return Chat(replies=[searching(), *replies] if shape is agent else list(replies))


def answer_in(output):
    if isinstance(output, dict):
        return answer_in(output.get("answer") or output.get("result") or output["messages"][-1])
    return output.text if isinstance(output, BaseMessage) else output


async def collected(stream):
    return [item async for item in stream]


CALLS = {
    "invoke": lambda runnable, value, config=None: runnable.invoke(value, config),
    "ainvoke": lambda runnable, value, config=None: asyncio.run(runnable.ainvoke(value, config)),
    "batch": lambda runnable, value, config=None: runnable.batch([value], config)[0],
    "abatch": lambda runnable, value, config=None: asyncio.run(runnable.abatch([value], config))[0],
}
STREAMS = {
    "stream": lambda runnable, value, **options: list(runnable.stream(value, **options)),
    "astream": lambda runnable, value, **options: asyncio.run(collected(runnable.astream(value, **options))),
    "events": lambda runnable, value, **options: asyncio.run(
        collected(runnable.astream_events(value, **options))
    ),
}
