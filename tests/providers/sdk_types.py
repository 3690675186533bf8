"""Checks request bodies against the request types of the vendors' SDKs."""

import collections.abc
import json
import sys
import types
import typing

import typing_extensions as te
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming
from google.genai import types as google
from openai.types.chat.completion_create_params import (
    CompletionCreateParamsNonStreaming,
)
from openai.types.responses.response_create_params import (
    ResponseCreateParamsNonStreaming,
)

TYPED_DICTS = {
    "chat": CompletionCreateParamsNonStreaming,
    "responses": ResponseCreateParamsNonStreaming,
    "messages": MessageCreateParamsNonStreaming,
}
GEMINI = {
    "contents": google.Content,
    "systemInstruction": google.Content,
    "tools": google.Tool,
    "generationConfig": google.GenerationConfig,
}
# What the mock adds as compatible servers do, and must get back.
NOT_OPENAIS = {"reasoning_content", "reasoning_details", "extra_content"}


def fits(value, kind):
    """Unlike pydantic's, this check is not lazy on iterables and allows no extra key."""
    origin, args = te.get_origin(kind), te.get_args(kind)
    if origin in (te.Required, te.Annotated):
        return fits(value, args[0])
    if origin in (typing.Union, types.UnionType):
        return any(fits(value, arg) for arg in args)
    if origin in (typing.Literal, te.Literal):
        return value in args
    if origin in (list, collections.abc.Iterable):
        return isinstance(value, list) and all(fits(it, args[0]) for it in value)
    if origin is dict:
        return isinstance(value, dict) and all(fits(v, args[1]) for v in value.values())
    if te.is_typeddict(kind):
        hints = te.get_type_hints(kind, include_extras=True)
        required = {k for k, it in hints.items() if te.get_origin(it) is te.Required}
        return (
            isinstance(value, dict)
            and required <= value.keys()
            and all(key in hints and fits(value[key], hints[key]) for key in value.keys() - NOT_OPENAIS)
        )
    return kind in (object, str, int, float, bool, type(None)) and isinstance(value, kind)


with open(sys.argv[1], encoding="utf-8") as file:
    requests = json.load(file)
for api, body in requests:
    if api == "messages":
        # Only older models take it, and the SDK no longer lists it.
        assert body.pop("temperature") == 0.5
    if api == "gemini":
        for key, value in body.items():
            for item in value if isinstance(value, list) else [value]:
                GEMINI[key].model_validate_json(json.dumps(item))
    else:
        assert fits(body, TYPED_DICTS[api]), (api, body)
        assert not fits({**body, "tools": [{"name": 1}]}, TYPED_DICTS[api])
print(len(requests), "requests fit")
