"""The network in PyTorch, for training. `export` states the same computation in ONNX."""

import torch
from torch import Tensor, nn

# Inference time grows with the square of these, and accuracy barely does.
EMBEDDING = 64
HIDDEN = 64
ARC = 64
LABEL = 48
#: Governors further away than this share one distance weight.
MAX_DISTANCE = 24


class Network(nn.Module):
    """Summed feature embeddings, two BiLSTM layers, and heads for tag, governor and relation."""

    def __init__(self, feature_count: int, tag_count: int, relation_count: int) -> None:
        super().__init__()
        self.embedding = nn.EmbeddingBag(feature_count, EMBEDDING, mode="sum")
        nn.init.normal_(self.embedding.weight, std=0.05)
        self.lower = nn.LSTM(EMBEDDING, HIDDEN, bidirectional=True)
        self.upper = nn.LSTM(2 * HIDDEN, HIDDEN, bidirectional=True)
        self.tag = nn.Linear(2 * HIDDEN, tag_count)
        self.arc_dependent = nn.Linear(2 * HIDDEN, ARC)
        self.arc_governor = nn.Linear(2 * HIDDEN, ARC)
        self.arc_bilinear = nn.Linear(ARC, ARC)
        self.root = nn.Linear(ARC, 1)
        self.distance = nn.Parameter(torch.zeros(2 * MAX_DISTANCE + 1))
        self.label_dependent = nn.Linear(2 * HIDDEN, LABEL)
        self.label_governor = nn.Linear(2 * HIDDEN, LABEL)
        self.label = nn.Linear(LABEL, relation_count)

    def forward(self, rows: Tensor, governors: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return the scores of tags, of governors (the root governs itself), and of relations to `governors`.

        `rows` is [sentence, word, feature]: the sentences of a batch have one length, so nothing is padded.
        """
        count, length, _ = rows.shape
        words = self.embedding(rows.transpose(0, 1).flatten(0, 1)).view(length, count, EMBEDDING)
        lower, _ = self.lower(self._apply_dropout(words, 0.2))
        lower = self._apply_dropout(lower, 0.15)
        upper, _ = self.upper(lower)
        states = (self._apply_dropout(upper, 0.1) + lower).transpose(0, 1).contiguous()

        dependents = self.arc_dependent(states).relu()
        arcs = self.arc_bilinear(dependents) @ self.arc_governor(states).relu().transpose(1, 2)
        positions = torch.arange(length)
        distances = (positions - positions[:, None]).clamp(-MAX_DISTANCE, MAX_DISTANCE)
        arcs = torch.where(distances == 0, self.root(dependents), arcs + self.distance[distances + MAX_DISTANCE])

        governor_states = self.label_governor(states).gather(1, governors[..., None].expand(-1, -1, LABEL))
        return self.tag(states), arcs, self.label((self.label_dependent(states) + governor_states).relu())

    def _apply_dropout(self, states: Tensor, rate: float) -> Tensor:
        """Apply dropout to `states`, with one mask for all the words of a sentence."""
        return states * nn.functional.dropout(torch.ones_like(states[:1]), rate, self.training)
