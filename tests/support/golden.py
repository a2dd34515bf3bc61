import os
from pathlib import Path

FIXTURES = Path(__file__).parent.parent / "fixtures"


def check_golden(name, text):
    """Set RISKROOM_REWRITE=1 to accept a change, and then read the diff."""
    file = FIXTURES / name
    if os.environ.get("RISKROOM_REWRITE"):
        file.write_text(text, encoding="utf-8", newline="\n")
    assert text == file.read_text(encoding="utf-8")
