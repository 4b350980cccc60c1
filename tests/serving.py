"""The real server on loopback, around any verifier."""

from contextlib import contextmanager

from ragguard.server.running import listening
from ragguard.server.service import Service


@contextmanager
def serving(verifier, rag=None, key=None, *, capacity=64, log=None):
    service = Service(has_documents=rag is not None, log=log)
    service.use(verifier)
    service.rag = rag
    with listening(service, "127.0.0.1", 0, key=key, capacity=capacity) as url:
        yield url
