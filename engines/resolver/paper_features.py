"""The six feature families of the paper's section 6."""

from bisect import bisect_left
from functools import lru_cache

from cas_timex.algebra.calendar import DAY_SECONDS, YEAR
from cas_timex.algebra.values import Range
from cas_timex.ccg.readings import Reading, classify_value
from cas_timex.scoring.scorer import FeatureGroup
from cas_timex.terms.evaluation import compute_example_value
from cas_timex.terms.syntax import Call, iter_subterms
from cas_timex_engines.resolver.derivations import Derivation
from cas_timex_engines.resolver.mention import Mention
from cas_timex_engines.resolver.references import NO_REFERENCE, MentionContext

#: The edges, in days, of the eleven buckets of the temporal offset.
_OFFSET_EDGES = (-366, -31, -7, -2, -1, 0, 1, 6, 30, 365)


class PaperFeatureExtractor:
    def __init__(self, mention: Mention, uses_context: bool) -> None:
        verb = mention.governor if uses_context else None
        self._governor = (f"{verb.tag} {' '.join(verb.auxiliaries[:1])}",) if verb else ()

    def extract_features(self, derivations: list[Derivation], context: MentionContext) -> list[list[FeatureGroup]]:
        return list(map(self._extract_derivation_features, derivations))

    def _extract_derivation_features(self, derivation: Derivation) -> list[FeatureGroup]:
        reading, value, reference = derivation.reading, derivation.value, derivation.reference
        kind = classify_value(value).label
        role = reference.roles[0] if reference else "none"
        origin = reference.time.unit.name if reference else ""
        groups: list[FeatureGroup] = [
            (f"direction={derivation.direction}", (*self._governor, reading.kind.label)),
            (f"reference={role}", (f"value={kind}", f"origin={origin}", f"{kind} from {origin}", *reading.entries)),
            ("type", (reading.kind.label, f"{reading.kind.label} as {kind}")),
            ("intersections", _describe_intersections(reading)),
        ]
        if derivation.origin_granularity is not None:
            groups.append(("shift", (f"{origin} by {classify_value(reading.meaning.example).label} to {kind}",)))
        if (
            reference
            and reference is not NO_REFERENCE
            and isinstance(value, Range)
            and max(value.unit, reference.time.unit) <= YEAR
        ):
            days = value.start // DAY_SECONDS - reference.time.start // DAY_SECONDS
            groups.append(("offset", (str(bisect_left(_OFFSET_EDGES, days)),)))
        return groups


@lru_cache(maxsize=1024)
def _describe_intersections(reading: Reading) -> tuple[str, ...]:
    return tuple(
        " ".join(compute_example_value(argument).unit.name for argument in term.arguments)
        for term in iter_subterms(reading.meaning.term)
        if isinstance(term, Call) and term.function in ("intersect", "within")
    )
