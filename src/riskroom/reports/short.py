"""The short debrief: what happened to us, why, and what we will do, in the minutes left."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import get_args

from riskroom.authoring.insights import MessageGroup, Part, Slide
from riskroom.authoring.pictures import Heap, Ink, Piece, SlidePicture, card, heaps
from riskroom.engine.record import MoveStep
from riskroom.reports.played_room import PlayedRoom
from riskroom.rooms.room import Room
from riskroom.rooms.survey import ACTIONS

MAX_SHORT_SLIDES = 6
_JOINING_MINUTES = 5
_ACTIONS_MINUTES = 5
_MINUTES_A_SLIDE = 3
_PLACES = ("#e0a52e", "#0b6e78", "#5b4aa8", "#718188")
_TICK = "M4 13l6 6L21 6"
_CLOCK = "M12 3a9 9 0 100 18 9 9 0 000-18zm0 3v6h6"
_ROBOT = "M4 8h16v12H4zm8 0V3M9 13v2m6-2v2"

_word, _short = MessageGroup("debrief").say, MessageGroup("debrief").short


def short_slides(room: PlayedRoom) -> list[Slide]:
    """Of the latest attempt. They name nobody. Where a game does not say what happened, or why,
    a slide that fits any game does."""
    return for_each_arm(room, _short_slides)


def for_each_arm(
    room: PlayedRoom, make: Callable[[PlayedRoom], Iterable[Slide]], attempt: int = -1
) -> list[Slide]:
    """A game's slides take one edition for granted. Each arm's comes beside the others'."""
    if not room.file.arms:
        return list(make(room))
    alike: dict[str, list[Slide]] = {}
    for index, arm in enumerate(room.file.arms):
        part = room.of_arm(index)
        for slide in make(part) if part.counted(attempt) else ():
            own = replace(slide, id=f"{slide.id}@{index + 1}", arm=arm.name)
            alike.setdefault(slide.id, []).append(own)
    return [slide for slides in alike.values() for slide in slides]


def _short_slides(room: PlayedRoom) -> list[Slide]:
    found = list(room.game.insights.short(room.played(-1, {})))
    parts = {slide.part for slide in found}
    found += [] if "happened" in parts else [_places(room)]
    found += [] if "why" in parts else [_choices(room)]
    return sorted(found, key=lambda slide: get_args(Part).index(slide.part))


def leading(slides: Sequence[Slide]) -> list[Slide]:
    """The first short slide of each part."""
    firsts: dict[Part, Slide] = {}
    for slide in (each for each in slides if each.short):
        firsts.setdefault(slide.part, slide)
    return list(firsts.values())


def fitted(deck: Sequence[Slide], minutes: int | None) -> set[str]:
    """The ids of the short debrief. It always says what happened and why, and asks for actions."""
    most = MAX_SHORT_SLIDES - 1
    if minutes is not None:
        most = min(most, max(2, (minutes - _ACTIONS_MINUTES) // _MINUTES_A_SLIDE))
    wanted = list(dict.fromkeys(each.topic for each in (*leading(deck), *deck) if each.short))
    compared = [slide.id for slide in deck if slide.id.startswith("arms.")]
    return {*(s.id for s in deck if s.short and s.topic in wanted[:most]), *compared[:1], "actions"}


def minutes_left(room: Room, now: float) -> int | None:
    """As the facilitator gave them, or else by the plan. A room may be opened days ahead, so the
    session is taken to have begun a little before play did."""
    if room.showing and room.showing.minutes is not None:
        return room.showing.minutes
    planned = room.settings.minutes
    if planned is None or room.started_at is None:
        return None
    return max(0, round(planned - _JOINING_MINUTES - (now - room.started_at) / 60))


def action_cards(room: PlayedRoom) -> SlidePicture:
    """For the first, second and third action, a card for each group that has written one."""
    written = Counter(action.number for action in room.file.actions)
    groups = {action.team for action in room.file.actions}
    for table, seats in room.counted(-1):
        groups |= {table.team_of[seat] for seat in seats}
    teams = len(groups)
    return heaps(
        Heap(_word("action", number=number), card(_TICK, "#256b3d"), written[number], teams)
        for number in ACTIONS
    )


def _pawn(colour: str) -> Piece:
    return (Ink("M12 1a5 5 0 00-2.6 9.3Q9 17 4 20v3h16v-3q-5-3-5.4-9.7A5 5 0 0012 1z", colour),)


def _places(room: PlayedRoom) -> Slide:
    places = [own.get(seat) for _, seats, own in room.placed(-1) for seat in seats]
    counts = Counter(place if place in (1, 2, 3) else 4 for place in places)
    found = (
        Heap(_word("place", place=place), _pawn(_PLACES[place - 1]), count)
        for place, count in sorted(counts.items())
    )
    return _short("places", "happened", heaps(found), players=len(places), first=counts[1])


def _choices(room: PlayedRoom) -> Slide:
    counts = Counter(
        step.by if step.by == "timeout" or (step.by == "bot" and table.peopled) else "us"
        for table, seats in room.counted(-1)
        for step in table.filed.record.steps
        if isinstance(step, MoveStep) and step.seat in seats
    )
    pieces = {
        "us": card(_TICK, "#0b6e78"),
        "timeout": card(_CLOCK, "#b23a22"),
        "bot": card(_ROBOT, "#718188"),
    }
    found = (
        Heap(_word("chosen_by", by=by), piece, counts[by])
        for by, piece in pieces.items()
        if counts[by] or by == "us"
    )
    return _short("choices", "why", heaps(found), made=counts["us"])
