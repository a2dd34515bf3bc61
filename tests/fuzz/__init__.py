import os

SCALE = int(os.environ.get("RISKROOM_FUZZ_SCALE", "20" if os.environ.get("RISKROOM_SOAK") else "1"))
