"""Results as JSON Lines."""

import json
from typing import Any

from ragguard.json_form import json_fields


def print_json(result: object, **leading: Any) -> None:
    print(json.dumps(leading | json_fields(result), default=json_fields), flush=True)
