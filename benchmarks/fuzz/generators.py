"""Generating and mutating the inputs of each target."""

import json
import re
from datetime import date
from functools import cache
from random import Random

from cas_timex import Settings
from cas_timex.ccg.loading import load_grammar
from cas_timex.language import DEFAULT_LANGUAGE, load_language
from cas_timex.terms.constants import CONSTANTS
from cas_timex.terms.types import is_subtype

_UNUSUAL_STRINGS = [
    *"\0\t\n\r\f\x1b\x85\xa0\xad\u200b\u2028\u202e\ufeff\uffff\ud800\u0301İßſǅ٣３²½Ⅻ😀–’",
    *"\\\"'#|{}[]()<>&~@:;,./-+$%= 0123456789XT",
    *("\n\n", "::", "9" * 30),
]
_NUMBERS = [0, 1, 2, 3, 5, 7, 12, 13, 24, 28, 29, 30, 31, 32, 53, 59, 60, 99, 100, 366, 999, 1582, 1900, 2024, 9999]
_NUMERALS = ["{}", "{:02}", "{}:{:02}", "{}:{:02}:{:02}", "{}/{}", "{}/{}/{}", "{}.{}", "{}.{}.{}", "{}-{:02}-{:02}"]
DCTS = [None, "0001-01-01", "9999-12-31", "9999-12-31T23:59:59Z", "0001-01-01T00:00+14:00", "2024-02-29", "2021-01-03"]
VALUES = ["2024-03-13T10:30:00+02:00", "BC0044-03-15", "2020-W53-7TNI", "199", "1942-06-XX", "2024-Q4", "2023-WI"]
_GOLD_TIMEX = {"begin": 3, "end": 9, "type": "DATE", "value": "2024-03-08"}
_CORPORA = {
    "a.jsonl": json.dumps({"id": 1, "dct": "2024-03-13", "text": "On Friday.", "timexes": [_GOLD_TIMEX]}),
    "a.csv": 'id,dct,text\n1,2024-03-13,"On Friday, at 5."\n',
    "a.tml": '<?xml version="1.0"?><TimeML><DCT><TIMEX3 tid="t0" functionInDocument="CREATION_TIME" '
    'value="2024-03-13"/></DCT>'
    '<TEXT>On <TIMEX3 tid="t1" type="DATE" value="2024-03-08">Friday</TIMEX3>.</TEXT></TimeML>',
    "a.xml": '<DOC><DOCID>a</DOCID><DATETIME><TIMEX2 val="2024-03-13">today</TIMEX2></DATETIME>'
    '<TEXT><TIMEX2 val="P2D">Two days after <TIMEX2 val="2024-03-08">Friday</TIMEX2></TIMEX2></TEXT></DOC>',
    "a.xmi": '<xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:cas="http:///uima/cas.ecore" '
    'xmlns:t="http:///cas_timex/type.ecore" xmi:version="2.0"><cas:NULL xmi:id="0"/>'
    '<t:Timex3 xmi:id="2" sofa="1" begin="3" end="9" value="2024-03-08"/><cas:Sofa xmi:id="1" sofaNum="1" '
    'sofaID="_InitialView" sofaString="On Friday."/><cas:View sofa="1" members="2"/></xmi:XMI>',
}


def mutate_text(random: Random, text: str) -> str:
    for _ in range(random.choice((1, 1, 1, 2, 4))):
        begin = random.randint(0, len(text))
        end = begin + random.choice((0, 0, 1, 1, 5))
        source_offset = random.randint(0, len(text))
        text = (
            text[:begin]
            + random.choice(("", random.choice(_UNUSUAL_STRINGS), text[source_offset : source_offset + 6]))
            + text[end:]
        )
    return text


def _generate_numeral(random: Random) -> str:
    numbers = [random.choice(_NUMBERS) if random.random() < 0.7 else random.randrange(10 ** random.randint(1, 10))]
    return random.choice(_NUMERALS[: random.choice((1, 99))]).format(*numbers, *random.choices(_NUMBERS, k=2))


