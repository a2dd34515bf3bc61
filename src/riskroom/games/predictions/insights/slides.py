"""The debrief of Paying for Predictions, and each player's own story."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import floor
from statistics import median_low

from riskroom.engine import charts
from riskroom.engine.charts import (
    Cell,
    Chart,
    Key,
    Matrix,
    MatrixRow,
    Measure,
    Series,
    Tone,
    crowd,
    figure,
)
from riskroom.engine.insights import Played, Slide, Voice, mean
from riskroom.engine.wording import Text, Value
from riskroom.games.predictions.edition import PredictionsEdition
from riskroom.games.predictions.insights.study import (
    ALTERNATIVES,
    CAUSES,
    Account,
    Cause,
    Choice,
    Study,
)

_TONES: dict[Cause, Tone] = {
    "bids": "violet",
    "decisions": "teal",
    "climate": "coral",
    "luck": "gold",
    "missed": "grey",
    "unplayed": "blue",
}
_BANDS = {"none": 0, "low": 0.249, "middle": 0.499, "high": 1}
"""The highest risk in each."""
_MOST_BEAN_ROWS = 11


_word, _slide = Voice("predictions").say, Voice("predictions").slide


_BEANS = Measure(_word("measure.beans"))
_CRISES = Measure(_word("measure.crises"), tone="coral")


def slides(tables: Sequence[Played[Study]]) -> Iterator[Slide]:
    [table] = tables
    edition, everyone = table.study.edition, table.study.accounts
    accounts = [everyone[seat] for seat in table.seats]
    choices = [choice for account in accounts for choice in account.choices]
    made = [choice for choice in choices if choice.judgement not in ("missed", "forced")]
    yield _results(accounts)
    if choices:
        yield _outcomes(choices)
        yield _slide("split", "why", _split(accounts), **_split_values(accounts))
        yield _players(table)
    if any(account.purchases for account in everyone):
        yield _prices(accounts, everyone)
    if made:
        yield _climate(edition, made)
    if choices:
        yield _slide("dice", "why", _alternatives(accounts), **_alternative_values(accounts))
    if made:
        yield _triggers(made)


def story(table: Played[Study], seat: int) -> Iterator[Slide]:
    account = table.study.accounts[seat]
    if not account.choices:
        return
    own = [account]
    yield _slide("own_split", "why", _split(own), **_split_values(own))
    rows = tuple(
        MatrixRow(
            figure(choice.round),
            [
                Cell(figure(choice.risk, "percent")),
                Cell(
                    _word(f"judged.{choice.judgement}"),
                    "good"
                    if choice.judgement in ("best", "careful")
                    else "bad"
                    if choice.judgement in ("costly", "gamble")
                    else "plain",
                    _word("chart.chose", prepared=choice.result.prepared),
                ),
                Cell(_word("chart.rain", flood=choice.result.flooded, crisis=choice.result.crisis)),
            ],
        )
        for choice in account.choices
    )
    counts = Counter(choice.judgement for choice in account.choices)
    yield _slide(
        "own_choices",
        "why",
        Matrix([_word(f"chart.{each}") for each in ("risk", "choice", "weather")], rows),
        sound=counts["best"] + counts["careful"],
        made=counts.total() - counts["missed"] - counts["forced"],
        gambles=account.gambles,
    )
    yield _slide("own_dice", "why", _alternatives(own), **_alternative_values(own))


def _results(accounts: Sequence[Account]) -> Slide:
    most = max(account.beans for account in accounts)
    width = most // _MOST_BEAN_ROWS + 1
    counts = Counter((account.beans // width, account.crises > 0) for account in accounts)
    series = [Key(_word("chart.no_crisis"), "teal"), Key(_word("chart.crisis"), "coral")]
    rows = [
        (
            _word("chart.band", low=band * width, high=(band + 1) * width - 1, wide=width > 1),
            [[counts[band, False], counts[band, True]]],
        )
        for band in range(most // width, -1, -1)
    ]
    return _slide(
        "results",
        "happened",
        charts.bars([Measure(_word("chart.players"), series=series)], rows),
        players=len(accounts),
        middle=median_low(account.beans for account in accounts),
        suffered=sum(account.crises > 0 for account in accounts),
    )


def _outcomes(choices: Sequence[Choice]) -> Slide:
    results = [choice.result for choice in choices]
    counts = Counter(result.verdict for result in results)

    def cell(verdict: str) -> Cell:
        name = _word(f"outcome.{verdict}")
        count = figure(sum(result.verdict == verdict for result in results))
        if verdict.startswith("worthy"):
            return Cell(count, "good", name)
        return Cell(count, "bad" if verdict == "failed_to_act" else "warm", name)

    rows = (
        MatrixRow(
            _word("chart.chose", prepared=True), [cell("worthy_action"), cell("acted_in_vain")]
        ),
        MatrixRow(
            _word("chart.chose", prepared=False), [cell("failed_to_act"), cell("worthy_inaction")]
        ),
    )
    return _slide(
        "outcomes",
        "happened",
        Matrix([_word("chart.rain", flood=flood, crisis=False) for flood in (True, False)], rows),
        floods=counts["worthy_action"] + counts["failed_to_act"],
        vain=sum(result.paid for result in results if result.verdict == "acted_in_vain"),
        failed=sum(result.paid for result in results if result.verdict == "failed_to_act"),
        crises=sum(result.crisis for result in results),
    )


def _causes(accounts: Sequence[Account]) -> list[Cause]:
    """The usual ones, and the others if they played any part."""
    return [
        cause
        for cause in CAUSES
        if cause in ("outlook", "bids", "decisions", "luck")
        or any(any(account.split[cause]) for account in accounts)
    ]


def _shares(accounts: Sequence[Account], part: int) -> dict[Cause, float]:
    """Mean beans (part 0) or crises (1) by cause, rounded to tenths so that they still add up."""
    exact = {
        cause: 10 * mean(float(account.split[cause][part]) for account in accounts)
        for cause in _causes(accounts)
    }
    tenths = {cause: floor(value) for cause, value in exact.items()}
    spare = round(round(sum(exact.values()), 6)) - sum(tenths.values())
    for cause in sorted(exact, key=lambda cause: tenths[cause] - exact[cause])[:spare]:
        tenths[cause] += 1
    return {cause: value / 10 for cause, value in tenths.items()}


def _split(accounts: Sequence[Account]) -> Chart:
    beans, crises = _shares(accounts, 0), _shares(accounts, 1)
    rows = [(_word(f"cause.{cause}"), [beans[cause], crises[cause]]) for cause in beans]
    total = (_word("cause.result"), [round(sum(each.values()), 1) for each in (beans, crises)])
    return charts.bars([_BEANS, _CRISES], [*rows, total], strong=len(rows))


def _split_values(accounts: Sequence[Account]) -> dict[str, Value]:
    beans = _shares(accounts, 0)
    largest = max(list(beans)[1:], key=lambda cause: abs(beans[cause]))
    return {
        "largest": largest if beans[largest] else "none",
        "size": abs(beans[largest]),
        "gained": beans[largest] > 0,
        "gamblers": sum(account.gambles > 0 for account in accounts),
        "gambles": sum(account.gambles for account in accounts),
    }


def _players(table: Played[Study]) -> Slide:
    accounts = {seat: table.study.accounts[seat] for seat in table.seats}
    order = sorted(accounts, key=lambda seat: (-accounts[seat].beans, accounts[seat].crises))
    causes = _causes(list(accounts.values()))[1:]
    series = [Key(_word(f"cause.{cause}"), _TONES[cause]) for cause in causes]
    rows: list[tuple[Text, list[float | list[float]]]] = [
        (
            table.names.get(seat) or _word("chart.player", place=place),
            [
                [float(accounts[seat].split[cause].beans) for cause in causes],
                accounts[seat].beans,
                accounts[seat].crises,
            ],
        )
        for place, seat in enumerate(order, start=1)
    ]

    def spread(cause: Cause) -> float:
        values = [float(account.split[cause].beans) for account in accounts.values()]
        return round(max(values) - min(values), 1)

    moved = Measure(_word("chart.moved"), "signed", series=series)
    return _slide(
        "players",
        "why",
        crowd(charts.bars([moved, _BEANS, _CRISES], rows)),
        players=len(order),
        luck=spread("luck"),
        decisions=spread("decisions"),
    )


def _prices(accounts: Sequence[Account], everyone: Sequence[Account]) -> Slide:
    rows, values = [], {}
    for prize in everyone[0].purchases:
        own = [account.purchases[prize] for account in accounts if account.holds(prize)]
        won = own or [account.purchases[prize] for account in everyone if account.holds(prize)]
        paid, worth = mean(each.bid for each in won), mean(each.worth for each in won)
        later = mean(each.hindsight for each in won)
        averted = mean(each.crises_averted for each in won)
        rows.append((_word(f"chart.{prize}", bots=not own), [paid, worth, averted, later]))
        values[prize] = _word(
            "chart.price", prize=prize, paid=round(paid, 1), worth=round(worth, 1)
        )
    measures = [
        Measure(_word("chart.paid"), tone="violet"),
        Measure(_word("chart.worth")),
        Measure(_word("chart.averted"), tone="coral"),
    ]
    if any(figures[1] != figures[3] for _, figures in rows):
        measures.append(Measure(_word("chart.hindsight"), tone="gold"))
    chart = charts.bars(measures, [(a, b[: len(measures)]) for a, b in rows], one_scale=True)
    return _slide("prices", "why", chart, forecast=values["forecast"], drr=values.get("drr", ""))


def _climate(edition: PredictionsEdition, made: Sequence[Choice]) -> Slide:
    rounds, change = range(1, max(choice.round for choice in made) + 1), edition.climate.round
    by_round = [[choice for choice in made if choice.round == round] for round in rounds]
    before = [choice for choice in made if choice.round < change or not edition.climate_changes]
    after = [choice for choice in made if choice.round >= change and edition.climate_changes]
    did = [mean(c.result.prepared for c in each) if each else None for each in by_round]
    best = [mean(c.best_prepares for c in each) if each else None for each in by_round]
    risk = [mean(c.risk for c in each) if each else None for each in by_round]
    series = [
        Series(_word("chart.prepared"), did, "teal"),
        Series(_word("chart.best_prepared"), best, "gold"),
        Series(_word("chart.risk"), risk, "coral"),
    ]
    divider = (change - 0.5, _word("phase.climate")) if before and after else None
    return _slide(
        "climate",
        "why",
        charts.lines(rounds, series, "percent", divider),
        changed=divider is not None,
        overall=mean(choice.result.prepared for choice in made),
        before=mean(choice.result.prepared for choice in before),
        after=mean(choice.result.prepared for choice in after),
        risk_before=mean(choice.risk for choice in before),
        risk_after=mean(choice.risk for choice in after),
    )


def _alternatives(accounts: Sequence[Account]) -> Chart:
    ends = {"played": [(account.beans, account.crises) for account in accounts]}
    for way in ALTERNATIVES:
        ends[way] = [account.alternatives[way] for account in accounts]
    rows = [
        (_word(f"way.{way}"), [mean(end[part] for end in found) for part in (0, 1)])
        for way, found in ends.items()
    ]
    return charts.bars([_BEANS, _CRISES], rows, strong=0)


def _alternative_values(accounts: Sequence[Account]) -> dict[str, Value]:
    safe = [account.alternatives["fewest_crises"] for account in accounts]
    return {
        "crises": sum(account.crises for account in accounts),
        "beans": round(mean(account.beans for account in accounts), 1),
        "safe_crises": sum(crises for _, crises in safe),
        "safe_beans": round(mean(beans for beans, _ in safe), 1),
    }


def _triggers(made: Sequence[Choice]) -> Slide:
    bands: dict[str, list[Choice]] = {band: [] for band in _BANDS}
    for choice in made:
        bands[next(band for band, most in _BANDS.items() if choice.risk <= most)].append(choice)
    seen = {band: found for band, found in bands.items() if found}
    rows = [
        (
            _word("chart.times", band=_word(f"band.{band}"), count=len(found)),
            [mean(c.result.prepared for c in found), mean(c.result.flooded for c in found)],
        )
        for band, found in seen.items()
    ]
    measures = [
        Measure(_word("chart.prepared"), "percent"),
        Measure(_word("chart.flooded"), "percent", "blue"),
    ]
    band, worst = list(seen.items())[-1]
    return _slide(
        "triggers",
        "work",
        charts.bars(measures, rows),
        band=band,
        count=len(worst),
        acted=sum(choice.result.prepared for choice in worst),
    )
