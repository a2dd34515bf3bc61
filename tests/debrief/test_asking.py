"""Questions never block play, and answers stay out of the log."""

import pytest

from riskroom.rooms.events import ENTRY
from riskroom.rooms.file import room_file
from tests.rooms.desk import CONSOLE, Desk

MOOD = {"id": "mood", "kind": "scale", "text": "I feel ready."}
TOOL = {"id": "tool", "kind": "choice", "when": "after", "text": "Which?", "options": ["A", "B"]}
IDEA = {"id": "idea", "kind": "text", "when": "live", "text": "Any ideas?"}
SURVEY = {"reasons": True, "consent": True, "questions": [MOOD, TOOL, IDEA]}


@pytest.fixture
def desk():
    desk = Desk(survey=SURVEY)
    for name in "AB":
        desk.join(name)
    return desk


def asks(desk, phone):
    return {ask.topic: ask for ask in desk.view(phone).people[0].asks}


def answer(desk, phone, topic, **fields):
    desk.do(phone, "answer", person=desk.id(phone), topic=topic, **fields)


def why(desk, phone):
    return next((topic for topic in asks(desk, phone) if topic.startswith("why.")), None)


def finish(desk):
    if not desk.room.tables:
        desk.start()
    desk.do(CONSOLE, "finish", table=0)


def test_each_question_is_open_in_its_own_time(desk):
    assert list(asks(desk, "A")) == ["consent", "before.mood"]
    desk.start(phase="forecast_bid")
    desk.play("A", "bid", beans=1)
    assert list(asks(desk, "A")) == ["consent", why(desk, "A")]
    assert list(asks(desk, "B")) == ["consent", "before.mood"]
    assert desk.refusal("A", "answer", person=0, topic="before.mood", value=1) == "question_closed"
    finish(desk)
    desk.do(CONSOLE, "present", showing={"slide": "live.idea"})
    found = asks(desk, "B")
    assert list(found)[1:] == ["live.idea", "after.mood", "after.tool"] + [
        f"action.{number}" for number in (1, 2, 3)
    ]
    assert [topic for topic in found if found[topic].urgent] == ["live.idea"]


@pytest.mark.parametrize(
    ("topic", "fields"),
    [
        ("after.mood", {"value": 6}),
        ("after.mood", {"value": [1]}),
        ("after.mood", {"text": "five"}),
        ("after.tool", {"value": 2}),
        ("live.idea", {"value": 1}),
        ("consent", {"value": 2}),
    ],
)
def test_an_answer_must_fit_its_question(desk, topic, fields):
    finish(desk)
    assert desk.refusal("A", "answer", person=0, topic=topic, **fields) == "bad_answer"


def test_nobody_answers_for_another(desk):
    for sender in ("B", CONSOLE):
        assert desk.refusal(sender, "answer", person=0, topic="consent", value=1) == "not_allowed"


def test_a_reason_belongs_to_its_move_and_may_come_late(desk):
    desk.start()
    desk.play("A", "prepare")
    topic, step = why(desk, "A"), len(desk.table.match.steps) - 1
    desk.play("B", "wait")
    desk.next()
    desk.play("A", "wait")
    assert why(desk, "A") is None
    answer(desk, "A", topic, value=0, text="  My  secret\nplan ")
    assert desk.refusal("B", "answer", person=1, topic=topic, value=0) == "question_closed"
    [reason] = room_file(desk.room).tables[0].reasons
    assert (reason.step, reason.reason, reason.text) == (step, "odds", "My secret plan")
    assert not any(b"secret" in ENTRY.dump_json(entry) for entry in desk.room.unsaved)
    assert Desk.snapshot(desk.reloaded()) == Desk.snapshot(desk.room)


def test_the_reason_for_an_undone_move_is_not_given_to_the_next(desk):
    desk.start()
    desk.play("A", "prepare")
    answer(desk, "A", why(desk, "A"), value=0)
    desk.undo()
    desk.play("A", "wait")
    assert room_file(desk.room).tables[0].reasons == ()


def test_a_team_shares_three_actions(desk):
    finish(desk)
    answer(desk, "A", "action.1", text="Call the weather office")
    assert asks(desk, "B")["action.1"].text == "Call the weather office"
    answer(desk, "B", "action.1", text="Visit the weather office")
    [action] = room_file(desk.room).actions
    assert (action.team, action.person, action.text) == (0, 1, "Visit the weather office")


def test_approval_is_for_the_very_words_that_the_facilitator_read(desk):
    finish(desk)
    answer(desk, "A", "live.idea", text="Kind words")
    fields = {"person": 0, "topic": "live.idea", "text": "Kind words", "approved": True}
    desk.do(CONSOLE, "approve", **fields)
    assert [each.approved for each in room_file(desk.room).answers] == [True]
    answer(desk, "A", "live.idea", text="Rude words")
    assert [each.approved for each in room_file(desk.room).answers] == [False]
    assert desk.refusal(CONSOLE, "approve", **fields) == "moved_on"


@pytest.mark.parametrize(
    "change",
    [
        {"questions": [TOOL]},
        {"questions": [{**MOOD, "text": "I feel lost."}]},
        {"consent": False},
        {"consent_text": "Other terms"},
    ],
)
def test_what_has_been_answered_cannot_be_reworded(desk, change):
    answer(desk, "A", "before.mood", value=3)
    answer(desk, "A", "consent", value=0)
    assert desk.refusal(CONSOLE, "survey", survey=SURVEY | change) == "already_answered"
    desk.do(CONSOLE, "survey", survey=SURVEY | {"questions": [MOOD]})


def test_a_player_can_erase_their_name_and_answers_once_the_game_is_over(desk):
    answer(desk, "A", "before.mood", value=3)
    desk.start()
    assert desk.refusal("A", "remove", person=0) == "already_started"
    finish(desk)
    desk.do("A", "remove", person=0)
    for room in (desk.room, desk.reloaded()):
        file = room_file(room)
        assert ([person.name for person in file.people], file.answers) == (["B"], ())


def test_a_refusal_of_consent_outlasts_its_erasure(desk):
    answer(desk, "A", "consent", value=0)
    desk.do("A", "remove", person=0)
    assert desk.refusal(CONSOLE, "survey", survey=SURVEY | {"consent": False}) == "already_answered"


def test_trying_again_does_not_reopen_the_questions_from_before(desk):
    finish(desk)
    desk.do(CONSOLE, "branch", phase="forecast_bid", round=0, dice="same")
    assert list(asks(desk, "A")) == ["consent"]
