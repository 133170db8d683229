"""Reads and checks what clients send.

Routes read their own bodies, because FastAPI would refuse a malformed one before the room and the
token had been looked at, and would refuse the content type that `curl -d` gives.
"""

import codecs
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

import orjson
from fastapi import Request
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from starlette.requests import ClientDisconnect

from api.limits import BODY_BYTES, BODY_DEPTH, BODY_SECONDS, wait_for_client
from api.problems import BadRequest, TooLarge, TooSlow

T = TypeVar("T")


class RequestBody(BaseModel):
    """The base of every JSON body and frame: `"3"` is not a number, nor `1` a truth value."""

    model_config = ConfigDict(strict=True)


class JsonBody(Generic[T]):
    """A dependency that gives the body as a `T`."""

    def __init__(self, shape: Any, examples: Mapping[str, object]) -> None:  # noqa: ANN401 (a type)
        self._shape = shape
        self._examples = examples
        self._adapter: TypeAdapter[T] = TypeAdapter(shape)

    async def __call__(self, request: Request) -> T:
        body = await read_body(request, BODY_BYTES)
        if not body and "authorization" in request.headers:  # a key may say all that is needed
            return self.check({})
        return self.parse(body)

    def parse(self, body: bytes) -> T:
        return self.check(parse_object(body.removeprefix(codecs.BOM_UTF8)))

    def check(self, fields: dict[str, Any]) -> T:
        try:
            return self._adapter.validate_python(fields)
        except ValidationError as error:
            raise BadRequest(explain(error.errors())) from None

    def openapi(self) -> dict[str, Any]:
        examples = {title: {"value": value} for title, value in self._examples.items()}
        content = {"application/json": {"schema": schema_of(self._shape), "examples": examples}}
        return {"requestBody": {"required": True, "content": content}}


def schema_of(shape: Any) -> dict[str, Any]:  # noqa: ANN401 (a type)
    """A reference to the shape's own name, with its definitions under `$defs`."""
    schemas, definitions = TypeAdapter.json_schemas(
        [(shape, "validation", TypeAdapter(shape))], ref_template="#/components/schemas/{model}"
    )
    return {**schemas[shape, "validation"], **definitions}


async def read_body(request: Request, limit_bytes: int) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit_bytes:
        raise too_large(limit_bytes)
    try:
        return await wait_for_client(_read_up_to(request, limit_bytes), BODY_SECONDS)
    except (TimeoutError, ClientDisconnect):
        raise TooSlow(f"Send the whole body within {BODY_SECONDS} seconds.") from None


async def _read_up_to(request: Request, limit_bytes: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit_bytes:
            raise too_large(limit_bytes)
    return bytes(body)


def too_large(limit_bytes: int) -> TooLarge:
    return TooLarge(f"That is over the limit of {limit_bytes // 1024:,} KiB. Send less.")


def parse_object(text: bytes) -> dict[str, Any]:
    try:
        fields = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise BadRequest(f"Send a JSON object in UTF-8. This is not valid JSON: {error}.") from None
    if not isinstance(fields, dict):
        raise BadRequest("Send a JSON object, in braces.")
    if text.count(b"[") + text.count(b"{") > BODY_DEPTH and _depth(fields) > BODY_DEPTH:
        raise BadRequest(f"The JSON is nested over {BODY_DEPTH} levels deep.")
    return fields


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while level := [each for each in level if isinstance(each, dict | list)]:
        depth += 1
        level = [
            item for each in level for item in (each.values() if isinstance(each, dict) else each)
        ]
    return depth


def explain(errors: Sequence[Mapping[str, Any]]) -> str:
    """Names each field at fault. It never quotes a value, which might be a token."""
    return " ".join(_sentence(error) for error in errors[:3])


def _sentence(error: Mapping[str, Any]) -> str:
    field = ".".join(str(part)[:40] for part in error["loc"])
    message = error["msg"].removeprefix("Value error, ")
    if error["type"] == "union_tag_not_found":
        field, message = error["ctx"]["discriminator"].strip("'"), "Field required"
    elif error["type"] == "union_tag_invalid":
        field = error["ctx"]["discriminator"].strip("'")
        message = f"Input should be one of {error['ctx']['expected_tags']}"
    return f"{field}: {message}." if field else f"{message}."
