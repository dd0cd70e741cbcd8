"""Writing a trained network as one ONNX file, with its vocabulary."""

import json
from pathlib import Path

import onnx
import onnx.parser
import torch
from torch import Tensor, nn

from cas_timex_engines.syntax.features import FEATURES_PER_WORD
from cas_timex_engines.syntax.fitting import Vocabulary
from cas_timex_engines.syntax.network import HIDDEN, MAX_DISTANCE, Network
from cas_timex_engines.syntax.parser import FORMAT_VERSION


def _format_linear(name: str, source: str) -> str:
    return f"{name}_product = MatMul({source}, {name}_weight)\n{name} = Add({name}_product, {name}_bias)"


def _format_bilstm(name: str, source: str) -> str:
    return f"""
        {name}_both = LSTM<direction="bidirectional", hidden_size={HIDDEN}>({source}, {name}_W, {name}_R, {name}_B)
        {name}_paired = Transpose<perm=[0, 2, 1, 3]>({name}_both)
        {name} = Reshape({name}_paired, join_last)"""


# Only the embedding table is quantised. Quantising activations would make a parse depend on its batch.
_GRAPH = f"""
<ir_version: 8, opset_import: ["" : 17]>
syntax (int32[count, length, {FEATURES_PER_WORD}] rows) => (
    int64[count, length] tags, int64[count, length] governors, int64[count, length] relations,
    float[count, length, length] arcs
)
<int64[3] join_last = {{0, 0, -1}}, int64[1] axis_0 = {{0}}, int64[1] axis_1 = {{1}}, int64[1] axis_2 = {{2}},
 int64 zero = {{0}}, int64 one = {{1}}, int64 max_distance = {{{MAX_DISTANCE}}}, int64 span = {{{2 * MAX_DISTANCE}}}>
{{
    rows_by_feature = Transpose<perm=[2, 1, 0]>(rows)
    quantised = Gather(embedding, rows_by_feature)
    vectors = Cast<to=1>(quantised)
    summed = ReduceSum<keepdims=0>(vectors, axis_0)
    words = Mul(summed, embedding_scale)
    {_format_bilstm("lower", "words")}
    {_format_bilstm("upper", "lower")}
    states_by_word = Add(lower, upper)
    states = Transpose<perm=[1, 0, 2]>(states_by_word)

    {_format_linear("tag", "states")}
    tags = ArgMax<axis=2, keepdims=0>(tag)

    {_format_linear("arc_dependent", "states")}
    {_format_linear("arc_governor", "states")}
    as_dependent = Relu(arc_dependent)
    as_governor = Relu(arc_governor)
    {_format_linear("arc_bilinear", "as_dependent")}
    {_format_linear("root", "as_dependent")}
    governor_columns = Transpose<perm=[0, 2, 1]>(as_governor)
    affinity = MatMul(arc_bilinear, governor_columns)
    shape = Shape(rows)
    length = Gather(shape, one)
    positions = Range(zero, length, one)
    position_column = Unsqueeze(positions, axis_1)
    offsets = Sub(positions, position_column)
    shifted = Add(offsets, max_distance)
    clipped = Clip(shifted, zero, span)
    distance_scores = Gather(distance, clipped)
    arcs = Add(affinity, distance_scores)

    best = ArgMax<axis=2, keepdims=0>(arcs)
    best_score = ReduceMax<axes=[2]>(arcs)
    root_margin = Sub(root, best_score)
    root_position = ArgMax<axis=1, keepdims=0>(root_margin)
    is_root = Equal(positions, root_position)
    governors = Where(is_root, positions, best)

    {_format_linear("label_dependent", "states")}
    {_format_linear("label_governor", "states")}
    governor_index = Unsqueeze(governors, axis_2)
    governor_states = GatherND<batch_dims=1>(label_governor, governor_index)
    pair = Add(label_dependent, governor_states)
    pair_active = Relu(pair)
    {_format_linear("label", "pair_active")}
    best_relation = ArgMax<axis=2, keepdims=0>(label)
    relations = Where(is_root, root_relation, best_relation)
}}
"""
_MASKED_SCORE = -1e9


def export_network(network: Network, vocabulary: Vocabulary, path: Path) -> None:
    model = onnx.parser.parse_model(_GRAPH)
    for name, weights in _collect_weights(network, vocabulary.relations.index("root")).items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(weights.detach().numpy(), name))
    lists = {name: json.dumps(values, separators=(",", ":")) for name, values in vocabulary._asdict().items()}
    onnx.helper.set_model_props(model, {"format_version": FORMAT_VERSION, **lists})
    onnx.checker.check_model(model)
    onnx.save_model(model, path, format="protobuf")


def _collect_weights(network: Network, root_relation: int) -> dict[str, Tensor]:
    scale = network.embedding.weight.abs().max() / 127
    weights = {
        "embedding": (network.embedding.weight / scale).round().to(torch.int8),
        "embedding_scale": scale,
        "distance": _mask_score(network.distance, MAX_DISTANCE),
        "root_relation": torch.tensor(root_relation),
    }
    for name, layer in network.named_children():
        if isinstance(layer, nn.Linear):
            weights |= {f"{name}_weight": layer.weight.T, f"{name}_bias": layer.bias}
        elif isinstance(layer, nn.LSTM):
            weights[f"{name}_W"] = _reorder_gates(layer, "weight_ih")
            weights[f"{name}_R"] = _reorder_gates(layer, "weight_hh")
            weights[f"{name}_B"] = torch.cat(
                [_reorder_gates(layer, "bias_ih"), _reorder_gates(layer, "bias_hh")], dim=1
            )
    # The graph picks one root by itself; no other word may govern itself or be labelled so.
    weights["label_bias"] = _mask_score(weights["label_bias"], root_relation)
    return weights


def _mask_score(scores: Tensor, index: int) -> Tensor:
    return scores.index_fill(0, torch.tensor(index), _MASKED_SCORE)


def _reorder_gates(layer: nn.LSTM, name: str) -> Tensor:
    """Return both directions of one parameter, with the gates in ONNX's order: input, output, forget, cell."""
    both = torch.stack([layer.get_parameter(f"{name}_l0"), layer.get_parameter(f"{name}_l0_reverse")])
    input_, forget, cell, output = both.chunk(4, dim=1)
    return torch.cat([input_, output, forget, cell], dim=1)
