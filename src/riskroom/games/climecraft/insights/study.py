"""The cities that were built, and how they came about."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain

from riskroom.authoring import Match, retrace
from riskroom.games.climecraft.box import CardTerms, City, EventCard
from riskroom.games.climecraft.edition import ClimeCraftEdition
from riskroom.games.climecraft.events import verdicts
from riskroom.games.climecraft.insights.protection import Protection, protections
from riskroom.games.climecraft.state import (
    Aftermath,
    Built,
    ClauseVerdict,
    EventResult,
    Impact,
    Trade,
)
from riskroom.games.climecraft.views import PublicView, Summary

_WORST_FIRST: tuple[EventResult, ...] = ("hit", "missed", "rewarded", "protected")


@dataclass(frozen=True, slots=True)
class Study:
    edition: ClimeCraftEdition
    view: PublicView
    rounds: dict[int, tuple[Summary, ...]]
    """The players as each round ended, or as the last stands."""
    events: tuple[Aftermath, ...]
    trades: tuple[Trade, ...]
    protections: dict[int, tuple[Protection, ...]]
    """By seat, in the preset `planning`."""

    def city(self, seat: int) -> City:
        return next(c for c in self.view.box.cities if c.id == self.view.players[seat].city)

    def terms(self, built: Built) -> CardTerms:
        """Those that it was played on."""
        return self.view.box.cards[built.card].terms_after([built.enabler or 0])[0]

    def would_be(self, seat: int, event: EventCard) -> EventResult:
        """How the event would find this player's city now."""
        player = self.view.players[seat]
        return result(verdicts(self.view.box, event, self.city(seat), player.scores, player.built))

    def threats(self, seat: int) -> list[EventCard]:
        """The events that can harm this player's city: no rewards, and no coastal flood inland."""
        city = self.city(seat)
        events = self.view.box.events
        return [e for e in events if any(each.lose and each.reaches(city) for each in e.clauses)]

    def open_risks(self, seat: int) -> list[EventCard]:
        """Those of its threats that would harm it now."""
        return [event for event in self.threats(seat) if self.would_be(seat, event) == "hit"]

    def zones(self, seat: int) -> set[str]:
        """Those of this player's city that can be built on."""
        sites = (self.view.box.hexes[at] for at in self.city(seat).hexes)
        return {site.zone for site in sites if site.capacity}

    def impacts(self, seat: int) -> list[tuple[Aftermath, Impact]]:
        return [(event, event.impacts[seat]) for event in self.events]


def result(found: tuple[ClauseVerdict, ...]) -> EventResult:
    return next((r for r in _WORST_FIRST if any(v.result == r for v in found)), "not_exposed")


def study(match: Match, held: Collection[int] = ()) -> Study:
    assert isinstance(match.edition, ClimeCraftEdition)
    rounds, turns, events = {}, {}, {}
    for moment in chain((before for _, _, before in retrace(match)), [match]):
        view: PublicView = moment.view()
        rounds[view.round], turns[view.turn] = view.players, view.players[view.active].latest_turn
        if view.phase == "event":
            events[view.turn] = view.aftermath
    return Study(
        match.edition,
        view,
        {round: players for round, players in rounds.items() if round},
        tuple(filter(None, events.values())),
        tuple(trade for turn in turns.values() for trade in turn.trades),
        protections(view),
    )
