"""What disaster and initiative cards do to a nation."""

from collections.abc import Collection, Iterable, Mapping

from riskroom.games.magnitude.box import MagnitudeBox
from riskroom.games.magnitude.edition import Disaster, Initiative
from riskroom.games.magnitude.moves import BuyDrm, BuyLevel
from riskroom.games.magnitude.state import Ministry


def table_loss(disaster: Disaster, cards: int, protection: int) -> int:
    return max(0, disaster.at_risk[cards] - protection)


def effect_applies(
    box: MagnitudeBox, disaster: Disaster, levels: Mapping[str, int], drm: Collection[str]
) -> bool:
    """Whether the special effect of a disaster that strikes does any harm."""
    cards = sum(levels.values())
    loss = table_loss(disaster, cards, len(drm))
    if disaster.guard in drm or not (loss or box.effects_always):
        return False
    if disaster.effect == "level":
        return levels[str(disaster.goal)] > 0
    return disaster.effect == "no_money" or cards > loss


def cards_lost(
    box: MagnitudeBox, disaster: Disaster, levels: Mapping[str, int], drm: Collection[str]
) -> int:
    cards = sum(levels.values())
    special = disaster.effect != "no_money" and effect_applies(box, disaster, levels, drm)
    return min(cards, table_loss(disaster, cards, len(drm)) + special)


def progress(
    box: MagnitudeBox,
    initiative: Initiative,
    levels: Mapping[str, int],
    drm: Iterable[str],
    ministries: Iterable[Ministry],
) -> int:
    """How much the nation has of what the initiative counts."""
    if initiative.needs == "level":
        return levels[str(initiative.of)]
    if initiative.needs == "drm":
        return sum(box.drm[card].group == initiative.of for card in drm)
    kind = BuyDrm if initiative.needs == "new_drm" else BuyLevel
    return sum(isinstance(each, kind) for ministry in ministries for each in ministry.bought)
