"""Pages that need no network and run no script."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from riskroom.engine.charts import ticks
from riskroom.reports import rankings
from riskroom.text.speaking import Speaker


@cache
def environment() -> Environment:
    loader = PackageLoader(__package__)
    found = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    for each in (rankings.percent, rankings.interval, rankings.with_margin, ticks):
        found.filters[each.__name__] = each
    return found


def render(template: str, speak: Speaker, **values: object) -> str:
    page = environment().get_template(f"{template}.html.jinja")
    return page.render(speak=speak, t=speak.message, **values)
