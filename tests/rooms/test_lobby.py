import pytest

from riskroom.rooms.events import ENTRY
from riskroom.rooms.refusal import Refusal
from tests.rooms.desk import CONSOLE, Desk


def test_people_fill_teams_in_order_and_more_teams_appear_as_needed():
    desk = Desk()
    for name in "ABCDEFG":
        desk.join(name)
    assert desk.teams() == [["A", "B", "C"], ["D", "E", "F"], ["G"]]


def test_people_can_pick_and_change_team_but_not_overfill_one():
    desk = Desk(team_size=1)
    desk.join("A", team=1)
    assert desk.refusal("B", "join", names=["B"], team=1) == "team_full"
    assert desk.refusal("B", "join", names=["B"], team=2) == "team_full"
    desk.do("A", "place", person=0, team=None)
    assert desk.view("A").door.free == {0: 1, 1: 1}
    desk.do("A", "place", person=0, team=0)
    assert desk.teams() == [["A"], []]


def test_people_who_share_a_phone_share_a_team_even_after_a_shuffle():
    desk = Desk(teams=3)
    desk.join("A")
    desk.join("B", "C", "D")
    desk.join("E", "F")
    desk.join("G")
    seen = set()
    for _ in range(40):
        assert ["B", "C", "D"] in desk.teams()
        assert any({"E", "F"} <= set(team) for team in desk.teams())
        assert sorted(name for team in desk.teams() for name in team) == list("ABCDEFG")
        seen.add(str(desk.teams()))
        desk.do(CONSOLE, "shuffle")
    assert len(seen) > 2


def test_the_facilitator_swaps_and_resizes():
    desk = Desk()
    for name in "ABCDE":
        desk.join(name)
    desk.do(CONSOLE, "swap", person=desk.id("A"), other=desk.id("E"))
    assert desk.teams() == [["B", "C", "E"], ["D", "A"]]
    desk.do(CONSOLE, "configure", team_size=2)
    assert desk.teams() == [["B", "E"], ["D", "A"], ["C"]]
    assert desk.refusal(CONSOLE, "configure", teams=1) == "bad_settings"


@pytest.mark.parametrize(
    ("keep", "picked", "teams"),
    [
        (False, [1, 3, 4], [1, 3, 4]),
        (False, [3], [0, 3]),
        (False, [], [0, 1]),
        (True, [3], [0, 1, 2, 3, 4]),
    ],
)
def test_teams_keep_their_numbers_and_bots_fill_them(keep, picked, teams):
    desk = Desk(teams=5)
    for team in picked:
        desk.join(f"P{team}", team=team)
    desk.do(CONSOLE, "start", keep_empty_teams=keep)
    assert (list(desk.table.teams), desk.table.match.seating) == (teams, (3,) * len(teams))
    assert [desk.seat(f"P{team}").team for team in picked] == picked
    assert len(desk.table.bots) == 3 * len(teams) - len(picked)


def test_someone_with_no_team_is_placed_at_the_start():
    desk = Desk()
    desk.join("A")
    desk.do("A", "place", person=0, team=None)
    desk.do(CONSOLE, "start")
    assert desk.seat("A").seat == 0


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Zoe\u0308 \t O’Neil\n", "Zoë O’Neil"),
        ("\u202eمريم", "مريم"),
        ("র\u200d্যাব", "র\u200d্যাব"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
    ],
)
def test_names_are_tidied_and_otherwise_kept(typed, kept):
    desk = Desk()
    desk.do("phone", "join", names=[typed])
    assert desk.teams()[0] == [kept]


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u200d", "x" * 33])
def test_an_empty_or_overlong_name_is_refused(name):
    assert Desk().refusal("phone", "join", names=[name]) == "bad_name"


def test_a_taken_name_gets_a_suggestion_and_an_offered_one_a_number():
    desk = Desk()
    desk.join("Otter")
    with pytest.raises(Refusal) as caught:
        desk.do("b", "join", names=["OTTER"])
    assert caught.value.values["suggestion"] == "OTTER 2"
    assert desk.refusal("b", "join", names=["Lynx", "lynx"]) == "name_taken"
    desk.do("b", "join", names=["Otter", "Otter"], offered=True)
    assert desk.teams()[0] == ["Otter", "Otter 2", "Otter 3"]


def test_renaming_and_removing_free_the_name_and_the_log_never_held_it():
    desk = Desk()
    desk.join("Heron")
    desk.do("phone", "join", names=["Ibis"])
    code = desk.view("phone").people[0].rejoin_code
    assert desk.refusal(CONSOLE, "rename", person=0, name="ibis") == "name_taken"
    desk.do(CONSOLE, "rename", person=0, name="HERON")
    desk.do(CONSOLE, "remove", person=1)
    assert (desk.view("phone").parting, desk.view("phone").people) == ("removed", [])
    assert desk.refusal("phone", "rejoin", code=code) == "bad_rejoin_code"
    desk.do(CONSOLE, "rename", person=0, name="Ibis")
    log = b"".join(map(ENTRY.dump_json, desk.room.unsaved)).decode()
    assert not any(text in log for text in ("Ibis", "HERON", code))


def test_a_lock_stops_newcomers_but_not_rejoining_or_the_facilitator():
    desk = Desk()
    desk.join("A")
    desk.do(CONSOLE, "configure", locked=True)
    assert desk.refusal("B", "join", names=["B"]) == "locked"
    desk.do("new phone", "rejoin", code=desk.view("A").people[0].rejoin_code)
    desk.do(CONSOLE, "join", names=["C"])
    assert [(row.name, row.phone) for row in desk.console().people] == [
        ("A", "connected"),
        ("C", "none"),
    ]


def test_a_phone_holds_at_most_ten():
    desk = Desk()
    desk.join(*"ABCDEFGHIJ")
    assert desk.refusal("A", "join", names=["K"]) == "phone_full"
