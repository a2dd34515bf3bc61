"""Entries as people write them: what is read, what is set aside, and how a refusal is mended."""

import json
import pickle
import re
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.reading import verdict
from riskroom.engine.errors import BadEntry
from riskroom.games.predictions import GAME, entries
from riskroom.games.predictions.contest import read, review, said, words
from riskroom.games.predictions.entries import layout
from riskroom.games.predictions.entries.audit import audit
from riskroom.games.predictions.entries.gist import Gist, PlacedClause
from riskroom.games.predictions.entries.grammar.numbers import bound
from riskroom.games.predictions.entries.messages import Refused
from riskroom.games.predictions.entries.sentences import Prose
from riskroom.games.predictions.entries.situations import play
from riskroom.games.predictions.entries.spelling import runs, span_of
from riskroom.games.predictions.entries.strategy import Is
from riskroom.games.predictions.entries.vocabulary import known_words
from riskroom.text import catalogue
from riskroom.text.translating import Translator
from tests.support.size import SOAK

FIXTURES = Path(__file__).parent.parent / "fixtures" / "entries"
BIDS = "Bid 2 for the forecast and 1 for DRR.\n"
SPLIT = "If die >= 5, prepare. If I have no forecast and round >= 7, prepare."


def lines_of(name):
    return [json.loads(line) for line in (FIXTURES / name).read_text("utf-8").splitlines()]


def refusal(text):
    with pytest.raises(BadEntry) as caught:
        read(text)
    return caught.value


def test_what_the_first_release_read_means_the_same():
    for entry in lines_of("released-v1.jsonl")[:: 1 if SOAK else 3]:
        assert list(words(read(entry["text"]))) == entry["words"], entry["text"]


READ_AT_LEAST = {
    "plain-1": 86,
    "plain-2": 94,
    "plain-3": 100,
    "plain-4": 93,
    "plain-5": 94,
    "plain-6": 85,
    "plain-7": 112,
    "plain-8": 99,
    "plain-9": 94,
    "plain-10": 94,
    "plain-11": 79,
    "plain-12": 84,
    "plain-13": 91,
    "plain-14": 86,
    "prose-1": 75,
    "prose-2": 84,
    "prose-3": 75,
    "prose-4": 52,
    "prose-5": 88,
    "prose-6": 100,
    "sentences": 327,
}


@pytest.mark.parametrize("name", READ_AT_LEAST if SOAK else ["prose-5"])
def test_no_labelled_entry_is_misread(name):
    outcomes = Counter(verdict(each)[0] for each in lines_of(f"{name}.jsonl")[:: 1 if SOAK else 3])
    assert outcomes["MISREAD"] + outcomes["unclear, MISREAD"] == 0
    assert outcomes["read"] >= (READ_AT_LEAST[name] if SOAK else 28)


def near_misses(name):
    lines = (FIXTURES / name).read_text("utf-8").splitlines()
    pairs = [line.split(" => ") for line in lines if not line.startswith("#")][:: 1 if SOAK else 8]
    return [(text, None if meant == "?" else meant) for text, meant in pairs]


def check(labels, least):
    outcomes = {label["text"]: verdict({"lang": "en"} | label)[0] for label in labels}
    wrong = {text for text, each in outcomes.items() if each != "read" and "refused" not in each}
    assert wrong == set()
    assert Counter(outcomes.values())["read"] >= least


def test_rules_that_differ_by_a_word_are_told_apart_or_refused():
    rules = near_misses("pairs.txt")
    check(
        [{"text": BIDS + e, "forecast": 2, "drr": 1, "prepare": meant} for e, meant in rules],
        515 if SOAK else 68,
    )


