"""Making the small values of a game quickly. Simulations make millions of them."""

from collections.abc import Callable
from dataclasses import MISSING, fields
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def maker(kind: Callable[P, T]) -> Callable[P, T]:
    """A function that does what calling this frozen dataclass does, in a quarter of the time.

    It fills in a subclass that is not frozen, and then changes the object's class. The dataclass
    needs `slots=True`, and can have no base class, default factory or `__post_init__`.
    """
    made: Any = kind
    parts = sorted(fields(made), key=lambda each: bool(each.kw_only))
    plain = all(each.init and each.default_factory is MISSING for each in parts)
    plain = plain and hasattr(made, "__slots__") and made.__bases__ == (object,)
    if not plain or hasattr(made, "__post_init__"):
        raise TypeError(f"{made.__name__} should have slots, and only hold what it is given")
    thawed = {name: vars(object)[name] for name in ("__init__", "__setattr__", "__delattr__")}
    twin = type(made.__name__, (made,), {"__slots__": (), **thawed})
    scope = {"_twin": twin, "_class": made, "_defaults": {e.name: e.default for e in parts}}
    names = [
        each.name if each.default is MISSING else f"{each.name}=_defaults[{each.name!r}]"
        for each in parts
    ]
    stores = "".join(f"_it.{each.name} = {each.name}; " for each in parts)
    body = f"_it = _twin(); {stores}_it.__class__ = _class; return _it"
    exec(f"def make({', '.join(names)}): {body}", scope)
    make: Callable[P, T] = scope["make"]
    return make
