import cassis
import pytest
from support import SHARED, needs_shared

from cas_timex import Document, Pipeline, SetupError, Timex
from cas_timex.cas import add, select
from cas_timex.cas.foreign import CTAKES, HEIDELTIME
from cas_timex.cas.serialization import write_typesystem, write_xmi
from cas_timex.cas.timexes import add_timex
from cas_timex.cas.types import DKPRO, declare_layer

DOCUMENT = Document(
    "note",
    "Early on Friday, at noon",
    timexes=(
        Timex(0, 15, "Early on Friday", "DATE", "2024-03-08", "START", confidence=0.5),
        Timex(20, 24, "noon", "TIME", "XXXX-XX-XXT12:00", confidence=0.25),
    ),
)


def run_adapter(engine, cas=None, **options):
    """Return the CAS after the engine, as another program would load it."""
    pipeline = Pipeline(engines=[engine], engine_options=tuple((f"layer.{k}", v) for k, v in options.items()))
    cas = cas or pipeline.to_cas(DOCUMENT)
    pipeline.process(cas)
    return cassis.load_cas_from_xmi(write_xmi(cas), cassis.load_typesystem(write_typesystem([cas.typesystem])))


def get_features(cas, type_name, *paths):
    return [tuple(map(annotation.get, paths)) for annotation in select(cas, type_name)]


def create_cas_with_layer(name, *string_features):
    cas = Pipeline(engines=[]).to_cas(DOCUMENT)
    declare_layer(cas.typesystem, name, string_features)
    return cas


def test_writes_heideltime_and_keeps_what_heideltime_wrote():
    timex3 = HEIDELTIME + "Timex3"
    cas = create_cas_with_layer(timex3, "timexId", "timexValue")
    add(cas, timex3, begin=20, end=24, timexId="t1", timexValue="theirs")
    assert get_features(run_adapter("heideltime", cas), timex3, "timexId", "timexType", "timexValue", "timexMod") == [
        ("t2", "DATE", "2024-03-08", "START"),
        ("t1", None, "theirs", None),
    ]


def test_heideltime_mentions_refer_to_its_sentences_and_tokens():
    pipeline = Pipeline("tokenizer,heideltime")
    timex = Timex(17, 28, "last Friday", "DATE", "2024-03-08")
    pipeline.process(cas := pipeline.to_cas(Document("a.txt", "It broke. We met last Friday.", timexes=(timex,))))
    paths = "allTokIds", "firstTokId", "sentId", "filename", "timexInstance"
    assert get_features(cas, HEIDELTIME + "Timex3", *paths) == [("BEGIN<-->6<-->7", 6, 2, "a.txt", 0)]
    sentences = get_features(cas, HEIDELTIME + "Sentence", "begin", "end", "sentenceId", "filename")
    assert sentences == [(0, 9, 1, "a.txt"), (10, 29, 2, "a.txt")]
    assert get_features(cas, HEIDELTIME + "Token", "begin", "tokenId", "sentId")[5] == (17, 6, 2)


def test_writes_ctakes():
    paths = "timeClass", "time.normalizedForm", "date.month", "date.dayValue", "confidence"
    assert get_features(run_adapter("ctakes"), CTAKES + "textsem.TimeMention", *paths) == [
        ("DATE", "2024-03-08", "03", 8, 0.5),
        ("TIME", "XXXX-XX-XXT12:00", None, None, 0.25),
    ]


@needs_shared
def test_our_ctakes_types_are_part_of_the_real_ones():
    real = cassis.load_typesystem(SHARED / "interop" / "fixtures" / "ctakes" / "TypeSystem.xml")
    declared_types = [type_ for type_ in Pipeline(engines=["ctakes"]).typesystem if type_.name.startswith(CTAKES)]
    assert len(declared_types) == 5
    for type_ in declared_types:
        real_type = real.get_type(type_.name)
        assert type_.supertype.name == real_type.supertype.name
        assert {(f.name, f.rangeType.name) for f in type_.features} <= {
            (f.name, f.rangeType.name) for f in real_type.features
        }


def test_writes_dkpro():
    cas = run_adapter("dkpro")
    assert get_features(cas, DKPRO + "ner.type.Date", "value", "identifier") == [("DATE", "2024-03-08")]
    assert get_features(cas, DKPRO + "ner.type.Time", "begin") == [(20,)]


def test_creates_a_custom_layer():
    cas = run_adapter("layer", name="my.When", value="iso")
    assert get_features(cas, "my.When", "timexType", "iso", "mod")[0] == ("DATE", "2024-03-08", "START")


def test_fills_an_existing_layer_by_its_own_feature_names():
    cas = run_adapter(
        "layer", create_cas_with_layer("webanno.custom.TIMEX3", "timex3Class", "value"), name="webanno.custom.TIMEX3"
    )
    assert get_features(cas, "webanno.custom.TIMEX3", "timex3Class", "value", "timexType")[0] == (
        "DATE",
        "2024-03-08",
        None,
    )


def test_layer_without_a_known_feature_requires_a_feature_name():
    cas = cassis.Cas(sofa_string="noon")
    declare_layer(cas.typesystem, "my.When", ["note"])
    Pipeline(engines=[]).declare_types(cas.typesystem)
    add_timex(cas, Timex(0, 4, "noon"))
    with pytest.raises(SetupError, match=r"layer\.value=FEATURE"):
        run_adapter("layer", cas, name="my.When")


@pytest.mark.parametrize("options", [{}, {"name": "When"}, {"name": "my.<When>"}, {"name": "my.When", "value": "end"}])
def test_a_bad_layer_option_is_refused(options):
    with pytest.raises(SetupError, match="layer"):
        run_adapter("layer", **options)
