"""The `tokenizer` engine."""

from cas_timex.cas import SENTENCE, TOKEN, Cas, has_annotations
from cas_timex.cas.segments import add_missing_segments
from cas_timex.pipeline import Engine, hookimpl


class Tokenizer(Engine):
    """Split the text into sentences and tokens."""

    name = "tokenizer"
    assigns = (SENTENCE, TOKEN)

    def is_needed(self, cas: Cas) -> bool:
        return not (has_annotations(cas, TOKEN) and has_annotations(cas, SENTENCE))

    def process(self, cas: Cas) -> None:
        add_missing_segments(cas)


@hookimpl
def register_engines() -> list[type[Engine]]:
    return [Tokenizer]
