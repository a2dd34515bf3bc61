"""Having the forecast or DRR: "if we win it", "with neither", "if I can't see the die"."""

from typing import Any

from riskroom.games.predictions.entries.parser import formal, prose, rule
from riskroom.games.predictions.entries.pending import ONE, PRIZE, SO
from riskroom.games.predictions.entries.strategy import Condition, Is, Not, all_of, any_of, negation

FORECAST = Is("forecast")
DRR = Is("drr")
_BOTH = all_of(FORECAST, DRR)
_EITHER = any_of(FORECAST, DRR)
_ONE_OF_TWO = any_of(all_of(FORECAST, Not(DRR)), all_of(DRR, Not(FORECAST)))
_NEITHER = all_of(Not(FORECAST), Not(DRR))


def alone(prize: Condition, *_: Any) -> Condition:
    return all_of(prize, Not(DRR if prize == FORECAST else FORECAST))


def _of_two(meaning: Condition) -> Any:
    return lambda *parts: (
        meaning if len({each for each in parts if each is not True}) != 1 else None
    )


def final_part(*parts: Any) -> Any:
    return parts[-1]


def _lacks(*parts: Any) -> Condition:
    return negation(parts[-1])


rule("prize", "FORECAST", FORECAST)
rule("prize", "DRR", DRR)
prose("prize", "(<bid|bidding|auction> FOR | <auction|bid of>) prize")
prose("prize", "(ANY | A) DRR", DRR)
prose("prize", "ANY FORECAST", FORECAST)
prose("prize", "<seeing|see|viewing|knowing> DIE | <information|info>", FORECAST)
prose("prize", "<see|seeing|look|looking|peek|peeking> <under|in|into|inside|at> DIE", FORECAST)
prose("prize", "<chance|right|ability|privilege|access> <to|of> <see|seeing>? DIE", FORECAST)
prose("prize", "<flood|risk>? <mitigation|protection|reduction> ^ DRR", DRR)
prose("prize", "<auction|bid> (number | <a|b>) ^ prize", final_part)
prose("prize", "<be|being allowed|able> <to> <see> (DIE | <it>)", FORECAST)
prose("prize", "& (FORECAST ^ FORECAST $)", FORECAST)
prose("prize", "& (DRR ^ DRR $)", DRR)
prose("prize", "% % described")

rule("who", "I | WE", True)

rule("held", "prize BID?")
prose("held", "<it|that> | % <them> | <that|this bid|auction> | <bid|auction>", PRIZE)
prose("held", "<one>", ONE)

prose("auctions", "<auction|auctions|bid|bids|one|them|two> | <of them|two|auctions|bids>", True)
prose("auctions", "<of>? <two>? <thing|things|prize|prizes|item|items|option|options>", True)

rule("prizes", "held")
rule("prizes", "BOTH? prize AND prize", _of_two(_BOTH))
rule("prizes", "BOTH auctions?", _BOTH)
rule("prizes", "EITHER? prize OR prize", _of_two(_EITHER))
prose("prizes", "(EITHER | <at least one> | ANY) auctions?", _EITHER)
prose(
    "prizes",
    "ONLY _ prize | prize _ ONLY $",
    alone,
)
prose("prizes", "(NEITHER auctions? | <nothing>)", _NEITHER)
prose("prizes", "(NEITHER | NO) prize (NOR | OR) prize", _of_two(_NEITHER))
prose("prizes", "<anything> | <at least one> <of>? auctions | <one or both> auctions?", _EITHER)
prose(
    "prizes", "<at least one> <of> <two|2>? <auctions|bids|them|prizes> | <one or other>", _EITHER
)
prose(
    "prizes",
    "(<exactly> | ONLY) <one> <of>? <two|2>? auctions?",
    _ONE_OF_TWO,
)

rule("not_have", "who? NOT (HAVE | WON) | who? HAVE NOT (HAVE | WON)", True)
prose("not_have", "who? (HAVE NOT | <can>? NOT WON)", True)