@pytest.mark.parametrize(
    "text",
    [
        "I prepare in rounds 7, 8, 9 and 10: 4",
        "I prepare in rounds 7, 8, 9, 10: 4",
        "Forecast 2. Prepare if the die is 5 or 6: 2",
        "Forecast 2. Prepare while I have more than 5 beans. At 5 or fewer, stop preparing.",
        "Forecast 2. If I have 3 beans or fewer I wait. At 4 or more I prepare.",
        "Forecast 2. I prepare on a 5. Otherwise I stay without preparing.",
        "I bid all my beans on the forecast and half that on DRR. Never prepare.",
    ],
)
def test_a_word_that_may_be_about_either_of_two_things_stops_the_entry(text):
    label = {"lang": "en", "text": text, "forecast": None, "drr": None, "prepare": None}
    assert verdict(label)[0] == "unclear, refused"


@pytest.mark.parametrize(
    "text",
    [
        "Prepare in round 1. Beyond that, only when the die is 5 or above.",
        "Prepare in round 1. Besides that, only when the die is 5 or above.",
        "No to the forecast, yes to DRR (3 beans). Prepare on a 5.",
        "Forecast: 2\nPrepare: see attached spreadsheet",
        "Forecast 2. Prepare (see attached)",
    ],
)
def test_words_at_a_rules_edge_that_would_change_it_stop_the_entry(text):
    label = {"lang": "en", "text": text, "forecast": None, "drr": None, "prepare": None}
    assert verdict(label)[0] == "unclear, refused"


@pytest.mark.parametrize(
    "text",
    [
        "Forecast: 2\nPrepare:",
        "Prepare:\nForecast: 2\nDRR: 0",
        "2 for the forecast. I prep on 5+. If we don't get it then I will",
        "2 for the forecast. I prep on 5+, even though I won't always.",
        "2 for the forecast. I prep on 5+. Anything lower is safe only early on.",
        "2 for the forecast and one toward the gizmo that saves on costs. I prep on 5+.",
        "I prep in round 2, 4 and all the rounds of the scary eight-sided die.",
        "My teacher bids 3 beans for the forecast. I prep from round 7.",
    ],
)
def test_what_is_unfinished_or_unaccounted_for_stops_the_entry(text):
    assert refusal(text).repair.flaws


@pytest.mark.parametrize(
    "text",
    [
        "A flood costs 4 beans, so I only prepare when I have fewer than 4 and can't pay for one.",
        "With a 6 there is a 50% chance of a flood, so I prepare on 6 or anything higher.",
        "I prepare on 5 or more. Reasoning: with DRR a 7 is where it starts.",
        "I prepare on 5 or more because a flood costs 4, or 2 with DRR.",
        "I prepare on 5 or more. So in round 8 with a 6 I prepare.",
        "I prepare because a 6 gives a 50% chance.",
    ],
)
def test_a_reason_that_may_be_part_of_the_rule_stops_the_entry(text):
    assert refusal(BIDS + text).repair.flaws


def test_a_later_condition_does_not_swallow_the_period_before_it():
    text = "I prepare in the last four rounds no matter what, and before that only on a six."
    assert play(read(BIDS + text)) == play(read(BIDS + "If round >= 7 or die = 6, prepare."))


def test_light_words_and_comments_are_shown_as_set_aside():
    text = BIDS + "I prepare when my pile is 4 beans or smaller, to look good for the donors."
    strategy = read(text)
    assert play(strategy) == play(read(BIDS + "If beans <= 4, prepare."))
    assert "to look good for the donors" in [text[slice(*each.span)] for each in strategy.notes]
    assert len(strategy.notes) == 2


def test_bids_that_differ_by_a_word_are_told_apart_or_refused():
    labels = []
    for text, meant in near_misses("bids.txt"):
        forecast, drr = map(int, meant.split(",")) if meant else (None, None)
        typed = f"{text} I prep from round 7."
        labels.append({"text": typed, "forecast": forecast, "drr": drr, "prepare": "round >= 7"})
    check(labels, 104 if SOAK else 14)


