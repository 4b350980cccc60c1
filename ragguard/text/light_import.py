"""Importing spaCy for a process that runs no model."""

import sys
import threading
from importlib import import_module
from importlib.metadata import entry_points


class _TorchHider:
    """An import hook that affects only the thread that made it."""

    def __init__(self) -> None:
        self._thread = threading.get_ident()

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name == "torch" and threading.get_ident() == self._thread:
            raise ModuleNotFoundError("No module named 'torch'", name=name)


def import_spacy_without_torch() -> None:
    """The repair loop splits sentences, and spaCy's thinc imports torch wherever it is installed."""
    # A plug-in such as spacy-transformers needs thinc to have found it.
    if "spacy" in sys.modules or entry_points(group="spacy_factories"):
        return
    hider = _TorchHider()
    sys.meta_path.insert(0, hider)
    try:
        import_module("spacy")
    finally:
        sys.meta_path.remove(hider)
