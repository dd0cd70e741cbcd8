"""Deferred annotations, and the analysis that engines share."""

import pytest

from cas_timex import Document, Pipeline
from cas_timex.cas import CANDIDATE, DEPENDENCY, POS, TIMEX, TOKEN, add, add_all, new_cas, remove, select
from cas_timex.cas.access import read_table
from cas_timex.cas.candidates import read_candidates
from cas_timex.cas.sentences import Sentences


@pytest.fixture
def cas():
    pipeline = Pipeline()
    pipeline.process(cas := pipeline.to_cas(Document("a", "We met last Friday.", "2024-03-13")))
    return cas


def test_tagging_builds_no_syntax_or_candidate_objects(cas):
    tables = [read_table(cas, name) for name in (TOKEN, POS, DEPENDENCY, CANDIDATE)]
    assert [(len(table) > 0, table.is_materialized) for table in tables] == [(True, False)] * 4
    assert Sentences(cas).at(0) is Sentences(cas).at(0)
    assert read_candidates(cas) is read_candidates(cas)


def test_cassis_methods_see_deferred_annotations(cas):
    arc = cas.select(DEPENDENCY)[0]
    assert (arc.Governor.get_covered_text(), arc.Dependent.pos.PosValue) == ("met", "PRP")
    assert arc.Dependent is cas.select(TOKEN)[0]
    assert arc.Dependent.pos is cas.select(POS)[0]
    assert sum(annotation.type.name == CANDIDATE for annotation in cas.select_all_fs()) == len(read_candidates(cas))


def test_a_changed_annotation_changes_the_analysis(cas):
    pos = cas.select(POS)[1]
    assert Sentences(cas).at(0).tags[1] == "VBD"
    pos.PosValue = "VBN"
    assert Sentences(cas).at(0).tags[1] == "VBN"
    candidate_count = len(read_candidates(cas))
    remove(cas, select(cas, CANDIDATE)[0])
    assert len(read_candidates(cas)) == candidate_count - 1


def test_deferred_and_direct_additions_are_selected_in_offset_order():
    cas = new_cas("a b c d", Pipeline([]).typesystem)
    add_all(cas, TOKEN, [(6, 7), (2, 3)])
    assert Sentences(cas).at(0).words == ["b", "d"]
    add(cas, TOKEN, begin=0, end=1)
    add_all(cas, TOKEN, [(4, 5)])
    assert Sentences(cas).at(0).words == ["a", "b", "c", "d"]
    assert len({token.xmiID for token in select(cas, TOKEN)}) == 4


def test_add_all_checks_its_columns_at_once(cas):
    with pytest.raises(ValueError, match="column value"):
        add_all(cas, TIMEX, [(0, 2)], value=[])
    with pytest.raises(AttributeError, match="no feature valeu"):
        add_all(cas, TIMEX, [(0, 2)], valeu=["x"])
