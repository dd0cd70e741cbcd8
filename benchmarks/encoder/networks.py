"""The teacher and the student. Each maps a span to a vector, which `OptionHead` turns into scores."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from benchmarks.encoder.inputs import STUDENT_RADIUS, Token, classify_case
from benchmarks.encoder.tensors import Batch

VECTOR_SIZE = 64
_MAX_PIECES = 4
_EMBEDDING, _HIDDEN = 64, 64


class OptionHead(nn.Module):
    """Scores an option as the product of the span's vector and the sum of the vectors of the option's properties."""

    def __init__(self, property_count: int) -> None:
        super().__init__()
        self.properties = nn.EmbeddingBag(property_count, VECTOR_SIZE, mode="sum", padding_idx=0)
        nn.init.normal_(self.properties.weight[1:], std=0.01)

    def forward(self, vectors: Tensor, batch: Batch) -> Tensor:
        """Return the log-probability of each option."""
        options = self.properties(batch.options.flatten(0, 1)).unflatten(0, batch.linear_scores.shape)
        scores: Tensor = (options * vectors[:, None].float()).sum(2)
        return scores.masked_fill(batch.linear_scores.isinf(), -1e4).log_softmax(1)


class Teacher(nn.Module):
    """A pretrained encoder, with an added embedding for a word's case and for being inside the span."""

    pieces: Tensor
    cases: Tensor

    def __init__(self, name: str, tokens: Sequence[Token]) -> None:
        super().__init__()
        self.encoder, self.tokenizer = AutoModel.from_pretrained(name), AutoTokenizer.from_pretrained(name)
        words = [word for word, _, _ in tokens]
        self.register_buffer("pieces", self.split_words(words))
        self.register_buffer("cases", torch.tensor(list(map(classify_case, words))))
        size = self.encoder.config.hidden_size
        self.marks = nn.Embedding(6, size)
        nn.init.zeros_(self.marks.weight[:3])
        nn.init.normal_(self.marks.weight[3:], std=0.02)
        self.output = nn.Sequential(nn.Dropout(0.1), nn.Linear(2 * size, VECTOR_SIZE))

    def split_words(self, words: list[str]) -> Tensor:
        """Return the first `_MAX_PIECES` word pieces of each of `words`, padded with 0."""
        options = {"add_special_tokens": False, "padding": "max_length", "truncation": True, "max_length": _MAX_PIECES}
        return torch.tensor(self.tokenizer(words, **options)["input_ids"])

    def count_pieces(self, batch: Batch) -> Tensor:
        return (self.pieces > 0).sum(1)[batch.windows].sum(1)

    def forward(self, batch: Batch) -> Tensor:
        pieces = nn.functional.pad(self.pieces[batch.windows].flatten(1), (1, 0), value=self.tokenizer.cls_token_id)
        marks = (self.cases[batch.windows] + 3 * batch.is_in_span).repeat_interleave(_MAX_PIECES, 1)
        # A stable sort moves the padding to the end.
        order = (pieces == 0).byte().argsort(dim=1, stable=True)[:, : int((pieces > 0).sum(1).max())]
        pieces, marks = pieces.gather(1, order), nn.functional.pad(marks, (1, 0)).gather(1, order)
        embeddings = self.encoder.get_input_embeddings()(pieces) + self.marks(marks)
        states = self.encoder(inputs_embeds=embeddings, attention_mask=pieces > 0).last_hidden_state
        is_in_span = ((marks >= 3) & (pieces > 0))[..., None]
        span_states = (states * is_in_span).sum(1) / is_in_span.sum(1).clamp(min=1)
        vectors: Tensor = self.output(torch.cat([states[:, 0], span_states], 1))
        return vectors


class Student(nn.Module):
    """Summed feature embeddings and a BiLSTM, pooled over the span and over the window."""

    def __init__(self, feature_count: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(feature_count, _EMBEDDING)
        nn.init.normal_(self.embedding.weight, std=0.05)
        self.span_mark = nn.Parameter(torch.randn(_EMBEDDING) * 0.3)
        self.lstm = nn.LSTM(_EMBEDDING, _HIDDEN, num_layers=2, bidirectional=True, batch_first=True)
        self.output = nn.Sequential(nn.Linear(6 * _HIDDEN, 128), nn.ReLU(), nn.Linear(128, VECTOR_SIZE))

    def forward(self, rows: Tensor, is_in_span: Tensor) -> Tensor:
        """`rows` is [decision, position, feature], and `is_in_span` is [decision, position] with 1.0 for True."""
        weights = is_in_span[..., None]
        states, _ = self.lstm(self.embedding(rows).sum(2) + weights * self.span_mark)
        pooled = states[:, STUDENT_RADIUS], (states * weights).sum(1) / weights.sum(1), states.amax(1)
        vectors: Tensor = self.output(torch.cat(pooled, 1))
        return vectors
