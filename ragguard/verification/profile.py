"""All that a verifier learned, as JSON and safetensors in one folder."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import BaseModel, Field, ValidationError
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from ragguard.errors import InputError
from ragguard.models.defaults import DEFAULT_OBSERVER, DEFAULT_READER
from ragguard.verification.heads import Head
from ragguard.verification.prompt import ObserverPrompt
from ragguard_retrievers._reranker import DEFAULT_RERANKER

FORMAT_VERSION = 1
_SHIPPED = Path(__file__).parent / "profiles"
_DESCRIPTION, _WEIGHTS = "profile.json", "heads.safetensors"
_HEADS = ("unsupported", "unsupported_alone", "responsive", "answerable")

Probability = Annotated[float, Field(ge=0, le=1)]


class Setup(BaseModel, frozen=True):
    """The models that features come from, and how they are read."""

    observer: str = DEFAULT_OBSERVER
    layer: int = 21
    prompt: ObserverPrompt = ObserverPrompt()
    reranker: str = DEFAULT_RERANKER
    reader: str = DEFAULT_READER


class Thresholds(BaseModel, frozen=True):
    """Each head says yes at or above its threshold. The two heads for claims share one."""

    unsupported: Probability
    responsive: Probability
    answerable: Probability


class Description(BaseModel, frozen=True):
    format_version: int = FORMAT_VERSION
    setup: Setup
    observer_fingerprint: str
    thresholds: Thresholds
    features: dict[str, list[str]]
    fitted_on: dict[str, int]
    """How many answers came from each data set."""


@dataclass(frozen=True)
class Profile:
    description: Description
    unsupported: Head
    """Of one claim among several: the passages do not support it."""
    unsupported_alone: Head
    """The same, of a claim that is the whole answer."""
    responsive: Head
    """Of a supported answer: it gives what the question asks for."""
    answerable: Head
    """Of a failed answer: the passages held the answer."""

    def save(self, folder: Path) -> None:
        arrays = {}
        for name in _HEADS:
            head: Head = getattr(self, name)
            arrays[name] = np.array([head.bias], dtype=np.float32)
            arrays |= {f"{name}.{feature}": weights for feature, weights in head.weights.items()}
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / _WEIGHTS).write_bytes(save(arrays))
            (folder / _DESCRIPTION).write_text(self.description.model_dump_json(indent=2) + "\n", "utf-8")
        except OSError as error:
            raise InputError(
                f"{folder}: cannot be written ({error.strerror}); choose another folder"
            ) from error


def load_profile(name: str | os.PathLike[str]) -> Profile:
    """A shipped profile by its name, or any other by its folder."""
    shipped = sorted(path.name for path in _SHIPPED.iterdir() if path.is_dir())
    folder = _SHIPPED / name if name in shipped else Path(name).expanduser()
    if not os.path.isfile(folder / _DESCRIPTION):  # noqa: PTH113 (Path.is_file raises for an overlong name)
        raise InputError(
            f"{name}: is no profile; give {' or '.join(shipped)}, or a folder with {_DESCRIPTION}"
        )
    try:
        return _read(folder)
    except InputError:
        raise
    except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
        cause = f"bad field {error.errors()[0]['loc']}" if isinstance(error, ValidationError) else repr(error)
        raise InputError(f"{folder}: the profile is damaged ({cause}); copy or fit it again") from error


def _read(folder: Path) -> Profile:
    fields = json.loads((folder / _DESCRIPTION).read_bytes())
    if fields["format_version"] > FORMAT_VERSION:
        raise InputError(
            f"{folder}: the profile has format {fields['format_version']}; upgrade ragguard to read it"
        )
    description = Description.model_validate(fields)
    arrays = load_file(folder / _WEIGHTS)
    heads = {
        name: Head({key: arrays[f"{name}.{key}"] for key in description.features[name]}, arrays[name].item())
        for name in _HEADS
    }
    return Profile(description, **heads)
