import re

import pytest

import riskroom
from riskroom.games.magnitude import GAME
from tests.support.commands import answer, run
from tests.support.golden import FIXTURES

TEXT = (FIXTURES / "edition-magnitude-v1.toml").read_text(encoding="utf-8")


def test_the_rules_command_gives_the_promised_keys():
    found = answer("rules", "magnitude")
    hazards = {hazard for nation in found["nations"] for hazard in nation["hazards"]}
    assert hazards == {"flood", "tsunami", "earthquake", "drought", "hurricane"}
    assert [len(nation["hazards"]) for nation in found["nations"]] == [2] * 5
    assert len(found["drm"]) == 11
    assert [len(card["at_risk"]) for card in found["disasters"]] == [25] * 9
    assert {card["hazard"] for card in found["disasters"]} == hazards


def test_the_rules_in_words_follow_the_edition_and_mark_house_rules():
    options = ["--preset", "advanced", "--set", "initiatives.debt.bonus=9"]
    text = " ".join(run("rules", "magnitude", *options).stdout.split())
    assert "House rule: A minister carries at most 6" in text
    assert "House rule: Debt relief pays 9" in text
    assert "the budget is 2 for 0 to 8, 3 for 9 to 14" in text


def test_the_first_format_plays():
    match = riskroom.new_game("magnitude", edition=FIXTURES / "edition-magnitude-v1.toml", seed=1)
    assert riskroom.play_out(match, "expert").teams[0].scores["score"] > 30


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('guard = "will"', 'guard = "wil"', "disasters.slopes.guard should be one of invest, "),
        ('hazard = "tsunami"', 'hazard = "fire"', "disasters.wave.hazard should be one of flood"),
        (
            "at_risk = [0, 1, 1, 2, 2, 3, 4",
            "at_risk = [0, 1",
            "wave.at_risk should have 25 numbers",
        ),
        ('id = "cape"', 'id = "isles"', "nations.isles.id is used twice"),
        ('of = "mothers"', 'of = "governance"', "initiatives.midwives.of should be one of poverty"),
        (
            '["poverty", "diseases"]',
            '["gender"]',
            "welfare.priorities repeats the priority 'gender'",
        ),
        ("drm_cost = [{ cards = 0", "drm_cost = [{ cards = 1", "drm_cost should start at 0 cards"),
        ('nation = "random"', 'nation = "utopia"', "nation should be one of random, delta"),
        ('effect = "extra"', 'effect = "worse"', "disasters.wave.effect should be 'level'"),
        ("level_costs = [6, 4, 5]", "level_costs = [6, 0, 5]", "level_costs.2 should be greater"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    line = TEXT[: TEXT.index(old)].count("\n") + 1
    with pytest.raises(riskroom.BadEdition, match=f"line {line}: .*{re.escape(message)}"):
        GAME.edition(text=TEXT.replace(old, new, 1))


def test_a_card_is_changed_by_its_id_in_any_case():
    edition = GAME.edition(changes={"Nations.CAPE.hazards": ["Flood"]})
    assert edition.nations[-1].hazards == ["flood"]
    with pytest.raises(riskroom.BadEdition, match=r"did you mean nations\.cape\.hazards"):
        GAME.edition(changes={"nations.cap.hazards": []})


def test_the_advanced_game_needs_an_initiative_for_each_later_year():
    assert GAME.edition(changes={"initiatives": []}).years == 10
    with pytest.raises(riskroom.BadEdition, match="initiatives should have 9 cards"):
        GAME.edition("advanced", {"initiatives": []})
