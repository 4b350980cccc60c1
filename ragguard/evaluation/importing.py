"""The user's own pipeline, from `MODULE:NAME`."""

import asyncio
import hashlib
import importlib
import importlib.util
import inspect
import sys
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

from langchain_core.runnables import Runnable, RunnableLambda

from ragguard.errors import InputError
from ragguard.repair.checking import describe


def import_pipeline(spec: str) -> tuple[Runnable[Any, Any], str]:
    """The pipeline, and a digest of the file that holds it."""
    place, _, name = spec.rpartition(":")
    if not place or not name:
        raise InputError(f"--pipeline takes MODULE:NAME, such as app:chain or src/app.py:chain, not '{spec}'")
    try:
        module = _from_file(Path(place).expanduser()) if place.endswith(".py") else _from_name(place)
    except (Exception, SystemExit) as error:
        cause = describe(error) if isinstance(error, Exception) else "it exits"
        raise InputError(
            f"{place}: cannot be imported ({cause}); check its name, and that it runs"
        ) from error
    try:
        found = attrgetter(name)(module)
    except AttributeError:
        raise InputError(f"{place}: has no '{name}'; name a Runnable or a function in it") from None
    if not (isinstance(found, Runnable) or callable(found)):
        raise InputError(
            f"{spec}: is a {type(found).__name__}; name a Runnable, or a function of the question"
        )
    file = Path(module.__file__ or "")
    digest = hashlib.sha256(file.read_bytes() if file.is_file() else b"").hexdigest()
    if inspect.iscoroutinefunction(found):
        return RunnableLambda(lambda value: asyncio.run(found(value))), digest
    return found if isinstance(found, Runnable) else RunnableLambda(found), digest


def _from_name(name: str) -> ModuleType:
    # A console script, unlike `python -m`, does not look in the working directory.
    sys.path.insert(0, str(Path.cwd()))
    return importlib.import_module(name)


def _from_file(path: Path) -> ModuleType:
    sys.path[:0] = [str(path.resolve().parent), str(Path.cwd())]
    # Under its own name, a file such as "random.py" would replace a module that is in use.
    spec = importlib.util.spec_from_file_location("_ragguard_pipeline", path)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
