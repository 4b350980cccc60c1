import pytest


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    """Keep the indexes of `--docs` out of the user's cache."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("RAGGUARD_CACHE", str(folder))
    return folder
