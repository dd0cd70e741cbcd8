from cas_timex.core.memo import Memo


def test_a_value_is_computed_once():
    keys = []
    memo = Memo(lambda key: keys.append(key) or key.upper(), 10)
    assert [memo["a"], memo["b"], memo["a"]] == ["A", "B", "A"]
    assert keys == ["a", "b"]


def test_the_size_is_bounded():
    memo = Memo(str, 10)
    assert [memo[number] for number in range(95)] == list(map(str, range(95)))
    assert len(memo) <= 10
