"""Every language is whole, and Python words a message as a browser does."""

import json
import subprocess
from pathlib import Path

import pytest

from riskroom.api.editing.examples import edition_text, example_names
from riskroom.api.editing.review import review
from riskroom.engine.wording import printed
from riskroom.games import find_game
from riskroom.text import FALLBACK, catalogue, known, languages, own_text
from riskroom.text.checking import fault, faults, printed_texts
from riskroom.text.speaking import Speaker, parse

WEB = Path(__file__).parent.parent / "web"
IN_A_BROWSER = """
const { IntlMessageFormat } = require("intl-messageformat");
const { locale, cases } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const say = ([text, values]) =>
  new IntlMessageFormat(text, locale, {}, { ignoreTag: true }).format(values);
console.log(JSON.stringify(cases.map(say)));
"""


def test_there_are_four_languages_and_the_translations_say_what_they_are():
    assert {"ar", "en", "es", "fr"} <= set(languages())
    assert [bool(catalogue(each)["language.note"]) for each in ("en", "es", "fr", "ar")] == [
        0,
        1,
        1,
        1,
    ]
    assert catalogue("ar")["language.direction"] == "rtl"


@pytest.mark.parametrize("language", sorted(set(languages()) - {FALLBACK}))
def test_a_translation_lacks_no_key_and_breaks_no_placeholder(language):
    assert list(faults(own_text(language))) == []


@pytest.mark.parametrize("language", ["ar", "es", "fr"])
@pytest.mark.parametrize("name", ["climecraft", "magnitude", "predictions"])
def test_the_example_editions_are_translated_too(name, language):
    game = find_game(name)
    [example] = example_names(game)
    edition = review(game, edition_text(game, example), example).edition
    texts = {text.lower() for text in printed_texts(edition.model_dump())}
    assert texts - set(Speaker(language, edition).phrases) == set()
    assert set(edition.wording.get(language, {})) == set(edition.wording.get(FALLBACK, {}))


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("{nom} a {count} haricots", "lacks {name}"),
        ("{name} a {count, plural, one {un haricot}}", "is not a valid message"),
        ("{name} a {count, plural, un {un} other {#}}", "has the case un of count"),
        ("{name} a {count, number, percent}", "has {count, number, percent}"),
        ("l'{name} a {count}", "straight apostrophe"),
        ("{name} a {count", "is not a valid message"),
    ],
)
def test_a_broken_placeholder_is_caught(message, cause):
    assert cause in fault("{name} has {count, plural, one {a bean} other {# beans}}", message)


def test_a_missing_or_stale_key_is_caught():
    text = {**own_text("es"), "join.gone": "Adiós"}
    del text["join.go"]
    assert list(faults(text)) == [("join.go", "is missing"), ("join.gone", "is not in the English")]


def test_a_device_gets_the_first_of_its_languages_that_there_is():
    assert [known(each) for each in ("pt-BR,FR-ca,es", "ar-EG", "zh", "")] == [
        "fr",
        "ar",
        "en",
        "en",
    ]


def test_an_editions_own_translation_comes_before_the_built_in_one():
    edition = find_game("climecraft").edition(changes={"translations": {"es": {"drought": "Seca"}}})
    speak = Speaker("es", edition)
    assert [speak(printed(each)) for each in ("Drought", "Heatwave", "Hail")] == [
        "Seca",
        "Ola de calor",
        "Hail",
    ]


def slots(nodes):
    for node in nodes:
        if not isinstance(node, str):
            yield node
            for inner in node.get("options", {}).values():
                yield from slots(inner)


@pytest.mark.parametrize("language", languages())
def test_python_and_the_browser_word_every_message_alike(language):
    speak, cases = Speaker(language), []
    for key, text in speak.messages.items():
        found = list(slots(parse(text)))
        for turn, number in enumerate((0, 1, 2, 3, 9, 0.25, 1.5) if found else (0,)):
            values = {node["name"]: number for node in found}
            for node in (node for node in found if node.get("type") == "select"):
                values[node["name"]] = list(node["options"])[turn % len(node["options"])]
            cases.append((key, text, values))
    given = {"locale": f"{language}-u-nu-latn", "cases": [case[1:] for case in cases]}
    done = subprocess.run(
        ["node", "-e", IN_A_BROWSER],
        input=json.dumps(given),
        cwd=WEB,
        check=True,
        capture_output=True,
        encoding="utf-8",
    )
    unseen = str.maketrans({"\u200e": "", "\u202f": " ", "\u00a0": " "})
    differences = [
        (key, ours, theirs)
        for (key, _, values), theirs in zip(cases, json.loads(done.stdout), strict=True)
        if (ours := speak.message(key, values)).translate(unseen) != str(theirs).translate(unseen)
    ]
    assert differences[:5] == []
