"""Rooms as tidy tables for research: one row an observation, with a codebook."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime

from riskroom.authoring.insights import Row
from riskroom.engine.protocol import Decision, team_seats
from riskroom.engine.record import MoveStep, StopStep
from riskroom.engine.replay import replay_record, retrace
from riskroom.files.writing_sheets import ExportTable
from riskroom.reports import provenance
from riskroom.reports.played_room import PlayedRoom, TableGame, pseudonym, pseudonyms
from riskroom.reports.table_plans import plan_tables
from riskroom.rooms.file import RoomFile
from riskroom.rooms.survey import options, prompt
from riskroom.text.translating import Translator

_ROOM = {"room": "The room's code."}
_SEAT = {
    **_ROOM,
    "attempt": "From 1. A room that went back to try again has several, which share their start.",
    "table": "From 0, as in the room's file.",
    "seat": "From 0, within the table.",
    "player": "The pseudonym of whoever held the seat, unique within the room; several if it was "
    "shared or changed hands; empty for a bot.",
}
_PERSON = {**_ROOM, "player": "The person's pseudonym."}
_COLUMNS = {
    "rooms": {
        **_ROOM,
        "game": "The game's name.",
        "preset": "The variant of its rules.",
        "opened": "When the room was opened, in UTC.",
        "attempts": "How many times it played.",
        "finished": "Every game of the latest attempt is over.",
        "people": "People in the room, those who were erased left out.",
        "consent_asked": "Only those who agreed are in these tables.",
        "people_left_out": "Those who did not agree.",
    },
    "players": {
        **_SEAT,
        "name": "Empty unless names were asked for.",
        "bot": "No person ever held the seat.",
        "team": "The number that screens showed for their team or table, from 1.",
        "finished": "The game is over. If not, figures are as it stands.",
        "stopped_early": "The facilitator ended it.",
        "undos_across_a_reveal": "Times that the table went back over something that it had seen.",
        "chosen_draws": "Cards that the facilitator chose for the table.",
        "rank": "Within the table, bots included. 1 is best.",
        "place": "The rank that the room's screens gave the seat or, among allies, its table. "
        "Empty if it was not ranked.",
    },
    "decisions": {
        **_SEAT,
        "step": "The move's index in the table's record. Moves that were undone are not in it. "
        "On paper, someone who was away has no row.",
        "round": "As the game counts them.",
        "phase": "The part of the round.",
        "by": "player, facilitator (for the player), bot, or timeout (no choice was made).",
        "kind": "The kind of move.",
        "move": "The whole move, as JSON.",
        "last": "It was the seat's last move in that decision. Where players can change their "
        "minds, only that one counts.",
    },
    "rounds": _SEAT,
    "reasons": {
        **_SEAT,
        "player": _PERSON["player"],
        "step": "Joins with `decisions`.",
        "reason": "The id of the answer that they tapped.",
        "reason_text": "That answer in words.",
        "text": "What they wrote. It may name people.",
    },
    "answers": {
        **_PERSON,
        "when": "before the game, after it, or live in the debrief. Pair them by `player`.",
        "question": "The question's id.",
        "question_text": "The question.",
        "kind": "scale, choice, rank or text. A ranking has a row for each option ranked.",
        "value": "On a scale, 1 (strongly disagree) to 5 (strongly agree); in a ranking, a place.",
        "option": "The option that they chose or ranked.",
        "text": "What they wrote. It may name people.",
    },
    "actions": {
        **_ROOM,
        "player": "Always empty: an action is its team's, whoever typed it.",
        "team": "As in `players`.",
        "number": "1 to 3.",
        "text": "What the team agreed to do.",
    },
}
_ON_SCREEN = {
    "table_number": "The table as screens named it: its team's number, or 1 for a whole hall.",
    "team_number": "The team as screens numbered it, from 1.",
    "seat_number": "The seat as screens numbered it, from 1 within its team.",
}
_LATER = {
    "rooms": provenance.COLUMNS,
    "players": {
        "seed": "Where the table's dice came from in this attempt. After an undo with fresh dice, "
        "those from then on.",
    },
    "decisions": {
        "decided_at": "When the move reached the server, in UTC. Empty for a bot, on paper, and "
        "from a file that holds no times.",
        "seconds": "From when the seat was asked, or from its previous move in that decision, so "
        "that its rows add up to its time over the decision. Pauses are left out; time away from "
        "the phone is not. For a time-out, the time that went by.",
    },
}
"""These go last, so that a program which counts columns still finds the others."""


def research_tables(
    rooms: Sequence[PlayedRoom], *, names: bool, ids: bool = False
) -> dict[str, ExportTable]:
    """The rooms must be of one game."""
    ledgers = rooms[0].game.insights.ledgers
    sheets = {name: ExportTable(dict(columns)) for name, columns in _COLUMNS.items()}
    for name, ledger in ledgers.items():
        sheets.setdefault(name, ExportTable(dict(_SEAT))).columns.update(ledger.columns)
    for score in rooms[0].attempts[0][0].examined.outcome.seats[0].scores:
        sheets["players"].columns.setdefault(score, "One of the game's scores.")
    study = any(room.file.arms for room in rooms)
    if study:
        sheets["arms"] = ExportTable({**_ROOM, **provenance.ARM_COLUMNS})
    for room in rooms:
        for name, row in _rows(room, room.names if names else {}):
            sheets[name].rows.append({"room": room.file.code, **row})
    for name, sheet in sheets.items():
        if "player" in sheet.columns and name != "actions":
            add_player_keys(sheet, [room.file for room in rooms])
        sheet.columns |= (_ON_SCREEN if "seat" in sheet.columns else {}) | _LATER.get(name, {})
        if study and "player" in sheet.columns and name != "actions":
            sheet.columns["arm"] = "The arm that the table, or in homework the person, was given."
    add_participants(sheets["players"], [room.file for room in rooms], ids=ids)
    sheets |= plan_tables([room.file for room in rooms])
    return with_codebook(sheets)


def with_codebook(sheets: Mapping[str, ExportTable]) -> dict[str, ExportTable]:
    """It goes last, in place of any that they have."""
    own = {name: sheet for name, sheet in sheets.items() if name != "codebook"}
    rows: list[Row] = [
        {"table": name, "column": column, "meaning": meaning}
        for name, sheet in own.items()
        for column, meaning in sheet.columns.items()
    ]
    return own | {"codebook": ExportTable({"table": "", "column": "", "meaning": ""}, rows)}


def add_player_keys(sheet: ExportTable, files: Sequence[RoomFile]) -> None:
    """Rooms' codes come round again, but hardly twice in a second."""
    sheet.columns["player_key"] = "As `player`, but unique over rooms, and so fit for pooling them."
    rooms = {file.code: f"{file.code}-{file.opened:%y%m%d%H%M%S}" for file in files}
    for at, row in enumerate(sheet.rows):
        room, players = rooms[str(row["room"])], str(row.get("player") or "").split()
        sheet.rows[at] = {**row, "player_key": " ".join(f"{room}-{each}" for each in players)}


