import pytest

from tests.support.browser import Venue, chromium


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


def checked_venue(browser, server):
    venue = Venue(browser, server)
    yield venue
    venue.close()
    assert venue.faults == []


@pytest.fixture
def venue(browser, server):
    yield from checked_venue(browser, server)


@pytest.fixture
def own_venue(browser, own_server):
    yield from checked_venue(browser, own_server)
