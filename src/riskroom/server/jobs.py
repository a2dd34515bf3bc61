"""Every piece of work that the server gives to a worker process.

Large libraries are imported by the job that needs them, so that the server never loads them.
"""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any, TypeAlias

from riskroom.api.set_ups import read_set_up
from riskroom.authoring.contest import Review, Tournament
from riskroom.authoring.insights import Played, Slide
from riskroom.authoring.messages import Message, say
from riskroom.competition.submissions import Columns, Received
from riskroom.competition.uploads import fitted
from riskroom.editions.console import edition_values, look, put_country, put_place, upload, workbook
from riskroom.editions.maps import repaint
from riskroom.editions.series_look import SeriesLook
from riskroom.engine.box import Box
from riskroom.engine.editions import Edition
from riskroom.files.class_lists import read_class_list
from riskroom.files.progress import report
from riskroom.files.writing_sheets import csv_text
from riskroom.games import find_game
from riskroom.reports.examining import Examined, Levelled, examine, level_all, uneven, warm_up
from riskroom.reports.participation import participation_file
from riskroom.reports.played_room import PlayedRoom
from riskroom.reports.short import short_slides
from riskroom.reports.slides import deck, game_slides
from riskroom.rooms.early_action import TeamPlan
from riskroom.rooms.file import RoomFile
from riskroom.rooms.our_plan import TablePlan
from riskroom.rooms.table_file import TableInFile
from riskroom.server.debrief_views import DebriefView, Wanted, debrief_view
from riskroom.server.parcels import Parcel, to_keep
from riskroom.text.own import AnyLanguage
from riskroom.text.sheet_reading import read_language
from riskroom.text.sheet_writing import language_sheet
from riskroom.text.translating import Translator
from riskroom.triggers.evidence import CASES, Evidence, TriggerTerms

if TYPE_CHECKING:
    from riskroom.api.downloads import Format
    from riskroom.api.plans import PlanFormat
    from riskroom.files.series import SeriesAnswers

__all__ = [
    "check_entry",
    "edition_values",
    "kit",
    "language_sheet",
    "level",
    "look",
    "look_at_series",
    "participation_file",
    "print_plans",
    "put_country",
    "put_place",
    "read_cases",
    "read_class_list",
    "read_language",
    "read_set_up",
    "read_upload",
    "repaint",
    "run_tournament",
    "show_debrief",
    "study",
    "study_for_story",
    "tell_story",
    "upload",
    "warm_up",
    "weigh_cases",
    "workbook",
    "write_download",
    "write_entries",
    "write_our_plan",
    "write_plans",
    "write_results",
    "write_room_file",
]

GameSlides: TypeAlias = tuple[list[Played[None]], list[Slide]]
"""With what they were made from, less the studies."""

_SHARED = Edition, Box


def study(tables: Sequence[TableInFile]) -> list[Parcel[Examined]]:
    return to_keep(list(map(examine, tables)), _SHARED)


def level(file: RoomFile) -> Parcel[dict[int, Levelled]]:
    return to_keep([level_all(uneven(file))], _SHARED)[0]


def show_debrief(
    file: RoomFile,
    examined: Sequence[Sequence[Examined]],
    levelled: dict[int, Levelled],
    before: GameSlides | None,
    wanted: Wanted,
) -> tuple[DebriefView, Parcel[GameSlides] | None]:
    """The view, and the game's own slides if they had to be made anew from these studies."""
    room, made = PlayedRoom(file, examined, levelled), None
    names = room.names if wanted.named else {}
    played = [replace(each, study=None) for each in room.played(-1, names)]
    if before is None or before[0] != played:
        before = played, [*short_slides(room), *game_slides(room, -1, names)]
        [made] = to_keep([before])
    return debrief_view(file, deck(room, before[1]), wanted), made


def tell_story(game: str, examined: Examined, played: Played[None]) -> list[Slide]:
    """To its one seat."""
    own: Played[Any] = played
    return list(find_game(game).insights.story(replace(own, study=examined.study), own.seats[0]))


