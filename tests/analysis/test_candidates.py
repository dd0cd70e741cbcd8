import pytest

from cas_timex import Document, Pipeline, Timex, tag
from cas_timex.cas.candidates import read_candidates


def test_span_matches_the_candidate_with_the_best_overlap():
    pipeline, text = Pipeline("candidates"), "We met on 12 May 1998 in Leeds."
    pipeline.process(cas := pipeline.to_cas(Document("", text)))
    candidates = [read_candidates(cas).match_span(*span) for span in ((13, 16), (7, 21), (25, 30))]
    assert [candidate and text[candidate.begin : candidate.end] for candidate in candidates] == [
        "May",
        "12 May 1998",
        None,
    ]


@pytest.mark.parametrize(("between", "expected"), [(" to ", "to"), ("–", "-"), (", and ", "and"), (" met ", None)])
def test_connectors(between, expected):
    pipeline = Pipeline("candidates")
    pipeline.process(cas := pipeline.to_cas(Document("", f"May{between}June")))
    link = read_candidates(cas).find_link(3, 3 + len(between))
    assert (link and link.connector) == expected


@pytest.mark.parametrize(("other", "expected"), [("25/04/2024", "2024-04-03"), ("04/25/2024", "2024-03-04")])
def test_an_ambiguous_date_follows_its_document(other, expected):
    assert [t.value for t in tag(f"Sent on 03/04/2024 and paid on {other}.", "2024-06-01")] == [expected, "2024-04-25"]


def test_ambiguous_date_without_evidence_has_low_confidence_and_an_alternative():
    (timex,) = tag("Sent on 03/04/2024.", "2024-06-01")
    assert (timex.value, [other.value for other in timex.alternatives]) == ("2024-03-04", ["2024-04-03"])
    assert timex.confidence < 0.75


@pytest.mark.parametrize("day_first", [True, False])
def test_unambiguous_date_ignores_the_date_order_option(day_first):
    assert [t.value for t in tag("Paid on 25/04/2024.", "2024-06-01", day_first=day_first)] == ["2024-04-25"]


def test_manual_annotation_is_unchanged():
    manual_timex = Timex(10, 16, "Friday", "DATE", "1999-01-01")
    (tagged,) = Pipeline().tag_all([Document("", "We met on Friday for two hours.", "2024-03-13", (manual_timex,))])
    assert (tagged.timexes[0], tagged.timexes[1].value) == (manual_timex, "PT2H")


def test_a_fiscal_year_has_the_bounds_that_the_caller_gives():
    (timex,) = tag("Sales rose in fiscal 2024.", "2024-03-13", fiscal_year_start=10)
    assert timex.interval == ("2023-10-01", "2024-10-01")
