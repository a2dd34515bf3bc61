"""A strategy in canonical words. Reading them back gives the same play."""

from riskroom.games.predictions.entries.strategy import (
    ALL_BEANS,
    ALWAYS,
    All,
    Compare,
    Condition,
    Either,
    Is,
    Not,
    Strategy,
    Sum,
)

_FACTS = {
    "forecast": ("I have the forecast", "I don't have the forecast"),
    "drr": ("I have DRR", "I don't have DRR"),
    "prepared": ("I prepared last round", "I did not prepare last round"),
    "waited": ("I waited last round", "not (I waited last round)"),
    "flooded": ("I was flooded last round", "I was not flooded last round"),
    "crisis": ("I had a crisis last round", "I had no crisis last round"),
}
_DEEDS = {
    "mates_prepared": "prepared last round",
    "mates_waited": "waited last round",
    "mates_flooded": "were flooded last round",
}
_QUANTITIES = {
    "round": "the round",
    "played": "the number of rounds played",
    "remaining": "the number of rounds remaining",
    "beans": "the number of my beans",
    "crises": "the number of my crises",
    "die": "the die",
    "mates": "the number of my teammates",
    **{name: f"the number of teammates who {deed}" for name, deed in _DEEDS.items()},
}
_SIGNS = {
    "<": "less than",
    "<=": "at most",
    "==": "exactly",
    "!=": "other than",
    ">=": "at least",
    ">": "more than",
}


def words(strategy: Strategy) -> tuple[str, ...]:
    *drr_rules, drr = strategy.drr_bids
    lines = [f"Bid {_beans(strategy.forecast_bid.beans)} for the forecast."]
    lines += [
        f"If {_say(rule.condition)}, then bid {_beans(rule.beans)} for DRR." for rule in drr_rules
    ]
    lines.append(f"{'Otherwise, bid' if drr_rules else 'Bid'} {_beans(drr.beans)} for DRR.")
    for rule in strategy.rules:
        action = "take early action" if rule.prepare else "take no early action"
        if rule.condition != ALWAYS:
            lines.append(f"If {_say(rule.condition)}, then {action}.")
        elif rule is strategy.rules[-1] and len(strategy.rules) > 1:
            lines.append(f"Otherwise, {action}.")
        else:
            lines.append(f"Always {action}.")
    return tuple(lines)


def _beans(count: int) -> str:
    return "all my beans" if count == ALL_BEANS else f"{count} bean{'s' * (count != 1)}"


def _say(condition: Condition, *, inner: bool = False) -> str:
    match condition:
        case Is(fact):
            return _FACTS[fact][0]
        case Not(Is(fact)):
            return _FACTS[fact][1]
        case Not(part):
            return f"not ({_say(part)})"
        case Compare():
            return _comparison(condition)
        case All(parts) | Either(parts):
            joiner = " and " if isinstance(condition, All) else " or "
            text = joiner.join(_say(part, inner=True) for part in parts)
            return f"({text})" if inner else text


def _comparison(compare: Compare) -> str:
    sign, right = _SIGNS[compare.operator], _sum(compare.right)
    subject = compare.left.terms[0][1] if len(compare.left.terms) == 1 else None
    if subject in _DEEDS and (compare.operator, compare.right) == ("==", Sum.of("mates")):
        return f"all my teammates {_DEEDS[subject]}"
    if right.isdigit():
        if subject in _DEEDS:
            return f"{sign} {right} of my teammates {_DEEDS[subject]}"
        if subject in ("beans", "crises"):
            noun = {"beans": "bean", "crises": "crisis"}[subject] if right == "1" else subject
            return f"I have {sign.replace('less', 'fewer')} {right} {noun}"
    return f"{_sum(compare.left)} is {sign} {right}"


def _sum(total: Sum) -> str:
    said = [
        f"{'plus' if sign > 0 else 'minus'} {term if isinstance(term, int) else _QUANTITIES[term]}"
        for sign, term in total.terms
    ]
    return " ".join(said).removeprefix("plus ")
