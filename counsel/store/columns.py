"""How values are kept in columns."""

from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

_Shape = TypeVar("_Shape")


def naive(moment: datetime) -> datetime:
    """Times are stored in UTC with no zone, which both databases compare alike."""
    return moment.astimezone(UTC).replace(tzinfo=None)


def dumped(shape: Any, value: object) -> str:
    return _adapter(shape).dump_json(value).decode()


def loaded(shape: type[_Shape], stored: str) -> _Shape:
    value: _Shape = _adapter(cast(Any, shape)).validate_json(stored)
    return value


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
