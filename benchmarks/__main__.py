import os
import platform

from benchmarks import odds, page

print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores\n")
print("| Measure | hotdice | To beat | Met |\n| --- | --- | --- | --- |")
for measure in (odds.measure, page.measure):
    for row in measure():
        print(row, flush=True)
