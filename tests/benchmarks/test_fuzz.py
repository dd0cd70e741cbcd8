import pytest

from benchmarks.fuzz.targets import TARGETS, Target, fuzz_target


@pytest.mark.parametrize("name", TARGETS)
def test_seeded_sample_finds_no_fault(name):
    count = 200 * TARGETS[name].share
    outcome = fuzz_target(name, count)
    assert outcome.examples == {}
    assert outcome.accepted > count / 10


def test_a_fault_is_counted(monkeypatch):
    monkeypatch.setitem(TARGETS, "broken", Target(1, lambda _: 0, lambda number: 1 / number))
    assert fuzz_target("broken", 3).faults.total() == 3
