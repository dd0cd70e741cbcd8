"""The spaCy component "cas_timex". spaCy imports this module through the entry point group "spacy_factories".

Results are stored in `Doc.user_data` as built-in types, because spaCy serializes it with msgpack for `DocBin` and for
`n_process`. The extension attributes convert them back.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import batched
from typing import Any

import msgspec
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import raise_error

from cas_timex.analysis.dct import Dct, is_missing_dct, normalize_dct
from cas_timex.core.batching import BATCH_DOCUMENTS
from cas_timex.core.document import Document, Timex
from cas_timex.core.errors import CasTimexError
from cas_timex.pipeline import Pipeline

type ErrorHandler = Callable[[str, Any, list[Doc], Exception], object]

SPAN_GROUP = "timex"
#: The fields of `Timex` that have an extension attribute of their own, with the prefix "timex_".
_TIMEX_FIELDS = ("type", "value", "mod", "quant", "freq", "confidence", "interval", "event", "rrule", "zone")
#: spaCy's code for a pipeline that is not specific to a language.
_MULTILINGUAL = "xx"


class TimexComponent:
    """Add the time expressions that `pipeline` finds to `doc.spans["timex"]`."""

    def __init__(self, pipeline: Pipeline, name: str, error_handler: ErrorHandler = raise_error) -> None:
        self.pipeline = pipeline
        self.name = name
        self._error_handler = error_handler
        register_extensions()

    def __reduce__(self) -> tuple[type[TimexComponent], tuple[Pipeline, str, ErrorHandler]]:
        """Pickle the constructor's arguments, so that the receiving process registers the extension attributes."""
        return type(self), (self.pipeline, self.name, self._error_handler)

    def __call__(self, doc: Doc) -> Doc:
        self._annotate_batch([doc])
        return doc

    def pipe(self, docs: Iterable[Doc], batch_size: int = BATCH_DOCUMENTS) -> Iterator[Doc]:
        """Yield `docs` with their time expressions. A Doc that cannot be tagged goes to spaCy's error handler."""
        for batch in batched(docs, batch_size, strict=False):
            yield from self._annotate_or_report(list(batch))

    def get_error_handler(self) -> ErrorHandler:
        return self._error_handler

    def set_error_handler(self, error_handler: ErrorHandler) -> None:
        self._error_handler = error_handler

    def _annotate_or_report(self, batch: list[Doc]) -> Iterator[Doc]:
        try:
            self._annotate_batch(batch)
        except CasTimexError as error:
            if len(batch) == 1:
                self._error_handler(self.name, self, batch, error)
                return
        else:
            yield from batch
            return
        for doc in batch:
            yield from self._annotate_or_report([doc])

    def _annotate_batch(self, batch: list[Doc]) -> None:
        for doc, tagged in zip(batch, self.pipeline.tag_all(map(_to_document, batch)), strict=True):
            _write_results(doc, tagged)


@Language.factory("cas_timex", assigns=["doc.spans", "span._.timex"])
def create_component(
    nlp: Language,
    name: str,
    engines: list[str] | str | None = None,
    pipeline: str | None = None,
    model: str | None = None,
    scheme: str | None = None,
    dct: str | None = None,
    lexicons: list[str] | str | None = None,
    prefer: str | None = None,
    day_first: bool | None = None,
    holiday_country: str | None = None,
    fiscal_year_start: int | None = None,
    min_confidence: float | None = None,
    engine_options: dict[str, str] | None = None,
    anchors: dict[str, str] | None = None,
    language: str | None = None,
) -> TimexComponent:
    """Return the component. The config has the keywords of `Pipeline`, and None stands for an option's default.

    spaCy validates a config against this signature, and does not accept `**options`.
    """
    options = {key: value for key, value in locals().items() if key not in ("nlp", "name") and value is not None}
    return TimexComponent(Pipeline(**options), name)


def register_extensions() -> None:
    """Register the extension attributes. Adding the component does it; call it to read a `DocBin` without one."""
    # A program may have its own attribute of this name, which then supplies the DCT.
    if not Doc.has_extension("dct"):
        Doc.set_extension("dct", getter=partial(_get_input, name="dct"), setter=_set_dct)
    Doc.set_extension(
        "timex_anchors", getter=partial(_get_input, name="timex_anchors"), setter=_set_anchors, force=True
    )
    Doc.set_extension("timex_record", default=None, force=True)
    Doc.set_extension("timex_document", getter=_get_document, force=True)
    Span.set_extension("timex_records", default=None, force=True)
    Span.set_extension("timex", getter=_get_timex, force=True)
    for name in _TIMEX_FIELDS:
        Span.set_extension(f"timex_{name}", getter=partial(_get_timex_field, name=name), force=True)


def _to_document(doc: Doc) -> Document:
    language = None if doc.lang_ == _MULTILINGUAL else doc.lang_ or None
    return Document("", doc.text, doc._.dct, anchors=doc._.timex_anchors or (), language=language)


def _write_results(doc: Doc, tagged: Document) -> None:
    """Replace the results in `doc`. Each span is the smallest run of whole tokens that covers its mention."""
    for span in doc.spans.get(SPAN_GROUP, ()):
        span._.timex_records = None
    spans = []
    # spaCy keys a span's attributes by its offsets, which two mentions in one token share. The id tells them apart.
    records: dict[tuple[int, int], dict[str, object]] = defaultdict(dict)
    for number, timex in enumerate(tagged.timexes, 1):
        span_id = timex.id or f"t{number}"
        span = doc.char_span(timex.begin, timex.end, timex.type or "TIMEX", alignment_mode="expand", span_id=span_id)
        if span is None:
            continue
        records[span.start, span.end][span_id] = msgspec.to_builtins(timex)
        span._.timex_records = records[span.start, span.end]
        spans.append(span)
    doc.spans[SPAN_GROUP] = spans
    doc._.timex_record = msgspec.to_builtins(replace(tagged, text="", timexes=(), anchors=()))


def _get_timex(span: Span) -> Timex | None:
    """Return the mention of `span`. A span without an id, such as a slice, gives the first one with its tokens."""
    records = span._.timex_records or {}
    record = records.get(span.id_) or next(iter(records.values()), None)
    return msgspec.convert(record, Timex | None)


def _get_timex_field(span: Span, name: str) -> object:
    return getattr(_get_timex(span), name, None)


def _get_document(doc: Doc) -> Document | None:
    if doc._.timex_record is None:
        return None
    timexes = tuple(filter(None, map(_get_timex, doc.spans.get(SPAN_GROUP, ()))))
    return replace(msgspec.convert(doc._.timex_record, Document), text=doc.text, timexes=timexes)


def _get_user_data_key(name: str) -> Any:
    """Return the key under which spaCy stores the Doc attribute `name`: a tuple, though its stubs declare str."""
    return "._.", name, None, None


def _get_input(doc: Doc, name: str) -> object:
    return doc.user_data.get(_get_user_data_key(name))


def _set_dct(doc: Doc, dct: Dct | None) -> None:
    doc.user_data[_get_user_data_key("dct")] = None if dct is None or is_missing_dct(dct) else _format_date(dct)


def _set_anchors(doc: Doc, anchors: dict[str, Dct] | None) -> None:
    dates = {name: _format_date(date) for name, date in dict(anchors or ()).items()}
    doc.user_data[_get_user_data_key("timex_anchors")] = dates


def _format_date(date: Dct) -> str:
    """Return `date` as a str, which msgpack can store. A str is parsed later, with the options of the pipeline."""
    return str(date) if isinstance(date, str) else normalize_dct(date)
