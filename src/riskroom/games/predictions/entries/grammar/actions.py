"""Preparing and waiting, with their subjects and adverbs."""

from typing import Any

from riskroom.games.predictions.entries.gist import Gist, merged
from riskroom.games.predictions.entries.parser import prose

_IN_ANY_OF = Gist(prepare=True, link="any")
PREPARES = Gist(prepare=True)
WAITS = Gist(prepare=False)
ONLY = Gist(only=True)
_FIRM = Gist(firm=True)


def _cleft(*parts: Any) -> Gist | None:
    return merged(ONLY, *parts)


prose(
    "factor",
    "prize | DIE | ROUND | BEANS | auctions | COUNT_OF BEANS | <how many beans> I HAVE",
    True,
)
prose(
    "factor",
    "<what>? (DIE | FORECAST | IT) (SHOWS | IS) | <anything [else]> | <outcome|result|results>",
    True,
)
prose("factor", "<whether|if> <or not>? holding <or not>? | <who wins> auctions?", True)
prose("factor", "ANY prize", True)
prose(
    "factor",
    "<number|roll|rolls|odds|weather|rain|cost> | <what>? (I | WE) (SEE | HAVE | WON)"
    " | <how> (<auctions|bids|bidding> <go|goes|went>)",
    True,
)

prose("regardless", "REGARDLESS", True)
prose(
    "regardless",
    "(<regardless|irrespective|independent|independently of> | <no matter> | <whatever>"
    " | <ignoring>) factor ((AND | OR) factor)*",
    True,
)
prose(
    "regardless",
    "<whether> <or not>? holding (<or not> | <or lose [it]>)? | prize <or> (<not> | NO prize?)",
    True,
)
prose("regardless", "<with or without> (prize | <it>) | <win or lose>", True)
prose("regardless", "<even> (if? holding | holding_with | if <it is last> BEANS)", True)
prose(
    "regardless",
    "(<regardless|irrespective of> | <no matter> | <even if|when>) immaterial | either_way",
    True,
)
prose(
    "regardless",
    "<this|that|which>? <rule>? (<overrides|overriding|trumps|beats> | <takes priority|precedence"
    " over>) (<everything|all|rest|others|above> | <[all] other rules>) <else>?"
    " | <above all [else]>",
    True,
)
prose(
    "regardless",
    "(<doesn t matter> | <[it] does not matter>) factor | factor <does not matter>",
    True,
)
prose("regardless", "<even> <if|when> (I | WE) (LOST | NOT (HAVE | WON)) <one|it>?", True)
prose(
    "regardless", "<even> (<if|when> | <on|with|for|at>) (comparison | A? die? OF? numbers)", True
)
prose(
    "regardless",
    "<no matter> <how> <high|low|many|much|bad> (factor | BEANS? I HAVE | IT (IS | <gets>))?",
    True,
)
prose("regardless", "<whether> who (WON | HAVE) <it>? <or not> | <never mind> factor", True)

prose("manner", "regardless ((OR | AND) regardless)?", Gist(regardless=True))
prose("manner", "ALWAYS", _FIRM)
prose("manner", "DEFAULT TO? | <as standard> | <as a baseline|rule>", Gist())
prose("manner", "(<at any point|time|stage> | <in any round>) !", Gist(firm=True))
prose("manner", "<in any of rounds> !", Gist(firm=True))
prose("manner", "(<in any of> | <in any>) <10|ten> ROUNDS !", Gist(firm=True))
prose("manner", "<not even once> | <not once>", Gist(prepare=False, firm=True))

