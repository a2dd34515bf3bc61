"""Writing and correcting the pages of a score sheet, after which the game is played again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from riskroom.engine.errors import IllegalMove
from riskroom.rooms import commands, events, score_sheet
from riskroom.rooms.commands import Sender
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.score_sheet import PageKey, SheetCell, SheetPage, SheetReading
from riskroom.rooms.table import Table
from riskroom.rooms.table.timeline import Missed

Places: TypeAlias = Mapping[int, Sequence[int | None]]
"""For each team, its seats by their present numbers. None is a new one."""


@dataclass(frozen=True, slots=True)
class PageView:
    page: SheetPage
    """As it was typed."""
    state: Literal["played", "open", "undone"]
    counted: dict[int, dict[str, Any]]
    """By seat, what the record holds in place of a move that is impossible."""
    scores: list[dict[str, int]]
    """By seat, after a page that has been played."""


def page_views(room: Room, table: Table) -> list[PageView]:
    """In the order of play."""
    if not room.way.has_sheet:
        raise Refusal("not_allowed")
    reading, kept = table.read_sheet(), dict(table.kept_pages)
    found = []
    for key, recorded in reading.pages.items():
        typed = kept.pop(key, recorded)
        counted = score_sheet.impossible(typed, recorded)
        found.append(PageView(typed, "played", counted, reading.scores[key]))
    if reading.unsettled and not reading.stopped:
        page = kept.pop(reading.unsettled.key, replace(reading.unsettled, dice={}))
        found.append(PageView(page, "open", {}, []))
    return found + [PageView(page, "undone", {}, []) for page in kept.values()]


def write_page(room: Room, sender: Sender, command: commands.WritePage) -> None:
    """The game stays where it was, unless the page is the one that it was waiting for."""
    table, key = room.table(command.table), (command.phase, command.round)
    reading = table.read_sheet()
    opens = not reading.stopped and reading.unsettled is not None and reading.unsettled.key == key
    if table.stage_id != command.stage or not (opens or key in reading.pages):
        raise Refusal("moved_on")
    if (
        len(command.cells) != len(table.seats.holders)
        or command.dice.keys() - table.seats.teams.keys()
    ):
        raise Refusal("illegal_move")
    pages = reading.pages | table.kept_pages
    before = pages.get(key, SheetPage(*key))
    try:
        cells = {
            seat: _cell(room, written, before.cells.get(seat))
            for seat, written in enumerate(command.cells)
        }
        pages[key] = SheetPage(*key, dict(command.dice), cells)
        places = without_empty_seats(room, table, pages)
        rewrite(room, table, reading, pages, places, reading.stages + opens)
    except IllegalMove:
        raise Refusal("illegal_move") from None


def _cell(room: Room, written: commands.WrittenCell, before: SheetCell | None) -> SheetCell:
    move = written.move
    if move is not None:
        move = room.game.moves.dump_python(room.game.read_move(move), mode="json")
    if before is None or before.move != move:
        return SheetCell(move, written.die)
    return before if written.die is None else replace(before, die=written.die)


def rewrite(
    room: Room,
    table: Table,
    reading: SheetReading,
    pages: Mapping[PageKey, SheetPage],
    places: Places,
    stages: int,
) -> None:
    """Play the game again from its pages. Raises IllegalMove, having changed nothing."""
    old, teams = table.match, tuple(places)
    sources = tuple(seat for seats in places.values() for seat in seats)
    moved = {source: seat for seat, source in enumerate(sources) if source is not None}
    pages = {key: page.reseated(moved) for key, page in pages.items()}
    seating = tuple(map(len, places.values()))
    new = old.afresh(seating=seating)
    score_sheet.play(new, teams, pages, reading, stages)
    if reading.stopped:
        new.stop()
    elif reading.unsettled and stages == reading.stages:
        for seat, cell in reading.unsettled.reseated(moved).cells.items():
            new.apply(score_sheet.nearest_step(new, seat, cell))
    recorded = score_sheet.read(new, teams).pages
    kept = tuple(
        page
        for key, page in pages.items()
        if key not in recorded or score_sheet.impossible(page, recorded[key])
    )
    same = enumerate(zip(old.steps, new.steps, strict=False))
    keep = next(
        (at for at, (one, other) in same if one != other), min(len(old.steps), len(new.steps))
    )
    steps = tuple(new.steps[keep:])
    room.emit(events.Rewritten(table.number, teams, seating, sources, keep, steps, kept))


def sat_out(table: Table, team: range) -> tuple[int, ...]:
    """The places in a team of those who were away for the latest decision."""
    if not table.timeline.openings:
        return ()
    latest = Missed(*next(reversed(table.timeline.openings)))
    return tuple(place for place, seat in enumerate(team) if latest in table.timeline.missed[seat])


def present_places(table: Table) -> dict[int, Sequence[int | None]]:
    return {team: list(seats) for team, seats in table.seats.teams.items()}


def without_empty_seats(room: Room, table: Table, pages: Mapping[PageKey, SheetPage]) -> Places:
    """A seat goes if nobody holds it and no move of its counts. So does a team with no seats."""
    if table.match.finished or room.earlier:
        return present_places(table)
    hosting = table.game.hosting
    counting = (page for page in pages.values() if page.phase not in hosting.practice)
    played = {seat for page in counting for seat, cell in page.cells.items() if cell.move}
    places: dict[int, Sequence[int | None]] = {}
    spare = len(table.seats.teams) - hosting.least_teams
    for team, seats in table.seats.teams.items():
        if staying := [seat for seat in seats if table.seats.holders[seat] or seat in played]:
            places[team] = staying
        elif spare:
            spare -= 1
        else:
            places[team] = [seats[0]]
    return places
