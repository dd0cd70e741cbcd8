"""The English grammar derives the phrases of `english_phrases.txt`."""

from pathlib import Path

from lexicon_examples import is_satisfied

from cas_timex import Settings
from cas_timex.ccg.lexicon_reader import parse_example
from cas_timex.ccg.loading import load_grammar


def test_each_phrase_has_its_value():
    lines = Path(__file__).with_name("english_phrases.txt").read_text(encoding="utf-8").splitlines()
    examples = [parse_example(line, line) for line in lines if line and not line.startswith("# ")]
    grammar = load_grammar(Settings())
    assert len(examples) > 400
    assert [example.location for example in examples if not is_satisfied(grammar, example)] == []