@pytest.mark.parametrize(
    "typed",
    [
        "## If I win the forecast\nPrepare on 5+.\n\n## If I don't\nPrepare from round 7.",
        "- Forecast won\n  - prepare if it is 5 or more\n- Forecast lost\n  - rounds 7-10: prepare",
        "WITH THE FORECAST\nPrepare on 5+\n\nWITHOUT THE FORECAST\nPrepare from round 7",
        "| Situation | Action |\n|---|---|\n| die 5+ | prepare |\n"
        "| no forecast, round 7+ | prepare |",
        "| Rounds | With forecast | Without forecast |\n|-|-|-|\n| 1-6 | prepare on 5+ | wait |\n"
        "| 7-10 | prepare on 5+ | prepare |",
        "if has_forecast:\n  if die > 4:\n    prepare()\nelif round >= 7:\n  prepare()",
        "When do you prepare? On a 5 or more if I have the forecast, otherwise from round 7.",
        "If I can see the die, I prep when it's 5 or up. If I can't, I wait until round 7.",
        "With the forecast I prepare on five or more. Without it, once the climate has changed.",
        "Outcome | What I do\nforecast | prepare on 5+\nno forecast | prepare from round 7",
        "Either is enough to prepare: (a) the die is 5+; (b) no forecast and round 7 or later.",
        "Do I have the forecast? If yes, prepare on 5+. If no, prepare from round 7.",
        "Prepare when it looks bad (5 or more). If we aren't one of the teams with a forecast, "
        "prepare while the d8 is being used.",
    ],
)
def test_layouts_and_references(typed):
    assert play(read(BIDS + typed)) == play(read(BIDS + SPLIT))


def test_a_web_page_reads_as_its_words_do():
    page = (
        "<p>Bid <b>2</b> for the forecast and <s>3</s> 1 for DRR.</p><ul><li>With the forecast<ul>"
        "<li>prepare if die &gt;= 5</li></ul></li><li>Without it<ul><li>prepare from round 7</ul>"
    )
    assert play(read(page)) == play(read(BIDS + SPLIT))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("I prep on 5+. But if I have DRR I don't.", "If die >= 5 and not DRR, prepare"),
        ("I prep on 5+. Never in the last round.", "If die >= 5 and round < 10, prepare"),
        (
            "I prep on 5+. With DRR, I prep on 7+.",
            "If die >= 7, prepare. If die >= 5 and not DRR, prepare",
        ),
        ("I prep until I have fewer than 4 beans, then I stop.", "If beans >= 4, prepare"),
        ("I prep on 6, and also in round 10.", "If die = 6 or round = 10, prepare"),
        ("Once it is round 7, I prep.", "If round >= 7, prepare"),
        ("I prep when the die reaches 5.", "If die >= 5, prepare"),
        ("I prep in odd rounds.", "If the round is 1, 3, 5, 7 or 9, prepare"),
    ],
)
def test_exceptions_and_periods(typed, meant):
    assert play(read(typed)) == play(read(meant))


def test_climate_change_follows_the_edition():
    edition = GAME.edition(None, {"climate.round": 4})
    texts = ("I prepare once the climate has changed.", "Prepare from round 4.")
    first, second = (review(read(text), edition).facts["expected"] for text in texts)
    assert first == second


@pytest.mark.parametrize(
    "typed",
    [
        "If I win it, I never prep. If I lose it, I always prep.",
        "I prep in every round. I never prep.",
        "I prep on 5+. I only prep if I have 3 or more beans.",
        "I prep if the die is 5+ or it is round 7 and I have 3 beans.",
        "I prep at 5.",
        "I stop preparing in round 8. Otherwise I prep.",
        "Prep if:\n- the die is 5+\n- I have more than 2 beans",
        "I wait on 1-4, and if the die is over 4, I'm nailing shut the windows.",
        "I prep if I win both. If I win one, never.",
        "Uninformed people:\nprep from round 7",
    ],
)
def test_two_meanings_stop_an_entry(typed):
    assert refusal(BIDS + typed).line >= 2


