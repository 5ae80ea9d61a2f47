"""The JSON Schema of a scenario: `python -m cumulative_upkeep.formats.scenario.schema`."""

import json

from pydantic.json_schema import GenerateJsonSchema

from . import shapes


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema_text() -> str:
    """What docs/scenario.schema.json holds."""
    schema = shapes.Scenario.model_json_schema(schema_generator=_WithoutTitles)
    return json.dumps({"$schema": _WithoutTitles.schema_dialect, **schema}, indent=2) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")