@cache
def read_lexicon_lines() -> list[str]:
    sources = sorted(load_language(DEFAULT_LANGUAGE).directory.glob("*.lex"))
    lines = (line for source in sources for line in source.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


@cache
def _list_vocabulary() -> tuple[list[list[str]], list[str]]:
    """Return the phrases by category, so that rare categories are sampled too, and the lexicon's examples."""
    lexicon = load_grammar(Settings()).lexicon
    by_category: dict[str, list[str]] = {"cue": sorted({cue for rule in lexicon.mentions for cue in rule.cues})}
    for words, entries in lexicon.entries.items():
        for entry in entries:
            by_category.setdefault(str(entry.category), []).append(" ".join(words))
    return list(by_category.values()), [example.text for example in lexicon.examples]


def generate_text(random: Random) -> str:
    categories, examples = _list_vocabulary()
    parts = []
    for _ in range(random.randint(1, 6)):
        kind = random.random()
        if kind < 0.4:
            part = re.sub(
                r"\d+", lambda m: random.choice((m[0], str(random.choice(_NUMBERS)))), random.choice(examples)
            )
        elif kind < 0.85:
            part = re.sub(r"<.+>", lambda _: _generate_numeral(random), random.choice(random.choice(categories)))
        else:
            part = _generate_numeral(random)
        parts.append(part + random.choice((" ", " ", " ", " ", ", ", "-", " to ", ". We met ", " will end ")))
    text = "".join(parts).replace(" ~", "")
    text = random.choice((str, str, str.upper, str.title))(text)
    return mutate_text(random, text) if random.random() < 0.3 else text


def _generate_term(random: Random, expected_type: str, depth: int = 0) -> str:
    """Return the source of a random term of `expected_type`."""
    if expected_type == "Numeral" and (depth > 2 or random.random() < 0.8):
        return str(random.choice((*_NUMBERS, -1, 0.5, 1.25, 10**14)))
    if expected_type == "Text":
        return random.choice(('"Z"', '"+05:30"', '"America/New_York"', '"US"', '"Labor Day"'))
    constants = [
        (name, c.parameters)
        for name, meanings in CONSTANTS.items()
        for c in meanings
        if is_subtype(c.result, expected_type)
    ]
    name, parameters = random.choice([constant for constant in constants if depth < 3 or not constant[1]] or constants)
    return (
        f"{name}({', '.join(_generate_term(random, type_, depth + 1) for type_ in parameters)})" if parameters else name
    )


def generate_any_term(random: Random) -> str:
    term = _generate_term(random, random.choice(("Sequence", "Sequence", "Range", "Duration", "Set", "Reference")))
    return mutate_text(random, term) if random.random() < 0.4 else term


def generate_dct(random: Random) -> str:
    day = date.fromordinal(random.choice((1, 730000, date.max.toordinal() - 999)) + random.randrange(1000))
    form = random.choice(
        ("%Y-%m-%d", "%Y-%m-%dT10:30Z", "%d/%m/%Y", "%B %d, %Y 5pm EST", "%a, %d %b %Y 10:30:00 +0100")
    )
    return random.choice((mutate_text(random, day.strftime(form)), day.strftime(form), _generate_numeral(random)))


def generate_corpus_file(random: Random) -> tuple[str, bytes]:
    name, text = random.choice(list(_CORPORA.items()))
    if name.endswith(".jsonl") and random.random() < 0.5:
        json_value = random.choice(
            ("null", "true", "-1", "1e999", "NaN", "[]", "{}", '""', "[[1]]", "2.5", '"\\ud800"')
        )
        field = random.choice(list(re.finditer(r'(?<=: )(?:\d+|"[^"]*"|\[.*\])', text)))
        text = text[: field.start()] + json_value + text[field.end() :]
    else:
        text = mutate_text(random, text)
    data = text.encode(random.choice(("utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252")), "replace")
    return name, data[: random.choice((len(data),) * 9 + (random.randint(0, len(data)),))]
