from contextlib import contextmanager

import pytest

from tests.support.audit import Audit
from tests.support.browser import Venue, chromium
from tests.support.server import Server
from tests.support.stored import store


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


def checked_venue(browser, server, language="en"):
    venue = Venue(browser, server, language=language)
    yield venue
    venue.close()
    assert venue.faults == []


@contextmanager
def venue_with(browser, folder, rooms, language="en", **options):
    store(folder, **rooms)
    with Server(folder, **options) as server:
        yield from checked_venue(browser, server, language)


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def venue(browser, server, language):
    yield from checked_venue(browser, server, language)


@pytest.fixture
def own_venue(browser, own_server):
    yield from checked_venue(browser, own_server)


@pytest.fixture
def audit(language, tmp_path):
    return Audit(language, tmp_path)
