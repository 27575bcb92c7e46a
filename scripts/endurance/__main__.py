"""The long runs: python -m scripts.endurance [kills] [fuzz] [oversized] [monkey] [loads] [--fifth]"""

import os
import sys
import tempfile
from pathlib import Path

from scripts.endurance import fuzz, kills, monkey, oversized
from scripts.pilot import Pilot, virtual_display

shorter = 5 if "--fifth" in sys.argv else 1
wanted = [word for word in sys.argv[1:] if word != "--fifth"] or ["kills", "fuzz", "oversized", "monkey", "loads"]
with tempfile.TemporaryDirectory() as name:
    os.environ["CLEW_DATA_DIR"] = name
    folder = Path(name)
    if "kills" in wanted:
        print(kills.run(folder / "kills", 1000 // shorter), flush=True)
    for reader in fuzz.READERS if "fuzz" in wanted else ():
        print(reader, fuzz.run(reader, folder, 100_000 // shorter), flush=True)
    if "oversized" in wanted:
        print(oversized.run(folder), flush=True)
    if {"monkey", "loads"} & set(wanted):
        with virtual_display():
            pilot = Pilot(folder)
            if "loads" in wanted:
                print(*monkey.load_levels(pilot, 200), sep="\n", flush=True)
            if "monkey" in wanted:
                print(dict(monkey.run(pilot, 100_000 // shorter)), flush=True)
            pilot.store.close()
