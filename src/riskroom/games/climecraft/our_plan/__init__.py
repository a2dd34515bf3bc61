"""ClimeCraft's part of our plan: its cards are the measures, and its cities' hexes the sites."""

from collections.abc import Mapping, Sequence, Set
from statistics import mean
from typing import Any

from riskroom.authoring import Match, printed
from riskroom.authoring.our_plan import BuiltMeasure, PlanHazard, Planning, PlanOption, PlanSite
from riskroom.authoring.pictures import token
from riskroom.games.climecraft.art import drawing
from riskroom.games.climecraft.box import ClimeCraftBox, Hex, Intervention
from riskroom.games.climecraft.edition import HAZARDS, ClimeCraftEdition, Hazard
from riskroom.games.climecraft.grid import Position, around
from riskroom.games.climecraft.insights.city_maps import counter
from riskroom.games.climecraft.insights.geojson import polygon
from riskroom.games.climecraft.our_plan.map import centre, lettering, plan_map
from riskroom.games.climecraft.packing import box_of
from riskroom.games.climecraft.phrases import told
from riskroom.games.climecraft.views import PublicView

__all__ = ["built", "feature", "plan_map", "planning"]

BUDGET_IN_CARDS = 7
"""Of average cost. Ten measures then fit only if they are cheap ones."""

_LOOKS: dict[Hazard, tuple[str, str]] = {
    "heat": ("sun", "#b23a22"),
    "rain": ("rain", "#4b4fb5"),
    "river": ("flood", "#1668b8"),
    "coast": ("wave", "#0b6e78"),
    "drought": ("drought", "#86600a"),
}


def planning(edition: ClimeCraftEdition) -> Planning:
    box = box_of(edition)
    cities, zones = (
        {each.id: printed(each.name) for each in rows} for rows in (box.cities, box.zones)
    )
    grid = {each.position: each for each in box.hexes}
    present = {hazard for each in box.hexes for hazard in each.exposed}
    sites = {
        each.id: PlanSite(
            id=each.id,
            name=told("our_plan.site", city=cities[each.city], zone=zones[each.zone]),
            x=centre(each)[0],
            y=centre(each)[1],
            capacity=each.capacity,
            hazards=_within_reach(each, grid, present),
        )
        for each in box.hexes
        if each.city and each.capacity
    }
    options = [_option(edition, box, card) for card in box.interventions if card.copies]
    return Planning(
        options={each.id: each for each in options if each.sites is None or each.sites},
        sites=sites,
        hazards=[_hazard(each) for each in HAZARDS if each in present],
        priorities=[printed(each.name) for each in edition.priorities],
        budget=max(5, 5 * round(BUDGET_IN_CARDS * mean(each.cost for each in options) / 5)),
        pin=1.1 * lettering(box),
        caveat=told("our_plan.caveat"),
    )


def _within_reach(site: Hex, grid: Mapping[Position, Hex], present: Set[Hazard]) -> list[Hazard]:
    """As in the preset `planning`: its hex and the six around it, and on a river, downstream."""
    near = [site, *(grid[at] for at in around(site.position) if at in grid)]
    found = {hazard for each in near for hazard in each.exposed}
    found |= present & {"river"} if site.river else set()
    return [hazard for hazard in HAZARDS if hazard in found]


def _hazard(hazard: Hazard) -> PlanHazard:
    picture, colour = _LOOKS[hazard]
    return PlanHazard(hazard, told(f"our_plan.hazard.{hazard}"), token(drawing(picture), colour))


def _option(edition: ClimeCraftEdition, box: ClimeCraftBox, card: Intervention) -> PlanOption:
    sites = [site for city in box.cities for site in box.sites[city.id][card.number]]
    return PlanOption(
        id=card.number,
        name=printed(card.name),
        text=printed(card.text),
        kind=told(f"type.{card.type}.name"),
        piece=counter(card.type),
        cost=card.terms.cost.total,
        hazards=card.protects,
        priorities=[at for at, each in enumerate(edition.priorities) if card.number in each.cards],
        sites=sites if card.needs_site else None,
    )


def built(match: Match) -> Sequence[BuiltMeasure]:
    view: PublicView = match.view()
    return [
        BuiltMeasure(each.card, each.hex, player.seat, each.round)
        for player in view.players
        for each in player.built
    ]


def feature(edition: ClimeCraftEdition, site: int | None) -> dict[str, Any]:
    """A measure is its whole hex, since a plan says no more exactly where it goes."""
    box, at = box_of(edition), None if site is None else box_of(edition).hexes[site]
    return {
        "geometry": at and polygon(edition, at),
        "properties": {
            "hex": site,
            "city": at and next(each.name for each in box.cities if each.id == at.city),
            "lcz": at and next(each.lcz for each in box.zones if each.id == at.zone),
            "real_place": edition.ground is not None,
        },
    }