@pytest.mark.parametrize(
    "typed",
    [
        "Forecast | DRR | Prepare\n2 | 1 | regional die 5-8",
        "forecast,drr,prepare_when\n2,1,regional die at least 5",
        "If we win the forecast (I bid 2), I prepare on 5+. 1 for DRR.",
        "The Careful Farmer\nForecast: 2 beans, as it serves the whole team\nDRR: 1\nPrepare on 5+",
        "We cannot gamble with lives. 2 for the forecast, 1 for DRR. I mobilise the volunteers on "
        "5+. One bean is better than losing four. If I get flooded, so be it.",
    ],
)
def test_bids_in_tables_brackets_and_talk(typed):
    assert play(read(typed)) == play(read(BIDS + "If die >= 5, prepare."))


ALTERS_PLAY = """I chicken out near the end|Same for DRR|Do the reverse with DRR|Scratch that
|Just kidding|A 4 will do if I'm rich|The last round is an exception|Round 10 is different
|Be braver with DRR|With DRR the bar is much higher|Funds permitting|Being broke makes me freeze
|Fours are bad too|I follow my teammates|Climate change makes me more cautious|After a flood I panic
|Actually don't|That goes for DRR as well|Keep a reserve|Make the bids higher|Ignore the above
|This holds with DRR only|I withdraw my bids|DRR holders can sit back|Every second time
|It is worth preparing in round 10 too|Preparing is pointless with DRR|Thanks, and prep late too"""
FRAMES = ["I prep on 5+. {}.", "I prep on 5+, {}.", "{}. I prep on 5+."]


@pytest.mark.parametrize("remark", ALTERS_PLAY.replace("\n", "").split("|"))
@pytest.mark.parametrize("frame", FRAMES if SOAK else FRAMES[:1])
def test_what_may_change_play_is_never_set_aside(frame, remark):
    refusal(BIDS + frame.format(remark))


def test_what_was_set_aside_or_respelt_is_shown_in_its_place():
    text = "Dear Heron,\nI bid 2 for the forcast, because floods are costly. I prep on 5+.\nThanks"
    notes = review(read(text), GAME.edition()).notes
    assert [(each.line, text[slice(*each.span)]) for each in notes] == [
        (1, "Dear Heron"),
        (2, "forcast"),
        (2, "because floods are costly"),
        (3, "Thanks"),
    ]
    assert notes[1].text == '"forcast" was read as "forecast"'


@pytest.mark.parametrize(
    ("typed", "warning"),
    [
        ("# With the forecast\nPrepare from round 7.", "commented_condition"),
        ("Always prepare.\n# forecast 3, DRR 0", "commented_out"),
        ("Prepare if the die is 6, and in round 10.", "read_strictly"),
        ("I prep on 5+. Never in the last round.", "taken_as_exception"),
        (BIDS + "I prep if it is 5 or more.", "taken_as_die"),
    ],
)
def test_a_doubtful_reading_is_warned_of(typed, warning):
    assert f"predictions.entry.{warning}" in [each.said.key for each in read(typed).doubts]


@pytest.mark.parametrize(
    ("typed", "forgetful"),
    [
        ("I prep on 5+ if I have 3 beans.", Gist(prepare=True, trigger=bound(">=", 5).of("die"))),
        ("I prep if I don't have DRR.", Gist(prepare=True, trigger=Is("drr"))),
        ("I prep with the forecast and DRR.", Gist(prepare=True, trigger=Is("forecast"))),
        ("I prep if it is wise.", Gist(prepare=True)),
        ("I prep in round 5.", Gist(prepare=True, trigger=bound("==", 5).of("die"))),
    ],
)
def test_the_audit_catches_a_grammar_that_loses_words(typed, forgetful):
    [run] = runs(layout.lines(typed), known_words())
    placed = PlacedClause(forgetful, run.words[0].line, span_of(run.words), 0)
    with pytest.raises(Refused, match="unknown_words"):
        audit(typed, Prose(read=list(run.words)), [placed], [], read(BIDS))


def test_a_contradiction_is_offered_no_unrelated_sentence():
    [flaw] = refusal(BIDS + "I prep in every round. I never prep.").repair.flaws
    assert [each.text for each in flaw.choices] == [""]


