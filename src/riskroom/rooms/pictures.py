"""The picture that stands for a person: a drawing, on a colour that has a shape of its own."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from riskroom.engine.quick import quick

# None is a game's piece. Left out are animals that serve as insults or omens (pig, dog, monkey,
# donkey, owl, snake), signs of a faith, and well-known party emblems (boat, drum, maize, rooster).
Motif: TypeAlias = Literal[
    "fish",
    "flower",
    "lion",
    "bicycle",
    "bird",
    "pineapple",
    "ball",
    "giraffe",
    "key",
    "palm",
    "cat",
    "bus",
    "kite",
    "bee",
    "teapot",
    "mountain",
    "rabbit",
    "guitar",
    "leaf",
    "plane",
]
Colour: TypeAlias = Literal["blue", "red", "yellow", "green", "purple", "orange"]
MOTIFS: tuple[Motif, ...] = get_args(Motif)
COLOURS: tuple[Colour, ...] = get_args(Colour)


@quick
@dataclass(frozen=True, slots=True)
class Picture:
    motif: Motif
    colour: Colour


_IN_EVERY_COLOUR = {
    motif: [Picture(motif, COLOURS[(at + turn) % len(COLOURS)]) for turn in range(len(COLOURS))]
    for at, motif in enumerate(MOTIFS)
}
_BY_TEXT = {f"{p.motif} {p.colour}": p for each in _IN_EVERY_COLOUR.values() for p in each}


def stored(picture: Picture) -> str:
    return f"{picture.motif} {picture.colour}"


def from_stored(text: str) -> Picture:
    return _BY_TEXT[text]


class Pictures:
    """Who has which. Unasked, it gives out every motif, and every picture, before any again."""

    def __init__(self) -> None:
        self.of: dict[int, Picture] = {}
        self._uses: Counter[Picture] = Counter()
        self._motif_uses: Counter[Motif] = Counter()

    def give(self, person: int, picture: Picture) -> None:
        self.take_from(person)
        self.of[person] = picture
        self._uses[picture] += 1
        self._motif_uses[picture.motif] += 1

    def take_from(self, person: int) -> None:
        if picture := self.of.pop(person, None):
            self._uses[picture] -= 1
            self._motif_uses[picture.motif] -= 1

    @property
    def repeat(self) -> bool:
        """Whether any two people have the same."""
        return any(uses > 1 for uses in self._uses.values())

    def on_offer(self) -> list[Picture]:
        """Each motif in its least used colour, the least used first."""
        best = (self._rarest(_IN_EVERY_COLOUR[motif]) for motif in MOTIFS)
        return sorted(best, key=lambda each: (self._uses[each], self._motif_uses[each.motif]))

    def nearest(self, wanted: Picture | None, unlike: Collection[Picture] = ()) -> Picture:
        """What was wanted, in another colour if that is rarer. People may be named after their
        motif, so it changes only if all its colours are in `unlike`."""
        if wanted is None:
            return self._rarest(_IN_EVERY_COLOUR[min(MOTIFS, key=self._motif_uses.__getitem__)])
        alike = [each for each in (wanted, *_IN_EVERY_COLOUR[wanted.motif]) if each not in unlike]
        return self._rarest(alike or [p for p in _BY_TEXT.values() if p not in unlike] or [wanted])

    def _rarest(self, pictures: Iterable[Picture]) -> Picture:
        return min(pictures, key=self._uses.__getitem__)
