"""Rebuild or score the embedded model: `python -m cas_timex_engines.syntax.train --help`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cas_timex.core.errors import CasTimexError

if TYPE_CHECKING:
    from cas_timex_engines.syntax.treebank import Tree

_TREEBANK = click.Path(exists=True, dir_okay=False, path_type=Path)
_CASINGS: dict[str, Callable[[str], str]] = {"as written": str, "lower case": str.lower, "upper case": str.upper}


@click.command()
@click.argument("model", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--train", type=_TREEBANK, multiple=True, help="A CoNLL-U file to train MODEL on. May be repeated.")
@click.option("--dev", type=_TREEBANK, multiple=True, help="A CoNLL-U file to score MODEL on. May be repeated.")
@click.option("--hold-out", type=click.IntRange(min=2), metavar="N", help="Score on every Nth sentence of --train.")
@click.option("--universal-tags", is_flag=True, help="Predict UPOS with tense, mood, verb form and degree, not XPOS.")
@click.option("--join-multiword-tokens", is_flag=True, help='Read a contraction such as German "im" as one word.')
@click.option("--epochs", type=click.IntRange(min=1), default=60, show_default=True)
def main(
    model: Path, train: Sequence[Path], dev: Sequence[Path], hold_out: int | None, epochs: int, **reader_options: bool
) -> None:
    """Train the tagger and parser in the ONNX file MODEL, score it, or both."""
    if not (train or dev):
        raise click.UsageError("Give --train, --dev or both.")
    if model.suffix != ".onnx":
        raise click.UsageError(f"{model} is not a valid model name. Give one that ends in .onnx.")
    try:
        from cas_timex_engines.syntax.treebank import read_treebank

        training_trees = [tree for path in train for tree in read_treebank(path, **reader_options)]
        test_trees = [tree for path in dev for tree in read_treebank(path, **reader_options)]
        if hold_out:
            test_trees += training_trees[hold_out - 1 :: hold_out]
            del training_trees[hold_out - 1 :: hold_out]
        if training_trees:
            _train_model(model, training_trees, epochs)
        if test_trees:
            _print_scores(model, test_trees)
    except ModuleNotFoundError as error:
        raise click.ClickException(f"{error}. Install it from the clone with: pip install '.[train-syntax]'") from error
    except (CasTimexError, OSError) as error:
        raise click.ClickException(str(error)) from error


def _train_model(model: Path, trees: Sequence[Tree], epochs: int) -> None:
    from cas_timex_engines.syntax.export import export_network
    from cas_timex_engines.syntax.fitting import build_vocabulary, fit_network

    vocabulary = build_vocabulary(trees)
    model.parent.mkdir(parents=True, exist_ok=True)
    export_network(fit_network(trees, vocabulary, epochs, partial(click.echo, err=True)), vocabulary, model)


def _print_scores(model: Path, trees: Sequence[Tree]) -> None:
    from cas_timex_engines.syntax.parser import DependencyParser
    from cas_timex_engines.syntax.treebank import compute_accuracy

    parser = DependencyParser(model)
    for name, casing in _CASINGS.items():
        scores = compute_accuracy(trees, parser.parse_sentences([list(map(casing, tree.words)) for tree in trees]))
        click.echo("  ".join([name, *(f"{measure} {score:.1f}" for measure, score in scores.items())]))


if __name__ == "__main__":
    main()
