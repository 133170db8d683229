"""A field's description, for `Annotated`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Doc:
    text: str

    def __get_pydantic_json_schema__(
        self, schema: object, handler: Callable[[object], dict[str, Any]]
    ) -> dict[str, Any]:
        """Pydantic's hook: it puts the text in OpenAPI, and the domain need not import Pydantic."""
        return {**handler(schema), "description": self.text}
