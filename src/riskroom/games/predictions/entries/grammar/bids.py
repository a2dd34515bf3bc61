"""Whole bids: lists of stakes, with their totals, conditions and corrections."""

from dataclasses import replace
from typing import Any

from riskroom.games.predictions.entries.gist import Gist, Stake, merged
from riskroom.games.predictions.entries.grammar.holdings import DRR, FORECAST
from riskroom.games.predictions.entries.grammar.stakes import nothing_staked, staked
from riskroom.games.predictions.entries.parser import formal, prose
from riskroom.games.predictions.entries.strategy import ALL_BEANS, Is


def _bids(*parts: Any) -> Gist:
    stakes = tuple(stake for part in parts if isinstance(part, tuple) for stake in part)
    return Gist("bid", stakes=stakes)


def _no_bids(*parts: Any) -> Gist | None:
    stakes = nothing_staked(*parts)
    return None if stakes is None else _bids(stakes)


def _respectively(first: Is, second: Is, one: int, other: int) -> Gist:
    return _bids((Stake(first, one), Stake(second, other)))


def _halves(total: int) -> Gist | None:
    return None if total % 2 else _bids(staked(total // 2))


def _unclaimed(*parts: Any) -> Gist:
    """A bid that was given up names the prize for the one that replaces it."""
    prizes = [stake.prize for each in parts if isinstance(each, tuple) for stake in each]
    return Gist("nothing", scope=prizes[0] if len(prizes) == 1 else None, withdrawn=True)


def _keeping(bids: Gist, kept: int) -> Gist | None:
    """What is kept and what is bid must come to no more than a player starts with."""
    return bids if kept + sum(each.beans or 0 for each in bids.stakes) <= 10 else None


def _in_all(total: int, bids: Gist) -> Gist | None:
    """In "4 beans, all of them on DRR", "all" is those 4."""
    if [each.beans for each in bids.stakes if each.beans] == [ALL_BEANS]:
        stakes = tuple(replace(each, beans=each.beans and total) for each in bids.stakes)
        bids = replace(bids, stakes=stakes)
    return merged(bids, Gist(total=total))


def _for_it(*parts: Any) -> Gist | None:
    return merged(*parts, Gist(same=True))


formal("bid", "I? BID stake")
formal("bid", "FOR prize I? BID amount | (prize BID | BID FOR prize) IS? amount", staked)
formal("bid", "I? (NOT | NEVER) BID FOR prize", staked)

prose("bid_guard", "IF condition | holding_with", lambda condition: Gist("bid", scope=condition))

prose("more", "(AND | , | <+>)? bidder? stake", lambda *parts: parts[-1])
prose("more", "(AND | ,) no_prize")

prose("bid_lead", "(BID | <auction|auctions|entry>) (IS | <=>)? | bidder", True)
prose("bid_lead", "ONLY BID IS | <as for> BID", True)
prose(
    "bid_lead",
    "<opening|initial|starting> BID IS? | (BEFORE (<round 1> | <game> <starts|begins>?)"
    " | <at start|outset>) bidder?",
    True,
)
prose(
    "bid_lead",
    "<result|outcome|decision|vote|verdict> (WAS | IS)"
    " | <up front|upfront> (BID | <costs|spending>) :",
    True,
)
prose(
    "bid_lead",
    "(<right|correct|new|real|final> <one|entry|answer|version> | <instead>) IS? :",
    True,
)

prose("unnamed", "amount", lambda beans: Gist("bid", stakes=(Stake(None, beans),)))

prose("bids", "bid_lead? (bidder | I? SPEND)? stake more*", _bids)
prose(
    "bids",
    "no_prize (AND | ,) bidder? stake | NO prize <bid>",
    lambda *parts: _bids(*parts) if len(parts) > 1 else _bids(staked(*parts)),
)
prose("bids", "refusing | NO <auctions> | (NUMBER | NOTHING) <bids>", _no_bids)
prose("bids", "(I? BID | <bids>) amount", _no_bids)
prose(
    "bids",
    "<bids|bid> IS? NUMBER (AND | OR | ,) NUMBER",
    lambda a, b: _bids(staked(a)) if a == b else None,
)
prose(
    "bids",
    "bidder amount (<[in] total|overall|altogether> | <in all>)? , bids",
    lambda _, total, bids: _in_all(total, bids),
)
prose("bids", "I <keep|save> EVERYTHING <at start|beginning>", Gist("nothing"))
prose("bids", "I? <sit> both <out> | I? <abstain from bidding>", lambda *_: _no_bids())
prose(
    "bids",
    "bid_lead? amount (AND | ,) amount (on (<bids> | both))?",
    lambda *parts: (
        _bids(staked(*parts))
        if len({n for n in parts if type(n) is int}) == 1 and len(parts) > 2
        else None
    ),
)
prose(
    "bids",
    "bid_lead? on? prize AND prize <bids>? is? amount AND amount <respectively>",
    lambda *parts: _respectively(*(each for each in parts if each is not True)),
)
prose(
    "bids",
    "bidder amount , (<half> on prize AND <half> on prize"
    " | <split> <evenly|equally> (<between> both)?)",
    lambda _, total, *rest: _halves(total),
)
prose("bids", "NO <auction> BID <from me|us>? | NO BID <from me|us>", _no_bids)
prose(
    "bids",
    "I? <keep|save|hold> (EVERYTHING | ALL NUMBER BEANS | BEANS) <at start|beginning>",
    Gist("nothing"),
)
prose(
    "bids",
    "bidder? amount <[in] total|altogether|overall>? <in|on|for bids|bidding>?"
    " <split|divided|shared> <evenly|equally>"
    " (<between|across|over> both)?",
    lambda *parts: _halves(next(each for each in parts if type(each) is int)),
)
prose("bids", "<of> NUMBER BEANS , stake more*", lambda _, *stakes: _bids(*stakes))
prose(
    "bids",
    "NUMBER OR NUMBER on <bids> | I? BID NUMBER OR NUMBER",
    lambda a, b, *_: None if a or b else _no_bids(),
)
prose("bids", "<auctions|bids|bidding> : <no|nope|pass|skip>", _no_bids)
prose("bids", "NUMBER AND NUMBER", lambda a, b: _bids(staked(a)) if a == b == 0 else None)
prose(
    "bids",
    "I? <split|divide|share> amount <evenly|equally> (<between|across|over> both)?",
    lambda total, *_: _halves(total),
)
prose(
    "bids",
    "I? BID? NUMBER <+> NUMBER (on both | on <bids>)?",
    lambda a, b, *on: _bids(staked(a)) if a == b and (on or not a) else None,
)
prose(
    "bids",
    "I? <rather> BID on prize ^ amount <than> on prize ^ amount",
    lambda _, a, one, __, b, other: _respectively(a, b, one, other),
)
prose(
    "bids",
    "<out>? <of> NUMBER BEANS , stake more* (AND | ,) (<other|remaining>"
    " | <rest>)? amount? (<stay|stays|remain|remains> <with me|us>? | I <keep|save>)",
    lambda _, *rest: _bids(*rest),
)
prose("bids", "<out of> NUMBER BEANS , stake more*", lambda _, *stakes: _bids(*stakes))
prose(
    "bids", "I? <keep|save> (EVERYTHING | BEANS) , NO <auction|auctions|bid|bids|bidding>", _no_bids
)
prose(
    "bids",
    "bid_lead? amount AND amount on prize AND prize",
    lambda *p: (
        _respectively(*p[-2:], *(e for e in p if type(e) is int)) if p[-1] != p[-2] else None
    ),
)
prose("bids", "prize AND prize : amount AND amount", _respectively)
prose(
    "bids",
    "bid_lead? prize (AND | ,) prize <bids>? is? amount (AND | , | OR) amount <respectively>",
    lambda *parts: _respectively(*(each for each in parts if each is not True)),
)
prose("bids", "I? <let|leave> (MATES | WE | <others>) <do> <bidding>", _no_bids)
prose(
    "bids",
    "& I? BID? (NOTHING | <0|zero>) (<up front> | <upfront> | <at start|beginning|outset>)",
    _no_bids,
)
prose("bids", "NO <auction> <spending>", _no_bids)
prose("bids", "I? <refuse|decline to> BID | I? <match> <bids> <at> <0|zero>", _no_bids)
prose("bids", "I? <match> <bids> <at> amount <each|apiece>", lambda beans: _bids(staked(beans)))
prose(
    "bids",
    "bidder? amount <in|on|for> <bids|bidding|auctions> <[in] total|altogether|overall>?"
    " <split|divided|shared> <evenly|equally> (<between|across|over> (both | <two|2|them>))?",
    lambda *parts: _halves(next(each for each in parts if type(each) is int)),
)
prose(
    "bids",
    "I? BID? NUMBER (AND | ,) NUMBER <respectively>? <for|on> <bids|auctions>",
    lambda a, b: _bids(staked(a)) if a == b else None,
)
prose(
    "bids",
    "I? <sit|sitting> <them|both|these> <both>? <out> | I? <abstain> <from> <them|both>",
    lambda *_: _no_bids(),
)
prose(
    "bids",
    "<auctions|bids> <get|gets> NOTHING"
    " | <nothing> <left> <over>? (<for> <bids|bidding|auctions> | <to bid> <with>?)",
    lambda *_: _no_bids(),
)
prose(
    "bids",
    "bid_lead? amount AND amount ^ prize AND prize <respectively>?",
    lambda *p: (
        _respectively(*p[-2:], *(e for e in p if type(e) is int)) if p[-1] != p[-2] else None
    ),
)

prose("correction", "<no>? <wait> <no>? | <no|sorry|oops>", True)

prose(
    "amending",
    "<scratch|strike that> | <on second thought|thoughts> | <correction|edit|update>",
    True,
)
prose(
    "amending",
    "<i mean> | <make that|it> | <change that|it to> | <changed mind> | <no wait> | <wait no>",
    True,
)
prose("amending", "<other way round|around> | <instead>", True)

prose("bid_clause", "bids")
prose("bid_clause", "bid_guard THEN? bids", merged)
prose(
    "bid_clause",
    "bids _ bid_guard",
    lambda bids, guard: (
        merged(bids, guard) if [each.prize for each in bids.stakes] == [DRR] else None
    ),
)
prose(
    "bid_clause",
    "OTHERWISE THEN? (bids | (I? BID)? unnamed)",
    lambda bids: merged(bids, Gist(otherwise=True)),
)
prose("bid_clause", "bid_guard THEN? I? BID unnamed", merged)
prose("bid_clause", "(I? ONLY? BID ONLY? | <amount> | <it> ONLY? <gets>)? unnamed")
prose(
    "bid_clause",
    "bids , <that is>? amount <[in] total|altogether|overall>",
    lambda bids, total: merged(bids, Gist(total=total)),
)
prose(
    "bid_clause",
    "<but>? correction* amending+ (unnamed | bids) <instead>?",
    lambda *parts: merged(*parts, Gist(link="instead")),
)
prose("bid_clause", "bids <instead>", lambda bids: merged(bids, Gist(link="instead")))
prose("bid_clause", "bids AND (<nothing else|more> | <keep|save> <rest>)")
prose("bid_clause", "bids (AND | ,) amount <stay|stays|remain|kept> <in pocket|reserve>?", _keeping)
prose("bid_clause", "bids AND? <that is> (<all|it> | ONLY) (I? (BID | <spending i do>))?")
prose(
    "bid_clause",
    "I? (<was|were going|planning|tempted to> | <was|were gonna> | <thought about|of>"
    " | <considered|wanted|planned|meant|almost|nearly|originally> <to>?) BID? stake",
    _unclaimed,
)
prose("bid_clause", "(bidder | I? SPEND)? unnamed on <it|that>", _for_it)
prose(
    "bid_clause",
    "refusing on <it|that> | I? <skip|pass on> <that one|auction>",
    Gist("bid", stakes=(Stake(None, 0),), same=True),
)
prose("bid_clause", "on <it|that> bidder unnamed", _for_it)
prose("bid_clause", "<which> bidder unnamed FOR", _for_it)
prose("bid_clause", "<that is> (<much|many|high|steep|expensive> (OF BEANS)?)", Gist("nothing"))
prose(
    "bid_clause",
    "<replace|ignore|disregard> <earlier|previous|last|first> <entry|email|submission> (^ bids)?"
    " (<with this> <one>?)?",
    lambda *_: Gist("nothing"),
)
prose(
    "bid_clause",
    "<actually>? <make|change> prize BID? <to>? amount",
    lambda *p: Gist("bid", link="instead", stakes=staked(*p)),
)
prose(
    "bid_clause",
    "bids (<leaving> <me|us>? <with>? | (<keeping|saving> | AND I? <keep|save|hold>)"
    " <other|remaining>?) amount",
    _keeping,
)
prose(
    "bid_clause",
    "bidder amount <so [that] i|we can> SEE DIE",
    lambda _, beans: _bids(staked(beans, FORECAST)),
)
prose("bid_clause", "I <give|bid|offer> <it|that> unnamed", _for_it)
prose(
    "bid_clause",
    "bids , <retaining|reserving|holding|leaving> <back>? amount"
    " (<in reserve|hand> | <for> (<floods|game|rounds|later>))?",
    _keeping,
)
prose(
    "bid_clause",
    "bids (AND | ,) I? <keep|keeping|save|saving> (EVERYTHING | ALL <10|ten> BEANS?)",
    lambda bids: _keeping(bids, 10),
)
prose(
    "bid_clause",
    "I? (BID | <go|going>) size on prize , amount",
    lambda *parts: _bids(staked(*parts)),
)

prose("whole_sentence", "no_prize", _bids)
prose("whole_sentence", "<not before|earlier|sooner>", Gist("nothing"))
prose("whole_sentence", "I? BID amount , prize", lambda *parts: _bids(staked(*parts)))
prose("whole_sentence", "bid_lead? <right|ok|okay>? bids <then>", lambda *parts: parts[-1])
prose("whole_sentence", "no_prize (AND | ,) no_prize <either>?", _bids)
prose("whole_sentence", "NEITHER prize NOR prize", _no_bids)
prose(
    "whole_sentence",
    "IF <they> IS , <i|we do>",
    Gist("nothing"),
)
prose(
    "whole_sentence",
    "NUMBER , NUMBER , NEVER",
    lambda a, b: None if a or b else Gist(prepare=False, firm=True),
)

prose(
    "that_is_my_bid",
    "<and>? (<that is> (<what> I)? BID | I? BID <exactly>? <that|it> <much|many|amount>?) $",
    True,
)
