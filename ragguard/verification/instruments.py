"""The loaded models behind a profile."""

from ragguard.models.entailment import load_entailment
from ragguard.models.observer import load_observer
from ragguard.models.reader import load_reader
from ragguard.verification.detectors.egh import EGH
from ragguard.verification.detectors.entailment import EntailmentTest
from ragguard.verification.detectors.mkt import MKT
from ragguard.verification.knowledge import KnowledgeProbe
from ragguard.verification.profile import Setup
from ragguard_retrievers._reranker import load_reranker


class Instruments:
    def __init__(self, setup: Setup) -> None:
        # Loading holds a checkpoint beside its packed copy, so the largest goes first.
        self.entailment = EntailmentTest(load_entailment(setup.entailment))
        reader = load_reader(setup.reader)
        self.observer = load_observer(setup.observer)
        self.egh = EGH(self.observer, setup.prompt, setup.layer)
        self.mkt = MKT(self.observer, setup.prompt)
        self.probe = KnowledgeProbe(load_reranker(setup.reranker), reader)
        self.helper_models = (setup.reranker, setup.reader, setup.entailment)
