"""See scripts/language."""

import json
import sys
import tomllib
from pathlib import Path

from riskroom.text import flatten
from riskroom.text.checking import english, faults

file = Path(sys.argv[1])
try:
    table = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.exists() else {}
except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
    sys.exit(f"{file} is not valid TOML in UTF-8: {error}")
source, found = english(), list(faults(dict(flatten(table, ""))))
sys.stdout.reconfigure(encoding="utf-8")
for key, cause in found:
    if cause == "is missing":
        print(" = ".join(json.dumps(each, ensure_ascii=False) for each in (key, source[key])))
    else:
        print(f"# {key} {cause}")
sys.exit(f"{len(found)} to mend." if found else 0)
