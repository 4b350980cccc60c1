"""GuardedRAG over a real PostgreSQL, which the tests start on a socket of their own."""

import asyncio
import importlib.util
import os
import shutil
import stat
import subprocess
import tempfile
from pathlib import Path

import pytest
from langchain_core.documents import Document
from langchain_core.embeddings import Embeddings

from ragguard import GuardedRAG, Label
from scripted import ScriptedChat, SubstringVerifier, record

QUESTION = "How long is the warranty?"
OURS = "The warranty lasts three years."
THEIRS = "The warranty lasts nine years."
# Nearest first. The other tenant's answer is the best match, and ours is beyond a first retrieval.
PASSAGES = [
    (THEIRS, "globex"),
    ("Shipping is free.", "acme"),
    ("Shipping costs five pounds.", "initech"),
    ("Returns take a week.", "acme"),
    ("Globex keeps its prices secret.", "globex"),
    ("Returns take a month.", "initech"),
    ("We open at nine.", "initech"),
    (OURS, "acme"),
]


class RankedEmbeddings(Embeddings):
    """Every query finds the passages in the order above."""

    def embed_query(self, text):
        return [1.0, 0.0]

    def embed_documents(self, texts):
        order = [text for text, _ in PASSAGES]
        return [[1.0, order.index(text) / 4] for text in texts]


def installation():
    """The folder that holds PostgreSQL's `bin`: the one that `.ci/run` made, or else the first on PATH."""
    places = [Path(__file__).parents[2] / ".ci/tools/postgres/bin", *os.get_exec_path()]
    for place in places if importlib.util.find_spec("langchain_postgres") else []:
        if shutil.which("initdb", path=place) and (config := shutil.which("pg_config", path=place)):
            shared = subprocess.check_output([config, "--sharedir"], text=True).strip()
            if Path(shared, "extension/vector.control").exists():
                return Path(config).resolve().parents[1]
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop("needs langchain-postgres, and on PATH a PostgreSQL that has pgvector")


@pytest.fixture(scope="module")
def database():
    prefix = installation()
    # Not pytest's folder, which is private and too long a path for a socket.
    with tempfile.TemporaryDirectory() as name:
        folder, user, wrapper = Path(name), None, []
        # PostgreSQL refuses to run as root, and "nobody" cannot reach a copy of it in root's home folder.
        if os.geteuid() == 0 and all(parent.stat().st_mode & stat.S_IXOTH for parent in prefix.parents):
            user = "nobody"
            shutil.chown(folder, user)
        elif os.geteuid() == 0:
            wrapper = ["unshare", "--user", "--map-user=nobody"]

        def run(program, *arguments):
            command = [*wrapper, prefix / "bin" / program, "--pgdata", folder / "data", *arguments]
            subprocess.run(command, check=True, cwd=folder, user=user)

        run("initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "start", "--wait", "--options", f"-k '{folder}' -c listen_addresses='' -c fsync=off")
        try:
            yield f"postgresql+psycopg://test@/postgres?host={folder}"
        finally:
            run("pg_ctl", "stop", "--wait", "--mode=immediate")


@pytest.fixture(scope="module")
def store(database):
    from langchain_postgres import Column, PGEngine, PGVectorStore

    engine = PGEngine.from_connection_string(database)
    engine.init_vectorstore_table("passages", 2, metadata_columns=[Column("tenant", "TEXT")])
    store = PGVectorStore.create_sync(engine, RankedEmbeddings(), "passages", metadata_columns=["tenant"])
    store.add_documents([Document(text, metadata={"tenant": tenant}) for text, tenant in PASSAGES])
    yield store
    asyncio.run(engine.close())


@pytest.fixture(params=["blocking", "async"])
def ask(request, store):
    def ask(question, *replies, **search):
        llm = ScriptedChat(replies=list(replies))
        retriever = store.as_retriever(search_kwargs={"k": 2} | search)
        rag = GuardedRAG(retriever=retriever, llm=llm, verifier=SubstringVerifier("warranty"))
        result = rag.invoke(question) if request.param == "blocking" else asyncio.run(rag.ainvoke(question))
        return result, repr(llm.prompts)

    return ask


@pytest.fixture(params=["in the request", "in the retriever"])
def ask_as(request, ask):
    def ask_as(tenant, *replies):
        if request.param == "in the request":
            return ask({"question": QUESTION, "filter": {"tenant": tenant}}, *replies)
        return ask(QUESTION, *replies, filter={"tenant": tenant})

    return ask_as


def passages(result):
    return [[source.page_content for source in attempt.sources] for attempt in result.attempts]


def test_with_no_filter_the_other_tenants_answer_comes_first(ask):
    result, prompts = ask(QUESTION, record(THEIRS))
    assert (result.answer, passages(result)) == (THEIRS, [[THEIRS, "Shipping is free."]])
    assert THEIRS in prompts


def test_a_wider_retrieval_finds_the_tenants_own_answer_and_no_other(ask_as):
    result, prompts = ask_as("acme", record("It lasts a year."), record(OURS, quotes=[OURS]))
    assert (result.answer, result.verdict.label) == (OURS, Label.ALIGNED)
    assert [attempt.action for attempt in result.attempts] == ["answer", "retrieve"]
    assert passages(result) == [["Shipping is free.", "Returns take a week."], [OURS]]
    assert result.evidence[0].source.metadata == {"tenant": "acme"}
    assert THEIRS not in prompts


def test_a_tenant_with_no_answer_gets_none_however_far_the_search_goes(ask_as):
    result, _ = ask_as("initech", record(THEIRS))
    assert result.verdict.label == Label.ABSTAINED
    assert passages(result) == [
        ["Shipping costs five pounds.", "Returns take a month."],
        ["We open at nine."],
        [],
    ]


def test_a_tenant_with_no_documents_sees_none(ask_as):
    result, prompts = ask_as("umbrella", record(THEIRS))
    assert (result.verdict.label, passages(result), prompts) == (Label.ABSTAINED, [[], []], "[]")
