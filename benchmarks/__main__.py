"""Every speed target and the load run, in one table. Each benchmark's module gives its method."""

import sys
import time
from statistics import median

from benchmarks import Row, engine_speed, load, memory, page, report


def engine() -> list[Row]:
    """The rounds of `engine_speed`, as rows."""
    engine_speed.draw_odds()  # its target is for the calls after the first
    rows = []
    for work, ours, name, peer, target in engine_speed.ROWS:
        rates = [(ours(), peer()) for _ in range(engine_speed.ROUNDS)]
        rows.append(Row(f"{work} a second ({name})", *map(median, zip(*rates, strict=True)), least=target))
    many, few = 1_000_000, 100_000
    for what, figure in [
        ("plays a second", engine_speed.simulate),
        ("working MB", engine_speed.working_megabytes),
    ]:
        rows.append(Row(f"`simulate` {many:,} deals, {what} ({few:,})", figure(many), figure(few)))
    return rows


def main() -> None:
    rows, start = [], time.monotonic()
    parts = {"page": page.measure, "memory": memory.measure, "engine_speed": engine, "load": load.measure}
    try:
        for name, measure in parts.items():
            print(f"Measuring {name}…", file=sys.stderr, flush=True)
            rows += measure()
    finally:  # what was measured outlives a failure or a Ctrl-C
        report(rows)
    print(f"\nThe peer is named in brackets. The run took {(time.monotonic() - start) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
