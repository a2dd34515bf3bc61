import os

SOAK = bool(os.environ.get("RISKROOM_SOAK"))
"""Set by `scripts/soak`, for the long version of each test."""
