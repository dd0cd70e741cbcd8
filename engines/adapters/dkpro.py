"""Results as DKPro Core's named entities."""

from cas_timex.cas import TIMEX, Annotation, Cas, add
from cas_timex.cas.types import DKPRO, load_bundled_descriptor
from cas_timex.pipeline import Engine
from cas_timex_engines.adapters.copies import find_copies, find_uncopied_timexes

DATE = DKPRO + "ner.type.Date"
TIME = DKPRO + "ner.type.Time"


class DkproWriter(Engine):
    """Copy each time expression to DKPro Core's Date or Time type."""

    name = "dkpro"
    requires = (TIMEX,)
    assigns = (DATE, TIME)

    def descriptor(self) -> bytes:
        return load_bundled_descriptor("dkpro_ner.xml")

    @classmethod
    def own_annotations(cls, cas: Cas) -> list[Annotation]:
        return [copy for name in cls.assigns for copy in find_copies(cas, name, "identifier") if copy.identifier]

    def process(self, cas: Cas) -> None:
        for timex in find_uncopied_timexes(cas, DATE, TIME):
            # `value` is the entity label there. The TIMEX3 value identifies the entity, so it is the identifier.
            entity = TIME if timex.type == "TIME" else DATE
            add(cas, entity, begin=timex.begin, end=timex.end, value=timex.type, identifier=timex.value)
