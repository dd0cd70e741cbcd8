"""Learning the resolver's weights from values alone: the parse and the context choices are latent."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cas_timex.algebra.formatting import format_value
from cas_timex.algebra.parsing import parse_range
from cas_timex.core.settings import Settings
from cas_timex.learning import Example
from cas_timex.learning.gold import GoldMention, align_gold_mentions, get_training_weight
from cas_timex.scoring.adagrad import Instance, fit_weights, make_instance
from cas_timex.scoring.linear import LinearScorer, Weights
from cas_timex.scoring.store import ModelParameters
from cas_timex_engines.resolver.derivations import Derivation
from cas_timex_engines.resolver.discourse import Discourse
from cas_timex_engines.resolver.mention import Mention
from cas_timex_engines.resolver.ordering import group_mentions
from cas_timex_engines.resolver.ranking import MentionRanker
from cas_timex_engines.resolver.references import REFERENCE_ROLES
from cas_timex_engines.resolver.state import DiscourseState, Resolution


def train_resolver(
    examples: Sequence[Example], feature_set: str, settings: Settings, prior: Weights | None = None
) -> ModelParameters:
    """With the default features, training starts from the weights in `prior`."""
    model: ModelParameters = {"features": feature_set, "reference_roles": REFERENCE_ROLES[feature_set], "weights": {}}

    def list_instances(example: Example) -> list[Instance]:
        instances = _iter_instances(example, model, replace(settings, scheme=example.gold.scheme, prefer=None))
        weight = get_training_weight(example.gold) if feature_set == "default" else 1.0
        return [instance._replace(weight=weight) for instance in instances]

    key = f"resolver {feature_set}"
    for example in examples:
        if key not in example.memo:
            example.memo[key] = list_instances(example)
    instances = [instance for example in examples for instance in example.memo[key]]
    if feature_set == "default":
        return model | {
            "weights": fit_weights(
                instances, rate=0.06, epochs=6, decay=0.002, start=prior, min_magnitude=0.025, damping=0.1
            )
        }
    # The paper trains on the model's own values for earlier mentions. With the default features that gains nothing.
    model["weights"] = fit_weights(instances, rate=0.25, epochs=5)
    instances = [instance for example in examples for instance in list_instances(example)]
    return model | {"weights": fit_weights(instances, rate=0.25, epochs=5)}


def adapt_resolver(model: ModelParameters, examples: Sequence[Example], settings: Settings) -> ModelParameters:
    unweighted: ModelParameters = model | {"weights": {}}
    instances = [
        instance
        for example in examples
        for instance in _iter_instances(example, unweighted, settings, as_labelled=True)
    ]
    return model | {"weights": fit_weights(instances, rate=0.15, epochs=8, start=model["weights"], damping=0.1)}


def _iter_instances(
    example: Example, model: ModelParameters, settings: Settings, as_labelled: bool = False
) -> Iterator[Instance]:
    """Earlier mentions take the values that `model` gives them, or their gold values if it has no weights."""
    aligned = [(gold.candidate, gold) for gold in align_gold_mentions(example, as_labelled) if gold.candidate]
    discourse = Discourse(example.cas, [(candidate, None) for candidate, _ in aligned], (), settings)
    gold_by_mention = {mention: gold for mention, (_, gold) in zip(discourse.pending_mentions, aligned, strict=True)}
    ranker = MentionRanker(discourse, model, LinearScorer(model["weights"]), settings)
    state = DiscourseState()
    for group in group_mentions(discourse.mentions):
        for mention in reversed(group):
            gold, context = gold_by_mention[mention], ranker.build_context(mention, state)
            derivations, features = ranker.list_options(mention, context)
            is_correct = [gold.accepts(format_value(derivation.value, settings.scheme)) for derivation in derivations]
            if gold.values and not any(is_correct):
                example.unreachable.add(gold.timex)
            if instance := make_instance(features, is_correct):
                yield instance
            if not model["weights"]:
                correct = [derivation for derivation, flag in zip(derivations, is_correct, strict=True) if flag]
                state = state.add_resolution(_build_gold_resolution(mention, gold, correct, settings))
            elif options := ranker.rank_values(mention, context).options:
                state = state.add_resolution(options[0].derivation.to_resolution(mention))
        state = state.close_group(group, discourse.time_focus)


def _build_gold_resolution(
    mention: Mention, gold: GoldMention, correct: list[Derivation], settings: Settings
) -> Resolution:
    """Prefer the derivation of the label's first value to those of its other values."""
    if not correct:
        return Resolution(mention, parse_range(gold.value or ""))
    best = next((d for d in correct if format_value(d.value, settings.scheme) == gold.value), correct[0])
    return best.to_resolution(mention)
