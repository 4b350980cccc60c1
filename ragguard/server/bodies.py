"""Reading and writing JSON bodies, within bounds."""

import asyncio
import codecs
import json
from collections.abc import Iterator

from fastapi import HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import StreamingResponse
from pydantic_core import from_json

from ragguard.json_form import json_fields

# Room for the most text that the verifier takes, with every character escaped.
MAX_BODY_BYTES = 4 * 2**20
BODY_SECONDS = 10
_CHUNK_CHARS = 2**16
_NOT_AN_OBJECT = "The body must be one JSON object, in UTF-8."
_TOO_LARGE = f"The body is over {MAX_BODY_BYTES // 2**20} MB; send fewer passages."


async def read_json(request: Request) -> bytes:
    """The body, which is valid JSON. Reading stops as soon as it is plain that it will be refused."""
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise HTTPException(413, _TOO_LARGE)
    # Another site's page cannot send this type without leave, which is never given.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "Send the header 'Content-Type: application/json'.")
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY_BYTES:
                    raise HTTPException(413, _TOO_LARGE)
                if body[:64].lstrip(codecs.BOM_UTF8 + b" \t\r\n")[:1] not in (b"", b"{"):
                    raise HTTPException(400, _NOT_AN_OBJECT)
    except TimeoutError:
        raise HTTPException(408, f"The body took over {BODY_SECONDS} seconds to arrive.") from None
    text = bytes(body).removeprefix(codecs.BOM_UTF8)
    try:
        # Stricter than FastAPI's parser: it refuses deep nesting, NaN and half of a surrogate pair.
        from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise HTTPException(400, f"{_NOT_AN_OBJECT} The parser says: {error}.") from None
    return text


def explain(error: RequestValidationError) -> str:
    """One sentence. FastAPI's own reply would repeat the whole input."""
    problem = error.errors()[0]
    field, *within = problem["loc"][1:] or ["body"]
    if field == "contexts" and within:
        return f"contexts[{within[0]}] must be a string, or an object with a string as its page_content."
    return f"{'.'.join(map(str, [field, *within]))[:100]}: {problem['msg']}."


def json_response(result: object) -> StreamingResponse:
    """Written in pieces, since each claim repeats its source, which may be long."""

    def chunks() -> Iterator[str]:
        chunk = ""
        for piece in json.JSONEncoder(default=json_fields).iterencode(result):
            chunk += piece
            if len(chunk) >= _CHUNK_CHARS:
                yield chunk
                chunk = ""
        yield chunk

    return StreamingResponse(chunks(), media_type="application/json")