def add_participants(sheet: ExportTable, files: Sequence[RoomFile], *, ids: bool) -> None:
    sheet.columns["participant"] = "Their participant id. Empty unless ids were asked for."
    sheet.columns["group"] = "Their group on the class list."
    people = {
        (file.code, pseudonym(each.id)): each
        for file in files
        for each in file.people
        if file.survey.takes_part(each.consent)
    }
    for at, row in enumerate(sheet.rows):
        keys = ((str(row["room"]), each) for each in str(row.get("player") or "").split())
        own = [people[key] for key in keys if key in people]
        given = (each.participant for each in own if ids and each.participant)
        groups = dict.fromkeys(each.group for each in own if each.group)
        sheet.rows[at] = {**row, "participant": ", ".join(given), "group": ", ".join(groups)}


def _rows(room: PlayedRoom, names: Mapping[int, str]) -> Iterator[tuple[str, Row]]:
    file = room.file
    row: Row = {
        "game": file.game,
        "preset": file.preset,
        "opened": file.opened.strftime("%Y-%m-%d %H:%M:%S") if file.opened.year > 1970 else None,
        "attempts": len(file.attempts),
        "finished": all(table.record.outcome is not None for table in file.tables),
        "people": len(file.people),
        "consent_asked": file.survey.consent,
        "people_left_out": len(file.people) - len(room.names),
    }
    yield "rooms", {**row, **provenance.of(room)}
    yield from (("arms", row) for row in provenance.of_arms(room))
    for attempt, tables in enumerate(room.attempts, start=1):
        places = room.places(attempt - 1)
        for number, table in enumerate(tables):
            on_screen = _on_screen(table)
            place = {"attempt": attempt, "table": number, **_arm(file, number)}
            for name, row in _table_rows(room, table, names, places[number]):
                yield name, {**place, **row, **on_screen[row["seat"]]}
    yield from (("answers", row) for row in _answers(room))
    for each in file.actions:
        yield "actions", {"team": each.team + 1, "number": each.number, "text": each.text}


def _arm(file: RoomFile, table: int | None) -> Row:
    arm = None if table is None else file.tables[table].arm
    return {} if arm is None else {"arm": file.arms[arm].name}


