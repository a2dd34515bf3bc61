"""The SDG edition, and editions built for a country."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from random import Random

import pytest
from pypdfium2 import PdfDocument

import riskroom
from riskroom.authoring import Match
from riskroom.editions.console import look, put_country
from riskroom.editions.examples import edition_text
from riskroom.games.magnitude import GAME
from riskroom.games.magnitude.country import deck, lesson, scale
from riskroom.games.magnitude.country.building import answers_of, build
from riskroom.games.magnitude.edition import MagnitudeEdition
from riskroom.games.magnitude.lab import encoding
from riskroom.reports.kit import kit_pdf
from riskroom.text import phrases
from riskroom.text.checking import english, printed_texts
from riskroom.text.parts import phrases_of
from riskroom.text.translating import Translator
from tests.magnitude.countries import COASTAL, GOALS, HAZARDS, answers, country, text_of
from tests.support.commands import run_here
from tests.support.golden import FIXTURES
from tests.support.size import SOAK

SDG = GAME.edition(text=edition_text(GAME, "sdg"))


def quickly(given, **changes):
    """Without writing it out as text."""
    values = {**deck.stock("examples/sdg.toml"), **build(given).values, **changes}
    return MagnitudeEdition.model_validate(values)


def test_the_command_writes_the_sdg_edition(tmp_path):
    run_here("edition", "new", "magnitude", "--example", "sdg", "--out", tmp_path / "sdg.toml")
    text = (tmp_path / "sdg.toml").read_text(encoding="utf-8")
    edition = GAME.edition("advanced", text=text)
    assert [goal.text.split(":")[0] for goal in edition.goals] == [f"SDG {n}" for n in range(1, 18)]
    assert edition.first_year + edition.years - 1 == 2030
    assert sorted(Counter(card.group for card in edition.drm).values()) == [2, 2, 3, 4]
    assert {card.name for card in edition.drm} == {card.name for card in GAME.edition().drm}
    assert "MDG" not in text


def test_the_sdg_edition_has_the_numbers_that_the_builder_would_give_it():
    money = scale.money(GAME.edition(), 17)
    assert SDG.model_dump(include=set(money)) == money
    tables = {tuple(scale.at_risk(force, 17)) for force in ("mild", "serious", "severe")}
    assert {tuple(card.at_risk) for card in SDG.disasters} == tables


def test_eight_goals_get_the_rulebooks_money_and_tables():
    standard, money = GAME.edition(), scale.money(GAME.edition(), 8)
    assert standard.model_dump(include=set(money)) == money
    tables = {tuple(scale.at_risk(force, 8)) for force in ("mild", "serious", "severe")}
    assert {tuple(card.at_risk) for card in standard.disasters} == tables


def test_older_editions_are_written_as_they_were():
    assert not {"sdg", "spare_disasters", "country"} & set(GAME.edition().model_dump())


def test_any_answers_give_an_edition_that_plays_and_that_the_catalogue_translates():
    rng, translatable = Random(1), set(english().values())
    for count in [*range(4, 18)] * (30 if SOAK else 1):
        hazards = [
            (each, rng.choice(deck.INTERVALS), rng.choice(["mild", "serious", "severe"]))
            for each in rng.sample(HAZARDS, count % 5 + 1)
        ]
        given = answers(hazards, rng.sample(GOALS, count))
        edition = quickly(given, advanced=True)
        assert set(printed_texts(edition.model_dump())) - translatable == {given.name}
        shares = sorted(len(minister.priorities) for minister in edition.ministers)
        assert shares[0] == count // 4
        assert sum(shares) == min(count, 16) <= 4 * shares[-1] < count + 4
        back = answers_of(edition)
        assert (set(back.hazards), set(back.goals)) == (set(given.hazards), set(given.goals))
        match = Match(GAME, edition, (4,), seed=count)
        riskroom.play_out(match, "random")
        assert (len(match.view().strikes), len(match.view().scores)) == (9, 10)


def test_each_hazard_strikes_about_as_often_as_was_asked():
    for count in range(1, 6):
        for intervals in combinations_with_replacement(deck.INTERVALS, count):
            asked = dict(zip(HAZARDS, intervals, strict=False))
            dealt, size = deck.dealt_cards(asked), deck.pile_size(asked)
            total = sum(Fraction(1, every) for every in intervals)
            assert min(dealt.values()) > 0
            if deck.is_crowded(asked):
                assert (total > 1, sum(dealt.values())) == (True, size)
            for hazard, every in asked.items():
                fair = Fraction(1, every) / (total if deck.is_crowded(asked) else 1)
                assert abs(Fraction(dealt[hazard], size) - fair) <= Fraction(1, 18)


def test_a_rare_hazard_stays_away_from_most_games():
    edition, hits = quickly(answers([("tsunami", 30, "severe")], GOALS[:4])), []
    for seed in range(45):
        match = Match(GAME, edition, (4,), seed=seed)
        riskroom.play_out(match, "greedy")
        hits.append(sum(strike.hit for strike in match.view().strikes))
    assert set(hits) == {0, 1}
    assert 8 <= sum(hits) <= 22  # A third of the games, within two standard errors.


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"goals": GOALS[:3]}, "4 to 17 different goals"),
        ({"goals": [*GOALS[:4], "poverty"]}, "4 to 17 different goals"),
        ({"goals": [*GOALS[:4], "mothers"]}, "out of poverty, hunger"),
        ({"hazards": []}, "1 to 5 different hazards"),
        ({"hazards": [(each, 5, "mild") for each in HAZARDS[:6]]}, "1 to 5 different hazards"),
        ({"hazards": [("flood", 7, "mild")]}, "one of 2, 3, 5, 10, 30"),
        ({"name": ""}, "needs a name"),
    ],
)
def test_answers_that_will_not_do_are_refused_with_the_cause(wrong, cause):
    assert cause in put_country("magnitude", "", answers(**wrong)).problems[0]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"spare_disasters": 9}, "spare_disasters should be less than the 9"),
        ({"nations.cape.hazards": ["flood"] * 6}, "nations.cape.hazards .* at most 5"),
        ({"goals": [SDG.goals[0].model_dump()] * 18}, "goals .* at most 17"),
    ],
)
def test_the_limits_are_named(changes, cause):
    with pytest.raises(riskroom.BadEdition, match=cause):
        GAME.edition(changes=changes)


def test_names_stay_as_typed_and_an_editions_own_words_are_kept():
    given = answers([("other", 3, "mild", 'পঙ্গপাল "x"')], name="বাংলাদেশ = [1] \\ {n}")
    before = edition_text(GAME) + '[translations.fr]\n"Locusts" = "Criquets"\n'
    edition = GAME.edition(text=put_country("magnitude", before, given).text)
    assert answers_of(edition) == given
    assert edition.translations == {"fr": {"locusts": "Criquets"}}


def test_a_stored_country_still_opens():
    text = (FIXTURES / "edition-country-v1.toml").read_text(encoding="utf-8")
    edition = GAME.edition(text=text)
    assert (edition.years, len(edition.disasters), answers_of(edition).name) == (10, 27, "বাংলাদেশ")


def test_the_console_is_told_that_early_protection_pays():
    found = look("magnitude", "regular", text_of(goals=GOALS[:4]), "ours", {})
    assert (found.problems, found.warnings) == ([], [])
    assert found.country == answers(goals=GOALS[:4])
    scores, gains, pile = found.findings
    say = Translator()
    assert say(scores.title).startswith("Buying protection early pays here.")
    assert [row.cells[0].mood for row in gains.chart.rows] == ["good", "good"]
    rows = [[say(row.label), *(say(cell.text) for cell in row.cells)] for row in pile.chart.rows]
    assert rows == [["Flood", "2", "2", "4"], ["Cyclone", "3", "3", "8"]]


@pytest.mark.parametrize(
    ("hazards", "price", "verdict", "advice"),
    [
        ([("flood", 30, "mild")], None, "could not confirm", "strike more often or harder"),
        (COASTAL, 100, "does not pay", "Lower “DRM costs”"),
    ],
)
def test_it_is_warned_and_advised_when_that_is_not_so(hazards, price, verdict, advice):
    changes = price and {"scoreboard.drm_cost": [{"cards": 0, "money": price}]}
    edition = country(hazards, GOALS[:4], changes=changes)
    [warning] = map(Translator(), lesson.warnings(edition))
    assert verdict in warning
    assert advice in warning
    assert "pays" not in Translator()(lesson.findings(edition)[0].title)


def test_games_that_all_tie_are_given_no_range():
    gains = lesson.findings(country([("flood", 30, "mild")], GOALS[:4]))[1].chart.rows
    assert [Translator()(cell.text) for cell in gains[1].cells] == ["0", "?"]


def test_only_a_clear_gain_that_a_table_would_feel_is_called_a_success():
    clear = lesson.gain([2, 3] * 15, [0] * 30)
    assert clear.high - clear.mean == pytest.approx(2.0452 * 0.5 / 29**0.5, rel=1e-3)
    verdicts = [
        lesson.Payoff(1, 6, {}, {"never": clear, "late": clear}, worst, best).verdict
        for worst, best in ((-24, 48), (-8, 16))
    ]
    assert verdicts == ["slight", "pays"]
    worse = lesson.gain([0] * 30, [2, 3] * 15)
    assert lesson.Payoff(1, 6, {}, {"never": clear, "late": worse}, -8, 16).verdict == "loses"


def test_the_expert_meets_nearly_all_seventeen_goals_and_a_learner_sees_them():
    match, code = Match(GAME, SDG, (4,), seed=1), encoding(SDG, (4,))
    assert riskroom.play_out(match, "expert").teams[0].scores["score"] > 90
    assert len(code.actions) == 2 + 11 + 17 * 4
    seen = code.observe(match.view(0))
    assert sum(name.startswith("level.") for name in seen) == 17
    assert all(value <= code.bounds(name)[1] for name, value in seen.items())


def test_only_magnitudes_phones_fetch_the_sdg_phrases():
    assert phrases_of("magnitude", phrases("es"))["clean water"] == "Agua limpia"
    assert "clean water" not in phrases_of("climecraft", phrases("es"))


def test_the_kit_marks_what_is_ours():
    edition = country([*COASTAL, ("tsunami", 30, "severe")], GOALS if SOAK else GOALS[:4])
    pages = PdfDocument(kit_pdf("magnitude", edition))
    text = " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())
    assert text.count("Sendai priorities, as riskroom groups them") >= 11
    assert "not the authors’ or the United Nations’" in text
    assert "Only 9 of the 27 disaster cards are turned" in text
