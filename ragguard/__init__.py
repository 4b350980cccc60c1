"""Check RAG answers against their passages, and repair the bad ones by cause."""

from ragguard.errors import GuardError, InputError, ModelLoadError
from ragguard.integrations.guarded_rag import GuardedRAG
from ragguard.verdict import Attempt, Claim, Evidence, GuardedAnswer, Label, Verdict
from ragguard.verification.verifier import Verifier

__all__ = [
    "Attempt",
    "Claim",
    "Evidence",
    "GuardError",
    "GuardedAnswer",
    "GuardedRAG",
    "InputError",
    "Label",
    "ModelLoadError",
    "Verdict",
    "Verifier",
]
