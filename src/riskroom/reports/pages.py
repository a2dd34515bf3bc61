"""The HTML report of a room, and the comparison of several."""

from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from riskroom.authoring import charts
from riskroom.authoring.charts import Cell, Chart, Matrix, MatrixRow, Measure, figure
from riskroom.authoring.insights import MessageGroup, Part, mean
from riskroom.authoring.messages import Text, say
from riskroom.engine.record import StopStep
from riskroom.reports import polls
from riskroom.reports.html import render
from riskroom.reports.plan_sections import built_sections, plan_sections
from riskroom.reports.played_room import PlayedRoom, pseudonym
from riskroom.reports.short import short_slides
from riskroom.reports.slides import averages, deck, game_slides, team_name
from riskroom.reports.summary import summary
from riskroom.rooms.survey import prompt
from riskroom.rooms.table.draws import drew_differently
from riskroom.text.translating import Translator

_word = MessageGroup("report").say


def room_page(room: PlayedRoom, translate: Translator, *, names: bool) -> str:
    file, known = room.file, room.names if names else {}
    decks = [game_slides(room, index, known) for index in range(len(room.attempts))]
    actions = (MatrixRow(team_name(room, each.team), [Cell(each.text)]) for each in file.actions)
    lists = {
        "actions": Matrix([], tuple(actions)),
        "reasons": Matrix([], tuple(_reasons(room, known))),
        "answers": Matrix([], tuple(_answers(room, known))),
        "players": _players(room, known),
    }
    slides = deck(room, [*short_slides(room), *decks[-1]], live=False)
    first_page = summary(file, slides)
    compared = [slide for slide in slides if slide.id.startswith("arms.")]
    rest = (slide for slide in slides if slide not in (*first_page.slides, *compared))
    return render(
        "room",
        translate,
        file=file,
        headcount=room.headcount,
        notes=list(_notes(room)),
        summary=first_page,
        compared=compared,
        slides=sorted(rest, key=lambda slide: get_args(Part).index(slide.part)),
        earlier=decks[:-1],
        plans=list(plan_sections(room)),
        built=list(built_sections(room)),
        lists={name: grid for name, grid in lists.items() if grid.rows},
    )


def _notes(room: PlayedRoom) -> Iterator[Text]:
    """What a reader should know before trusting the figures."""
    tables = room.file.tables
    alike = [each.filed for each in room.attempts[-1] if each.filed.same_luck and each.peopled]
    pooled = room.file.homework and any(table.record.outcome for table in tables)
    counts = {
        "homework": pooled,
        "abandoned" if pooled else "unfinished": sum(not each.record.outcome for each in tables),
        "early": sum(table.record.steps[-1:] == (StopStep(),) for table in tables),
        "undone": sum(table.undos_across_a_reveal for table in tables),
        "chosen": sum(len(table.chosen_draws) for table in tables),
        "cards_differ": drew_differently(
            [table.record for table in alike],
            {each for table in alike for each in table.chosen_draws},
        ),
        "impossible": sum(table.impossible_moves for table in tables),
        "attempts": len(room.file.earlier),
        "bots": not any(table.peopled for table in room.attempts[-1]),
        "left_out": len(room.file.people) - len(room.names),
        "seats_left_out": sum(
            len(set(seats).difference(room.research_seats(table)))
            for table, seats in room.counted(-1)
        ),
    }
    return (_word(f"note.{name}", count=int(count)) for name, count in counts.items() if count)


def _who(people: Sequence[int], names: Mapping[int, str]) -> str:
    return ", ".join(names.get(person) or pseudonym(person) for person in people)


def _reasons(room: PlayedRoom, names: Mapping[int, str]) -> Iterator[MatrixRow]:
    game = room.game
    for attempt, table, each, step in room.reasons():
        if each.text and room.takes_part(each.person):
            told = game.insights.told(room.editions[table.arm or 0], game.read_move(step.move))
            if room.file.earlier:
                number = say("debrief.attempt", number=attempt + 1)
                told = say("chart.told", label=number, figure=told)
            yield MatrixRow(_who([each.person], names), [Cell(each.text, detail=told)])


def _answers(room: PlayedRoom, names: Mapping[int, str]) -> Iterator[MatrixRow]:
    questions = {question.id: question for question in room.file.survey.questions}
    for each in room.file.answers:
        if each.text and room.takes_part(each.person):
            asked = prompt(room.game.name, questions[each.question])
            detail = _word("asked", question=asked, when=each.when)
            yield MatrixRow(_who([each.person], names), [Cell(each.text, detail=detail)])


def _players(room: PlayedRoom, names: Mapping[int, str]) -> Matrix:
    titles, rows = room.attempts[-1][0].headlines, []
    for table, seats, places in room.placed(-1):
        for seat in sorted(set(seats).intersection(room.research_seats(table))):
            figures = table.figures(seat)
            label = _who(table.holders[seat], names) or say("common.seat", number=seat + 1)
            place = places.get(seat)
            cells = [Cell(figure(float(figures[name] or 0))) for name in titles]
            cells.append(Cell(_word("not_ranked") if place is None else figure(place)))
            rows.append(MatrixRow(label, cells))
    return Matrix([*titles.values(), _word("place")], tuple(rows))


def comparison_page(rooms: Sequence[PlayedRoom], translate: Translator) -> str:
    """Of each room's latest attempt. The rooms must be of one game."""
    labels = [f"{each.file.code} {each.file.title}".strip() for each in rooms]
    rows = (
        MatrixRow(
            label,
            [
                Cell(each.file.opened.strftime("%Y-%m-%d") if each.file.opened.year > 1970 else ""),
                Cell(figure(each.headcount)),
                Cell(each.file.preset, detail=" ".join(map(translate, _notes(each)))),
            ],
        )
        for label, each in zip(labels, rooms, strict=True)
    )
    groups = [(label, each.counted(-1)) for label, each in zip(labels, rooms, strict=True)]
    editions = [each.editions for each in rooms]
    decks = [{slide.id: slide for slide in game_slides(each, -1, {})} for each in rooms]
    return render(
        "comparison",
        translate,
        game=rooms[0].game.name,
        rooms=Matrix([_word(name) for name in ("date", "people", "rules")], tuple(rows)),
        same_rules=all(edition == editions[0] for edition in editions),
        results=averages(groups),
        plans=(),
        built=[
            section
            for label, each in zip(labels, rooms, strict=True)
            for section in built_sections(each, pooled_as=label)
        ],
        changes=list(_changes(rooms, labels)),
        findings=[
            [(label, each[id]) for label, each in zip(labels, decks, strict=True) if id in each]
            for id in dict.fromkeys(id for each in decks for id in each)
        ],
    )


def _changes(rooms: Sequence[PlayedRoom], labels: Sequence[str]) -> Iterator[tuple[Text, Chart]]:
    """Before and after, room by room, for each statement that was put in the same words."""
    asked = (question for each in rooms for question in each.file.survey.questions)
    measures = [Measure(say("debrief.before"), tone="grey"), Measure(say("debrief.after"))]
    for question in {(each.id, each.text): each for each in asked if each.kind == "scale"}.values():
        rows = [
            (
                _word("pairs", room=label, count=len(pairs)),
                [mean(pair[at] for pair in pairs) for at in (0, 1)],
            )
            for label, each in zip(labels, rooms, strict=True)
            if question in each.file.survey.questions
            and (pairs := polls.paired(each.file, question))
        ]
        if rows:
            words = prompt(rooms[0].game.name, question)
            yield words, charts.bars(measures, rows, one_scale=True)