formal("holding", "who? (HAVE | WON) prizes", final_part)
prose("holding", "who? <do|did|does>? (HAVE | WON) prizes", final_part)
prose(
    "holding",
    "who ONLY (HAVE | WON) prize",
    lambda _, one: alone(one),
)
formal("holding", "who? (HAVE | WON) NEITHER prize NOR prize", _of_two(_NEITHER))
formal("holding", "who (HAVE | WON) NEITHER", _NEITHER)
rule("holding", "who? LOST held", _lacks)
rule("holding", "who? LOST BOTH? prize AND prize", _of_two(_NEITHER))
prose("holding", "who? LOST BOTH auctions? | BOTH auctions? (IS | WAS)? (LOST | <fail>)", _NEITHER)
prose("holding", "BOTH auctions? (IS | WAS)? WON", _BOTH)
rule("holding", "(who? (HAVE | WON) | THERE IS)? NO prize", _lacks)
formal("holding", "(who? (HAVE | WON))? NO prize (OR | NOR) prize", _of_two(_NEITHER))
prose("holding", "(NO | NEITHER) prize (OR | NOR) prize", _of_two(_NEITHER))
rule("holding", "not_have held", _lacks)
rule("holding", "not_have EITHER? prize (OR | NOR) prize", _of_two(_NEITHER))
prose("holding", "not_have (EITHER auctions? | ANY auctions | <anything>) | NEITHER", _NEITHER)
rule("holding", "NOT prize", _lacks)
rule("holding", "prize (IS | WAS) (WON | AVAILABLE)")
rule("holding", "prize (IS | WAS) (LOST | NOT (WON | AVAILABLE))", _lacks)
prose("holding", "THERE IS prize")
prose(
    "holding", "held (IS | WAS | <=|==>)? (<won|wins|win|succeeds|succeed|succeeded> | AVAILABLE)"
)
prose(
    "holding",
    "held (IS | WAS | <=|==>)?"
    " (<lost|loses|lose|fails|fail|failed|unavailable|unsuccessful|missing|false|no>"
    " | NOT (WON | AVAILABLE))",
    _lacks,
)
prose("holding", "who (WON | <do win|get>)", PRIZE)
prose("holding", "who (LOST | NOT WON)", Not(PRIZE))
prose("holding", "who? (IS? <informed> | <can peek>)", FORECAST)
prose(
    "holding",
    "who? (IS? <uninformed|blind> | <in dark> | IS? <flying|going|playing|left blind>"
    " | <can not peek> | IS? <left>? <guessing>)",
    Not(FORECAST),
)
prose("holding", "<can>? NOT SEE seen", Not(FORECAST))
prose("holding", "<can> SEE seen", FORECAST)
prose("holding", "<nothing> <won>", _NEITHER)
prose("holding", "<none> IS AVAILABLE", Not(ONE))
prose("holding", "NO prize IS? AVAILABLE", _lacks)
prose("holding", "NEITHER auctions? (IS | WAS)? (WON | <succeeds>)", _NEITHER)
prose(
    "holding",
    "prize _ ONLY | ONLY _ prize",
    alone,
)
prose("holding", "BOTH", _BOTH)
prose(
    "holding",
    "(EITHER | <at least one>) auctions? (IS | WAS)? (WON | succeeding)",
    lambda *_: _EITHER,
)
prose("holding", "who SEE seen | who (HAVE | WON) <access to> DIE | DIE IS AVAILABLE", FORECAST)
prose(
    "holding",
    "who (<can>? NOT SEE | <am|are unable to see>) seen | DIE IS (NOT AVAILABLE | <hidden|unknown>)"
    " | (who HAVE)? NO <info|information>",
    Not(FORECAST),
)
rule(
    "holding",
    "who? (HAVE | WON) FORECAST (AND IT (IS | SHOWS) | OF) test",
    lambda *parts: all_of(FORECAST, parts[-1].of("die")),
)
prose("holding", "who? HAVE prize NOT WON", _lacks)
prose("holding", "(<it|bid> | <that bid>) (IS NOT | WAS NOT) AVAILABLE", Not(PRIZE))
prose("holding", "who? <am|are|get|got>? <outbid>", Not(PRIZE))
prose(
    "holding",
    "who? HAVE prize <but> (NOT | NO) prize",
    lambda *parts: all_of(parts[-2], Not(parts[-1])),
)
prose("holding", "<another> WE <outbids|beats> <us|me> <for|to|on> prize", _lacks)
prose("holding", "(MATES | <they>) (WON | HAVE) prizes <anyway|for us>", final_part)
prose("holding", "<another> WE WON prize (<instead of us|me>)?", _lacks)
prose("holding", "BID FOR prize (IS | WAS) <unsuccessful|lost>", _lacks)
prose("holding", "NOT WON", Not(PRIZE))
prose(
    "holding",
    "who (NOT HAVE | HAVE NOT | NOT (<manage|succeed> <to>?) | <fail|fails> <to>?)",
    Not(PRIZE),
)
prose(
    "holding",
    "who (<succeed|succeeds> | <am|are|is> <successful|lucky>) | <that|it> <works|succeeds>",
    PRIZE,
)
prose("holding", "who <am|are|is> <unsuccessful> | <that|it> (<fails> | NOT <work>)", Not(PRIZE))
prose("holding", "who (<come|walk|go away> | <end up> | IS)? <empty handed>", _NEITHER)
prose(
    "holding",
    "who (<come|walk|go away|out> | <leave>) (<from|of>? <auctions|bidding>)? (<with nothing>"
    " | <empty handed>)",
    _NEITHER,
)
prose(
    "holding",
    "(<they|teammates> | MATES) <do>? (WON | HAVE) <us|me>? prizes <for us|me>?",
    final_part,
)
prose("holding", "(<they|teammates> | MATES) NOT (WON | HAVE) <us|me>? held <for us|me>?", _lacks)
prose("holding", "(THERE IS | who HAVE)? NO prize AND NO prize <either>", _of_two(_NEITHER))
prose(
    "holding",
    "THERE IS NOT (ANY | A)? prize | held <goes|went to> <another|other> (WE | <teams>)",
    _lacks,
)
prose("holding", "prize <goes|comes|went|belongs to> (<us|me> | WE) | prize <comes through>")
prose(
    "holding",
    "who (HAVE | WON) prize <but|and> (WITHOUT | LOST | NO) prize",
    lambda _, a, b: all_of(a, Not(b)),
)
prose(
    "holding",
    "(who SEE | who <can>? <peek|look> | who (HAVE | WON) <to>? <see>) <under|in|inside> DIE",
    FORECAST,
)
prose("holding", "who? <can>? NOT (SEE | <look|peek>) <under|in|inside> DIE", Not(FORECAST))
prose("holding", "<won|obtained|secured|successful|granted> ,", PRIZE)
prose("holding", "<lost|unsuccessful> ,", Not(PRIZE))
prose("holding", "<can>? NOT WON held | IT <fail|fails> <to>?", lambda one=PRIZE: Not(one))
prose(
    "holding",
    "(DIE | FORECAST) IS? (<unknown|unseen|hidden|unavailable> | NOT <known|seen|visible>)"
    " | NO DIE",
    Not(FORECAST),
)
prose("holding", "who? NOT (<get to> | <allowed|able to>) <peek|look|see>", Not(FORECAST))
prose("holding", "who (<get to> | <can> | <allowed|able to>) <peek|look|see>", FORECAST)
prose("holding", "not_have BOTH auctions?", Not(_BOTH))
prose("holding", "IT (HAVE | WON) held")
prose("holding", "IT NOT (HAVE | WON) held", _lacks)
prose("holding", "<can> NOT SEE ,", Not(FORECAST))
prose(
    "holding",
    "(<someone|somebody|anyone> <else>? | <another> WE | <other teams> | <others>)"
    " <outbid|outbids|beat|beats> <us|me> (<for|to|on> held)?",
    lambda one=PRIZE: Not(one),
)
prose(
    "holding",
    "(<someone|somebody> <else> | <another> WE | <other teams>) (WON | <takes|take>) held <from"
    " us|me>? | held"
    " (<falls|fell through|short> | <goes badly> | <flops|misses>)",
    _lacks,
)
prose("holding", "held <does|did>? succeeding")
prose("holding", "held NOT succeeding", lambda held, _: Not(held))
prose("holding", "who NOT <know> ,", Not(FORECAST))
prose("holding", "(<win|won> | <got it>) :", PRIZE)
prose("holding", "(<lose|lost> | <no luck>) :", Not(PRIZE))
prose("holding", "held <goes> <elsewhere> | held <goes to> <someone|somebody else>", _lacks)
prose("holding", "<bid> IS (NOT <high>? <enough> | <low|beaten>)", Not(PRIZE))
prose(
    "holding",
    "who IS? (<one of> | <among>) <two|2>? <teams> <that|which|to> (WON | HAVE) held",
    final_part,
)
prose(
    "holding",
    "(THERE IS | who HAVE | WITH)? (NO (DIE | FORECAST) | <nothing>) <to> (heeding | <see>"
    " | <go on> | <guide me|us>)",
    lambda *_: Not(FORECAST),
)
prose("holding", "who IS? NOT <among> NUMBER? <winners> <of|for> prize", _lacks)
prose("holding", "% % % who NOT <take|took|catch|reach|make> held", _lacks)
prose("holding", "who? <never> (HAVE | WON) held", _lacks)
prose("holding", "<other two|2> <do>? (WON | HAVE) <us|me>? prizes <for us|me>?", final_part)
prose(
    "holding",
    "who (<come|walk|go away|out> | <leave>) <from|of> (BOTH | <2|two>)? auctions"
    " (<with nothing> | <empty handed>)",
    _NEITHER,
)
prose(
    "holding",
    "who (HAVE | WON) <one> <of> (<them> | <two|2> auctions?)"
    " (, (<it>? <does not matter> | <no matter> | <do not care>) <which> <one>?)",
    lambda *_: _ONE_OF_TWO,
)
prose("holding", "who? <see> <nothing>", Not(FORECAST))
prose(
    "holding",
    "DRR IS? (<in effect|force|play> | <active|working|protecting> <me|us>?) ^ who (WON | HAVE)"
    " <it> AND moment",
    lambda _, when: all_of(DRR, when),
)
prose("holding", "held <lands|land|falls|fall|drops|drop> <in|into lap>")
prose("holding", "BOTH auctions? succeeding", lambda *_: _BOTH)
prose("holding", "NEITHER auctions? succeeding", lambda *_: _NEITHER)
prose(
    "holding",
    "ONLY prize (succeeding | <does>)",
    alone,
)
prose("holding", "<not seeing> (<anything> | seen)", Not(FORECAST))

