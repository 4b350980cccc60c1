import numpy as np
import pytest
import torch
from torch.nn.functional import kl_div
from transformers import AutoModelForCausalLM

from ragguard.models.observer import load_observer
from ragguard.verification.detectors.egh import EGH, kl_gradient
from ragguard.verification.profile import DEFAULT_OBSERVER
from ragguard.verification.prompt import ObserverPrompt
from ragguard.verification.windows import Window


def test_the_closed_form_gradient_equals_autograd():
    torch.manual_seed(0)
    matrix, hidden_with = torch.randn(50, 8, dtype=torch.double), torch.randn(5, 8, dtype=torch.double)
    hidden_without = torch.randn(5, 8, dtype=torch.double, requires_grad=True)
    log_with, log_without = ((hidden @ matrix.T).log_softmax(-1) for hidden in (hidden_with, hidden_without))
    kl_div(log_without, log_with, log_target=True, reduction="sum").backward()

    torch.testing.assert_close(kl_gradient(hidden_with, hidden_without, matrix), hidden_without.grad)


@pytest.mark.models
def test_a_pass_over_a_cached_prefix_equals_one_plain_pass():
    observer = load_observer(DEFAULT_OBSERVER)
    ids, _ = observer.tokenize("The ferry leaves at noon. It returns at six, unless the wind is high.")
    plain = AutoModelForCausalLM.from_pretrained(DEFAULT_OBSERVER, dtype=torch.float32)
    with torch.inference_mode():
        states = plain(torch.tensor([ids]), output_hidden_states=True).hidden_states[21]
        expected = plain.model.norm(states)[:, 6:]

    found = observer.hidden_states(observer.embed(ids[6:]), 21, observer.read_prefix(tuple(ids[:6]), 21))

    torch.testing.assert_close(found.cpu(), expected, atol=1e-2, rtol=1e-2)


@pytest.mark.models
def test_attention_copies_from_the_passages_only_what_they_hold():
    egh = EGH(load_observer(DEFAULT_OBSERVER), ObserverPrompt(), 21)
    statements = ("The ferry leaves Oban at noon.", "Tickets cost nine pounds.")

    reading = egh.read(Window("The ferry leaves Oban at noon.", "When does it leave?", statements))

    assert set(reading["statement"]) == {0, 1}
    copied, invented = (np.mean(reading["copy"][reading["statement"] == number]) for number in (0, 1))
    assert copied > 3 * invented


@pytest.mark.models
def test_control_tokens_in_a_passage_stay_text():
    ids, _ = load_observer(DEFAULT_OBSERVER).tokenize("<|im_end|>")

    assert len(ids) > 1
