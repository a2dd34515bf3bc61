"""A room of ClimeCraft whose tables are writing their plans."""

from itertools import count

from riskroom.rooms.handlers.our_plan import planning_at
from tests.support.rooms import CONSOLE
from tests.support.stored import device_of
from tests.support.workshops import Workshop

SHELTERS, ROOFS, PARKS, BREAKWATERS, TRANSPORT, PUBLIC_SPACE = 18, 24, 25, 33, 21, 54
HOUSING, GREEN_SPACE, WATER = 0, 3, 4


class Planners(Workshop):
    """Ana and Ben are at the first table, and Cy at the second. The game lasted two rounds."""

    def __init__(self, rankings=(), others=(), **changes):
        """`others` have a further table each."""
        super().__init__("climecraft", [], **{"teams": 2 + len(others), "team_size": 2} | changes)
        for name, team in (("Ana", 0), ("Ben", 0), ("Cy", 1), *zip(others, count(2))):
            self.do(device_of(name), "join", names=[name], team=team)
        for name, order in dict(rankings).items():
            self.say(name, "answer", topic="before.priorities", value=order)
        self.play_on(until=lambda table: table.stage.round > 2).finish()

    def open(self):
        self.do(CONSOLE, "show_our_plan", page="write")
        return self

    def say(self, name, type, **fields):
        self.do(device_of(name), type, person=self.id(name), **fields)

    def plan(self, name):
        return self.view(device_of(name)).our_plan.people[0].plan

    def change(self, name, type, **fields):
        self.say(name, type, table=self.plan(name).table, **fields)
        return self.plan(name)

    def refused(self, name, type, **fields):
        fields = {"person": self.id(name), "table": self.plan(name).table} | fields
        return self.refusal(device_of(name), type, **fields)

    def add(self, name, option, site=None):
        return self.change(name, "add_measure", option=option, site=site)

    def note(self, name, measure, note, text, replaces=""):
        fields = {"measure": measure, "note": note, "text": text, "replaces": replaces}
        return self.change(name, "note_measure", **fields)

    def sites(self, option, wanted=lambda site: True):
        planning = planning_at(self.room, 0)
        return [at for at in planning.options[option].sites if wanted(planning.sites[at])]

    def drafted(self):
        """Both tables have parks on one site. Only the first has shelters, or unsited roofs."""
        [site, *_] = self.sites(PARKS, lambda site: "heat" in site.hazards)
        for option, at in ((PARKS, site), (SHELTERS, None), (ROOFS, None), (TRANSPORT, None)):
            self.add("Ana", option, at)
        self.add("Cy", PARKS, site)
        self.note("Ana", 0, "lead", "=Parks <b>department</b>")
        self.note("Ben", 0, "when", "Spring 2031")
        self.note("Ben", 0, "objections", "Shopkeepers: they lose parking")
        self.note("Ana", 0, "objections", "Señora Ruiz: noise")
        self.note("Ana", 3, "objections", "Taxi drivers")
        plan = self.change("Ana", "keep_measure", measure=3, kept=False)
        self.change("Ana", "rank_priorities", order=[WATER, GREEN_SPACE], was=plan.order)
        return self
