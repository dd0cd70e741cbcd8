"""Spanish text through the public interface, with the shipped model."""

import pytest
from support import ROOT

from cas_timex import Pipeline
from cas_timex.formats import read_corpus

# A Wednesday.
DCT = "2024-03-13"


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(language="es")


def get_values(pipeline, text, dct=DCT):
    return [timex.value for timex in pipeline.tag(text, dct=dct)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("El paquete llegó anteayer.", ["2024-03-11"]),
        ("Se mudó hace dos años.", ["2022"]),
        ("Nos vemos mañana por la mañana.", ["2024-03-14TMO"]),
        ("Nos vemos mañana a las tres y media de la tarde.", ["2024-03-14T15:30"]),
        ("Llegó el lunes y volverá el viernes.", ["2024-03-11", "2024-03-15"]),
        ("Vendrá el proximo miercoles.", ["2024-03-20"]),
        ("La avería duró 2,5 horas.", ["PT2H30M"]),
        ("Avisará con treinta (30) días de antelación.", ["P30D"]),
        ("El contrato vence el 03/04/2025.", ["2025-04-03"]),
        ("Firmó el treinta y uno de diciembre de mil novecientos noventa y nueve.", ["1999-12-31"]),
        ("La feria será del 3 al 9 de junio.", ["2024-06-03", "2024-06-09"]),
        ("Se construyó a finales del siglo XIX.", ["18"]),
        ("Cerraremos el Jueves Santo.", ["2024-03-28"]),
        ("Debutó en 1937 y dos años después fundó una orquesta.", ["1937", "1939"]),
        ("Dimitió dos días después del partido.", ["P2D"]),
        ("Llegará a primera hora de la tarde.", ["2024-03-13TAF"]),
        ("La tienda abre mañana de 10 a 20 h.", ["2024-03-14", "2024-03-14T10:00", "2024-03-14T20:00"]),
        ("El trabajo lleva de 10 a 20 horas.", ["PT10H", "PT20H"]),
        ("Llegó a primera hora de la tarde de ayer.", ["2024-03-12TAF"]),
        ("El accidente ocurrió a las 14,30 horas de ayer.", ["2024-03-12T14:30"]),
        ("Atiende las 24 horas del día.", ["PT24H"]),
    ],
)
def test_expression_has_its_value(pipeline, text, expected):
    assert get_values(pipeline, text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Julio Pérez vive en Santo Domingo.",
        "Las dos empresas pagaron 2000 euros.",
        "Lo regula la Ley 3/2018.",
        "Buenos días, llego tarde.",
        "Tiene 56 años de edad.",
    ],
)
def test_non_temporal_text_is_not_tagged(pipeline, text):
    assert get_values(pipeline, text) == []


def test_dateline_gives_the_creation_time(pipeline):
    text = "MADRID, 12 mar 2019 (EFE).- El ministro viajará mañana a Lima."
    assert get_values(pipeline, text, dct=None) == ["2019-03-12", "2019-03-13"]


def test_quoted_message_counts_from_its_own_date(pipeline):
    text = "Vale, mañana lo miro.\n\nEl vie, 8 mar 2024 a las 16:20, Eva escribió:\n> Ayer hablé con ellos.\n"
    assert get_values(pipeline, text) == ["2024-03-14", "2024-03-08T16:20", "2024-03-07"]


def test_postoperative_day_counts_from_the_surgery(pipeline):
    text = "Paciente intervenida el 4 de mayo de 2023. El tercer día postoperatorio presentó fiebre."
    assert get_values(pipeline, text) == ["2023-05-04", "2023-05-07"]


def test_set_has_a_recurrence_rule(pipeline):
    (timex,) = pipeline.tag("Nos reunimos todos los viernes a las 9:30.", dct=DCT)
    assert timex.rrule == "FREQ=WEEKLY;BYDAY=FR;BYHOUR=9;BYMINUTE=30"


def test_training_data_has_unique_ids_and_values():
    documents = list(read_corpus(sorted((ROOT / "data" / "es").glob("*.timex"))))
    values = [timex.value for document in documents for timex in document.timexes]
    assert len({document.id for document in documents}) == len(documents)
    assert len(values) >= 2500
    assert all(values)
