import pytest

from ragguard import GuardedRAG, InputError, Label, Verdict
from ragguard.testing import ScriptedVerifier
from scripted import ScriptedChat, record
from shapes import EVIDENCE, QUESTION, RIGHT, WRONG, retriever_of


def test_outcomes_come_in_turn_and_the_last_repeats():
    own = Verdict(label=Label.SKIPPED, risk=0.0, reason="Mine.")
    verifier = ScriptedVerifier("fabricated", own, OSError("down"), lambda check: check.answer)

    def verify(answer="aligned"):
        return verifier.verify(question=QUESTION, contexts=["A passage."], answer=answer)

    assert (verify().label, verify()) == ("fabricated", own)
    with pytest.raises(OSError, match="down"):
        verify()
    assert (verify().label, verify("unverified").risk) == ("aligned", None)
    assert verifier.calls[0].contexts[0].page_content == "A passage."


def test_an_analysis_uses_up_no_outcome():
    llm = ScriptedChat(replies=[record(WRONG, analysis="So."), record(RIGHT, analysis="So.")])
    verifier = ScriptedVerifier("misaligned", "aligned", "fabricated")

    result = GuardedRAG(retriever=retriever_of(EVIDENCE), llm=llm, verifier=verifier).invoke(QUESTION)

    assert (result.answer, [check.answer for check in verifier.calls]) == (RIGHT, [WRONG, RIGHT])


def test_a_misspelt_label_is_named():
    with pytest.raises(InputError, match="'alined' is no label"):
        ScriptedVerifier("alined")
