import os
import platform
import sys

from benchmarks import dominoes, odds, page, strength

PARTS = {"odds": odds, "page": page, "dominoes": dominoes, "strength": strength}

print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores\n")
print("| Measure | hotdice | To beat | Met |\n| --- | --- | --- | --- |")
for name in sys.argv[1:] or PARTS:
    for row in PARTS[name].measure():
        print(row, flush=True)
