"""The building blocks of the schema, with the shorthands in which people write them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, WithJsonSchema

from counsel.terms.model import Value

Tier = Literal["preferred", "fallback", "walk_away", "prohibited"]
Deviation = Literal["outside", "walk_away", "prohibited", "absent", "conflict", "undetermined"]
FindingStatus = Literal["preferred", "fallback", Deviation, "not_applicable"]
Severity = Literal["critical", "high", "medium", "low"]

Phrase = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[str, StringConstraints(pattern=r"^\w[\w.\-]*$")]
Label = Annotated[Phrase, WithJsonSchema({"type": ["string", "number"]})]


def _as_list(written: Any) -> Any:
    return [written] if isinstance(written, str | int | float) else written


Phrases = Annotated[tuple[Phrase, ...], BeforeValidator(_as_list, json_schema_input_type=str | list[str])]
Values = Annotated[tuple[Value, ...], BeforeValidator(_as_list, json_schema_input_type=Value | list[Value])]
Deviations = Annotated[
    tuple[Deviation, ...], BeforeValidator(_as_list, json_schema_input_type=Deviation | list[Deviation])
]


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        validate_by_name=True,
        serialize_by_alias=True,
        coerce_numbers_to_str=True,
    )


class Position(Model):
    """The values that meet every test given. A limit on money may be listed once for each currency."""

    at_least: Values = ()
    more_than: Values = ()
    at_most: Values = ()
    less_than: Values = ()
    one_of: Values = ()
    none_of: Values = ()
    is_: Values = Field((), alias="is")

    @property
    def tests(self) -> dict[str, tuple[Value, ...]]:
        """The tests that were given, under their names in YAML."""
        return {name.rstrip("_"): operands for name, operands in self if operands}


def _as_position(written: Any) -> Any:
    if isinstance(written, list):
        return {"one_of": written}
    return {"is": written} if isinstance(written, str | int | float) else written


WrittenPosition = Annotated[
    Position, BeforeValidator(_as_position, json_schema_input_type=Position | Value | list[Value])
]
Condition = dict[str, WrittenPosition]
