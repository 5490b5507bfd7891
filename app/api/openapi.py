"""What FastAPI cannot work out for itself: bodies that are read by content, errors and keys."""

from typing import Any

import msgspec

from app.api.auth import is_admin, needs_key
from app.api.errors import PROBLEM_JSON
from app.api.schemas import ProblemDetails
from models.methods import DEFAULT_METHOD, METHODS
from workers.messages import EXAMPLE_RULING
from workers.options import MAX_SENTENCES

_TEXT = EXAMPLE_RULING.read_text(encoding="utf-8")
_VERDICT = {
    "id": "XII ZR 999/23",
    "court": "BGH",
    "date": "2024-03-14",
    "tenor": ["Die Revision wird zurückgewiesen."],
    "reasoning": [
        "Die Revision hat keinen Erfolg.",
        "II.",
        "Ein Mangel einer Lagerhalle im Sinne des __norm1__ setzt nicht voraus, dass das "
        "Lagergut bereits beschädigt worden ist.",
        "Es genügt, dass der Mieter die Halle nur in der Befürchtung eines Schadens nutzen kann.",
    ],
    "norms": {"__norm1__": "BGB § 536 Abs. 1"},
}

_STRING = {"type": "string"}
_STRINGS = {"type": "array", "items": _STRING}
_FILE = {"type": "string", "format": "binary"}
_OPTIONS: dict[str, dict[str, Any]] = {
    "method": {
        "type": "string",
        "description": f"One of those that /methods lists. Without it, {DEFAULT_METHOD}",
        "enum": list(METHODS),
    },
    "sentences": {
        "type": "integer",
        "description": "At most this many, though the best principle is never cut",
        "minimum": 1,
        "maximum": MAX_SENTENCES,
    },
}
# The query has them too. Swagger UI would fill these fields in unasked, and so override it.
_FORM_OPTIONS = {name: {**schema, "example": ""} for name, schema in _OPTIONS.items()}
_QUERY = [{"name": name, "in": "query", "schema": schema} for name, schema in _OPTIONS.items()]
_TEXT_JSON = {
    "title": "Text",
    "type": "object",
    "required": ["text"],
    "properties": {"text": _STRING, **_OPTIONS},
}
_VERDICT_JSON = {
    "title": "Verdict",
    "description": "As in the LegalSum data set",
    "type": "object",
    "required": ["reasoning"],
    "properties": {
        **dict.fromkeys(("id", "date", "court", "inst", "title"), _STRING),
        **{name: {"anyOf": [_STRING, _STRINGS]} for name in ("normchain", "keywords")},
        **dict.fromkeys(("tenor", "facts", "reasoning"), _STRINGS),
        "guiding_principle": {"type": "array", "items": _STRINGS, "maxItems": 2},
        "norms": {"type": "object", "additionalProperties": _STRING},
        **_OPTIONS,
    },
}


def _form(file: dict[str, Any]) -> dict[str, Any]:
    properties = {"file": file, **_FORM_OPTIONS}
    return {"schema": {"type": "object", "required": ["file"], "properties": properties}}


ONE_RULING = {
    "parameters": _QUERY,
    "requestBody": {
        "required": True,
        "description": "One ruling. A file's format is known by its content, not its Content-Type.",
        "content": {
            "application/json": {
                "schema": {"anyOf": [_TEXT_JSON, _VERDICT_JSON]},
                "examples": {
                    "text": {"summary": "An invented ruling", "value": {"text": _TEXT}},
                    "verdict": {"summary": "Invented verdict JSON", "value": _VERDICT},
                },
            },
            "text/plain": {"schema": _STRING, "example": _TEXT},
            "multipart/form-data": _form(_FILE),
            "application/octet-stream": {"schema": _FILE},
        },
    },
}
JOB_LINKS = {
    name: {"operationId": name, "parameters": {"id": "$response.body#/id"}}
    for name in ("progress", "results", "erase")
}
MANY_RULINGS = {
    "parameters": _QUERY,
    "requestBody": {
        "required": True,
        "description": "JSON Lines of rulings, each with an optional `ref`; a zip; or many files.",
        "content": {
            "text/plain": {
                "schema": _STRING,
                "example": "".join(
                    msgspec.json.encode(line).decode() + "\n"
                    for line in ({"ref": "text", "text": _TEXT}, {"ref": "verdict", **_VERDICT})
                ),
            },
            "application/x-ndjson": {"schema": _FILE},
            "application/zip": {"schema": _FILE},
            "multipart/form-data": _form({"type": "array", "items": _FILE}),
        },
    },
}


def complete(schema: dict[str, Any]) -> dict[str, Any]:
    """Give every operation the one form of error, and the key that opens it."""
    components = schema["components"]
    for unused in ("HTTPValidationError", "ValidationError"):
        components["schemas"].pop(unused, None)
    components["schemas"]["ProblemDetails"] = ProblemDetails.model_json_schema()
    components["securitySchemes"] = {
        name: {"type": "http", "scheme": "bearer", "description": description}
        for name, description in [
            ("apiKey", "LEITSATZ_API_KEY, where it is set"),
            ("adminToken", "LEITSATZ_ADMIN_TOKEN"),
        ]
    }
    problem = {PROBLEM_JSON: {"schema": {"$ref": "#/components/schemas/ProblemDetails"}}}
    for path, operations in schema["paths"].items():
        for http_method, operation in operations.items():
            responses = operation["responses"]
            responses.pop("422", None)
            responses["4XX"] = {"description": "Refused", "content": problem}
            responses["5XX"] = {"description": "Not possible just now", "content": problem}
            if is_admin(path):
                operation["security"] = [{"adminToken": []}]
            elif needs_key(http_method.upper(), path):
                operation["security"] = [{"apiKey": []}, {}]
    return schema
