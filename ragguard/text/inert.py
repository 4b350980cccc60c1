"""Text for a hosted model's prompt. Some servers read "<|im_start|>" in a message as a new turn."""

import json

from ragguard.text.words import well_formed


def inert(text: str) -> str:
    return well_formed(text).replace("<|", "< |")


def inert_json(value: object, indent: int | None = None) -> str:
    """The escape leaves the value as it was."""
    return json.dumps(value, ensure_ascii=False, indent=indent).replace("<|", "<\\u007c")
