"""TimexTag (Ahn et al. 2007): a cascade of engines, each of which leaves its decision in the CAS."""

from cas_timex.pipeline import Engine, hookimpl
from cas_timex_engines.timextag.anchors import AnchorTracker
from cas_timex_engines.timextag.composition import Composer
from cas_timex_engines.timextag.direction import DirectionClassifier
from cas_timex_engines.timextag.normalizer import Normalizer
from cas_timex_engines.timextag.recognizer import Recognizer
from cas_timex_engines.timextag.semantic_class import SemanticClassifier

# `syntax` comes before `candidates`, so that the recognizer also sees sentences in which the grammar finds nothing.
PREPARATION = ("metadata", "structure", "tokenizer", "syntax", "candidates")
# A direction is relative to an anchor, so the paper's E runs before its D.
STAGES: list[type[Engine]] = [Recognizer, SemanticClassifier, Composer, AnchorTracker, DirectionClassifier, Normalizer]


@hookimpl
def register_engines() -> list[type[Engine]]:
    return STAGES


@hookimpl
def register_pipelines() -> dict[str, tuple[str, ...]]:
    return {"timextag": (*PREPARATION, *(stage.name for stage in STAGES), "relations")}
