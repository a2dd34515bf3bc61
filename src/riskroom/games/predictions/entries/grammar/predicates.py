"""An action with all that follows it."""

from dataclasses import replace
from typing import Any

from riskroom.games.predictions.entries.gist import Gist, merged
from riskroom.games.predictions.entries.grammar.actions import ONLY, PREPARES
from riskroom.games.predictions.entries.grammar.circumstances import listed, occasion_of, on_die
from riskroom.games.predictions.entries.grammar.numbers import Test, between, bound, one_of
from riskroom.games.predictions.entries.grammar.rounds import in_rounds, last_rounds, round_is
from riskroom.games.predictions.entries.parser import prose
from riskroom.games.predictions.entries.pending import (
    EARLIER,
    LATER,
    OTHER_TIMES,
    SOME_ROUND,
    further,
    lasting,
)
from riskroom.games.predictions.entries.situations import (
    TIMES,
    is_about,
    is_lasting,
    rounds_of,
    topics,
    where,
)
from riskroom.games.predictions.entries.strategy import (
    All,
    Condition,
    Either,
    Is,
    all_of,
    any_of,
    negation,
    parts_of,
)


def _predicate(*parts: Any) -> Gist | None:
    clause = merged(*parts)
    if clause and clause.link == "any":  # As in "I prepare in two cases".
        return None if isinstance(clause.trigger, All) else replace(clause, link="")
    if clause and clause.trigger and {LATER, EARLIER} & {*parts_of(clause.provided)}:
        return None  # In "in round 1, after that only on a 6", a new clause has begun.
    last = clause.trigger.parts[-1] if clause and isinstance(clause.trigger, Either) else None
    if clause and clause.provided and topics(last) & OTHER_TIMES:
        return None  # Likewise in "from round 7, and before that only on a 6".
    if (
        clause
        and clause.trigger
        and {LATER, EARLIER} & {*parts_of(clause.trigger)[1:]}
        and "round" in topics(clause.trigger)
    ):
        return None
    if clause and clause.provided and not (clause.trigger or clause.same):
        return replace(clause, trigger=clause.provided, provided=None, only=True)
    return clause


def _in_case(threshold: Gist, *rest: Any) -> Gist | None:
    """As in "I need a 7 with DRR"."""
    case = next((Gist(scope=all_of(*each)) for each in rest if isinstance(each, tuple)), None)
    return None if case and "die" in topics(case.scope) else merged(threshold, case, *rest)


def _reserve(*parts: Any) -> Gist:
    kept = next((each for each in parts if type(each) is int), 1)
    return Gist(prepare=False, firm=True, trigger=bound("<=", kept).of("beans"))


def _needed(*parts: Any) -> Gist:
    return Gist(prepare=True, only=True, trigger=parts[-1])


def _so_often(*parts: Any) -> Gist | None:
    """ "Twice" must come with two rounds."""
    times, when = (each for each in parts if not isinstance(each, Gist))
    fits = is_about(when, TIMES) and len(rounds_of(when)) == times
    return Gist(prepare=True, only=True, trigger=when) if fits else None


def _and_regardless(usual: Gist, period: Condition, _: bool) -> Gist:
    return listed(any_of(usual.condition, period))


def _only_then(*parts: Any) -> Gist | None:
    """As in "never, unless we lose, in which case in round 10"."""
    case = next(each for each in parts if not isinstance(each, Gist))
    when: Gist = parts[-1]
    return _needed(all_of(case, *filter(None, (when.scope, when.trigger))))


def _two_thresholds(first: Gist, one: tuple[Condition, ...], *rest: Any) -> Gist | None:
    """As in "5 without DRR and 7 with it", where the two cases share no situation."""
    second, other = rest[-2:]
    if where(all_of(*one, *other)) or "die" in topics(*one, *other):
        return None
    cases = (all_of(*case, *parts_of(e.trigger)) for case, e in ((one, first), (other, second)))
    return _needed(any_of(*cases))


def _any_listed(either: Condition) -> Gist | None:
    """After "any of these", an "and" may join two conditions or list them."""
    return None if isinstance(either, All) else listed(either)


prose("times", "<once>", 1)
prose("times", "<twice>", 2)
prose("times", "NUMBER <times|time>")

