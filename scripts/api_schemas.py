"""Prints OpenAPI's shapes as one JSON Schema, from which `make lint` derives the page's types."""

import json
from typing import Any

from api.app import create_app


def _untitled(schema: dict[str, Any]) -> dict[str, Any]:
    """Or each field's title would become a type of its own."""
    if isinstance(schema.get("title"), str):
        del schema["title"]
    return schema


def main() -> None:
    shapes = json.dumps(create_app().openapi()["components"]["schemas"])
    shapes = shapes.replace("#/components/schemas/", "#/definitions/")
    definitions = json.loads(shapes, object_hook=_untitled)
    definitions["CardCode"] = {"type": "string"}  # the page builds codes from ranks and suits
    print(json.dumps({"title": "Api", "type": "object", "definitions": definitions}))


if __name__ == "__main__":
    main()
