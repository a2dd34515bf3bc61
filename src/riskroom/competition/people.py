"""Which responses are one person's, and which of them is the latest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from riskroom.authoring.messages import Message, say
from riskroom.competition.submissions import IntakeNote
from riskroom.files.dates import Timestamp
from riskroom.files.spelling import words
from riskroom.rooms.cleaning import folded

_SHARED_BY = 3
"""An id or address with this many unlike names is a class's or a teacher's, and nobody's own."""
_MAX_LISTED = 20


@dataclass(frozen=True, slots=True)
class Response:
    row: int
    name: str
    text: str
    fault: Message | None
    email: str
    id: str
    keys: tuple[str, ...]
    """The person's ids and addresses, one for each such column, surest first."""
    details: tuple[str, ...]
    """Such as a class, which tells namesakes apart where nothing surer does."""
    order: tuple[tuple[Timestamp | int | None, ...], ...]
    """Each sign of when it was sent, surest first, in each way that the sign can be read."""

    @property
    def label(self) -> str:
        return self.name or self.email or self.id * any(self.keys)


Respondent: TypeAlias = list[Response]


def latest_of_each(
    file: str, responses: Sequence[Response]
) -> tuple[list[Response], list[IntakeNote]]:
    """In the order in which people first appear."""
    doubts: list[Message] = []
    people = _by_name(file, _by_keys(file, responses, doubts), doubts)
    counted, notes = [], []
    for own in sorted(people, key=lambda own: min(each.row for each in own)):
        own.sort(key=lambda each: each.row)
        possible = _possibly_latest(own)
        latest = possible[-1]
        name = max((each.name for each in (latest, *own)), key=len)
        email = latest.email or next((each.email for each in own if each.email), "")
        id = latest.id or next((each.id for each in own if each.id), "")
        counted.append(latest := replace(latest, name=name, email=email, id=id))
        values = {"file": file, "name": latest.label, "rows": _rows(own), "row": str(latest.row)}
        if len({each.text.strip() for each in possible}) > 1:
            notes.append(IntakeNote("uncertain", say("console.intake.latest_unknown", **values)))
        elif len(own) > 1:
            notes.append(IntakeNote("superseded", say("console.intake.superseded", **values)))
    return counted, notes + [IntakeNote("uncertain", doubt) for doubt in doubts]


def _by_keys(file: str, responses: Sequence[Response], doubts: list[Message]) -> list[Respondent]:
    people = [[each] for each in responses]
    for column in range(len(responses[0].keys) if responses else 0):
        owners: defaultdict[str, list[int]] = defaultdict(list)
        for at, own in enumerate(people):
            for key in sorted(_keys(own, column)):
                owners[key].append(at)
        moved: dict[int, int] = {}
        for key, places in owners.items():
            places[:] = sorted({_followed(at, moved) for at in places})
            if len(places) == 1:
                continue
            joined = [each for at in places for each in people[at]]
            values = {"file": file, "rows": _rows(joined), "id": key}
            unlike = _unlike_names(joined)
            if unlike >= _SHARED_BY:
                doubts.append(say("console.intake.shared_id", **values))
                for at in places:
                    people[at] = [_without(each, column, key) for each in people[at]]
            elif any(len(_keys(joined, surer)) > 1 for surer in range(column)):
                doubts.append(say("console.intake.shared_id", **values))
            else:
                if unlike > 1:
                    doubts.append(say("console.intake.two_names", **values))
                people[places[0]] = joined
                moved |= dict.fromkeys(places[1:], places[0])
        people = [own for at, own in enumerate(people) if at not in moved]
    return people


def _followed(at: int, moved: dict[int, int]) -> int:
    while at in moved:
        at = moved[at]
    return at


def _keys(own: Respondent, column: int) -> set[str]:
    return {each.keys[column] for each in own} - {""}


def _without(response: Response, column: int, key: str) -> Response:
    keys = ("" if (at, each) == (column, key) else each for at, each in enumerate(response.keys))
    return replace(response, keys=tuple(keys))


def _unlike_names(responses: Respondent) -> int:
    """How many of the names share no word with an earlier one."""
    seen: set[str] = set()
    count = 0
    for each in responses:
        parts = set(words(each.name).split())
        count += bool(parts) and seen.isdisjoint(parts)
        seen |= parts
    return count


def _by_name(file: str, people: list[Respondent], doubts: list[Message]) -> list[Respondent]:
    """A row with no id or address joins its namesake, if it has just one."""
    known = [own for own in people if any(own[0].keys) or not own[0].name]
    namesakes: defaultdict[str, list[Respondent]] = defaultdict(list)
    for own in known:
        for name in {folded(each.name) for each in own}:
            namesakes[name].append(own)
    unknown: defaultdict[str, Respondent] = defaultdict(list)
    for own in people:
        if own[0].name and not any(own[0].keys):
            unknown[folded(own[0].name)] += own

    by_name_alone = []
    for name, rows in unknown.items():
        others = namesakes[name]
        everyone = [*rows, *(each for own in others for each in own)]
        if len(others) > 1 or _differ(everyone):
            apart = list(_by_details(rows))
            known += apart
            values = {"file": file, "name": rows[0].name, "rows": _rows(everyone)}
            doubts.append(say("console.intake.namesakes", **values))
            continue
        if others:
            others[0] += rows
        else:
            known.append(rows)
        by_name_alone += [rows[0].name] * (len(everyone) > 1)
    if by_name_alone:
        doubts.append(say("console.intake.by_name", file=file, names=_listed(by_name_alone)))
    return known


def _differ(responses: Respondent) -> bool:
    columns = zip(*(each.details for each in responses), strict=True)
    return any(len(set(column) - {""}) > 1 for column in columns)


def _by_details(responses: Respondent) -> Iterator[Respondent]:
    alike: defaultdict[tuple[str, ...], Respondent] = defaultdict(list)
    for each in responses:
        alike[each.details].append(each)
    return iter(alike.values())


def _possibly_latest(own: Respondent) -> Respondent:
    """Those that no other is known to follow. Each sign decides what those before it left open."""
    for sign, readings in enumerate(own[0].order):
        kept: set[int] = set()
        for reading in range(len(readings)):
            whens = {each.row: each.order[sign][reading] for each in own}
            numbers = [when for when in whens.values() if isinstance(when, int)]
            moments = [when for when in whens.values() if isinstance(when, Timestamp)]
            highest = max(numbers, default=0)
            last = max(moments, key=lambda moment: moment.start, default=None)
            kept |= {
                row
                for row, when in whens.items()
                if when is None
                or (
                    when == highest
                    if isinstance(when, int)
                    else not (last and last.surely_after(when))
                )
            }
        own = [each for each in own if each.row in kept]
    return own


def _rows(responses: Respondent) -> str:
    return _listed([str(row) for row in sorted(each.row for each in responses)])


def _listed(items: Sequence[str]) -> str:
    return ", ".join([*items[:_MAX_LISTED], *["…"] * (len(items) > _MAX_LISTED)])
