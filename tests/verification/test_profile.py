import json

import numpy as np
import pytest

from ragguard import InputError, ModelLoadError, Verifier
from ragguard.verification.heads import Head
from ragguard.verification.profile import load_profile


@pytest.fixture
def folder(tmp_path):
    load_profile("default").save(tmp_path)
    return tmp_path


def edit(folder, **fields):
    path = folder / "profile.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


def test_a_head_is_a_logistic_function_of_its_own_features():
    head = Head({"a": np.array([1.0, 2.0]), "b": np.array([-1.0])}, bias=0.5)

    probability = head.probability({"a": np.array([1.0, 1.0]), "b": 2.5, "unused": 9.0})

    assert probability == pytest.approx(1 / (1 + np.exp(-1)))


def test_a_score_that_is_not_a_number_is_an_error():
    with pytest.raises(ArithmeticError):
        Head({"a": np.array([1.0])}, bias=0.0).probability({"a": float("nan")})


def test_a_saved_profile_loads_unchanged(folder):
    shipped, loaded = load_profile("default"), load_profile(folder)

    assert loaded.description == shipped.description
    assert loaded.responsive.bias == shipped.responsive.bias
    np.testing.assert_equal(loaded.unsupported.weights, shipped.unsupported.weights)
    assert sorted(path.name for path in folder.iterdir()) == ["heads.safetensors", "profile.json"]


def test_a_newer_format_is_refused(folder):
    edit(folder, format_version=2)

    with pytest.raises(InputError, match="upgrade ragguard"):
        load_profile(folder)


@pytest.mark.parametrize("name", ["heads.safetensors", "profile.json"])
def test_a_damaged_file_is_refused(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:100])

    with pytest.raises(InputError, match="damaged"):
        load_profile(folder)


def test_an_unknown_name_lists_the_shipped_profiles():
    with pytest.raises(InputError, match="give default"):
        load_profile("defualt")


@pytest.mark.models
def test_an_observer_with_other_weights_is_refused(folder):
    edit(folder, observer_fingerprint="0" * 32)

    with pytest.raises(ModelLoadError, match="not those that the profile was fitted to"):
        Verifier.load(folder)
