"""The fuzz targets, and running one under a timeout."""

import signal
import traceback
import warnings
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from benchmarks.fuzz import checks, generators
from cas_timex import MissingDctWarning

_TIMEOUT_SECONDS = 10


class Target(NamedTuple):
    #: Its percentage of the inputs.
    share: int
    generate: Callable[[Random], Any]
    #: Returns True if the input is accepted, and raises on a fault.
    check: Callable[[Any], bool]


TARGETS = {
    "lexicon": Target(
        15,
        lambda random: generators.mutate_text(random, random.choice(generators.read_lexicon_lines())),
        checks.check_lexicon_line,
    ),
    "terms": Target(15, generators.generate_any_term, checks.check_term),
    "values": Target(
        25, lambda random: generators.mutate_text(random, random.choice(generators.VALUES)), checks.check_value
    ),
    "dct": Target(10, generators.generate_dct, checks.check_dct),
    "lexer": Target(
        20, lambda random: generators.mutate_text(random, generators.generate_text(random)), checks.check_lexer
    ),
    "corpora": Target(5, generators.generate_corpus_file, checks.check_corpus),
    "tag": Target(
        10,
        lambda r: (generators.generate_text(r), r.choice(generators.DCTS), r.randrange(len(checks.OPTIONS))),
        checks.check_tagging,
    ),
}


class FuzzResult(NamedTuple):
    accepted: int
    #: The count of each kind of fault, and the shortest input that shows it.
    faults: Counter[str]
    examples: dict[str, str]


class _TimeoutError(BaseException):
    """A BaseException, so that no `except Exception` in the checked code catches it."""


def _raise_timeout(*_: object) -> None:
    raise _TimeoutError(f"more than {_TIMEOUT_SECONDS} CPU seconds")


def fuzz_target(name: str, count: int, seed: int = 0) -> FuzzResult:
    target, random = TARGETS[name], Random(f"{name} {seed}")
    accepted, faults, examples = 0, Counter[str](), dict[str, str]()
    signal.signal(signal.SIGVTALRM, _raise_timeout)
    with warnings.catch_warnings(action="ignore", category=MissingDctWarning):
        for _ in range(count):
            case = target.generate(random)
            signal.setitimer(signal.ITIMER_VIRTUAL, _TIMEOUT_SECONDS)
            try:
                accepted += target.check(case)
            except (Exception, _TimeoutError) as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                faults[kind := f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"] += 1
                description = f"{case!a}: {error}"
                examples[kind] = min(examples.get(kind, description), description, key=len)
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return FuzzResult(accepted, faults, examples)
