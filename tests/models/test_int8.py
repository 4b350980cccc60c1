import pytest
import torch
from torch import nn

from ragguard.models.int8 import Int8Linear, weight_levels

pytestmark = pytest.mark.skipif(not weight_levels(), reason="int8 is used on x86 CPUs with AVX2 only")


@pytest.fixture(params=[(64, 256), (256, 64)], ids=["widening", "narrowing"])
def linear(request):
    torch.manual_seed(0)
    return nn.Linear(*request.param).requires_grad_(False)


def test_it_is_close_to_float32_even_beside_a_huge_token(linear):
    inputs = torch.randn(2, 10, linear.in_features)
    inputs[0, 0] *= 1000

    errors = (Int8Linear(linear)(inputs) - linear(inputs)).norm(dim=-1) / linear(inputs).norm(dim=-1)

    assert errors.max() < 0.03


def test_a_token_gets_the_same_result_alone_and_in_a_batch(linear):
    inputs, packed = torch.randn(30, linear.in_features), Int8Linear(linear)

    torch.testing.assert_close(packed(inputs[7:8]), packed(inputs)[7:8])


def test_an_input_of_zeros_gives_the_bias(linear):
    torch.testing.assert_close(Int8Linear(linear)(torch.zeros(1, linear.in_features))[0], linear.bias)


def test_the_largest_products_do_not_overflow():
    linear = nn.Linear(64, 64, bias=False).requires_grad_(False)
    linear.weight.fill_(1)

    torch.testing.assert_close(Int8Linear(linear)(torch.ones(1, 64)), torch.full((1, 64), 64.0))