def _on_screen(table: TableGame) -> dict[object, Row]:
    filed = table.filed
    return {
        seat: {
            "table_number": 1 if table.game.layout.one_table else team + 1,
            "team_number": team + 1,
            "seat_number": number,
        }
        for team, seats in zip(filed.teams, team_seats(filed.record.seating), strict=True)
        for number, seat in enumerate(seats, start=1)
    }


def _table_rows(
    room: PlayedRoom, table: TableGame, names: Mapping[int, str], places: Mapping[int, int]
) -> Iterator[tuple[str, Row]]:
    filed, record, seats = table.filed, table.filed.record, room.research_seats(table)
    peopled = set(table.peopled)
    whole: Row = {
        "finished": record.outcome is not None,
        "stopped_early": bool(record.steps) and isinstance(record.steps[-1], StopStep),
        "undos_across_a_reveal": filed.undos_across_a_reveal,
        "chosen_draws": len(filed.chosen_draws),
        "seed": str(record.seed),
    }
    details: dict[object, Row] = {}
    for seat in seats:
        people = table.holders[seat]
        who: Row = {"seat": seat, "player": pseudonyms(people)}
        own: Row = {
            "name": ", ".join(names[person] for person in people if person in names),
            "bot": seat not in peopled,
            "team": table.team_of[seat] + 1,
            "rank": table.examined.outcome.seats[seat].rank,
            "place": places.get(seat),
        }
        yield "players", {**who, **own, **whole, **table.figures(seat)}
        for name, ledger in table.game.insights.ledgers.items():
            for row in () if name == "players" else ledger.rows(table.examined.study, seat):
                if name == "decisions":
                    details[row["step"]] = row
                else:
                    yield name, {**who, **row}
    kept, translate = set(seats), Translator(edition=room.editions[filed.arm or 0])
    for row in _decisions(table):
        away = filed.on_paper and row["by"] == "timeout" and row["step"] not in details
        if row["seat"] in kept and not away:
            yield "decisions", {**row, **details.get(row["step"], {})}
    for each in filed.reasons:
        step = record.steps[each.step]
        if isinstance(step, MoveStep) and step.seat in kept and room.takes_part(each.person):
            told = translate.messages.get(f"{record.game}.reason.{each.reason}")
            why: Row = {"reason": each.reason, "reason_text": told, "text": each.text}
            who = {"seat": step.seat, "player": pseudonym(each.person), "step": each.step}
            yield "reasons", {**who, **why}


def _decisions(table: TableGame) -> Iterator[Row]:
    changes = defaultdict(list)
    for change in table.filed.control:
        changes[change.step].append(change)
    holders: dict[int, Sequence[int]] = {}
    timings = {each.step: each for each in table.filed.timings}
    rows, last = {}, {}
    for index, step, before in retrace(replay_record(table.game, table.filed.record)):
        holders.update((change.seat, change.people) for change in changes.get(index, ()))
        if isinstance(step, MoveStep) and isinstance(now := before.awaited, Decision):
            move = table.game.moves.dump_python(step.move, mode="json")
            last[step.seat, now.phase, now.round, now.turn] = index
            rows[index] = {
                "seat": step.seat,
                "player": pseudonyms(holders.get(step.seat, ())),
                "step": index,
                "round": now.round,
                "phase": now.phase,
                "by": step.by,
                "kind": move.get("kind") if isinstance(move, dict) else None,
                "move": json.dumps(move, ensure_ascii=False),
            }
            if timing := timings.get(index):
                rows[index] |= {"decided_at": _moment(timing.at), "seconds": timing.seconds}
    final = set(last.values())
    return ({**row, "last": index in final} for index, row in rows.items())


def _moment(at: float) -> str:
    exact = datetime.fromtimestamp(at, UTC).isoformat(timespec="milliseconds")
    return exact.replace("+00:00", "Z")


def _answers(room: PlayedRoom) -> Iterator[Row]:
    translate = Translator(edition=room.wording)
    tables = {person.id: person.table for person in room.file.people}
    questions = {each.id: each for each in room.file.survey.questions}
    for each in room.file.answers:
        if not room.takes_part(each.person):
            continue
        question = questions[each.question]
        labels = [translate(option) for option in options(question)]
        row: Row = {
            "player": pseudonym(each.person),
            "when": each.when,
            "question": question.id,
            "question_text": translate(prompt(room.file.game, question)),
            "kind": question.kind,
            **_arm(room.file, tables.get(each.person)),
        }
        if isinstance(each.value, tuple):
            ranked = enumerate(each.value, start=1)
            yield from ({**row, "value": place, "option": labels[at]} for place, at in ranked)
        elif labels and each.value is not None:
            yield {**row, "option": labels[each.value]}
        else:
            yield {**row, "value": each.value, "text": each.text}
