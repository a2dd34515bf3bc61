"""The nine disaster cards, row by row as the rulebook prints them."""

import pytest

from riskroom import IllegalMove
from riskroom.games.magnitude import BuyLevel, Done, Fundraise, Lose
from tests.magnitude.table import EDUCATION, ENVIRONMENT, HEALTH, UNNAMED_DRM, Table, spread

THIRDS = "1-3:1 4-6:2 7-9:3 10-12:4 13-15:5 16-18:6 19-21:7 22-24:8"
HALVES = "1-2:1 3-4:2 5-6:3 7-8:4 9-10:5 11-12:6 13-14:7 15-16:8 17-18:9 19-20:10 21-22:11 23-24:12"
TSUNAMI = (
    "1-2:1 3-4:2 5:3 6-7:4 8:5 9-10:6 11:7 12-13:8 14:9 15-16:10 17:11 18-19:12 20:13 21-22:14 "
    "23:15 24:16"
)
CARDS = {
    "schools": ("earthquake", THIRDS, "Regulate urban", "education"),
    "wave": ("tsunami", TSUNAMI, "Be accountable", "extra"),
    "savings": ("hurricane", HALVES, "Anticipate and share", EDUCATION),
    "clinics": ("earthquake", HALVES, "Invest in risk", "children"),
    "supplies": ("hurricane", THIRDS, "Foster partnership", "partnership"),
    "harvest": ("drought", THIRDS, "Offer social", "poverty"),
    "drains": ("flood", THIRDS, "Develop an inventory", "diseases"),
    "slopes": ("flood", HALVES, "Show political will", HEALTH),
    "wells": ("drought", HALVES, "Use national planning", ENVIRONMENT),
}
"""Hazard, table, the DRM named, and what suffers without it: a goal, a minister or a card."""
NATIONS = {
    "delta": {"flood", "tsunami"},
    "plateau": {"earthquake", "drought"},
    "valleys": {"flood", "earthquake"},
    "isles": {"hurricane", "tsunami"},
    "cape": {"hurricane", "drought"},
}
ROWS = [(card, row) for card, (_, table, _, _) in CARDS.items() for row in table.split()]


def exposed_to(card, **changes):
    return Table(next(name for name in NATIONS if CARDS[card][0] in NATIONS[name]), **changes)


def guard_of(card, table):
    [found] = [each.id for each in table.view.box.drm.values() if CARDS[card][2] in each.name]
    return found


@pytest.mark.parametrize(("card", "row"), ROWS)
def test_a_row_of_a_disaster_table(card, row):
    held, at_risk = row.split(":")
    ends = [int(end) for end in held.split("-")]
    for cards in range(ends[0], ends[-1] + 1):
        table = exposed_to(card)
        strike = table.holding(spread(cards), [guard_of(card, table)]).turn(card)
        assert (strike.at_risk, strike.lost) == (int(at_risk), int(at_risk) - 1)
        table.go_on()
        while table.view.phase == "losses":
            table.match.time_out(table.view.chooser)
        assert (table.view.year, table.view.cards) == (2, cards - int(at_risk) + 1)


@pytest.mark.parametrize("card", CARDS)
@pytest.mark.parametrize("nation", NATIONS)
def test_a_disaster_strikes_only_nations_with_its_hazard(card, nation):
    table = Table(nation).holding(spread(12))
    strike = table.turn(card)
    assert strike.hit == (CARDS[card][0] in NATIONS[nation]) == (strike.lost > 0)
    assert table.go_on().view.phase == ("losses" if strike.hit else "invest")


@pytest.mark.parametrize("card", CARDS)
def test_with_no_cards_nothing_is_at_risk(card):
    strike = exposed_to(card).turn(card)
    assert (strike.hit, strike.at_risk, strike.lost, strike.saved) == (True, 0, 0, 0)


