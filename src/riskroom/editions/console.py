"""What the console asks about editions. It runs in a worker process, since files are untrusted."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from riskroom.authoring.editing import CountryAnswers, Finding, MapRequest, PlaceRecord, editing_of
from riskroom.authoring.game import Game
from riskroom.authoring.maps import MapSurvey
from riskroom.authoring.messages import Message
from riskroom.authoring.questions import Question
from riskroom.editions.checking import game_of, playable
from riskroom.editions.countries import with_country
from riskroom.editions.forms import ControlGroup, Setting, changed, form
from riskroom.editions.maps import MAX_BOUNDARIES_MB, boundary_file, with_map
from riskroom.editions.places import with_place
from riskroom.editions.review import review
from riskroom.editions.sheets import read_cards, write_cards
from riskroom.engine.causes import because, edition_named, for_screens
from riskroom.engine.errors import BadEdition, RiskroomError
from riskroom.files.text import decode
from riskroom.games import find_game

UploadKind = Literal["edition", "cards", "map"]
MEGABYTES: dict[UploadKind, int] = {"edition": 1, "cards": 10, "map": 32}


@dataclass(frozen=True, slots=True)
class Look:
    """With any problems, it has no more than its text and perhaps its form."""

    text: str
    problems: list[str]
    form: list[ControlGroup] = field(default_factory=list)
    warnings: Sequence[Message] = ()
    findings: Sequence[Finding] = ()
    questions: Sequence[Question] = ()
    box: dict[str, Any] | None = None
    """Only for a game whose map can be changed."""
    said: Sequence[Message] = ()
    """The problems, for a screen to put into its own language."""
    country: CountryAnswers | None = None
    """What it was built from, if it was built for a country."""


@dataclass(frozen=True, slots=True)
class Uploaded:
    game: str
    text: str
    problems: list[str]
    notes: Sequence[Message] = ()
    said: Sequence[Message] = ()
    """The problems, for a screen to put into its own language."""
    survey: MapSurvey | None = None


def look(name: str, preset: str, text: str, source: str, changes: dict[str, Setting]) -> Look:
    game, controls = find_game(name), []
    try:
        text = changed(game, text, source, changes)
        controls = form(game, game.edition(text=text, source=source))
        found = review(game, text, source, preset)
    except RiskroomError as error:
        return Look(text, _lines(error), controls, said=for_screens(error))
    box = None
    if game.box and editing_of(game).from_map:
        box = game.box(found.edition).model_dump(mode="json")
    questions = game.insights.questions(found.edition)
    builder = editing_of(game).country
    country = builder.answers(found.edition) if builder else None
    return Look(text, [], controls, found.warnings, found.findings, questions, box, country=country)


def upload(
    kind: UploadKind, name: str, text: str, source: str, encoded: str, request: MapRequest
) -> Uploaded:
    """An edition says which game it is for. Cards and maps go into the edition in `text`.

    The text of the request's boundaries is still in base64, like the file.
    """
    game, survey = find_game(name), None
    notes: Sequence[Message] = ()
    try:
        data = _decoded(encoded, source, MEGABYTES[kind])
        if kind == "edition":
            text = decode(data, source)
            game = game_of(text, source)
        else:
            game.edition(text=text)
            if kind == "cards":
                text, notes = read_cards(game, text, data, source)
            else:
                if sent := request.boundaries:
                    drawn = _decoded(sent.text, sent.name, MAX_BOUNDARIES_MB)
                    boundaries = boundary_file(drawn, sent.name, sent.name_property)
                    request = replace(request, boundaries=boundaries)
                text, mapped = with_map(game, text, data, source, request)
                notes, survey = mapped.notes, mapped.survey
            source = edition_named(f"the edition with {source}")
        playable(game, text, source)
    except RiskroomError as error:
        return _refused(game, error)
    return Uploaded(game.name, text, [], notes, survey=survey)


def put_place(name: str, text: str, record: PlaceRecord) -> Uploaded:
    game = find_game(name)
    try:
        text, notes = with_place(game, text, record)
        playable(game, text, edition_named(f"the edition with {record.source}"))
    except RiskroomError as error:
        return _refused(game, error)
    return Uploaded(game.name, text, [], notes)


def put_country(name: str, text: str, answers: CountryAnswers) -> Uploaded:
    game = find_game(name)
    try:
        text, notes = with_country(game, text, answers)
        playable(game, text, answers.name)
    except RiskroomError as error:
        return _refused(game, error)
    return Uploaded(game.name, text, [], notes)


def workbook(name: str, text: str) -> bytes:
    game = find_game(name)
    game.edition(text=text)
    return write_cards(game, text)


def edition_values(name: str, preset: str | None, text: str) -> dict[str, Any]:
    """Of an edition that can be played, as a record holds them."""
    return playable(find_game(name), text, edition_named(), preset).model_dump(mode="json")


def _decoded(encoded: str, source: str, megabytes: int) -> bytes:
    try:
        data = base64.b64decode(encoded, validate=True)
    except ValueError:
        raise BadEdition(
            because("it was not sent in base64", "console.intake.file.damaged").at(source)
        ) from None
    if len(data) > megabytes * 2**20:
        raise BadEdition(
            because(
                f"it is larger than the limit of {megabytes} MB",
                "console.intake.file.too_large",
                limit=megabytes,
            ).at(source)
        )
    return data


def _refused(game: Game, error: RiskroomError) -> Uploaded:
    return Uploaded(game.name, "", _lines(error), said=for_screens(error))


def _lines(error: RiskroomError) -> list[str]:
    return [line[:400] for line in str(error).encode(errors="replace").decode().split("\n")]