prose("verb", "(<keep|continue> <on|to>? | <do|be|to>)? PREPARE", PREPARES)
prose(
    "verb",
    "WAIT | (<do|am|can|be>? NOT <be>? | <no longer>) _ (PREPARE | <do it|so> | <pay>)",
    WAITS,
)
prose("verb", "NEVER _ (PREPARE | <do it|so> | <bother>)", Gist(prepare=False, firm=True))
prose("verb", "<stop|quit> (<to>? PREPARE)?", Gist(prepare=False, stops=True))
prose("verb", "% <start|begin> <to>? PREPARE", Gist(prepare=True, stops=True))
prose("verb", "% PREPARE _ THING (_ (<to> | <and>) PREPARE)?", PREPARES)
prose("verb", "(<activate|trigger|launch> | PREPARE _ <and|to>) _ PREPARE", PREPARES)
prose(
    "verb",
    "% (<rest|observe|watch|monitor> _ (THING | <situation|weather>) | <monitor>) (<only> $)?",
    WAITS,
)
prose("verb", "NEVER WAIT", Gist(prepare=True, firm=True))
prose("verb", "<do it|so>", Gist())
prose("verb", "<do same [thing]> | <same [thing|rule]> <applies>?", Gist(same=True))
prose("verb", "<bother> | % <spend|pay it>", PREPARES)
prose(
    "verb",
    "<no more|longer> PREPARE? | NEVER <again> | NEVER PREPARE <again>",
    Gist(prepare=False, stops=True),
)
prose("verb", "(<do|am|can|be>? NOT | <no longer>) <bother> <to|with>? PREPARE", WAITS)
prose("verb", "NEVER <bother> <to|with>? PREPARE", Gist(prepare=False, firm=True))
prose(
    "verb",
    "<bother> <to|with>? PREPARE | PREPARE (IS | <be>)"
    " <done|taken|made|triggered|needed|required|approved|released>"
    " | PREPARE (<take|takes place> | <happen|happens>) | <count me|us in for> PREPARE",
    PREPARES,
)
prose(
    "verb",
    "PREPARE (IS | <be>)? NOT <be>? <done|taken|made|triggered|needed|required|approved|released>",
    WAITS,
)
prose(
    "verb",
    "NO PREPARE (IS | <be>) <done|taken|made|needed|required> | NO <need> <to|for> PREPARE",
    WAITS,
)
prose(
    "verb",
    "(<cease|stop|quit> | <give up>) <all>? PREPARE <for good>?",
    Gist(prepare=False, stops=True),
)
prose("verb", "PREPARE (, subject? PREPARE $ | <by> PREPARE | ^ gloss? PREPARE)", PREPARES)
prose(
    "verb", "WAIT (AND | , | <by|with>) gloss? subject? (WAIT | (NOT | <no more>) PREPARE) $", WAITS
)
prose(
    "verb",
    "<do|am|can|be>? (NOT | NEVER) (BID | <waste|wasting|risk>) (<anything> | (ANY | <another> | A"
    " | <a single>)? BEANS) (on | <to>) PREPARE",
    WAITS,
)
prose(
    "verb",
    "<stop|quit> <buying|paying|doing|spending> (<it|so|that> | <for it>)?",
    Gist(prepare=False, stops=True),
)
prose("verb", "<keep|continue|carry> <on>? <doing that|so|this|it>", Gist(same=True))
prose("verb", "<start|begin> <to>? PREPARE _ ALWAYS", Gist(prepare=True, firm=True, stops=True))
prose("verb", "<self insure>", WAITS)
prose(
    "verb",
    "<cover|protect> <me|us>? <by> PREPARE | <start|play|stay|be> <safe> <by> PREPARE"
    " | <sound alarm> <and> PREPARE",
    PREPARES,
)
prose(
    "verb",
    "% NOT <take|buy> $ | <yolo> | <leave> <it|them>? <to> <god|fate|luck|chance|nature>",
    WAITS,
)

prose("adverb", "manner")
prose("adverb", "ONLY", ONLY)

prose("subject", "I | WE", Gist(subject=True))

prose(
    "prompt",
    "<when> (<do|to>? I? | <to>) PREPARE"
    " | PREPARE <rule|rules|strategy|plan|policy|condition|decision|trigger|threshold>",
    PREPARES,
)
prose(
    "prompt",
    "<which|what> ROUNDS <do>? I PREPARE <in>? | PREPARE <when|if>? (<=> | ARROW)",
    PREPARES,
)
prose("prompt", "<p> :", PREPARES)
prose("prompt", "% PREPARE? <trigger|threshold> (<for> PREPARE)? (IS | <=>)?", PREPARES)
prose(
    "prompt",
    "FRAMING+ PREPARE (FRAMING* , | FRAMING* IS) | PREPARE (<rounds|conditions> | FRAMING+) :",
    PREPARES,
)

