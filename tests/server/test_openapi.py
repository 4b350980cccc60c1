import subprocess
import sys
from pathlib import Path

from langchain_core.documents import Document

from ragguard import GuardedRAG
from ragguard.testing import ScriptedVerifier
from ragguard_retrievers import BM25Retriever
from scripted import ScriptedChat, record
from serving import FERRY, metric, serving

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_schemathesis_finds_no_server_error_and_no_undocumented_reply(tmp_path):
    verifier = ScriptedVerifier("misaligned", "unverified", "aligned")
    retriever = BM25Retriever.from_documents([Document(f"{FERRY} The warranty is long.")])
    rag = GuardedRAG(retriever=retriever, llm=ScriptedChat(replies=[record(FERRY)]), verifier=verifier)
    with serving(verifier, rag) as url:
        options = ["--checks", CHECKS, "--seed", "0", "--max-examples", "40"]
        command = [Path(sys.executable).with_name("schemathesis"), "run", f"{url}/openapi.json", *options]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

        assert run.returncode == 0, run.stdout
        for route in ("/v1/verify", "/v1/ask"):
            assert metric(url, "ragguard_requests_total", route=route, status="200") > 10
