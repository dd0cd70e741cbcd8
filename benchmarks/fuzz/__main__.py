"""Feed generated inputs to the parsers and to the whole tagger, and report any crash, hang or invalid result.

python -m benchmarks.fuzz [--inputs 1000000] [--seed 0] [--only TARGET]
"""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence

from benchmarks.fuzz.targets import TARGETS, fuzz_target


def _report_faults(names: Sequence[str], inputs: int, seed: int) -> Iterator[bool]:
    for name in names:
        count, start_time = inputs * TARGETS[name].share // sum(TARGETS[n].share for n in names), time.process_time()
        accepted, faults, examples = fuzz_target(name, count, seed)
        seconds = time.process_time() - start_time
        print(f"{name:8} {count:9,} inputs {accepted:9,} accepted {faults.total():6,} faults {seconds:6.0f} CPU s")
        for kind, times in faults.most_common():
            print(f"    {times:,} x {kind}: {examples[kind]}")
        sys.stdout.flush()
        yield bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=TARGETS, action="append")
    arguments = parser.parse_args()
    sys.exit(any(list(_report_faults(arguments.only or list(TARGETS), arguments.inputs, arguments.seed))))
