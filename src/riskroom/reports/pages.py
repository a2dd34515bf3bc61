"""The HTML report of a room, and the comparison of several."""

from collections.abc import Iterator, Mapping, Sequence

from riskroom.engine import charts
from riskroom.engine.charts import Cell, Chart, Matrix, MatrixRow, Measure, figure
from riskroom.engine.insights import Voice, mean
from riskroom.engine.record import MoveStep, StopStep
from riskroom.engine.wording import Text, say
from riskroom.reports import polls
from riskroom.reports.deck import averages, deck, game_slides, headlines, team_name
from riskroom.reports.html import render
from riskroom.reports.sitting import Sitting, pseudonym
from riskroom.rooms.survey import prompt
from riskroom.text.speaking import Speaker

_word = Voice("report").say


def room_page(sitting: Sitting, speak: Speaker, *, names: bool) -> str:
    file, known = sitting.file, sitting.research_names if names else {}
    decks = [game_slides(sitting, index, known) for index in range(len(sitting.attempts))]
    actions = (MatrixRow(team_name(sitting, each.team), [Cell(each.text)]) for each in file.actions)
    lists = {
        "actions": Matrix([], tuple(actions)),
        "reasons": Matrix([], tuple(_reasons(sitting, known))),
        "answers": Matrix([], tuple(_answers(sitting, known))),
        "players": _players(sitting, known),
    }
    return render(
        "room",
        speak,
        file=file,
        notes=list(_notes(sitting)),
        slides=[slide for slide in deck(sitting, decks[-1]) if slide.id != "actions"],
        earlier=decks[:-1],
        lists={name: grid for name, grid in lists.items() if grid.rows},
    )


def _notes(sitting: Sitting) -> Iterator[Text]:
    """What a reader should know before trusting the figures."""
    tables = sitting.file.tables
    counts = {
        "unfinished": sum(table.record.outcome is None for table in tables),
        "early": sum(table.record.steps[-1:] == (StopStep(),) for table in tables),
        "undone": sum(each.crossed_reveal for table in tables for each in table.rewinds),
        "chosen": sum(len(table.chosen_draws) for table in tables),
        "attempts": len(sitting.file.earlier),
        "bots": not any(table.peopled for table in sitting.attempts[-1]),
        "left_out": len(sitting.names) - len(sitting.research_names),
    }
    return (_word(f"note.{name}", count=int(count)) for name, count in counts.items() if count)


def _who(people: Sequence[int], names: Mapping[int, str]) -> str:
    return ", ".join(names.get(person) or pseudonym(person) for person in people)


def _reasons(sitting: Sitting, names: Mapping[int, str]) -> Iterator[MatrixRow]:
    game = sitting.game
    for table in sitting.file.tables:
        edition = game.edition_type.model_validate(table.record.edition)
        for each in table.reasons:
            step = table.record.steps[each.step]
            if each.text and sitting.takes_part(each.person) and isinstance(step, MoveStep):
                told = game.insights.told(edition, game.read_move(step.move))
                yield MatrixRow(_who([each.person], names), [Cell(each.text, detail=told)])


def _answers(sitting: Sitting, names: Mapping[int, str]) -> Iterator[MatrixRow]:
    questions = {question.id: question for question in sitting.file.survey.questions}
    for each in sitting.file.answers:
        if each.text and sitting.takes_part(each.person):
            asked = prompt(sitting.game.name, questions[each.question])
            detail = _word("asked", question=asked, when=each.when)
            yield MatrixRow(_who([each.person], names), [Cell(each.text, detail=detail)])


def _players(sitting: Sitting, names: Mapping[int, str]) -> Matrix:
    titles, rows = headlines(sitting.attempts[-1][0]), []
    for table, seats in sitting.counted(-1):
        for seat in sorted(set(seats).intersection(sitting.research_seats(table))):
            figures = table.figures(seat)
            label = _who(table.holders[seat], names) or say("common.seat", number=seat + 1)
            rows.append(MatrixRow(label, [Cell(figure(float(figures[n] or 0))) for n in titles]))
    return Matrix(list(titles.values()), tuple(rows))


def comparison_page(sittings: Sequence[Sitting], speak: Speaker) -> str:
    """Of each room's latest attempt. The rooms must be of one game."""
    labels = [f"{each.file.code} {each.file.title}".strip() for each in sittings]
    rooms = (
        MatrixRow(
            label,
            [
                Cell(each.file.opened.strftime("%Y-%m-%d") if each.file.opened.year > 1970 else ""),
                Cell(figure(len(each.file.people))),
                Cell(each.file.preset, detail=" ".join(map(speak, _notes(each)))),
            ],
        )
        for label, each in zip(labels, sittings, strict=True)
    )
    groups = [(label, each.counted(-1)) for label, each in zip(labels, sittings, strict=True)]
    editions = [each.file.tables[0].record.edition for each in sittings]
    decks = [{slide.id: slide for slide in game_slides(each, -1, {})} for each in sittings]
    return render(
        "comparison",
        speak,
        game=sittings[0].game.name,
        rooms=Matrix([_word(name) for name in ("date", "people", "rules")], tuple(rooms)),
        same_rules=all(edition == editions[0] for edition in editions),
        results=averages(groups),
        changes=list(_changes(sittings, labels)),
        findings=[
            [(label, each[id]) for label, each in zip(labels, decks, strict=True) if id in each]
            for id in dict.fromkeys(id for each in decks for id in each)
        ],
    )


def _changes(sittings: Sequence[Sitting], labels: Sequence[str]) -> Iterator[tuple[Text, Chart]]:
    """Before and after, room by room, for each statement that was put in the same words."""
    asked = (question for each in sittings for question in each.file.survey.questions)
    measures = [Measure(say("debrief.before"), tone="grey"), Measure(say("debrief.after"))]
    for question in {(each.id, each.text): each for each in asked if each.kind == "scale"}.values():
        rows = [
            (
                _word("pairs", room=label, count=len(pairs)),
                [mean(pair[at] for pair in pairs) for at in (0, 1)],
            )
            for label, each in zip(labels, sittings, strict=True)
            if question in each.file.survey.questions
            and (pairs := polls.paired(each.file, question))
        ]
        if rows:
            words = prompt(sittings[0].game.name, question)
            yield words, charts.bars(measures, rows, one_scale=True)
