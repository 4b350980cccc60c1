"""A real OpenAI-compatible server on loopback. Use it with `pytest_plugins = ["llama_server"]`."""

import os
import re
import shutil
import signal
import subprocess
import time

import pytest
from langchain_openai import ChatOpenAI

from gguf_export import write_gguf
from ragguard.models.defaults import DEFAULT_OBSERVER

PATIENCE_SECONDS = 120
# A model this small repeats a list's item for ever. Without these tokens, it stops after one.
ONE_ITEM_A_LIST = {"logit_bias": {"},": False, " },": False}}


class LlamaServer:
    context_tokens = 2048

    def __init__(self, process, url):
        self._process = process
        self.url = url

    def chat(self, **options):
        defaults = {"temperature": 0, "max_tokens": 400, "max_retries": 0, "timeout": PATIENCE_SECONDS}
        options = defaults | {"extra_body": ONE_ITEM_A_LIST} | options
        return ChatOpenAI(model="smollm2", base_url=f"{self.url}/v1", api_key="unused", **options)

    def stop(self):
        """Connections are refused from now on."""
        self._process.kill()
        self._process.wait()

    def freeze(self):
        """Connections are accepted from now on, and never answered."""
        self._process.send_signal(signal.SIGSTOP)


@pytest.fixture(scope="session")
def llama_command(tmp_path_factory):
    program = shutil.which("llama-server")
    if program is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("llama-server is not on PATH; install conda-forge's llama.cpp")
    model = tmp_path_factory.mktemp("llama") / "model.gguf"
    write_gguf(DEFAULT_OBSERVER, model)
    # With port 0 the system picks a free one, which the server then logs.
    address = ["--host", "127.0.0.1", "--port", "0", "--offline"]
    # Its threads wait for each other by spinning, which is very slow on a busy machine.
    size = ["--threads", "1", "--parallel", "1", "--ctx-size", str(LlamaServer.context_tokens)]
    # conda-forge's build has no float16 instructions.
    float32 = ["--flash-attn", "off", "--cache-type-k", "f32", "--cache-type-v", "f32"]
    yield [program, "--model", model, *address, *size, *float32]
    model.unlink()


@pytest.fixture
def llama_server(llama_command, tmp_path, monkeypatch):
    """Each test gets its own, and may stop it."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    log = tmp_path / "llama-server.log"
    with log.open("wb") as output, subprocess.Popen(llama_command, stdout=output, stderr=output) as process:
        try:
            yield LlamaServer(process, url_once_ready(process, log))
        finally:
            process.kill()


def url_once_ready(process, log):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if ready := re.search(rb"listening on (http://127\.0\.0\.1:\d+)\s", log.read_bytes()):
            return ready[1].decode()
        time.sleep(0.05)
    pytest.fail(f"llama-server did not start:\n{log.read_text(errors='replace')[-2000:]}")
