"""The debrief of Paying for Predictions, and each player's own story."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median, median_high, median_low

from riskroom.authoring import MessageValue, Text, charts, say
from riskroom.authoring.charts import (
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
    rounded,
    rounded_parts,
)
from riskroom.authoring.insights import MessageGroup, Played, Slide, mean
from riskroom.games.predictions.edition import PredictionsEdition
from riskroom.games.predictions.insights.place_slides import record_slide
from riskroom.games.predictions.insights.study import (
    ALTERNATIVES,
    CAUSES,
    Account,
    Cause,
    Study,
    WeighedChoice,
    by_risk,
    pooled,
)
from riskroom.games.predictions.state import Verdict

_TONES: dict[Cause, Tone] = {
    "bids": "violet",
    "decisions": "teal",
    "climate": "coral",
    "luck": "gold",
    "missed": "grey",
    "unplayed": "blue",
}
_MAX_BEAN_ROWS = 11


_word, _slide = MessageGroup("predictions").say, MessageGroup("predictions").slide


_BEANS = Measure(_word("measure.beans"))
_CRISES = Measure(_word("measure.crises"), tone="coral")


def slides(tables: Sequence[Played[Study]]) -> Iterator[Slide]:
    table = pooled(tables)
    edition, everyone = table.study.edition, table.study.accounts
    accounts = [everyone[seat] for seat in table.seats]
    choices = [choice for account in accounts for choice in account.choices]
    made = [choice for choice in choices if choice.made]
    yield _results(accounts, bots=len(accounts) < len(everyone))
    if choices:
        yield _outcomes(choices)
        yield _slide("split", "why", _split(accounts), **_split_values(accounts))
        yield _players(table)
    if any(account.purchases for account in everyone):
        surprised = any(choice.round >= edition.climate.round for choice in choices)
        yield _prices(accounts, everyone, hindsight=surprised)
    if len({choice.round for choice in made}) > 1:
        yield _climate(edition, made)
    if choices:
        yield _slide("dice", "why", _alternatives(accounts), **_alternative_values(accounts))
    if edition.place:
        yield record_slide(edition, edition.place)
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


def _results(accounts: Sequence[Account], *, bots: bool) -> Slide:
    beans = [account.beans for account in accounts]
    most = max(beans)
    width = most // _MAX_BEAN_ROWS + 1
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
        middle=median(beans),
        between=median_low(beans) < median_high(beans),
        low=median_low(beans),
        high=median_high(beans),
        crises=sum(account.crises for account in accounts),
        bots=bots,
        suffered=sum(account.crises > 0 for account in accounts),
    )


def _outcomes(choices: Sequence[WeighedChoice]) -> Slide:
    results = [choice.result for choice in choices]
    counts = Counter(result.verdict for result in results)

    def cell(verdict: Verdict) -> Cell:
        name = _word(f"outcome.{verdict}")
        count = figure(counts[verdict])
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
    """Mean beans (part 0) or crises (1) by cause, rounded so that they still add up."""
    causes = _causes(accounts)
    exact = [mean(float(account.split[cause][part]) for account in accounts) for cause in causes]
    return dict(zip(causes, rounded_parts(exact), strict=True))


def _split(accounts: Sequence[Account]) -> Chart:
    beans, crises = _shares(accounts, 0), _shares(accounts, 1)
    rows = [(_word(f"cause.{cause}"), [beans[cause], crises[cause]]) for cause in beans]
    total = (_word("cause.result"), [rounded(sum(each.values())) for each in (beans, crises)])
    measures = [replace(measure, exact=True) for measure in (_BEANS, _CRISES)]
    return charts.bars(measures, [*rows, total], strong=len(rows))


def _split_values(accounts: Sequence[Account]) -> dict[str, MessageValue]:
    beans = _shares(accounts, 0)
    sizes = {cause: abs(share) for cause, share in beans.items() if cause != "outlook"}
    largest = max(sizes, key=sizes.__getitem__)
    return {
        "largest": largest if sizes[largest] else "none",
        "size": sizes[largest],
        "tied": list(sizes.values()).count(sizes[largest]) > 1,
        "gained": beans[largest] > 0,
        "gamblers": sum(account.gambles > 0 for account in accounts),
        "gambles": sum(account.gambles for account in accounts),
    }


def _players(table: Played[Study]) -> Slide:
    accounts = {seat: table.study.accounts[seat] for seat in table.seats}
    unranked = set(accounts).difference(table.ranked) if table.ranked else set()
    order = sorted(accounts, key=lambda s: (s in unranked, -accounts[s].beans, accounts[s].crises))
    causes = _causes(list(accounts.values()))[1:]
    series = [Key(_word(f"cause.{cause}"), _TONES[cause]) for cause in causes]

    def label(seat: int) -> Text:
        who = table.names.get(seat) or table.labels.get(seat)
        known = who or _word("chart.player", place=seat + 1)
        return say("chart.unranked", label=known) if seat in unranked else known

    rows: list[tuple[Text, list[float | list[float]]]] = [
        (
            label(seat),
            [
                [float(accounts[seat].split[cause].beans) for cause in causes],
                accounts[seat].beans,
                accounts[seat].crises,
            ],
        )
        for seat in order
    ]

    def spread(cause: Cause) -> float:
        values = [float(account.split[cause].beans) for account in accounts.values()]
        return rounded(max(values) - min(values))

    moved = Measure(_word("chart.moved"), "signed", series=series)
    return _slide(
        "players",
        "why",
        crowd(charts.bars([moved, _BEANS, _CRISES], rows)),
        players=len(order),
        unranked=bool(unranked),
        luck=spread("luck"),
        decisions=spread("decisions"),
    )


def _prices(accounts: Sequence[Account], everyone: Sequence[Account], *, hindsight: bool) -> Slide:
    """There is no `hindsight` of a change of climate that the game did not reach."""
    rows, values = [], {}
    for prize in max((each.purchases for each in everyone), key=len):  # Some may be further on.
        own = [account.purchases[prize] for account in accounts if account.holds(prize)]
        won = own or [account.purchases[prize] for account in everyone if account.holds(prize)]
        paid, worth = mean(each.bid for each in won), mean(each.worth for each in won)
        later = mean(each.hindsight for each in won)
        averted = mean(each.crises_averted for each in won)
        rows.append((_word(f"chart.{prize}", bots=not own), [paid, worth, averted, later]))
        values[prize] = _word(
            "chart.price", prize=prize, bots=not own, paid=rounded(paid), worth=rounded(worth)
        )
    measures = [
        Measure(_word("chart.paid"), tone="violet"),
        Measure(_word("chart.worth")),
        Measure(_word("chart.averted"), tone="coral"),
    ]
    if hindsight and any(rounded(figures[1]) != rounded(figures[3]) for _, figures in rows):
        measures.append(Measure(_word("chart.hindsight"), tone="gold"))
    chart = charts.bars(measures, [(a, b[: len(measures)]) for a, b in rows], one_scale=True)
    return _slide("prices", "why", chart, forecast=values["forecast"], drr=values.get("drr", ""))


def _climate(edition: PredictionsEdition, made: Sequence[WeighedChoice]) -> Slide:
    rounds, change = range(1, max(choice.round for choice in made) + 1), edition.climate.round
    by_round = [[choice for choice in made if choice.round == round] for round in rounds]
    before = [choice for choice in made if choice.round < change or not edition.climate_changes]
    after = [choice for choice in made if choice.round >= change and edition.climate_changes]
    did = [mean(c.result.prepared for c in each) if each else None for each in by_round]
    best = [mean(c.best_prepares for c in each) if each else None for each in by_round]
    risk = [_risk(edition, edition.regional_sides(round)) for round in rounds]
    series = [
        Series(_word("chart.prepared"), did, "teal"),
        Series(_word("chart.best_prepared"), best, "gold"),
        Series(_word("chart.blind_risk"), risk, "coral"),
    ]
    divider = (change - 0.5, _word("phase.climate")) if before and after else None
    return _slide(
        "climate",
        "why",
        charts.lines(rounds, series, "percent", divider),
        changed=divider is not None,
        overall=_preparing(made),
        before=_preparing(before),
        after=_preparing(after),
        risk_before=rounded(_risk(edition, edition.regional_die), "percent"),
        risk_after=rounded(_risk(edition, edition.climate.die), "percent"),
    )


def _risk(edition: PredictionsEdition, sides: int) -> float:
    """With no forecast, as the room was told it."""
    odds = edition.odds(sides)
    return odds.floods / odds.rolls


def _preparing(choices: Sequence[WeighedChoice]) -> float:
    return rounded(mean(choice.result.prepared for choice in choices), "percent")


def _alternatives(accounts: Sequence[Account]) -> Chart:
    ends = {"played": [(account.beans, account.crises) for account in accounts]}
    for way in ALTERNATIVES:
        ends[way] = [account.alternatives[way] for account in accounts]
    rows = [
        (_word(f"way.{way}"), [mean(end[part] for end in found) for part in (0, 1)])
        for way, found in ends.items()
    ]
    return charts.bars([_BEANS, _CRISES], rows, strong=0)


def _alternative_values(accounts: Sequence[Account]) -> dict[str, MessageValue]:
    safe = [account.alternatives["fewest_crises"] for account in accounts]
    return {
        "crises": sum(account.crises for account in accounts),
        "beans": rounded(mean(account.beans for account in accounts)),
        "safe_crises": sum(crises for _, crises in safe),
        "safe_beans": rounded(mean(beans for beans, _ in safe)),
    }


def _triggers(made: Sequence[WeighedChoice]) -> Slide:
    seen = by_risk(made)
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