prose("start", "<in|at|from|on>? nth <on|onwards|onward>?", lambda n: bound(">=", n).of("round"))
prose("start", "(AFTER | FROM | IF | ONCE) (change | changed)", Is("climate"))
prose("start", "AFTER nth", lambda number: bound(">", number).of("round"))
prose(
    "start",
    "(IF | ONCE) (counted | comparison | moment | explained)",
    lambda test: test if is_lasting(test) else None,
)
prose("start", "<in|for>? (LAST | FINAL) (ROUND | number ROUNDS)", last_rounds)
prose("start", "<in>? (<penultimate> | <second|next [to] last>) ROUND", last_rounds(2))
prose(
    "start",
    "<at|from> haze ^ gloss? nth",
    lambda hints, *rest: round_is(">=", rest[-1]) if hints <= {"round"} else None,
)

prose("predicate", "action occasions? rider*", _predicate)
prose(
    "predicate",
    "action occasions? rider* excepted",
    lambda *parts: _predicate(*parts) if parts[0].prepare else None,
)
prose("predicate", "action manner ONLY? occasions rider*", _predicate)
prose(
    "predicate",
    "I? ONLY? <start|begin> <to>? PREPARE ALWAYS? start (manner? circumstance)? rider*",
    lambda *parts: merged(
        PREPARES,
        Gist(trigger=all_of(*(each for each in parts if not isinstance(each, Gist)))),
        *parts,
    ),
)
prose(
    "predicate",
    "I? WAIT UNTIL start <to|before> <start|begin|starting|i>? PREPARE (AND? <then>? I? (<do it>"
    " | <keep going>) ALWAYS?)?",
    lambda start: Gist(prepare=True, trigger=start, only=True),
)
prose(
    "predicate",
    "ROUNDS (<that|when|where|to|for> | <in which>)? subject? PREPARE <in>? (IS | :) (round_values"
    " | round_list)",
    lambda *p: Gist(
        prepare=True, only=True, trigger=in_rounds(p[-1]) if isinstance(p[-1], Test) else p[-1]
    ),
)
prose(
    "predicate",
    "(PREPARE : | prompt | PREPARE IS ONLY? FOR haze ONLY? :) condition",
    lambda *parts: Gist(prepare=True, trigger=parts[-1]),
)
prose(
    "predicate",
    "PREPARE IS (<reserved> | ONLY) occasions",
    lambda when: merged(PREPARES, ONLY, when),
)
prose(
    "predicate",
    "I? <ignore> (<anything> | A? DIE OF?)? (bound | numbers)",
    lambda test: (trigger := on_die(test)) and Gist(prepare=False, trigger=trigger),
)
prose(
    "predicate",
    "(<i|we do> | <i|we will|would>) % next_group rider*",
    lambda parts, *rest: merged(PREPARES, occasion_of(parts), *rest),
)
prose(
    "predicate",
    "& action (IF | ONLY_IF) (ALL (number OF?)? | BOTH) <of>? (list | <hold|apply>"
    " | IS <true|met>) : joint",
    lambda *parts: merged(parts[0], Gist(trigger=parts[-1])),
)
prose(
    "predicate",
    "action (IF | ONLY_IF) (ANY | EITHER | <one of>) list : part ((, | OR) simple)+",
    lambda action, _, *parts: merged(action, Gist(trigger=any_of(*parts))),
)
prose(
    "predicate",
    "I? PREPARE <for|on> <everything|anything> UNLESS A? die? OF? (numbers | bound)",
    lambda *parts: Gist(prepare=True, trigger=parts[-1].opposite().of("die")),
)
prose(
    "predicate",
    "I? (NEVER | NOT) (<spend|use|touch|risk> | <give up>) (LAST"
    " | FINAL) number? BEANS (<on|for> (<it|that> | PREPARE) | <to> PREPARE)?",
    _reserve,
)
prose(
    "predicate",
    "I? ALWAYS <keep|save|hold> <back>? (LAST | <at least>)? (number | A) BEANS (<back>"
    " | <in reserve>)",
    _reserve,
)
prose("predicate", "I? ALWAYS? <keep|save> LAST BEANS", _reserve)
prose(
    "predicate",
    "subject? WAIT number ROUNDS",
    lambda *p: Gist(prepare=False, trigger=lasting(p[-1])),
)
prose(
    "predicate",
    "subject? (NOT <start|begin> <to>? | <leave|delay|postpone> | <put off>) PREPARE (UNTIL"
    " | BEFORE) start",
    _needed,
)
prose(
    "predicate",
    "PREPARE <starts|begins> start rider*",
    lambda start, *rest: merged(PREPARES, Gist(trigger=start), *rest),
)
prose(
    "predicate",
    "I? <ignore> (<anything> | <high|low> <rolls|numbers> ^) (bound | numbers)",
    lambda test: Gist(prepare=False, trigger=test.of("die")),
)
prose("predicate", "subject? <wait out> rounds", lambda *p: Gist(prepare=False, trigger=p[-1]))
prose(
    "predicate",
    "subject? ONLY? PREPARE <exactly|only>? times ONLY? (period | round_list)",
    _so_often,
)
prose("predicate", "LISTING+ (THEN | <for>)? PREPARE LISTING* : condition", _any_listed)
prose("predicate", "LISTING* (THEN | <for>)? PREPARE LISTING* <all|both> LISTING* : joint", listed)
prose(
    "predicate",
    "subject? <stop|quit> PREPARE? <at> nth",
    lambda *p: Gist(prepare=False, stops=True, trigger=round_is(">=", p[-1])),
)
prose(
    "predicate",
    "subject? PREPARE IN NO ROUND (<but> | UNLESS) (rounds | final)",
    lambda *p: Gist(prepare=True, only=True, trigger=p[-1]),
)
prose(
    "predicate",
    "subject? ONLY? PREPARE <exactly|only>? times ONLY? IN NTH ROUND AND IN? NTH <one>?",
    lambda *p: _so_often(*p[:-2], in_rounds(one_of(*p[-2:]))),
)
prose(
    "predicate",
    "action (IF | ONLY_IF) number <things|conditions> (IS <true|met> | <hold>) : joint",
    lambda action, _, both: merged(action, Gist(trigger=both)),
)
prose(
    "predicate",
    "I? PREPARE occasions UNLESS period <when|where> I? PREPARE regardless",
    _and_regardless,
)
prose(
    "predicate",
    "ONLY <thing|things> <that> THEN PREPARE IS A? die? OF? (numbers | bound)",
    lambda *parts: _needed(parts[-1].of("die")),
)
prose(
    "predicate",
    "I? (NEVER | NOT) (<go|drop|fall|dip> | <let myself drop|fall|go>) <below|under> number BEANS",
    _reserve,
)
prose(
    "predicate",
    "I? <start|begin> start rider*",
    lambda start, *rest: merged(Gist(trigger=start), *rest),
)
prose("predicate", "I? <keep|hold|maintain> A <reserve|cushion|buffer> OF number BEANS", _reserve)
prose(
    "predicate", "subject? <take> round_list <off>", lambda *p: Gist(prepare=False, trigger=p[-1])
)
prose("predicate", "threshold (_ next_group)? rider*", _in_case)
prose(
    "predicate",
    "subject? PREPARE times (<once> period)+ AND <once> period",
    lambda *p: _so_often(
        *[e for e in p if type(e) is int], any_of(*(e for e in p if not isinstance(e, Gist | int)))
    ),
)
prose(
    "predicate",
    "subject? WAIT <for> changed",
    lambda *p: Gist(prepare=False, trigger=negation(p[-1])),
)
prose("predicate", "subject? <cover> round_list (<by> PREPARE)?", listed)
prose(
    "predicate",
    "subject? (<resume|restart> | <start again> | <pick up>) PREPARE? start rider*",
    lambda *p: merged(PREPARES, Gist(trigger=next(e for e in p if not isinstance(e, Gist))), *p),
)
prose(
    "predicate",
    "subject? (WAIT | <do>? NOT PREPARE?) IF haze $",
    lambda *p: Gist(prepare=False, trigger=further("<", "beans")) if "poor" in p[-1] else None,
)
prose("predicate", "subject? <ignore> <rest|others>", Gist(prepare=False, otherwise=True))
prose("predicate", "round_list IS PREPARE (ROUND | ROUNDS)", listed)
prose(
    "predicate",
    "subject? <let> round_list (<go by> | <pass|slide|go>)",
    lambda *p: Gist(prepare=False, trigger=p[-1]),
)
prose(
    "predicate",
    "subject? <leave> round_list <alone|be|out|unprepared|uncovered|unprotected>"
    " | subject? <ignore> round_list (, WAIT)? | subject? <sit> round_list <out>",
    lambda *p: Gist(prepare=False, trigger=p[-1]),
)
prose(
    "predicate",
    "% subject? <skip> round_values",
    lambda *p: Gist(prepare=False, trigger=p[-1].of(SOME_ROUND)),
)
prose(
    "predicate",
    "action UNLESS LISTING* <all|both> LISTING* : joint",
    lambda action, both: merged(action, Gist(unless=both)),
)
prose(
    "predicate",
    "action (IF | ONLY_IF) LISTING* <all|both> LISTING* : joint",
    lambda action, both: merged(action, Gist(trigger=both)),
)
prose(
    "predicate",
    "LISTING+ <must|need|needs|have> LISTING* <all|both>? LISTING* so_as_to : joint",
    _needed,
)
prose(
    "predicate",
    "subject? PREPARE ONLY? <once> <[in] whole|entire game>? , (period | round_list)",
    lambda *p: _so_often(1, p[-1]),
)
prose(
    "predicate",
    "(<spending|funds|money> | PREPARE <spending|funds|money>?) IS"
    " (<reserved|kept|saved> | <approved|released|allowed> ONLY) occasions rider*",
    lambda *p: merged(PREPARES, ONLY, *p),
)
prose(
    "predicate",
    "subject? (BID | <use>) (<one|1|a> BEANS?) (ALWAYS | <a|per> ROUND) (on | <to>) PREPARE",
    Gist(prepare=True, firm=True),
)
prose("predicate", "subject? NEVER <want to>? <spend|use|touch> LAST <one>", _reserve)
prose(
    "predicate",
    "subject? <keep|hold|maintain> A <reserve|cushion|buffer> OF number BEANS <that|which> I NOT"
    " <touch|spend|use> (<for|on> PREPARE)?",
    _reserve,
)
prose("predicate", "ONLY? round_list <get|gets> A? PREPARE BEANS?", listed)
prose(
    "predicate",
    "ONLY ROUND (<when|that|where> | <in which>)? subject PREPARE <in>? IS"
    " (NTH <one>? | <last|final> <one>?)",
    lambda _, n=0: _needed(round_is("==", n) if n else last_rounds()),
)
prose(
    "predicate",
    "LISTING* <all|both> LISTING* : part (, part)+ AND? <then>? subject? PREPARE",
    lambda *p: listed(all_of(*(e for e in p if not isinstance(e, Gist)))),
)
prose(
    "predicate",
    "& PREPARE <starts|begins> <in|at|with> nth <and> <ends|stops|finishes> <after|with> nth",
    lambda a, b: (test := between(a, b)) and _needed(in_rounds(test)),
)
prose(
    "predicate",
    "& nth IS <when|where> I <start|begin> <to>? PREPARE ALWAYS?",
    lambda n: _needed(round_is(">=", n)),
)
prose(
    "predicate",
    "& (subject? NOT PREPARE | subject? NEVER PREPARE | subject? WAIT) UNLESS condition ,"
    " <in which case> subject? PREPARE occasions",
    _only_then,
)
prose(
    "predicate",
    "& threshold _ next_group <and> (moves | <to>)? least _ next_group",
    _two_thresholds,
)
prose(
    "predicate",
    "& action (IF | ONLY_IF) LISTING* <all|both> LISTING* : part (, part)+",
    lambda action, *parts: merged(action, Gist(trigger=all_of(*parts))),
)
prose(
    "predicate",
    "subject? <protect|guard|defend> (<what is left> | BEANS | <rest>) <by> verb adverb*",
    merged,
)
prose(
    "predicate",
    "<that|this> <leaves> <me|us>? <with>? NUMBER BEANS? , <which> subject <use|spend|keep|save>"
    " (on | <to>) PREPARE occasions rider*",
    lambda *parts: merged(PREPARES, *parts),
)
