"""What FastAPI cannot work out for itself: bodies that are read by content, errors and keys."""

from typing import Any

import msgspec

from app.api.auth import is_admin, needs_key
from app.api.errors import PROBLEM_JSON
from app.api.schemas import ProblemDetails
from models.methods import METHODS
from workers.messages import EXAMPLE_RULING
from workers.options import FOR_A_CHECK, FOR_A_JOB, FOR_A_RULING, LONGEST_LINE, MAX_SENTENCES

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
_LINE = {"type": "string", "maxLength": LONGEST_LINE}
_PRINCIPLE = "Die Minderung der Miete setzt nicht voraus, dass Sachen bereits beschädigt sind."
_OPTIONS: dict[str, dict[str, Any]] = {
    "method": {
        "type": "string",
        "description": "One of those that /methods lists. Without it, the default there",
        "enum": list(METHODS),
    },
    "sentences": {
        "type": "integer",
        "description": "At most this many, though the best principle is never cut",
        "minimum": 1,
        "maximum": MAX_SENTENCES,
    },
    "court": {**_LINE, "description": "Goes before what the ruling says"},
    "date": {**_LINE, "description": "Likewise, as 2024-03-14 or 14.03.2024"},
    "docket": {**_LINE, "description": "Likewise"},
    "principles": {**_STRINGS, "description": "The Leitsätze to check"},
    "collection": {**_LINE, "description": "The id of a collection that is to keep the rulings"},
}
_VERDICT_FIELDS = {
    **dict.fromkeys(("id", "inst", "title"), _STRING),
    **{name: {"anyOf": [_STRING, _STRINGS]} for name in ("normchain", "keywords")},
    **dict.fromkeys(("tenor", "facts", "reasoning"), _STRINGS),
    "guiding_principle": {"type": "array", "items": _STRINGS, "maxItems": 2},
    "norms": {"type": "object", "additionalProperties": _STRING},
}


def _query(names: tuple[str, ...]) -> list[dict[str, Any]]:
    return [{"name": name, "in": "query", "schema": _OPTIONS[name]} for name in names]


def _object(fields: dict[str, Any], required: str, **about: str) -> dict[str, Any]:
    return {**about, "type": "object", "required": [required], "properties": fields}


def _form(file: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    # The query has them too. Swagger UI would fill these fields in unasked, and so override it.
    options = {n: {**_OPTIONS[n], "example": [] if n == "principles" else ""} for n in names}
    return {"schema": _object({"file": file, **options}, "file")}


def _one_ruling(names: tuple[str, ...], **beside: Any) -> dict[str, Any]:
    options = {name: _OPTIONS[name] for name in names}
    title = "".join(map(str.title, beside))  # a generated client names its classes by these
    text = _object({"text": _STRING, **options}, "text", title=f"Text{title}")
    verdict = _object({**_VERDICT_FIELDS, **options}, "reasoning", title=f"Verdict{title}")
    files = {
        "text/plain": {"schema": _STRING, "example": _TEXT},
        "multipart/form-data": _form(_FILE, names),
        "application/octet-stream": {"schema": _FILE},
    }
    examples = {
        "text": {"summary": "An invented ruling", "value": {"text": _TEXT, **beside}},
        "verdict": {"summary": "Invented JSON, as LegalSum's", "value": {**_VERDICT, **beside}},
    }
    as_json = {"schema": {"anyOf": [text, verdict]}, "examples": examples}
    return {
        "parameters": _query(names),
        "requestBody": {
            "required": True,
            "description": "One ruling. A file's format is known by its content.",
            "content": {"application/json": as_json, **files},
        },
    }


ONE_RULING = _one_ruling(FOR_A_RULING)
RULING_AND_PRINCIPLES = _one_ruling(FOR_A_CHECK, principles=[_PRINCIPLE])
JOB_LINKS = {
    name: {"operationId": name, "parameters": {"id": "$response.body#/id"}}
    for name in ("progress", "results", "result_list", "erase")
}
_RESULT = {"anyOf": [{"$ref": f"#/components/schemas/{n}"} for n in ("JobResult", "FailedResult")]}
JOB_RESULTS = {
    "description": "The schema is that of each line. A retraining's one line is its report.",
    "content": {"application/x-ndjson": {"schema": _RESULT}, "text/csv": {"schema": _STRING}},
}
MANY_RULINGS = {
    "parameters": _query(FOR_A_JOB),
    "requestBody": {
        "required": True,
        "description": "JSON Lines of rulings, each with an optional `ref`; CSV; a zip; or files.",
        "content": {
            "text/plain": {
                "schema": _STRING,
                "example": "".join(
                    msgspec.json.encode(line).decode() + "\n"
                    for line in ({"ref": "text", "text": _TEXT}, {"ref": "verdict", **_VERDICT})
                ),
            },
            "application/x-ndjson": {"schema": _FILE},
            "text/csv": {"schema": _FILE},
            "application/zip": {"schema": _FILE},
            "multipart/form-data": _form({"type": "array", "items": _FILE}, FOR_A_JOB),
        },
    },
}


def complete(schema: dict[str, Any]) -> dict[str, Any]:
    """Give every operation the one form of error, and the key that opens it."""
    schema.setdefault("servers", [{"url": "/"}])  # the default, which some clients need spelt out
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
