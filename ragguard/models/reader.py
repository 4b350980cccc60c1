"""An extractive reader that can say that a text holds no answer."""

import threading
from dataclasses import dataclass
from functools import cache
from typing import Any

import torch
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

from ragguard.models.precision import prepare_for_reading
from ragguard_retrievers._hub import loading_model

_MAX_TOKENS = 384
_MAX_SPAN_TOKENS = 30


@dataclass(frozen=True)
class Extraction:
    """The likeliest answer, and its log-odds against there being none."""

    text: str
    margin: float


class Reader:
    def __init__(self, name: str) -> None:
        with loading_model(name):
            model: Any = AutoModelForQuestionAnswering.from_pretrained(name)
            self._tokenizer = AutoTokenizer.from_pretrained(name, split_special_tokens=True)
        prepare_for_reading(model)
        self._model = model
        # A fast tokenizer keeps its truncation settings as mutable state.
        self._tokenizer_lock = threading.Lock()

    @torch.inference_mode()
    def extract(self, question: str, text: str) -> Extraction:
        # The reader was trained on questions written out in full.
        written_out = question[:1].upper() + question[1:].rstrip("?. ") + "?"
        with self._tokenizer_lock:
            inputs = self._tokenizer(
                written_out,
                text or ".",
                truncation=True,
                max_length=_MAX_TOKENS,
                return_offsets_mapping=True,
                return_tensors="pt",
            )
        offsets = inputs.pop("offset_mapping")[0].tolist()
        in_text = torch.tensor([part == 1 for part in inputs.sequence_ids()])
        output = self._model(**inputs.to(self._model.device))
        spans = (output.start_logits[0, :, None] + output.end_logits[0]).cpu()
        allowed = (in_text[:, None] & in_text).triu().tril(_MAX_SPAN_TOKENS)
        first, last = divmod(int(spans.masked_fill(~allowed, -torch.inf).argmax()), len(spans))
        # The span made of the first token alone stands for "no answer".
        return Extraction(text[offsets[first][0] : offsets[last][1]], float(spans[first, last] - spans[0, 0]))


@cache
def load_reader(name: str, /) -> Reader:
    return Reader(name)
