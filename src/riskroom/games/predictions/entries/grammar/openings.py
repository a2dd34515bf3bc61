"""What may come before an action: "with the forecast,", "rounds 1-6:", "otherwise"."""

from riskroom.games.predictions.entries.gist import Gist, merged
from riskroom.games.predictions.entries.grammar.circumstances import together
from riskroom.games.predictions.entries.grammar.holdings import FORECAST, alone
from riskroom.games.predictions.entries.parser import prose
from riskroom.games.predictions.entries.pending import EXCEPTION, LATER, PRIZE, SO, further
from riskroom.games.predictions.entries.strategy import ALWAYS, Condition, Not, all_of, any_of


def fronted(*parts: Condition, labelled: bool = False) -> Gist | None:
    return (
        together(*parts) and Gist(scope=all_of(*parts), fronted=True, labelled=labelled)
    ) or None


def _nested(outer: Condition, *inner: Condition, labelled: bool = False) -> Gist | None:
    if together(outer, *inner) is None:
        return None
    return Gist(scope=outer, inner=all_of(*inner), fronted=True, labelled=labelled)


prose(
    "sole_prize",
    "& IF? (WITH | (I | WE)? (HAVE | WON))? prize _ ONLY ,",
    alone,
)

prose("label", "condition | circumstance")

prose("labels", "(label | bare_number) ((, | AND) label)*", lambda *parts: parts)
prose("labels", "(holding | holding_with) , bare_number", lambda *parts: parts)

prose("front", "circumstance (AND circumstance)*", fronted)
prose("front", "circumstance (THEN? circumstance)+", _nested)
prose(
    "front",
    "labels : circumstance+",
    lambda labels, *rest: _nested(all_of(*labels), *rest, labelled=True),
)
prose("front", "(holding | round_list) , circumstance+", _nested)
prose("front", "circumstance AND joint", fronted)
prose("front", "circumstance <or> circumstance", lambda *parts: fronted(any_of(*parts)))
prose("front", "labels (: | THEN)", lambda parts: fronted(*parts, labelled=True))
prose("front", "(holding | round_list) ,", fronted)
prose(
    "front",
    "% (holding | round_list | comparison | counted) _",
    lambda part: None if part == FORECAST else fronted(part),
)
prose("front", "<in which|that case|event|situation>", fronted(EXCEPTION))
prose("front", "(comparison | counted | bare_number) <and>", fronted)
prose(
    "front",
    "A? (DIE | FORECAST | ROLL) OF? (numbers | bound) THEN",
    lambda test: fronted(test.of("die")),
)
prose("front", "holding (AND part)* ,", fronted)
prose("front", "(bare_number | comparison) ,", fronted)
prose("front", "<as for|to>? PREPARE , circumstance", fronted)
prose("front", "@ IF? higher (, | : | THEN)", lambda sign: fronted(further(sign, "die")))
prose("front", "@ <see>? <anything|something> higher", lambda sign: fronted(further(sign, "die")))
prose("front", "@ (<below|under> | <less|fewer than>) <that>", fronted(further("<", "any")))
prose("front", "@ (<above|over> | <more than>) <that>", fronted(further(">", "any")))
prose(
    "front",
    "<anything|something> higher <or> holding",
    lambda sign, held: fronted(any_of(further(sign, "die"), held)),
)
prose(
    "front",
    "<see> (bound | numbers) (: | THEN)",
    lambda test: fronted(test.of("die"), labelled=True),
)
prose("front", "<can> NOT SEE (: | THEN)", fronted(Not(FORECAST), labelled=True))
prose(
    "front",
    "circumstance , (bare_number | comparison) (: | THEN | , | <and>)",
    lambda *parts: _nested(*parts, labelled=True),
)
prose(
    "front",
    "(<show|give me|us> | <anything>) (bound | numbers) (<on> die)? <and>",
    lambda test, *_: fronted(test.of("die")),
)
prose(
    "front",
    "ONCE (I | IT IS | BEANS IS) <drop|fall|go|get>? <below|under that>",
    fronted(further("<", "beans")),
)
prose("front", "<did not> :", fronted(Not(SO), labelled=True))
prose(
    "front",
    "WITH (<fewer|less> <than that>? BEANS? | <fewer|less beans than that>) ,",
    fronted(further("<", "beans")),
)
prose("front", "WITH <more> <than that>? BEANS? ,", fronted(further(">", "beans")))
prose(
    "front",
    "<seeing> (bound | numbers) (<on> die)? THEN",
    lambda test, *_: fronted(test.of("die"), labelled=True),
)
prose("front", "<winning|win|won> <it>? THEN", fronted(PRIZE, labelled=True))
prose("front", "<losing|lose|lost> <it>? THEN", fronted(Not(PRIZE), labelled=True))
prose("front", "sole_prize", lambda held: fronted(held, labelled=True))
prose("front", "<win> prizes <and>", fronted)
prose("front", "<lose> (prize | <it>) <and>", lambda lost=PRIZE: fronted(Not(lost)))
prose("front", "(comparison | bare_number) IS <green|amber|yellow|orange|red> ,", fronted)
prose("front", "<after|later|afterwards> _ %", fronted(LATER))
prose("front", "<unknown|unseen> (: | THEN)", fronted(Not(FORECAST), labelled=True))

prose("otherwise", "OTHERWISE", Gist(otherwise=True))
prose(
    "otherwise",
    "OTHERWISE , <including> (<having>? holding | circumstance) ,",
    Gist(otherwise=True),
)

prose("opening", "manner? (otherwise front? | front) manner? THEN?", merged)
prose("opening", "ELSE_IF condition THEN?", lambda scope: Gist(otherwise=True, scope=scope))
prose("opening", "UNLESS _ condition THEN?", lambda unless: Gist(unless=unless))
prose(
    "opening",
    "ONLY front <do>?",
    lambda front: Gist(trigger=all_of(front.scope, front.inner or ALWAYS), only=True),
)
