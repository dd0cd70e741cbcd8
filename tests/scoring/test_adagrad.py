import random

import pytest

from cas_timex.scoring.adagrad import fit_weights, make_instance
from cas_timex.scoring.linear import find_best_threshold, score_features, sigmoid


def make_binary_instance(observation, is_first_correct):
    return make_instance([[("first", [observation])], []], [is_first_correct, not is_first_correct])


@pytest.mark.parametrize("is_correct", [[True, True], [False, False]])
def test_an_instance_without_a_choice_is_dropped(is_correct):
    assert make_instance([[("a", ["x"])], [("b", ["x"])]], is_correct) is None


def test_features_that_all_options_share_are_dropped():
    instance = make_instance([[("a", ["x"]), ("both", ["x"])], [("both", ["x"])]], [True, False])
    assert instance.features == [("a", "x")]


def test_the_weights_approach_the_relative_frequencies():
    generator = random.Random(0)
    instances = [
        make_binary_instance(observation, generator.random() < frequency)
        for observation, frequency in [("often", 0.8), ("seldom", 0.1)] * 1000
    ]
    weights = fit_weights(instances, rate=0.2, epochs=5)["first"]
    assert (sigmoid(weights["often"]), sigmoid(weights["seldom"])) == pytest.approx((0.8, 0.1), abs=0.04)


def test_the_option_that_is_always_among_the_correct_ones_wins():
    options = [[(name, ["bias"])] for name in "abc"]
    instances = [make_instance(options, [True, True, False]), make_instance(options, [True, False, True])] * 20
    weights = fit_weights(instances, rate=0.5, epochs=3)
    first, *others = (score_features(weights, option) for option in options)
    assert first > max(others) + 1


def test_adapting_keeps_the_weights_of_unseen_features():
    start = {"first": {"seen": 1.0, "unseen": 2.0}}
    weights = fit_weights([make_binary_instance("seen", False)] * 20, rate=0.5, epochs=3, start=start)["first"]
    assert weights["unseen"] == 2.0
    assert weights["seen"] < 0


def test_the_best_threshold_separates_the_classes():
    assert find_best_threshold([(0.9, True), (0.6, True), (0.2, False), (0.1, False)], gold_count=2) == 0.4