def test_a_refusal_says_what_was_understood_and_marks_what_was_not():
    text = "Bid 2 for the forecast. 🙂\nI prepare if the die is high.\nI wait if it is soggy."
    repair = pickle.loads(pickle.dumps(refusal(text))).repair
    marked = [[text[slice(*span)] for span in flaw.spans] for flaw in repair.flaws]
    assert marked == [["high"], ["soggy"]]
    assert list(map(Translator("es"), repair.understood)) == [
        "Ofrezco 2 frijoles por el pronóstico."
    ]
    assert [each.text for each in repair.flaws[0].choices[:2]] == ["5 or more", "6 or more"]


@pytest.mark.parametrize(
    "text",
    [
        BIDS + "I prepare when the forecast is high.",
        BIDS + "I prepare towards the end of the game.",
        BIDS + "If I was flooded, prepare.",
        BIDS + "If my die is 6, prepare.",
        BIDS + "Prepare until round 6.",
        BIDS + "If I win it, I never prep. If I lose it, I always prep.",
        BIDS + "If the weather looks bad, then take early action.",
        "I bid 3 beans. I prepare from round 7.",
        "I'll bid 2 or 3 beans on the forecast. Prepare on 5+.",
    ],
)
def test_every_choice_mends_the_entry_in_its_own_way(text):
    [flaw] = refusal(text).repair.flaws
    mended = [read(text[: e.span[0]] + e.text + text[e.span[1] :]) for e in flaw.choices]
    assert len(set(map(play, mended))) == len(mended) >= 2


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "Ofrezco 2 por el pronóstico. Me preparo si sale 5 o más."),
        ("fr", "Je mise 2 pour la prévision et je me prépare si le dé fait 5."),
        ("pt", "Aposto 2 na previsão. Eu me preparo quando o dado der 5."),
        ("ar", "أزايد بحبتين على التنبؤ وأستعد إذا كان النرد 5 أو أكثر"),
        ("und", "予報に2を賭けます"),
    ],
)
def test_another_language_is_named(language, text):
    repair = refusal(text).repair
    assert (repair.language, repair.flaws[0].cause.key) == (language, "predictions.entry.foreign")


def test_the_read_back_follows_the_language():
    strategy = read(BIDS + "If I have DRR and more than 2 beans, prepare.")
    assert Translator("es")(said(strategy)[2]) == (
        "Si tengo RRD y mis frijoles son más de 2, me preparo."
    )


def test_every_message_of_the_reader_is_used_and_exists():
    game = Path(entries.__file__).parent.parent
    source = "".join(file.read_text("utf-8") for file in game.rglob("*.py"))
    keys = {key.rpartition(".")[2] for key in catalogue("en") if ".entry." in key}
    built = re.compile(r"(is|not|count|deed|sign|own_(beans|crises))(_|$)")
    assert [key for key in keys if f'"{key}"' not in source and not built.match(key)] == []
    assert set(re.findall(r'(?:Refused|Senseless|remark|message)\(\s*"(\w+)"', source)) <= keys


@pytest.mark.parametrize("piece", ["I have DRR and ", "blah, ", "I prep on 5+ if it is so. ", "9"])
def test_the_work_on_a_long_entry_is_bounded(piece):
    assert refusal(piece * (29_000 // len(piece))).cause


@pytest.mark.parametrize("comment", ["#", "# ", "##", "# ...", "#!", "# -"])
def test_a_comment_with_no_words_changes_nothing(comment):
    for plain in ("Bid 1 for DRR.\nPrepare from round 7.", "I'd bid 1 for DRR.\nI always prep."):
        assert play(read(plain.replace("\n", f"\n{comment}\n"))) == play(read(plain))


def test_a_long_formal_entry_is_read():
    assert read("Bid 1 for DRR\n" * 800) == read("Bid 1 for DRR.")


def test_a_doubtful_bid_is_shown_examples_of_bids():
    with pytest.raises(BadEntry) as refused:
        read("I would spend 3 beans on the village and 1 on the forecast. I always prepare.")
    assert refused.value.suggestions[0] == "Bid 2 beans for the forecast."
