"""Dataclasses for values that are made by the million: in simulations, and in a hall's views."""

from dataclasses import MISSING, Field, fields
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

_GENERATED = {"__init__", "__repr__", "__eq__", "__hash__", "__setattr__", "__delattr__"}
_GENERATED |= {"__slots__", "__dict__", "__weakref__", "__getstate__", "__setstate__"}
_GENERATED |= {"__match_args__", "__annotations__", "__replace__"}


def quick(kind: type[T]) -> type[T]:
    """Above `@dataclass`, it has the class made, compared and written as JSON in C.

    It is still a dataclass, but also a msgspec Struct. It can have no base class, no
    `__post_init__` or `__eq__` of its own, and no option on a field but its default.
    """
    given: Any = kind
    parts, options = fields(given), given.__dataclass_params__
    plain = all(each.init and each.compare and each.repr and not each.kw_only for each in parts)
    plain = plain and options.eq and not options.order and not hasattr(kind, "__post_init__")
    if not plain or kind.__bases__ != (object,):
        raise TypeError(f"{kind.__name__} should be a plain dataclass, with no base class")
    replaced = _GENERATED | {each.name for each in parts}
    made: Any = msgspec.defstruct(
        kind.__name__,
        [(each.name, each.type, _default(each)) for each in parts],
        module=kind.__module__,
        namespace={name: value for name, value in vars(kind).items() if name not in replaced},
        frozen=options.frozen,
    )
    made.__qualname__ = kind.__qualname__
    # pydantic asks for a blank one to fill in. Calling the class does not come here.
    made.__new__ = lambda cls: cls(*[None] * len(parts))
    quickened: type[T] = made
    return quickened


def _default(part: Field[Any]) -> Any:
    if part.default_factory is not MISSING:
        return msgspec.field(default_factory=part.default_factory)
    return msgspec.field() if part.default is MISSING else msgspec.field(default=part.default)
