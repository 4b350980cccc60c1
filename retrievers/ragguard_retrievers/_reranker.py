"""The cross-encoder that scores how well a text answers a query."""

import threading
from collections.abc import Sequence
from functools import cache

from ragguard_retrievers._hub import best_device, loading_model

DEFAULT_RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
_BATCH_SIZE = 8


class Reranker:
    def __init__(self, name: str) -> None:
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        with loading_model(name):
            self._model = AutoModelForSequenceClassification.from_pretrained(name).to(best_device())
            self._tokenizer = AutoTokenizer.from_pretrained(name, split_special_tokens=True)
        # A fast tokenizer keeps its truncation settings as mutable state.
        self._tokenizer_lock = threading.Lock()

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        """One logit for each text: above zero, the text probably answers the query."""
        import torch

        scores: dict[str, float] = {}
        by_length = sorted(dict.fromkeys(texts), key=len)
        for start in range(0, len(by_length), _BATCH_SIZE):
            batch = by_length[start : start + _BATCH_SIZE]
            with self._tokenizer_lock:
                inputs = self._tokenizer(
                    [query] * len(batch), batch, padding=True, truncation=True, return_tensors="pt"
                )
            with torch.inference_mode():
                logits = self._model(**inputs.to(self._model.device)).logits
            scores.update(zip(batch, logits[:, 0].tolist(), strict=True))
        return [scores[text] for text in texts]


@cache
def load_reranker(name: str, /) -> Reranker:
    """The process's one copy, shared by retrieval, generation and verification."""
    return Reranker(name)
