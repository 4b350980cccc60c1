"""Lessons as tokens, masked by stage and packed into one row without padding."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

import torch
from torch import Tensor

from ragguard.generation.lesson import Lesson
from ragguard.models.local_model import load_chatml_tokenizer


@dataclass(frozen=True)
class Example:
    """The loss is on `reply` alone."""

    prompt: list[int]
    reply: list[int]


class Spelling:
    """Gives the tokens that a `Conversation` would hold."""

    def __init__(self, model: str) -> None:
        self._tokenizer, (self._turn_start, self._turn_end) = load_chatml_tokenizer(model)

    def example(self, lesson: Lesson, parts: int) -> Example:
        """The lesson up to the end of its first `parts` parts. The turn ends where nothing more follows."""
        prompt: list[int] = []
        for role, text in [*lesson.turns, ("assistant", "")]:
            closing = [self._turn_end, *self._encode("\n")] if prompt else []
            prompt += [*closing, self._turn_start, *self._encode(f"{role}\n{text}")]
        reply = [token for part in lesson.parts[:parts] for token in self._encode(part)]
        return Example(prompt, reply if any(lesson.parts[parts:]) else [*reply, self._turn_end])

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))


@dataclass(frozen=True)
class Pack:
    tokens: Tensor
    positions: Tensor
    visible: Tensor
    """Whether the token of each row may attend to the token of each column."""
    scored: Tensor
    """The places whose next token has loss."""
    targets: Tensor


def pack(examples: Sequence[Example], device: torch.device) -> Pack:
    """The opening that the prompts share comes once, then the rest of each, which sees it and itself.

    Loss and gradients are those of separate sequences, and the system turn is read once a step.
    """
    columns = zip(*(example.prompt[:-1] for example in examples), strict=False)
    tokens = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    shared = len(tokens)
    positions, owners = list(range(shared)), [0] * shared
    scored: list[int] = []
    for owner, example in enumerate(examples, start=1):
        # Nothing is predicted from the last token.
        own = [*example.prompt[shared:], *example.reply[:-1]]
        tokens += own
        positions += range(shared, shared + len(own))
        owners += [owner] * len(own)
        scored += range(len(tokens) - len(example.reply), len(tokens))
    owned = torch.tensor(owners, device=device)
    return Pack(
        tokens=torch.tensor(tokens, device=device),
        positions=torch.tensor(positions, device=device),
        visible=((owned[:, None] == owned) | (owned == 0)).tril(),
        scored=torch.tensor(scored, device=device),
        targets=torch.tensor([token for example in examples for token in example.reply], device=device),
    )
