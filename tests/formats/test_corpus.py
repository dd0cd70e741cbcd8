import json

import pytest
from sample_files import build_zip, write_files
from support import SHARED, needs_shared

from cas_timex import Anchor, Document, InputError, Timex
from cas_timex.formats import read_corpus


def read_gold(directory, name, content):
    return list(read_corpus([write_files(directory, {name: content}) / name]))


@needs_shared
@pytest.mark.parametrize(
    ("corpus", "document_count", "valued_count", "valueless_count"),
    [
        ("tbaq", 256, 1822, 0),
        ("tbaq-corrected", 256, 1822, 0),
        ("wikiwars", 17, 2228, 60),
        ("tweets.jsonl", 742, 891, 0),
        ("snips.jsonl", 708, 775, 0),
        ("e3c", 43, 151, 35),
    ],
)
def test_public_corpora_have_their_known_sizes(corpus, document_count, valued_count, valueless_count):
    corpus_documents = list(read_corpus([SHARED / "corpora" / corpus]))
    values = [timex.value for document in corpus_documents for timex in document.timexes]
    assert (len(corpus_documents), len(values) - values.count(None), values.count(None)) == (
        document_count,
        valued_count,
        valueless_count,
    )
    assert all(document.dct for document in corpus_documents)


def test_timeml_gives_the_text_without_headers_or_tags(tmp_path):
    (document,) = read_gold(
        tmp_path,
        "a.tml",
        """<TimeML><DCT><TIMEX3 value="2024-03-13">today</TIMEX3></DCT><TITLE><TIMEX3 value="1">x</TIMEX3></TITLE>
        <TEXT>We <EVENT>run</EVENT><!-- c --> <TIMEX3 type="SET" value="P1W" freq="2X">twice a week</TIMEX3>.</TEXT>
        </TimeML>""",
    )
    mention = Timex(7, 19, "twice a week", "SET", "P1W", freq="2X")
    assert document == Document("a.tml", "We run twice a week.", "2024-03-13", (mention,))


def test_timex2_keeps_nested_and_valueless_mentions_and_bare_ampersands(tmp_path):
    (document,) = read_gold(
        tmp_path,
        "a.sgm",
        """<DOC><DATE_TIME> 2000-10-01 </DATE_TIME><TEXT>AT&T <TIMEX2 VAL="P2D" ANCHOR_VAL="1999" anchor_dir="AFTER"
        >two days after <TIMEX2 val="">then</TIMEX2></TIMEX2> <TIMEX2 set="YES" val="XXXX">yearly</TIMEX2></TEXT>
        </DOC>""",
    )
    assert (document.scheme, document.dct) == ("timex2", "2000-10-01")
    assert document.timexes == (
        Timex(5, 24, "two days after then", None, "P2D", anchor=Anchor("1999", None, "AFTER")),
        Timex(20, 24, "then"),
        Timex(25, 31, "yearly", "SET", "XXXX"),
    )


def test_jsonl_may_name_its_scheme(tmp_path):
    record = {"id": 1, "text": "now", "scheme": "timex2", "timexes": [{"begin": 0, "end": 3, "value": "PRESENT_REF"}]}
    assert read_gold(tmp_path, "a.jsonl", json.dumps(record)) == [
        Document("1", "now", None, (Timex(0, 3, "now", None, "PRESENT_REF"),), scheme="timex2")
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "text", "a.txt: this format has no annotations"),
        ("a.jsonl", '\n{"text": "a"}', 'a.jsonl:2: there is no list of "timexes"'),
        ("a.jsonl", '{"text": "a", "timexes": [{"begin": 0, "end": 2}]}', "a.jsonl:1: a timex runs from 0 to 2"),
        ("a.jsonl", '{"text": "a", "timexes": "\\ud800"}', "a.jsonl:1: the annotations are invalid"),
        ("a.xml", "<book><p>a</p></book>", "root <book>, is not TimeML"),
        ("a.xml", "<a><DOC><TEXT/></DOC><DOC><TEXT/></DOC></a>", "2 TEXT elements"),
        ("a.tml", '<!DOCTYPE a [<!ENTITY e "x">]><TimeML>&e;</TimeML>', "declares XML entities"),
        ("a.zip", "text", "not a readable zip"),
        ("a.zip", build_zip({"a.tml": " " * 5_000_000}), "unpacks to more than 200 times"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_corpus_is_refused_with_its_location(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read_gold(tmp_path, name, content)
