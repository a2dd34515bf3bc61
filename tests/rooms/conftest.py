from types import SimpleNamespace

import pytest

from riskroom import games
from tests.support.race import RACE


@pytest.fixture(autouse=True, scope="package")
def race_is_installed():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(games._entry_points(), "race", SimpleNamespace(load=lambda: RACE))
        yield