prose(
    "succeeding",
    "<works|work|pans|pan|worked out> | <pays|pay|comes|come|came off> | <lands|sticks>"
    " | <goes|go|comes|come|went|came through> | IS <accepted> | <goes|go|went> <way|well>"
    " | <make|makes cut> | <win|succeed>",
    True,
)

prose("echo", "(<they do|did> | who <do|did|can|have> | IT <is|does> | <so|yes>) !", SO)
prose("echo", "(<they> NOT) | who (NOT | <can|have not>) | IT (<is not> | NOT)", Not(SO))
prose("echo", "<they|teammates> <manage|succeed>", SO)
prose("echo", "(IT | <that>) <is not> !", Not(SO))

prose("seen", "DIE | ROLL | FORECAST | <it>", True)

prose("holding_with", "<in absence of> prize", _lacks)
prose("holding_with", "<informed|sighted>", FORECAST)
prose("holding_with", "<uninformed> | <flying|going|playing blind>", Not(FORECAST))
rule("holding_with", "WITH prizes")
rule("holding_with", "WITHOUT held", _lacks)
rule("holding_with", "WITHOUT EITHER? prize (OR | NOR) prize", _of_two(_NEITHER))
prose("holding_with", "WITHOUT EITHER auctions?", _NEITHER)
prose("holding_with", "<given|having|using> prize")
prose(
    "holding_with",
    "<failing|lacking|absent> prize | <failing that bid>",
    lambda one=PRIZE: Not(one),
)
prose("holding_with", "WITH prize AND (NO | NOT | WITHOUT) prize", lambda a, b: all_of(a, Not(b)))
prose("holding_with", "WITHOUT prize AND WITH prize", lambda a, b: all_of(Not(a), b))
prose("holding_with", "WITHOUT prize AND (WITHOUT | NO) prize", _of_two(_NEITHER))
prose("holding_with", "<without> ,", Not(PRIZE))
prose("holding_with", "<without seeing|knowing> DIE | <when blind>", Not(FORECAST))
prose("holding_with", "<in case of> <success|winning>", PRIZE)
prose("holding_with", "<in case of> <failure|losing>", Not(PRIZE))
prose("holding_with", "<blind> $", Not(FORECAST))
prose("holding_with", "& <without one>", Not(FORECAST))
prose("holding_with", "<in absence> $", Not(PRIZE))