def study_for_story(table: TableInFile, played: Played[None]) -> list[Slide]:
    return tell_story(table.record.game, examine(table), played)


def check_entry(
    game: str, edition: Edition, text: str, trial: bool
) -> tuple[Review, Tournament | None]:
    from riskroom.competition.judging import check

    return check(game, edition, text, trial)


def run_tournament(
    game: str, edition: Edition, texts: Mapping[str, str], games: int, seed: int, reference: bool
) -> Tournament | None:
    from riskroom.competition.judging import judge

    return judge(game, edition, texts, games, seed, reference)


def read_upload(name: str, data: str, columns: Columns) -> Received:
    """Of a file in base64. Raises Unreadable."""
    from riskroom.competition.entrants import submissions_in

    report("reading")
    received = submissions_in(name, b64decode(data), columns)
    return Received(list(map(fitted, received.submissions)), received.notes)


def look_at_series(
    name: str, data: str, answers: "SeriesAnswers", headings: Sequence[str], dated: bool
) -> SeriesLook:
    from riskroom.editions import series_upload

    return series_upload.look_at_series(name, data, answers, headings, dated)


def write_download(
    format: "Format",
    files: Sequence[RoomFile],
    names: bool,
    language: AnyLanguage,
    ids: bool = False,
) -> bytes:
    from riskroom.api.downloads import written

    return written(format, files, names, language, ids)


def write_room_file(file: RoomFile) -> bytes:
    report("writing")
    return file.to_json().encode()


def write_results(file: RoomFile, contacts: Mapping[int, Mapping[str, str]]) -> bytes:
    from riskroom.competition.room_results import results_csv

    return results_csv(file, contacts).encode()


def write_entries(rows: Sequence[Mapping[str, str]]) -> bytes:
    return csv_text(["name", "strategy"], rows).encode()


def read_cases(name: str, data: str, answers: Any, forecast: str | None, observed: str) -> str:
    """From a file in base64, as JSON."""
    from riskroom.files.series import read_series
    from riskroom.triggers.cases import cases_of

    series = read_series(name, b64decode(data), answers)
    return CASES.dump_json(cases_of(series, forecast, observed)).decode()


def weigh_cases(cases: str, terms: TriggerTerms, keep: set[float]) -> Evidence | Message:
    """Or else what the facilitator must put right."""
    from riskroom.triggers.scoring import NoEventLevel
    from riskroom.triggers.slider import evidence

    try:
        return evidence(CASES.validate_json(cases), terms, keep)
    except NoEventLevel as fault:
        return say(
            "early.console.needs_level", row=fault.row, column=fault.column, value=fault.value
        )


def print_plans(language: AnyLanguage, paper: str, *plans: Any) -> bytes:
    from riskroom.reports.kit.plan import Plans, plans_pdf

    return plans_pdf(Plans(*plans), language, paper)


def write_our_plan(
    format: "PlanFormat",
    language: AnyLanguage,
    paper: str,
    game: str,
    code: str,
    title: str,
    day: date,
    tables: Sequence[tuple[Edition, TablePlan, int]],
    blank: bool,
) -> bytes:
    from riskroom.api.plans import written_plans
    from riskroom.reports.table_plans import RoomPlans, ready

    found = find_game(game)
    room = RoomPlans(found, code, title, day, ready(found, tables), blank)
    return written_plans(format, [room], language, paper)


def write_plans(plans: Mapping[int, TeamPlan], language: AnyLanguage) -> bytes:
    t = Translator(language).message
    rows = (
        {"team": team + 1, "heading": t(f"early.heading.{heading}.title"), "text": line}
        for team, plan in sorted(plans.items())
        for heading, lines in plan.items()
        for line in lines
    )
    return csv_text(["team", "heading", "text"], rows).encode()


def kit(game: str, edition: Edition, language: AnyLanguage, paper: str) -> bytes:
    from riskroom.reports.kit import kit_pdf

    return kit_pdf(game, edition, language, paper)
