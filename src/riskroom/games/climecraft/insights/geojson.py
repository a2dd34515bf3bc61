"""A game's cities, as GeoJSON."""

from collections.abc import Collection, Iterator
from typing import Any

from riskroom.games.climecraft.amounts import SCORES
from riskroom.games.climecraft.box import Hex
from riskroom.games.climecraft.edition import ClimeCraftEdition, Ground
from riskroom.games.climecraft.insights.study import Study
from riskroom.games.climecraft.projection import corners
from riskroom.games.climecraft.views import PublicView

_NOWHERE = Ground(longitude=0.0, latitude=0.0, hex_metres=500.0)
"""For a map of no real place: the open sea."""


def polygon(edition: ClimeCraftEdition, site: Hex) -> dict[str, Any]:
    ring = corners(site.position, edition.ground or _NOWHERE)
    return {"type": "Polygon", "coordinates": [ring]}


def _risks(view: PublicView, site: Hex) -> dict[str, int | str]:
    """In the preset `planning`. Nobody is counted as unprotected in a city that nobody played."""
    if view.outlook is None or view.box.risks is None:
        return {}
    marked, unprotected = view.box.risks.marked, view.outlook.unprotected
    return {
        "model": "riskroom's teaching model, not a risk assessment",
        "residents": site.residents,
        "marked": " ".join(hazard for hazard in marked if site.id in marked[hazard]),
        "unprotected": " ".join(hazard for hazard in marked if site.id in unprotected[hazard]),
    }


def features(study: Study, seats: Collection[int]) -> Iterator[dict[str, Any]]:
    """A polygon for each hex. Properties are flat, so that planning tools show them as columns."""
    box = study.view.box
    zones = {zone.id: zone for zone in box.zones}
    names = {each.id: each.name for each in box.cities} | {p.id: p.name for p in box.places}
    built = [each for seat in seats for each in study.view.players[seat].built]
    for site in box.hexes:
        here = [each for each in built if each.hex == site.id]
        yield {
            "type": "Feature",
            "geometry": polygon(study.edition, site),
            "properties": {
                "hex": site.id,
                "real_place": study.edition.ground is not None,
                "city": names.get(site.city or ""),
                "place": names.get(site.place or ""),
                "zone": zones[site.zone].name,
                "lcz": zones[site.zone].lcz,
                "river": site.river,
                "coastal": site.coastal,
                "capacity": site.capacity,
                "built": len(here),
                "cards": " ".join(str(each.card) for each in here),
                "interventions": "; ".join(box.cards[each.card].name for each in here),
                **{s: sum(getattr(study.terms(each).scores, s) for each in here) for s in SCORES},
                **_risks(study.view, site),
            },
        }
