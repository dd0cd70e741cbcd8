import random

import pytest

from cas_timex import Alternative, Timex
from cas_timex.scoring.calibration import JudgedTimex, calibrate_confidence, fit_calibration


def make_timex(confidence, alternatives=()):
    return Timex(0, 6, "Friday", "DATE", "2024-03-08", confidence=confidence, alternatives=alternatives)


def make_results(accuracy_by_input, count=1000):
    generator = random.Random(0)
    return [
        JudgedTimex(make_timex(confidence), domain, generator.random() < accuracy)
        for (confidence, domain), accuracy in accuracy_by_input.items()
        for _ in range(count)
    ]


@pytest.mark.parametrize(
    "accuracy_by_input",
    [{(0.99, "general"): 0.8, (0.7, "general"): 0.4}, {(0.9, "mail"): 0.6, (0.9, "filing"): 0.95}],
)
def test_the_confidence_becomes_the_observed_accuracy(accuracy_by_input):
    calibration = fit_calibration(make_results(accuracy_by_input), gold_count=2000)
    for (confidence, domain), accuracy in accuracy_by_input.items():
        assert calibrate_confidence(make_timex(confidence), domain, calibration) == pytest.approx(accuracy, abs=0.05)


def test_too_few_results_give_no_calibration():
    assert fit_calibration(make_results({(0.9, "general"): 0.5}, count=20), gold_count=20) is None


def test_confidence_and_alternatives_sum_to_at_most_one():
    timex = make_timex(0.6, (Alternative("DATE", "2024-03-15", 0.3),))
    assert calibrate_confidence(timex, "general", {"weights": {"bias": 9.0}}) == 0.7


def test_the_confidence_is_never_zero():
    assert calibrate_confidence(make_timex(0.5), "general", {"weights": {"bias": -20.0}}) == 0.001
