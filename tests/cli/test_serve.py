import logging
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from ragguard import Verifier
from ragguard.cli.main import main
from ragguard.server.running import withhold_user_text
from serving import PATIENCE_SECONDS, ROW, eventually, metric


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--host", "0.0.0.0"], "RAGGUARD_API_KEY"),
        (["--port", "70000"], "--port"),
        (["--queue", "0"], "--queue"),
        (["--task", "long"], "--docs"),
        (["--docs", "missing"], "missing"),
    ],
)
def test_bad_options_are_refused_before_the_models_load(arguments, cause, capsys, monkeypatch):
    monkeypatch.delenv("RAGGUARD_API_KEY", raising=False)

    assert main(["serve", *arguments]) == 2
    assert cause in capsys.readouterr().err


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])

        assert main(["serve", "--port", port]) == 2
    assert port in capsys.readouterr().err


def test_a_warning_loses_the_error_that_it_quotes():
    record = logging.makeLogRecord({"msg": "attempt %d stopped: %s", "args": (2, "bad prompt: my secret")})

    assert withhold_user_text(record)
    assert record.getMessage() == "attempt 2 stopped: (withheld)"


@pytest.mark.models
def test_the_real_server_answers_as_python_does_and_stops_cleanly(pytestconfig):
    handbook = pytestconfig.rootpath / "examples" / "handbook"
    command = [
        sys.executable,
        "-m",
        "ragguard",
        "serve",
        "--port",
        "0",
        "--docs",
        handbook,
        "--retriever=bm25",
    ]
    wrong = ROW | {"answer": "At 15:25."}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server, ThreadPoolExecutor() as pool:
        try:
            url = next(line.split()[-1] for line in server.stderr if line.startswith("Ready"))
            remote, local = Verifier.remote(url).verify(**wrong), Verifier.load().verify(**wrong)
            question = {"question": "How long is the warranty?"}
            asking = pool.submit(httpx.post, f"{url}/v1/ask", json=question, timeout=PATIENCE_SECONDS)
            eventually(lambda: metric(url, "ragguard_queued_requests"))
            server.terminate()
            log = server.communicate(timeout=PATIENCE_SECONDS)[1]
        finally:
            server.kill()

    assert (remote.label, remote.risk) == (local.label, pytest.approx(local.risk, abs=0.01))
    assert remote.claims[0].source == local.claims[0].source
    assert "three years" in asking.result().json()["answer"]
    assert server.returncode == 0
    assert "POST /v1/ask 200" in log
    assert "warranty" not in log
    assert "ferry" not in log
