import re

import pytest
from cassis import TypeSystem, load_dkpro_core_typesystem
from hypothesis import given
from hypothesis import strategies as st

from cas_timex.cas import DEPENDENCY, POS, SENTENCE, TOKEN, add, add_all, new_cas
from cas_timex.cas.sentences import Sentences

DKPRO = load_dkpro_core_typesystem()
ROOT = DEPENDENCY.replace(".Dependency", ".ROOT")


def create_tokenized_cas(text, sentences=()):
    cas = new_cas(text, DKPRO)
    add_all(cas, SENTENCE, sentences)
    return cas, add_all(cas, TOKEN, [match.span() for match in re.finditer(r"\S+", text)])


def create_parsed_cas(tree):
    """A CAS from words written as word/TAG/head/relation."""
    rows = [word.split("/") for word in tree.split()]
    cas, tokens = create_tokenized_cas(" ".join(row[0] for row in rows))
    for token, (_, tag, head, relation) in zip(tokens, rows, strict=True):
        span = {"begin": token.begin, "end": token.end}
        add(cas, POS + "_VERB" if tag.startswith("V") else POS, PosValue=tag, **span)
        governor = tokens[int(head)]
        type_name = ROOT if governor is token else DEPENDENCY
        add(cas, type_name, Governor=governor, Dependent=token, DependencyType=relation, **span)
    return cas, tokens


@pytest.mark.parametrize(
    ("tree", "heads", "relations"),
    [
        ("met/VBD/0/root today/NN/0/obl:tmod", [-1, 0], "root obl"),
        ("met/VBD/0/ROOT today/NN/0/nmod:tmod", [-1, 0], "root obl"),
        ("was/VBD/1/auxpass met/VBN/1/root today/NN/1/tmod", [1, -1, 1], "aux root obl"),
        ("held/VBD/0/root peace/NN/2/nn talks/NNS/0/dobj today/NN/2/tmod", [-1, 2, 0, 2], "root compound obj nmod"),
        ("met/VBD/0/root just/RB/2/advmod on/IN/0/prep Friday/NNP/2/pobj", [-1, 3, 3, 0], "root advmod case obl"),
        ("end/NN/0/root of/IN/0/prep May/NNP/1/pobj", [-1, 2, 0], "root case nmod"),
        ("ran/VBD/0/root until/IN/0/prep after/IN/1/pcomp May/NNP/2/pobj", [-1, 3, 3, 0], "root case case obl"),
        ("left/VBD/0/root after/IN/0/prep eating/VBG/1/pcomp", [-1, 2, 0], "root mark advcl"),
        ("met/VBD/0/root Friday/NNP/0/prep_on", [-1, 0], "root obl"),
        ("May/NNP/0/root and/CC/0/cc June/NNP/0/conj", [-1, 2, 0], "root cc conj"),
    ],
)
def test_trees_are_converted_to_ud(tree, heads, relations):
    sentence = Sentences(create_parsed_cas(tree)[0]).at(0)
    assert (sentence.heads, sentence.relations) == (heads, relations.split())
    assert sentence.tags == [word.split("/")[1] for word in tree.split()]


def test_enhanced_dependencies_are_ignored():
    cas, tokens = create_parsed_cas("met/VBD/0/root last/JJ/2/amod week/NN/0/obl")
    add(cas, DEPENDENCY, begin=0, end=3, Governor=tokens[0], Dependent=tokens[1], flavor="enhanced")
    assert Sentences(cas).at(0).heads == [-1, 2, 0]


def test_universal_tags_become_penn_tags():
    cas, tokens = create_tokenized_cas("met two days ago")
    tokens[0].pos = add(cas, POS, begin=0, end=3, PosValue="VERB")
    add(cas, POS, begin=4, end=7, coarseValue="NUM")
    add(cas, POS + "_NOUN", begin=8, end=12)
    assert Sentences(cas).at(0).tags == ["VB", "CD", "NN", ""]


@given(
    st.lists(
        st.tuples(st.integers(0, 7), st.sampled_from(["prep", "pobj", "pcomp", "cc", "conj"])), min_size=8, max_size=8
    )
)
def test_heads_have_no_cycle(arcs):
    heads = Sentences(create_parsed_cas(" ".join(f"w/NN/{head}/{relation}" for head, relation in arcs))[0]).at(0).heads
    for node in range(8):
        for _ in range(8):
            node = heads[node] if node >= 0 else node
        assert node == -1


def test_an_offset_finds_its_sentence_or_the_nearest():
    sentences = Sentences(create_tokenized_cas(" a b      c stray d", [(1, 4), (10, 11), (18, 19)])[0])
    assert [sentences.at(offset).index for offset in (0, 3, 5, 9, 12, 18, 99)] == [0, 0, 0, 1, 2, 3, 3]
    assert (sentences.at(12).words, sentences.at(12).heads) == (["stray"], [-1])
    assert sentences.at(1) is sentences.at(3)


def test_find_tokens_returns_the_overlapping_tokens():
    sentence = Sentences(create_tokenized_cas("a two-week stay")[0]).at(0)
    assert [list(sentence.find_tokens(*span)) for span in [(6, 10), (0, 3), (1, 2)]] == [[1], [0, 1], []]


def test_an_overlong_sentence_is_split():
    sentence = Sentences(create_tokenized_cas("a " * 1000, [(0, 2000)])[0]).at(1000)
    assert (sentence.begin, len(sentence.words)) == (800, 200)


def test_a_text_without_tokens_has_a_sentence_without_words():
    sentence = Sentences(new_cas("today", TypeSystem())).at(2)
    assert (sentence.words, list(sentence.find_tokens(0, 5))) == ([], [])
