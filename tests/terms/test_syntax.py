import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cas_timex.terms.syntax import Call, Lambda, TermError, Text, apply_term, format_term, parse_term
from cas_timex.terms.types import check_term

names = st.sampled_from(["x", "day", "ref_time", "nth", "_a1"])
terms = st.recursive(
    names
    | st.integers(-(10**9), 10**9)
    | st.sampled_from([0.5, -2.25, 0.001])
    | st.text("a /(,é", max_size=5).map(Text),
    lambda inner: (
        st.builds(Call, names, st.lists(inner, min_size=1, max_size=3).map(tuple))
        | st.builds(Lambda, names, st.sampled_from([None, "Duration"]), inner)
    ),
    max_leaves=10,
)


@given(terms)
def test_formatted_term_round_trips(term):
    assert parse_term(format_term(term)) == term


def test_application_does_not_substitute_a_shadowing_variable():
    assert format_term(apply_term(parse_term(r"\x. plus(x, \x. x)"), 3)) == r"plus(3, \x. x)"


@pytest.mark.parametrize(
    "source", ["", "f(", "f()", "f(a,)", "a b", r"\. a", r"\x a", '"open', "f(" * 99 + "a" + ")" * 99]
)
def test_malformed_terms_are_refused(source):
    with pytest.raises(TermError):
        parse_term(source)


@pytest.mark.parametrize(
    ("source", "parameters", "result", "message"),
    [
        ("fryday", [], None, 'did you mean "friday"'),
        ("some(monday)", [], None, '"some" takes (Duration), not (Sequence)'),
        ("day", ["Duration"], None, "begin the term with a lambda"),
        (r"\x. x", [], None, "takes an argument where none is given"),
        (r"\x:Range. x", ["Duration"], None, "the type Duration, not Range"),
        (r"\day. day", ["Duration"], None, "is a constant"),
        ("monday", [], "Range", "needs a Range but its term gives a Sequence"),
    ],
)
def test_type_errors_name_the_cause(source, parameters, result, message):
    with pytest.raises(TermError, match=re.escape(message)):
        check_term(parse_term(source), parameters, result)
