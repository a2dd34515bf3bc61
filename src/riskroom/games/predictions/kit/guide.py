"""The rules and the script, for a table with real dice."""

from riskroom.engine.kit import Note, Topic, labelled
from riskroom.engine.wording import Say, Value, say
from riskroom.games.predictions.edition import PredictionsEdition


def told(edition: PredictionsEdition, key: str, /, **more: Value) -> Say:
    """One of the game's messages, with the numbers that its screens give it."""
    before, after = edition.odds(edition.regional_die), edition.odds(edition.climate.die)
    values: dict[str, Value] = {
        "starting_beans": edition.beans,
        "rounds": edition.rounds,
        "teams": edition.teams,
        "flood_at": edition.flood_at,
        "prepare_cost": edition.prepare_cost,
        "flood_cost": edition.flood_cost,
        "forecast_places": edition.forecast.places(edition.teams),
        "drr_places": edition.drr.places(edition.teams),
        "drr_flood_cost": edition.drr.flood_cost,
        "drr_from_round": edition.drr.from_round,
        "climate_known": edition.as_told(1).climate_changes,
        "climate_round": edition.climate.round,
        "climate_sides": edition.climate.die,
        "chance_before": before.floods / before.rolls,
        "chance": after.floods / after.rolls,
    }
    return Say(f"predictions.{key}", values | more)


def rules(edition: PredictionsEdition) -> list[Topic]:
    def sale(name: str, places: int) -> Note:
        title, gives = told(edition, f"{name}.name"), told(edition, f"{name}.gives")
        return Note(told(edition, "kit.rules.prize", name=title, gives=gives, places=places))

    dice = {"regional": edition.regional_die, "local": edition.local_die}
    setup = [
        Note(told(edition, "kit.rules.setup", size=edition.team_size, beans=edition.beans, **dice))
    ]
    if edition.practice_rounds:
        setup.append(
            Note(told(edition, "kit.rules.practice", count=edition.practice_rounds), "house")
        )
    auctions = [
        Note(told(edition, "kit.rules.bids")),
        sale("forecast", edition.forecast.places(edition.teams)),
        sale("drr", edition.drr.places(edition.teams)),
        Note(told(edition, "kit.rules.ties"), "house"),
    ]
    play = [
        Note(told(edition, "kit.rules.choose")),
        Note(told(edition, "kit.rules.choices", open=edition.open_choices), "house"),
        Note(told(edition, "primer.rain.text")),
        Note(labelled(told(edition, "choice.prepare"), told(edition, "choice.prepare_detail"))),
        Note(labelled(told(edition, "choice.wait"), waiting(edition))),
        Note(told(edition, "kit.rules.crisis")),
    ]
    winning = [
        Note(told(edition, "primer.win.text")),
        Note(told(edition, "kit.rules.winning")),
        Note(told(edition, "kit.rules.shared"), "house"),
    ]
    return [
        Topic(say("kit.topic.setup"), setup),
        Topic(told(edition, "kit.rules.auctions"), auctions),
        Topic(told(edition, "primer.win.title"), play),
        Topic(say("kit.topic.winning"), winning),
    ]


def waiting(edition: PredictionsEdition) -> Say:
    return told(edition, "choice.wait_detail", short=False, cost=edition.flood_cost)


def script(edition: PredictionsEdition) -> list[Topic]:
    def step(phase: str, *notes: Note, words: str = "") -> Topic:
        spoken = Note(told(edition, words or f"console.{phase}.say"), "say")
        real = Note(told(edition, f"console.{phase}.real"), "real")
        name = (
            say("kit.topic.discussion")
            if phase == "over"
            else told(edition, f"console.{phase}.name")
        )
        return Topic(name, [*notes, spoken, real])

    def tip(key: str, **values: Value) -> Note:
        return Note(told(edition, key, **values), "tip")

    steps = [step("intro", tip("kit.script.setup"))]
    if edition.practice_rounds:
        practice = tip("kit.rules.practice", count=edition.practice_rounds)
        steps.append(step("practice", practice, words="kit.script.practice"))
    steps += [
        step("forecast_bid", tip("kit.script.auction")),
        step("drr_bid"),
        step("decide", tip("console.result.tip"), words="kit.script.round"),
    ]
    if edition.climate_changes:
        steps.append(step("climate", tip("kit.script.climate", round=edition.climate.round)))
    return [*steps, step("over", tip("console.over.tip"))]
