"""Running the `structure` engine on a text."""

from cas_timex.cas import new_cas
from cas_timex.cas.sections import read_sections
from cas_timex.pipeline import Pipeline


def find_sections(text, kind=None, **options):
    pipeline = Pipeline(["structure"], **options)
    cas = new_cas(text, pipeline.typesystem)
    pipeline.process(cas)
    return [section for section in read_sections(cas) if kind in (None, section.kind)]


def get_section_texts(text, kind):
    return [text[section.begin : section.end] for section in find_sections(text, kind)]
