import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from scripted import SubstringVerifier
from serving import PATIENCE_SECONDS, ROW, HeldVerifier, Lanes, eventually, metric, serving


@pytest.fixture
def clients():
    with ThreadPoolExecutor(16) as pool:
        yield pool


def post(url, timeout=PATIENCE_SECONDS, **fields):
    return httpx.post(f"{url}/v1/verify", json=ROW | fields, timeout=timeout)


def wait_for_queue(url, length):
    eventually(lambda: metric(url, "ragguard_queued_requests") == length)


def test_each_client_gets_its_own_verdict(clients):
    answers = [f"Ferry {number} leaves." for number in range(64)]
    with serving(SubstringVerifier("ferry"), lanes=Lanes(4)) as url:
        replies = clients.map(lambda answer: post(url, answer=answer, contexts=[answer[:7]]), answers)

        assert [reply.json()["claims"][0]["text"] for reply in replies] == answers


def test_waiting_checks_of_the_same_passages_run_as_one_batch(clients):
    verifier = HeldVerifier()
    with serving(verifier) as url:
        for queued, answer in enumerate(["first", "a1", "b1", "a2", "b2", "a3"], start=1):
            clients.submit(post, url, answer=answer, contexts=[answer[0]])
            wait_for_queue(url, queued)
        verifier.release.set()
        wait_for_queue(url, 0)

        assert verifier.answers == ["first", "a1", "a2", "a3", "b1", "b2"]
        assert metric(url, "ragguard_batch_size_count") == 3


def test_a_lone_check_gets_every_core_and_two_share_them(clients):
    verifier, lanes = HeldVerifier(), Lanes(2)
    with serving(verifier, lanes=lanes) as url:
        for queued in range(1, 4):
            clients.submit(post, url, contexts=[str(queued)])
            wait_for_queue(url, queued)
            eventually(lambda queued=queued: len(verifier.answers) == min(queued, 2))

        assert lanes.shares == [1, 2]
        verifier.release.set()


def test_a_full_queue_answers_429_and_then_recovers(clients):
    verifier = HeldVerifier()
    with serving(verifier, capacity=2) as url:
        admitted = [clients.submit(post, url) for _ in range(2)]
        wait_for_queue(url, 2)
        refused = post(url)
        assert httpx.get(f"{url}/healthz").status_code == 200
        verifier.release.set()

        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
        assert [reply.result().status_code for reply in admitted] == [200, 200]
        assert post(url).status_code == 200


def test_nothing_is_checked_for_a_client_that_left(clients):
    verifier = HeldVerifier()
    with serving(verifier) as url:
        clients.submit(post, url, answer="running")
        eventually(lambda: verifier.answers)
        with pytest.raises(httpx.ReadTimeout):
            post(url, httpx.Timeout(PATIENCE_SECONDS, read=0.3), answer="left")
        eventually(lambda: metric(url, "ragguard_requests_total", route="/v1/verify", status="499"))
        verifier.release.set()
        post(url, answer="next")

    assert verifier.answers == ["running", "next"]


def test_stopping_finishes_what_was_admitted(clients):
    verifier = HeldVerifier()
    with serving(verifier) as url:
        admitted = [clients.submit(post, url) for _ in range(3)]
        wait_for_queue(url, 3)
        threading.Timer(0.5, verifier.release.set).start()

    assert verifier.release.is_set()
    assert [reply.result().json()["label"] for reply in admitted] == ["aligned"] * 3
    with pytest.raises(httpx.ConnectError):
        post(url)
