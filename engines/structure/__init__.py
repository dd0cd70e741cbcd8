"""The `structure` engine."""

from cas_timex.analysis.date_finder import DateFinder
from cas_timex.analysis.lines import split_lines
from cas_timex.analysis.mail_headers import find_headers
from cas_timex.analysis.sections import Section
from cas_timex.cas import Cas, text_of
from cas_timex.cas.record import get_document_time, get_language
from cas_timex.cas.sections import read_sections, write_sections
from cas_timex.cas.types import SECTION
from cas_timex.ccg.loading import GrammarLoader
from cas_timex.core.settings import Settings
from cas_timex.language import Language
from cas_timex.pipeline import Engine, hookimpl
from cas_timex_engines.structure.addresses import find_addresses
from cas_timex_engines.structure.anchors import find_anchors
from cas_timex_engines.structure.layout import find_code, find_layout
from cas_timex_engines.structure.messages import delimit_messages


class Structure(Engine):
    """Find quoted messages, headings, lists, tables, fields, addresses, code and named anchors."""

    name = "structure"
    assigns = (SECTION,)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._grammars = GrammarLoader(settings)

    def process(self, cas: Cas) -> None:
        existing = set(read_sections(cas))
        dct = get_document_time(cas)
        sections = self._find_sections(text_of(cas), get_language(cas), dct.value if dct else None)
        write_sections(cas, [section for section in dict.fromkeys(sections) if section not in existing])

    def _find_sections(self, text: str, language: Language, dct: str | None) -> list[Section]:
        dates = DateFinder(text, self._grammars.load_grammar(language), language, self.settings.day_first, dct)
        lines = split_lines(text)
        code, prose_lines = find_code(text, lines)
        headers = find_headers(prose_lines, dates, language)
        return [
            *delimit_messages(prose_lines, headers),
            *(section for header in headers for section in header.sections),
            *find_layout(prose_lines, headers, dates),
            *code,
            *find_addresses(text),
            *find_anchors(text, dates, language),
        ]


@hookimpl
def register_engines() -> list[type[Engine]]:
    return [Structure]
