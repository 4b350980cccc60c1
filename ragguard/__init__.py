"""Check RAG answers against their passages, and repair the bad ones by cause."""

from typing import TYPE_CHECKING, Any

from ragguard.errors import GuardError, InputError, ModelLoadError
from ragguard.generation.chat_model import LocalChatModel
from ragguard.integrations.chains.guard import guard
from ragguard.integrations.guarded_rag import GuardedRAG
from ragguard.integrations.verify_node import VerifyNode
from ragguard.verdict import Attempt, Claim, Evidence, GuardedAnswer, Label, Verdict
from ragguard.verification.verifier import Verifier

if TYPE_CHECKING:
    from ragguard.integrations.middleware import GuardMiddleware

__all__ = [
    "Attempt",
    "Claim",
    "Evidence",
    "GuardError",
    "GuardMiddleware",
    "GuardedAnswer",
    "GuardedRAG",
    "InputError",
    "Label",
    "LocalChatModel",
    "ModelLoadError",
    "Verdict",
    "Verifier",
    "VerifyNode",
    "guard",
]


def __getattr__(name: str) -> Any:
    """The middleware's base class is in `langchain`, which is an extra."""
    if name != "GuardMiddleware":
        raise AttributeError(f"module 'ragguard' has no attribute '{name}'")
    from ragguard.integrations.middleware import GuardMiddleware

    return GuardMiddleware
