"""Changing a real map by hand: its zones, districts, rivers, coast and names."""

from collections.abc import Container, Sequence
from math import dist, inf

from riskroom.authoring import Message, printed
from riskroom.authoring.editing import Mapped, warning
from riskroom.authoring.maps import MapEdit
from riskroom.games.climecraft.editing.hex_map import Course, HexMap
from riskroom.games.climecraft.editing.plane import COMPASS, WATER, apart, hex_at, line, progress
from riskroom.games.climecraft.editing.wording import listed, refusal, words
from riskroom.games.climecraft.edition import MAX_HEXES, MAX_RIVERS, ClimeCraftEdition
from riskroom.games.climecraft.grid import Position, around, spot
from riskroom.games.climecraft.projection import from_degrees

_NAMING = ("name", "mountains", "river_name", "sea_name")


def repaint(edition: ClimeCraftEdition, edits: Sequence[MapEdit]) -> Mapped:
    if edition.ground is None:
        raise refusal("", "only the map of a real place can be repainted", "not_real")
    painter = _Painter(HexMap.of(edition, edition.ground))
    for edit in edits:
        painter.apply(edit)
    return Mapped(painter.finished().values(), painter.notes(edits))


class _Painter:
    def __init__(self, drawn: HexMap) -> None:
        self.map = drawn
        self.zones = {zone.id: zone for zone in drawn.edition.zones}
        self.columns, self.rows = (max(each) + 1 for each in zip(*drawn.zones, strict=True))
        self.pen: Position | None = None
        """The hex that was last painted as river."""
        self.reaches: dict[Position, float] = {}
        """Each that was, and how far from it a river counts as touching."""
        self.outside = 0

    def apply(self, edit: MapEdit) -> None:
        point = from_degrees(self.map.ground, edit.longitude, edit.latitude)
        at, width = hex_at(point), edit.hex_metres / self.map.ground.hex_metres
        if edit.brush in _NAMING:
            self._name(edit, at, width)
        elif not self._within(at):
            self.outside += 1
        elif edit.brush == "river":
            self._river(at, width)
        elif edit.brush == "flow":
            for river in self._rivers_near(at, width)[:1]:
                if edit.value in COMPASS and progress(river.path, edit.value) < 0:
                    river.path.reverse()
        else:
            reach = range(-min(int(width), 12), min(int(width), 12) + 1)
            near = ((at[0] + x, at[1] + y) for x in reach for y in reach)
            for each in {at, *(h for h in near if dist(spot(h), point) < 0.54 * width)}:
                if self._within(each):
                    self._paint(edit, each)

    def finished(self) -> HexMap:
        drawn = self.map
        for district in drawn.districts:
            if not any(
                self.zones[drawn.zones[at]].capacity for at in drawn.hexes_of(district.mark)
            ):
                english = f"{district.name} would have no hex to build on"
                raise refusal("", english, "emptied", name=printed(district.name))
        for river in drawn.rivers:
            self._join(river)
        if len(drawn.rivers) > MAX_RIVERS:
            english = f"a map has at most {MAX_RIVERS} separate stretches of river"
            raise refusal("", english, "many_rivers", most=MAX_RIVERS)
        drawn.seat_the_centre()
        return drawn

    def notes(self, edits: Sequence[MapEdit]) -> list[Message]:
        """What was done by hand, and is not on this map."""
        shown = {each.name for each in self.map.districts}
        names = {(e.longitude, e.latitude): e.value.strip() for e in edits if e.brush == "name"}
        unshown = [name for name in names.values() if name and name not in shown]
        notes = [words("names_unshown", names=listed(unshown))] if unshown else []
        notes += [words("edits_outside", count=self.outside)] if self.outside else []
        return list(map(warning, notes))

    def _within(self, at: Position) -> bool:
        return 0 <= at[0] < self.columns and 0 <= at[1] < self.rows

    def _paint(self, edit: MapEdit, at: Position) -> None:
        drawn = self.map
        if edit.brush == "dry":
            self._dry(at)
        elif edit.brush == "district":
            self._give(at, edit.value)
        elif at in drawn.zones or len(drawn.zones) < MAX_HEXES:
            water = [zone.id for zone in self.zones.values() if zone.lcz == WATER]
            zone = water[0] if edit.brush == "sea" and water else edit.value
            if zone not in self.zones:
                english = f"the edition has no zone {zone[:40] or 'of water'}"
                raise refusal("", english, "no_such_zone")
            drawn.zones[at] = zone
            if zone in water:
                drawn.marks[at] = drawn.mark_of("sea" if edit.brush == "sea" else "river")
            elif any(place.mark == drawn.marks.get(at) for place in drawn.places):
                del drawn.marks[at]

    def _give(self, at: Position, district: str) -> None:
        """To nobody, if there is no such district. Water stays as it is."""
        drawn = self.map
        if at in drawn.zones and self.zones[drawn.zones[at]].lcz != WATER:
            drawn.marks.pop(at, None)
            drawn.marks.update((at, each.mark) for each in drawn.districts if each.id == district)

    def _dry(self, at: Position) -> None:
        for river in [each for each in self.map.rivers if at in each.path]:
            index = river.path.index(at)
            lower, river.path = Course(river.name, river.path[index + 1 :]), river.path[:index]
            self.map.rivers.insert(self.map.rivers.index(river) + 1, lower)
        self.map.rivers = [each for each in self.map.rivers if each.path]

    def _river(self, at: Position, width: float) -> None:
        """Hexes that touched when they were painted are joined, whatever their size now."""
        reach = 1.01 if abs(width - 1) < 0.01 else width + 1
        wet = [each for river in self.map.rivers for each in river.path]
        near = sorted(each for each in wet if apart(each, at) <= reach)
        start = self.pen if self.pen in near else min(near, key=lambda h: apart(h, at), default=at)
        for each in line(start, at):
            if each in self.map.zones:
                self._wet(each)
                self.pen, self.reaches[each] = each, reach

    def _wet(self, at: Position) -> None:
        """It lengthens a river that ends beside it, or joins two, or else starts a branch."""
        rivers, beside = self.map.rivers, around(at)
        if any(at in each.path for each in rivers):
            return

        def is_free(end: Position) -> bool:
            return end in beside and sum(end in each.path for each in rivers) == 1

        loose = [each for each in rivers if is_free(each.path[0]) or is_free(each.path[-1])]
        loose.sort(key=lambda each: -len(each.path))
        for river in loose[:1]:
            onwards = is_free(river.path[-1]) and not (
                river.path[0] == self.pen and len(river.path) > 1 and is_free(river.path[0])
            )
            path = [*river.path, at] if onwards else [*river.path[::-1], at]
            for other in loose[1:2]:
                path += other.path if is_free(other.path[0]) else other.path[::-1]
                rivers.remove(other)
            river.path = path if onwards else path[::-1]
            return
        for river in rivers:
            if joins := [each for each in river.path if each in beside]:
                rivers.append(Course("River", [at, self.pen if self.pen in joins else joins[-1]]))
                return
        rivers.append(Course("River", [at]))

    def _join(self, river: Course) -> None:
        """A painted river that stops beside another flows into it."""
        others = {at for each in self.map.rivers if each is not river for at in each.path}
        for path in (river.path, river.path[::-1]) if others.isdisjoint(river.path) else ():
            away, to = min(((apart(path[-1], at), at) for at in others), default=(inf, path[-1]))
            link = line(path[-1], to)[1:] if away <= self.reaches.get(path[-1], 0) else []
            if link and all(at in self.map.zones for at in link):
                river.path = path + link
                return

    def _rivers_near(self, at: Position, width: float) -> list[Course]:
        """The nearest first."""
        found = [(min(apart(at, each) for each in river.path), river) for river in self.map.rivers]
        return [river for away, river in sorted(found, key=lambda f: f[0]) if away <= width + 1]

    def _name_places(self, kind: str, marks: Container[str | None], name: str) -> None:
        for index, place in enumerate(self.map.places):
            if place.kind == kind and place.mark in marks:
                self.map.places[index] = place.model_copy(update={"name": name})

    def _name(self, edit: MapEdit, at: Position, width: float) -> None:
        drawn, name = self.map, " ".join(edit.value.split())
        if edit.brush != "mountains" and not name:
            return
        if edit.brush == "river_name":
            for river in self._rivers_near(at, width)[:1]:
                river.name = name
                self._name_places("river", set(map(drawn.marks.get, river.path)), name)
        elif edit.brush == "sea_name":
            self._name_places("sea", set(drawn.marks.values()), name)
        else:
            change = {"name": name} if edit.brush == "name" else {"mountains": bool(name)}
            own = {each.mark for each in drawn.districts}
            near = [each for each in [at, *around(at)] if drawn.marks.get(each) in own]
            drawn.districts = [
                each.model_copy(update=change)
                if near and drawn.marks[near[0]] == each.mark
                else each
                for each in drawn.districts
            ]
