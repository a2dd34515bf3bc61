"""Reading a whole entry into a Strategy."""

import re
from collections.abc import Iterator

from riskroom.engine.contest import MAX_ENTRY_CHARACTERS
from riskroom.engine.errors import BadEntry
from riskroom.games.predictions.entries.advice import EXAMPLES
from riskroom.games.predictions.entries.meanings import Statement
from riskroom.games.predictions.entries.sentences import Reader
from riskroom.games.predictions.entries.strategy import ALWAYS, BidRule, Rule, Strategy, mentions
from riskroom.games.predictions.entries.tokens import runs

MAX_RULES = 300
_DEFAULTS = {"round": "default action", "forecast": "bid for the forecast", "drr": "bid for DRR"}


def read(text: str) -> Strategy:
    if len(text) > MAX_ENTRY_CHARACTERS:
        raise BadEntry(f"an entry holds at most {MAX_ENTRY_CHARACTERS:,} characters")
    rules: list[Rule] = []
    drr_bids: list[BidRule] = []
    defaults: dict[str, tuple[int, int]] = {}
    doubts = [
        (number, "a line that starts with # is a comment, so this one is not played")
        for number, line in enumerate(text.splitlines(), start=1)
        if re.match(r"\s*#\d+\W+(bid|if|prepare|otherwise)\b", line, re.IGNORECASE)
    ]
    early_otherwise = 0
    for line, about, statement in _statements(text, doubts):
        condition, value = statement.condition, statement.value
        if condition is None:
            said, where = defaults.setdefault(about, (value, line))
            if said != value:
                raise BadEntry(f"line {where} already gives a different {_DEFAULTS[about]}", line)
            early_otherwise = line if statement.otherwise and rules else early_otherwise
        elif about == "round":
            rules.append(Rule(condition, bool(value), line))
            if early_otherwise:
                doubt = '"otherwise" is taken as the default, so the rules after it are tried first'
                doubts.append((early_otherwise, doubt))
                early_otherwise = 0
        elif about == "forecast":
            raise BadEntry(
                "the bid for the forecast comes first, so it cannot depend on anything", line
            )
        elif set(mentions(condition)) - {"forecast", "beans"}:
            raise BadEntry(
                "a bid for DRR can depend only on the forecast and on the beans left", line
            )
        else:
            drr_bids.append(BidRule(condition, value, line))
        if len(rules) + len(drr_bids) > MAX_RULES:
            raise BadEntry(f"an entry holds at most {MAX_RULES} rules", line)
    if not (rules or drr_bids or defaults):
        raise BadEntry(
            "the entry is empty. It could say:", 1, (EXAMPLES["bid"][0], EXAMPLES["rule"][0])
        )

    prepare, line = defaults.get("round", (0, 0))
    if line or not rules or rules[-1].condition != ALWAYS:
        rules.append(Rule(ALWAYS, bool(prepare), line))
    forecast, drr = (BidRule(ALWAYS, *defaults.get(prize, (0, 0))) for prize in ("forecast", "drr"))
    return Strategy(forecast, (*drr_bids, drr), tuple(rules), tuple(doubts))


def _statements(text: str, doubts: list[tuple[int, str]]) -> Iterator[tuple[int, str, Statement]]:
    reader, previous = Reader(), None
    for run in runs(text):
        for found in reader.sentences(run):
            if found.mixes_and_with_or:
                doubt = '"and" is taken before "or". Add brackets to say which you mean'
                doubts.append((found.line, doubt))
            for statement in found.sentence:
                about: str = statement.about
                if about == "same bid":
                    if previous is None or previous.about != "drr" or previous.condition is None:
                        raise BadEntry("say what this bid is for:", found.line, EXAMPLES["bid"])
                    about = "drr"
                yield found.line, about, statement
                previous = statement