prose(
    "heeding",
    "<look|looks|glance|peek at|under> | <go by|with> | <rely|depend on> | <listen to>",
    True,
)
prose("heeding", "<check|use|watch|read|follow|trust|obey|heed|consult|believe>", True)
prose(
    "idle",
    "subject? heeding (DIE | FORECAST | <it>) <to decide>? (<if allowed|possible>"
    " | <if i|we can>)?",
    True,
)
prose(
    "unheeding",
    "subject? (<ignore|disregard> | (NOT | NEVER) <even>? heeding) (DIE | FORECAST) regardless?",
    True,
)
prose("unheeding", "subject? <ignore|disregard> <what> (IT | FORECAST | DIE) SHOWS", True)

prose("action", "adverb? subject? adverb? verb adverb*", merged)
prose("action", "PREPARE <i> adverb?", lambda *parts: merged(PREPARES, *parts))
prose("action", "prompt adverb*", merged)
prose("action", "(prompt | PREPARE :) action", lambda *parts: parts[-1])
prose("action", "(prompt | PREPARE) (NEVER | <no|none|false>)", Gist(prepare=False, firm=True))
prose("action", "(prompt | PREPARE) <yes|true>", PREPARES)
prose("action", "THERE IS number <cases|situations> <where|when> I PREPARE", _IN_ANY_OF)
prose("action", "I? PREPARE IN number <cases|situations>", _IN_ANY_OF)
prose(
    "action",
    "subject? (<take chances> | <play [it] safe> | <assume|expect|fear worst>) <and> adverb? verb"
    " adverb*",
    merged,
)
prose(
    "action",
    "subject? adverb? % (<be|am|are|get|go>? ODD (_ ODD)? | <be|am|are|get|go|feel|play|stay> _"
    " VAGUE (_ VAGUE)?) <and> adverb? verb adverb*",
    merged,
)
prose("action", "subject? adverb? figure ^ gloss? subject? verb $ adverb*", merged)
prose("action", "subject? adverb? figure <by> verb adverb*", merged)
prose(
    "action", "of_preparing , <which> subject adverb? <do> adverb?", lambda *p: merged(PREPARES, *p)
)
prose("action", "IT IS PREPARE", PREPARES)
prose("action", "number <things|situations|cases> THEN PREPARE", _IN_ANY_OF)
prose("action", "subject? heeding (DIE | FORECAST | <it>) <and> adverb? verb adverb*", merged)
prose(
    "action",
    "unheeding <and> subject? adverb? verb adverb*",
    lambda *parts: merged(Gist(regardless=True), *parts),
)
prose(
    "action",
    "ONLY (<time|times|case|cases|situation|situations|occasion> | ROUND"
    " | ROUNDS) (<when|that|where> | <in which>)? subject (verb | short_action) <in>? IS",
    _cleft,
)
prose("action", "<to|for> PREPARE , A BEANS", PREPARES)
prose("action", "prompt subject? adverb? <do it|so> adverb*", merged)
prose("action", "loose_action")
prose("leftover", "(<other|remaining> NUMBER? BEANS? | <rest> (OF BEANS)?)", True)
prose(
    "action",
    "(leftover (<go|goes> | IS <kept|saved|spent|used>?) | subject <keep|save|use|spend> leftover)"
    " (on | <to>) PREPARE ONLY?",
    lambda *parts: merged(PREPARES, *parts),
)
prose(
    "action",
    "subject? (<rely|count on> (<that|it> | DRR) | <go by> ROUND <instead>? | <pay for> <floods>"
    " <as|when they come>?) <and> subject? adverb? verb adverb*",
    merged,
)

prose(
    "short_action",
    "subject? (<do>? NOT | <nothing|no> | <not bother> | <no> <thanks|way>)",
    lambda *parts: merged(WAITS, *parts),
)
prose("short_action", "subject? NEVER <do>?", Gist(prepare=False, firm=True))
prose("short_action", "(subject | IT IS)? ALWAYS <do>?", _FIRM)
prose("short_action", "<i|we do> | <yes>", PREPARES)
prose("short_action", "subject? NOT <anymore>", Gist(prepare=False, stops=True))
prose("short_action", "(subject <will|do> | <i|we will|would|shall>) !", PREPARES)
prose("short_action", "subject ALWAYS <do>", Gist(prepare=True, firm=True))
prose("short_action", "<nah|nope> | subject <stay>", WAITS)
