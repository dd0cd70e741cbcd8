"""Searching over the values of a document's mentions together.

The search builds a lattice of discourse states, with one edge for each value of a mention. A backward pass gives each
value its marginal probability, so a value shares the doubt of its reference time, and a later mention that suits only
one of two hypotheses lowers the other.
"""

from collections.abc import Iterator
from math import exp
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from cas_timex_engines.resolver.mention import Mention
from cas_timex_engines.resolver.ordering import group_mentions
from cas_timex_engines.resolver.ranking import MentionRanker, Ranking, ValueOption
from cas_timex_engines.resolver.references import MentionContext
from cas_timex_engines.resolver.state import DiscourseState

_BEAM_WIDTH = 3
# A hypothesis is extended only if its mass is at least this fraction of the best one's.
_BEAM_RATIO = 0.08
# The model is normalized for each mention. This exponent of the normalizer lets a mention weigh its contexts.
_EVIDENCE_WEIGHT = 0.25
# Where the hypotheses do not merge for `_MAX_STEPS` mentions, all but the last `_LOOKAHEAD_STEPS` become final.
_MAX_STEPS, _LOOKAHEAD_STEPS = 256, 64

_get_forward_mass = attrgetter("forward_mass")


class _Node(Struct, eq=False, gc=False):
    state: DiscourseState
    forward_mass: float
    backward_mass: float = 1.0
    edges: list[_Edge] = []


class _Edge(Struct, eq=False, gc=False):
    """One value of a mention. It does not refer to its source node, so the lattice has no reference cycles."""

    source_state: DiscourseState
    #: That of the source node, times `weight`.
    forward_mass: float
    option: ValueOption
    weight: float
    #: None if the beam dropped it.
    target: _Node | None = None


def search_values(ranker: MentionRanker) -> Iterator[tuple[Mention, list[ValueOption]]]:
    """Yield each pending mention, in the order of resolution, with its values by descending marginal probability."""
    beam = [_Node(DiscourseState(), 1.0)]
    steps: list[tuple[Mention, list[_Node]]] = []
    for group in group_mentions(ranker.discourse.mentions):
        for mention in reversed(group):
            if not mention.is_given:
                steps.append((mention, beam))
                beam = _extend_beam(beam, mention, ranker)
        for node in beam:
            node.state = node.state.close_group(group, ranker.discourse.time_focus)
        # With one hypothesis left, no later mention can change an earlier one, so the lattice is released.
        if len(beam) == 1:
            yield from _compute_marginals(steps)
            steps.clear()
        elif len(steps) >= _MAX_STEPS:
            yield from _compute_marginals(steps)[:-_LOOKAHEAD_STEPS]
            del steps[:-_LOOKAHEAD_STEPS]
    yield from _compute_marginals(steps)


def _extend_beam(beam: list[_Node], mention: Mention, ranker: MentionRanker) -> list[_Node]:
    rankings: dict[MentionContext | None, Ranking] = {}
    ranked_nodes = []
    for node in beam:
        context = ranker.build_context(mention, node.state)
        key = context if len(beam) > 1 else None
        if key not in rankings:
            rankings[key] = ranker.rank_values(mention, context)
        ranked_nodes.append((node, rankings[key]))
    # A context that leaves no choice was not scored, so the normalizers are comparable only if none does.
    partitions = [ranking.log_partition for ranking in rankings.values()]
    is_comparable, best_partition = all(partitions), max(partitions)
    edges: list[_Edge] = []
    for node, ranking in ranked_nodes:
        evidence = exp(_EVIDENCE_WEIGHT * (ranking.log_partition - best_partition)) if is_comparable else 1.0
        for option in ranking.options:
            weight = evidence * option.probability
            node.edges.append(_Edge(node.state, node.forward_mass * weight, option, weight))
        edges += node.edges
    edges.sort(key=_get_forward_mass, reverse=True)
    if not edges:
        return [_Node(node.state, node.forward_mass) for node in beam]
    return _merge_edges(edges, mention)


def _merge_edges(edges: list[_Edge], mention: Mention) -> list[_Node]:
    """Return the nodes that the best of `edges`, which are sorted, lead to."""
    best_mass = edges[0].forward_mass
    nodes: list[_Node] = []
    for edge in edges:
        if (mass := edge.forward_mass / best_mass) < _BEAM_RATIO:
            break
        state = edge.source_state.add_resolution(edge.option.derivation.to_resolution(mention))
        if nodes:
            signature = state.signature
            edge.target = next((node for node in nodes if node.state.signature == signature), None)
        if edge.target:
            edge.target.forward_mass += mass
        elif len(nodes) < _BEAM_WIDTH:
            edge.target = _Node(state, mass)
            nodes.append(edge.target)
    return nodes


def _compute_marginals(steps: list[tuple[Mention, list[_Node]]]) -> list[tuple[Mention, list[ValueOption]]]:
    results = []
    for mention, nodes in reversed(steps):
        edges = [edge for node in nodes for edge in node.edges]
        # A pruned edge gets the backward mass of the worst edge in the beam.
        fallback = min([edge.target.backward_mass for edge in edges if edge.target] or [1.0])
        masses: dict[str, float] = {}
        best_edges: dict[str, tuple[float, _Edge]] = {}
        for node in nodes:
            node.backward_mass = 0.0 if edges else 1.0
            for edge in node.edges:
                backward_mass = edge.weight * (edge.target.backward_mass if edge.target else fallback)
                node.backward_mass += backward_mass
                mass, value = node.forward_mass * backward_mass, edge.option.value
                masses[value] = masses.get(value, 0.0) + mass
                if value not in best_edges or mass > best_edges[value][0]:
                    best_edges[value] = mass, edge
        total, scale = sum(masses.values()) or 1.0, max([node.backward_mass for node in nodes]) or 1.0
        for node in nodes:
            node.backward_mass /= scale
        values = sorted(masses, key=masses.__getitem__, reverse=True)
        results.append((mention, [replace(best_edges[v][1].option, probability=masses[v] / total) for v in values]))
    return results[::-1]
