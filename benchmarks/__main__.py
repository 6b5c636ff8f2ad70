"""Every speed target and the load run, in one table. Each benchmark's module gives its method."""

import sys
import time

from benchmarks import class_report, engine_speed, load, memory, page, report, site, solving, walkthroughs


def main() -> None:
    rows, start = [], time.monotonic()
    parts = {
        "page": page.measure,
        "site": site.measure,
        "class_report": class_report.measure,
        "memory": memory.measure,
        "engine_speed": engine_speed.measure,
        "solving": solving.measure,
        "walkthroughs": walkthroughs.measure,
        "load": load.measure,
    }
    try:
        for name, measure in parts.items():
            print(f"Measuring {name}…", file=sys.stderr, flush=True)
            rows += measure()
    finally:  # what was measured outlives a failure or a Ctrl-C
        report(rows)
    print(f"\nThe peer is named in brackets. The run took {(time.monotonic() - start) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
