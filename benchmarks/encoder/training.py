"""Training the teacher and distilling the student, for one fold. It runs on a GPU if there is one.

python -m benchmarks.encoder.training DIRECTORY FOLD [--teacher NAME] [--epochs N] [--steps N] [--reduced]
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor

from benchmarks.encoder.data import is_in_doubt, read_choices
from benchmarks.encoder.inputs import FEATURES_PER_TOKEN, STUDENT_RADIUS, extract_token_features
from benchmarks.encoder.networks import VECTOR_SIZE, OptionHead, Student, Teacher
from benchmarks.encoder.tensors import RADIUS, Batch, Dataset

DEFAULT_TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
_TEACHER_BATCH_SIZE, _STUDENT_BATCH_SIZE, _REDUCED_BATCH_SIZE = 64, 512, 32
_MIN_FEATURE_COUNT = 5
_STUDENT_WINDOW = slice(RADIUS - STUDENT_RADIUS, RADIUS + STUDENT_RADIUS)


def train_fold(
    directory: Path, fold: int, teacher_name: str, epoch_count: int, step_count: int, is_reduced: bool = False
) -> None:
    """Train without `fold`. Write the student, and both networks' scores of the labelled decisions of `fold`.

    `is_reduced` suits one CPU core: it keeps only the decisions in doubt (a third of the unlabelled ones), gives the
    teacher the student's window, and runs the teacher once for each decision, with no perturbation.
    """
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    choices = read_choices(directory / "choices.json.xz")
    choice_rows = [
        row
        for row, choice in enumerate(choices)
        if not is_reduced or (is_in_doubt(choice.linear_scores) and (choice.is_correct or row % 3 == 0))
    ]
    dataset = Dataset([choices[row] for row in choice_rows], device)
    if is_reduced:
        dataset.batch.windows[:, : _STUDENT_WINDOW.start] = dataset.batch.windows[:, _STUDENT_WINDOW.stop :] = 0
    teacher_batch_size, batch_size = (
        (_REDUCED_BATCH_SIZE,) * 2 if is_reduced else (_TEACHER_BATCH_SIZE, _STUDENT_BATCH_SIZE)
    )
    is_labelled, is_held_out = dataset.batch.is_correct.any(1), dataset.folds == fold
    teacher, head = Teacher(teacher_name, dataset.tokens).to(device), OptionHead(len(dataset.properties)).to(device)
    _train_teacher(
        teacher, head, dataset.batch.select_rows(is_labelled & ~is_held_out), epoch_count, teacher_batch_size
    )
    unlabelled = dataset.batch.select_rows(~is_held_out)
    features, feature_rows = _build_vocabulary(dataset, unlabelled)
    student = Student(len(features)).to(device)
    _initialize_words(student, teacher, features)

    def run_student(batch: Batch) -> Tensor:
        rows, is_in_span = feature_rows[batch.windows[:, _STUDENT_WINDOW]], batch.is_in_span[:, _STUDENT_WINDOW]
        vectors: Tensor = student(rows, is_in_span.float())
        return vectors

    all_rows = torch.arange(len(unlabelled.windows) if is_reduced else 0)
    cached_targets = _compute_vectors(teacher, unlabelled.select_rows(all_rows))

    def compute_loss(rows: Tensor) -> Tensor:
        batch = unlabelled.select_rows(rows) if is_reduced else dataset.perturb_contexts(unlabelled.select_rows(rows))
        with torch.autocast("cuda", enabled=rows.is_cuda, dtype=torch.bfloat16):
            targets = cached_targets[rows] if is_reduced else teacher(batch).float()
        vectors = run_student(batch)
        cross_entropy: Tensor = -(head(targets, batch).exp() * head(vectors, batch)).sum(1).mean()
        return cross_entropy + 0.5 * torch.nn.functional.mse_loss(vectors, targets) / targets.var()

    # Most decisions are easy, so those on which the linear model is in doubt are drawn more often.
    weights = (1.01 - unlabelled.linear_scores.softmax(1).amax(1)).clamp(max=0.05)
    batches = torch.multinomial(weights, step_count * batch_size, replacement=True).view(step_count, -1)
    _minimize_loss([{"params": student.parameters(), "lr": 4e-3}], batches.unbind(), compute_loss)
    student.eval().requires_grad_(False)
    held_out = (is_labelled & is_held_out).nonzero()[:, 0]
    batch = dataset.batch.select_rows(held_out)
    scores: dict[str, Any] = {"rows": [choice_rows[row] for row in held_out.tolist()]}
    for name, vectors in ("teacher", _compute_vectors(teacher, batch)), ("student", run_student(batch)):
        scores[name] = [[round(score, 2) for score in row if score > -1e3] for row in head(vectors, batch).tolist()]
    (directory / f"scores-{fold}.json").write_text(json.dumps(scores))
    _export_student(student, head, features, dataset.properties, directory / f"student-{fold}.onnx")


def _compute_vectors(teacher: Teacher, batch: Batch) -> Tensor:
    """Run `teacher` on groups of similar length, which saves padding."""
    order = teacher.count_pieces(batch).argsort()
    vectors = torch.zeros(len(order), VECTOR_SIZE, device=order.device)
    for rows in filter(len, torch.split(order, _TEACHER_BATCH_SIZE)):
        vectors[rows] = teacher(batch.select_rows(rows))
    return vectors


def _minimize_loss(
    groups: list[dict[str, Any]], batches: Iterable[Tensor], compute_loss: Callable[[Tensor], Tensor]
) -> None:
    batches, optimizer = list(batches), torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    count = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min(20 * (step + 1), count - step) / count)
    parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
    for step, rows in enumerate(batches):
        loss = compute_loss(rows)
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        schedule.step()
        if step % max(count // 5, 1) == 0:
            print(f"step {step}/{count}: loss {loss.item():.3f}", flush=True)


def _train_teacher(teacher: Teacher, head: OptionHead, labelled: Batch, epoch_count: int, batch_size: int) -> None:
    """Maximize the marginal likelihood of the correct options, then freeze `teacher` and `head`."""

    def compute_loss(rows: Tensor) -> Tensor:
        batch = labelled.select_rows(rows)
        with torch.autocast("cuda", enabled=rows.is_cuda, dtype=torch.bfloat16):
            vectors = teacher(batch)
        return -head.forward(vectors, batch).masked_fill(~batch.is_correct, -1e4).logsumexp(1).mean()

    added = [*teacher.marks.parameters(), *teacher.output.parameters(), *head.parameters()]
    groups = [{"params": teacher.encoder.parameters(), "lr": 1.5e-4}, {"params": added, "lr": 1e-3}]
    # Batches of similar length save padding.
    lengths, batches = teacher.count_pieces(labelled), list[Tensor]()
    for _ in range(epoch_count):
        groups_of_rows = torch.split((lengths + 4 * torch.rand_like(lengths.float())).argsort(), batch_size)
        batches += [groups_of_rows[index] for index in torch.randperm(len(groups_of_rows)).tolist()]
    teacher.encoder.get_input_embeddings().requires_grad_(False)
    teacher.train()
    _minimize_loss(groups, batches, compute_loss)
    teacher.eval().requires_grad_(False)
    head.requires_grad_(False)


def _build_vocabulary(dataset: Dataset, batch: Batch) -> tuple[list[str], Tensor]:
    """Return the features that are frequent in `batch`, and their indexes for each token. 0 is any other feature."""
    token_features = list(map(extract_token_features, dataset.tokens))
    token_counts = batch.windows[:, _STUDENT_WINDOW].flatten().bincount(minlength=len(token_features))
    counts: Counter[str] = Counter()
    for features, count in zip(token_features, token_counts.tolist(), strict=True):
        counts.update(dict.fromkeys(features, count))
    vocabulary = ["", *sorted(feature for feature, count in counts.items() if count >= _MIN_FEATURE_COUNT)]
    indexes = {feature: index for index, feature in enumerate(vocabulary)}
    rows = [[indexes.get(feature, 0) for feature in features] for features in token_features]
    return vocabulary, torch.tensor(rows, device=batch.windows.device)


@torch.no_grad()
def _initialize_words(student: Student, teacher: Teacher, features: list[str]) -> None:
    """Start each word's embedding from the principal components of the teacher's embeddings of its pieces."""
    rows = [row for row, feature in enumerate(features) if feature.startswith("w")]
    pieces = teacher.split_words([features[row][1:] for row in rows]).to(teacher.pieces.device)
    vectors = (teacher.encoder.get_input_embeddings()(pieces) * (pieces > 0)[..., None]).sum(1)
    vectors = torch.nn.functional.normalize(vectors)
    vectors -= vectors.mean(0)
    components = vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh[: student.embedding.embedding_dim].T
    student.embedding.weight[rows, : components.shape[1]] = 0.3 * components / components.std()


def _export_student(student: Student, head: OptionHead, features: list[str], properties: list[str], path: Path) -> None:
    """Write `student` as ONNX, with its vocabulary and the vectors of `properties` as metadata."""
    shape = 1, 2 * STUDENT_RADIUS
    inputs = torch.zeros(*shape, FEATURES_PER_TOKEN, dtype=torch.int64), torch.ones(shape)
    torch.onnx.export(student.cpu(), inputs, path, input_names=["rows", "is_in_span"], dynamo=False)
    vectors = head.properties.weight.double().round(decimals=3).tolist()
    metadata = {"features": features, "properties": dict(zip(properties, vectors, strict=True))}
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {name: json.dumps(value) for name, value in metadata.items()})
    onnx.save(model, path)


def add_training_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--teacher", default=DEFAULT_TEACHER, help="a BERT-style model: a hub name or a directory")
    parser.add_argument("--epochs", type=int, default=4, help="of the teacher")
    parser.add_argument("--steps", type=int, default=5000, help="of the student")
    parser.add_argument(
        "--reduced", action="store_true", help="train only on the decisions in doubt, in minutes on a CPU"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the teacher and the student without one fold.")
    parser.add_argument("directory", type=Path)
    parser.add_argument("fold", type=int)
    add_training_arguments(parser)
    arguments = parser.parse_args()
    train_fold(
        arguments.directory, arguments.fold, arguments.teacher, arguments.epochs, arguments.steps, arguments.reduced
    )


if __name__ == "__main__":
    main()