@pytest.mark.parametrize("card", CARDS)
@pytest.mark.parametrize("guarded", [False, True])
def test_a_special_effect_needs_its_named_drm_even_when_the_table_is_covered(card, guarded):
    table, victim = exposed_to(card), CARDS[card][3]
    guard = guard_of(card, table)
    others = [each for each in table.view.box.drm if each != guard]
    strike = table.holding(spread(8), [*others, guard] if guarded else others).turn(card)
    assert (strike.table_loss, strike.effect) == (0, "guarded" if guarded else "suffered")
    costs_a_card = not guarded and isinstance(victim, str)
    assert strike.lost == costs_a_card
    assert strike.losses == ((victim,) if costs_a_card and victim != "extra" else ())
    if table.go_on().view.phase == "losses":
        assert (victim, guarded) == ("extra", False)
    else:
        unpaid = [seat for seat in range(4) if table.view.ministries[seat].budget.withheld]
        assert unpaid == ([] if guarded or costs_a_card else [victim])


def test_an_edition_can_read_the_rule_the_other_way():
    table = Table(effects_always=False).holding(spread(3), UNNAMED_DRM)
    assert table.turn("schools").lost == 0
    assert Table(effects_always=False).holding(spread(8), UNNAMED_DRM).turn("schools").lost == 2


def test_the_rulebooks_example_of_a_disaster():
    """Eight cards put four at risk. One DRM card leaves three to lose, and a minister unpaid."""
    table = Table().holding(spread(8), ["ecosystems"])
    strike = table.turn("slopes")
    assert (strike.at_risk, strike.protection, strike.lost, strike.saved) == (4, 1, 3, 1)
    table.go_on()
    for goal in ("poverty", "gender", "mothers"):
        table.match.play(3, Lose(goal))
    table.match.play(3, Done())
    assert (table.view.cards, table.view.drm) == (5, ("ecosystems",))
    assert table.money == [8, 8, 6, 8]


def test_no_money_withholds_bonuses_for_one_year_but_not_savings_or_fundraising():
    levels = {"children": 3, "mothers": 3}
    drm = ["ecosystems", "power", "invest"]
    table = Table(preset="advanced", initiatives=["midwives"]).holding(levels, drm)
    budget = table.next_year("slopes").view.ministries[HEALTH].budget
    assert (budget.base, budget.priorities, budget.initiative, budget.withheld) == (2, 2, 1, 5)
    table.match.play(HEALTH, Fundraise())
    assert table.money[HEALTH] == 7
    assert table.next_year("wave").view.ministries[HEALTH].budget.withheld == 0


def test_the_effect_is_settled_first_and_the_table_counts_the_cards_before_it():
    table = Table().holding({"education": 1, "poverty": 3})
    strike = table.turn("schools")
    assert (strike.at_risk, strike.losses, table.view.to_lose) == (2, ("education",), 2)
    assert table.go_on().match.legal(3) == [Lose("poverty")]


@pytest.mark.parametrize(("nation", "card"), [("valleys", "schools"), ("delta", "wave")])
def test_a_nation_loses_no_more_than_it_has(nation, card):
    table = Table(nation).holding({"education": 1})
    assert table.turn(card).lost == 1


def test_what_drm_saved_counts_a_special_effect():
    table = Table().holding(spread(12), ["regulate", "power"])
    strike = table.turn("schools")
    assert (strike.at_risk, strike.lost, strike.saved) == (4, 2, 3)


def test_the_last_to_finish_enters_the_losses_and_a_lost_level_is_bought_again():
    table = Table().holding({"poverty": 3}, [])
    for seat in (3, 0, 2, 1):
        table.match.play(seat, Done())
    table.turn("drains")
    assert table.go_on().match.waiting() == [1]
    for seat, move in [(0, Lose("poverty")), (1, Done()), (1, Lose("gender"))]:
        with pytest.raises(IllegalMove):
            table.match.play(seat, move)
    table.match.play(1, Lose("poverty"))
    assert table.match.legal(1) == [Done()]
    table.match.play(1, Done())
    table.match.play(0, BuyLevel("poverty", 3))
    assert table.money[0] == 6 + 2 - 5


def test_a_time_out_loses_the_fewest_points():
    table = Table().holding({"poverty": 1, "gender": 2, "mothers": 3}, ["power"])
    assert table.next_year("drains").view.strikes[0].losses == ("gender",)
