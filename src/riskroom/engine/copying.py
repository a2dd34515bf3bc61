"""Copying a game's state quickly, by sharing every part of it that cannot change."""

from copy import copy, deepcopy
from dataclasses import fields, is_dataclass
from functools import cache
from types import EllipsisType, NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from msgspec import Struct, structs

from riskroom.engine.box import Box
from riskroom.engine.editions import Section

T = TypeVar("T")

_PLAIN = (NoneType, bool, int, float, str, bytes, range, Box, Section)


def copied(state: T) -> T:
    """Like `deepcopy`. A part that is reached in two ways is still one part in the copy."""
    twin: T = _copied(state, {})
    return twin


def _copied(value: Any, memo: dict[int, Any]) -> Any:
    kind: Any = type(value)
    if _is_fixed(kind) or (kind is tuple and _all_fixed(value)):
        return value
    if id(value) in memo:
        return memo[id(value)]
    twin: Any
    if kind is tuple:
        twin = memo[id(value)] = tuple([_copied(each, memo) for each in value])
    elif kind in (list, set, dict) and _holds_only_fixed(value):
        twin = memo[id(value)] = value.copy()
    elif kind is list:
        twin = memo[id(value)] = []
        twin += [_copied(each, memo) for each in value]
    elif kind is dict:
        twin = memo[id(value)] = {}
        for key, each in value.items():
            twin[_copied(key, memo)] = _copied(each, memo)
    elif isinstance(value, Struct):
        twin = memo[id(value)] = copy(value)
        for name in value.__struct_fields__:
            structs.force_setattr(twin, name, _copied(getattr(value, name), memo))
    elif is_dataclass(value):
        twin = memo[id(value)] = object.__new__(kind)
        for name in {*_field_names(kind), *getattr(value, "__dict__", ())}:
            object.__setattr__(twin, name, _copied(getattr(value, name), memo))
    else:
        twin = deepcopy(value, memo)
    return twin


def _holds_only_fixed(parts: Any) -> bool:
    return _all_fixed(parts) and (type(parts) is not dict or _all_fixed(parts.values()))


def _all_fixed(values: Any) -> bool:
    return all(map(_is_fixed, set(map(type, values))))


@cache
def _field_names(kind: type) -> list[str]:
    return [each.name for each in fields(kind)]


@cache
def _is_fixed(kind: Any) -> bool:
    """Whether nothing of this type can change: a frozen dataclass may still hold a list."""
    try:
        return _holds_fixed(kind)
    except (NameError, RecursionError):  # Its annotations cannot be followed to an end.
        return False


def _holds_fixed(hint: Any) -> bool:
    origin = get_origin(hint)
    if origin in (tuple, frozenset, Union, UnionType):
        return all(isinstance(each, EllipsisType) or _holds_fixed(each) for each in get_args(hint))
    if origin is not None or not isinstance(hint, type):
        return origin is Literal
    if is_dataclass(hint) and vars(hint).get("__dataclass_params__"):
        frozen = vars(hint)["__dataclass_params__"].frozen
        return bool(frozen) and all(map(_holds_fixed, get_type_hints(hint).values()))
    return issubclass(hint, _PLAIN)
