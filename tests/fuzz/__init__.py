import os

from tests.support.size import SOAK

SCALE = int(os.environ.get("RISKROOM_FUZZ_SCALE", "20" if SOAK else "1"))
