"""A quick dataclass cannot be told from a plain one."""

import copy
import dataclasses
import pickle
from dataclasses import dataclass, field

import msgspec
import pytest
from pydantic import TypeAdapter

from riskroom.authoring import quick
from riskroom.engine.copying import copied


def harvest(frozen):
    @dataclass(frozen=frozen, slots=True)
    class Harvest:
        """Of one field."""

        crop: str
        sacks: int = 3
        buyers: tuple[str, ...] = field(default_factory=tuple)

        @property
        def sold(self):
            return bool(self.buyers)

    return Harvest


@quick
@dataclass(slots=True)
class Barn:
    sacks: list[int]


def behaviour(kind):
    one, adapter = kind("maize", buyers=("mill",)), TypeAdapter(kind)
    match one:
        case kind(crop, sacks):
            matched = crop, sacks
    return (
        (kind.__doc__, kind.__qualname__, repr(one).partition("(")[2], one.sold, matched),
        (one == kind("maize", 3, ("mill",)), one == kind("rice"), one == ("maize", 3, ("mill",))),
        dataclasses.asdict(dataclasses.replace(one, sacks=4)),
        (msgspec.json.encode(one), adapter.dump_json(one), adapter.json_schema()),
        adapter.validate_json(adapter.dump_json(one)) == one,
    )


@pytest.mark.parametrize("frozen", [False, True])
def test_it_does_what_the_dataclass_did(frozen):
    assert behaviour(quick(harvest(frozen))) == behaviour(harvest(frozen))


def test_a_frozen_one_is_a_key_and_cannot_change():
    kind = quick(harvest(frozen=True))
    assert len({kind("rice"), kind("rice", 3)}) == 1
    with pytest.raises(AttributeError):
        kind("rice").sacks = 1


@pytest.mark.parametrize(
    "twin_of", [copied, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_goes_its_own_way(twin_of):
    twin = twin_of(barn := Barn([1]))
    twin.sacks.append(2)
    assert (barn, twin) == (Barn([1]), Barn([1, 2]))


def test_what_it_would_change_is_refused():
    uncompared = dataclasses.make_dataclass("A", [("a", int, field(compare=False))])
    ordered = dataclasses.make_dataclass("B", ["b"], order=True)
    for kind in uncompared, ordered, dataclasses.make_dataclass("C", ["c"], bases=(ordered,)):
        with pytest.raises(TypeError, match="plain dataclass"):
            quick(kind)
