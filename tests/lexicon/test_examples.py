"""Each example in a bundled lexicon has its stated value, and loses it without its own line."""

import pytest
from lexicon_examples import is_satisfied, remove_line
from support import ROOT

from cas_timex import Settings
from cas_timex.ccg.loading import load_grammar
from cas_timex.language import load_language
from cas_timex.terms.evaluation import compute_example_value
from cas_timex.terms.syntax import Lambda


@pytest.fixture(params=sorted({path.parent.name for path in ROOT.glob("lexicon/*/*.lex")}))
def grammar(request):
    return load_grammar(Settings(), load_language(request.param))


def test_each_example_has_its_value(grammar):
    assert [example for example in grammar.lexicon.examples if not is_satisfied(grammar, example)] == []


def test_each_example_depends_on_its_line(grammar):
    examples = grammar.lexicon.examples
    assert [example for example in examples if is_satisfied(remove_line(grammar, example), example)] == []


def test_most_rule_lines_have_an_example(grammar):
    lexicon = grammar.lexicon
    rules = [*lexicon.shifts, *lexicon.mentions, *(entry for entries in lexicon.entries.values() for entry in entries)]
    locations = {rule.location for rule in rules}
    assert len(locations & {example.location for example in lexicon.examples}) > 0.8 * len(locations)


def test_each_entry_denotes_something(grammar):
    entries = {entry for entries in grammar.lexicon.entries.values() for entry in entries}
    constants = [entry for entry in entries if not isinstance(entry.term, Lambda)]
    assert [entry.location for entry in constants if compute_example_value(entry.term) is None] == []
