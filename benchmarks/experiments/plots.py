"""The page's plots."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from matplotlib.axes import Axes
from matplotlib.figure import Figure

#: Recall and precision, in percent.
Curve = Sequence[tuple[float, float]]

_COLOURS = ("#0072b2", "#d55e00", "#808080")


def _style_axes(axes: Axes, title: str, grid: Literal["both", "x", "y"] = "both") -> None:
    axes.set_title(title, fontsize=11)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis=grid, alpha=0.25)
    axes.set_axisbelow(True)


def _save_figure(figure: Figure, path: Path) -> None:
    # Without the library's version, the same figures give the same bytes.
    figure.savefig(path, dpi=110, metadata={"Software": None})


def plot_precision_recall(
    path: Path, curves: Mapping[str, Mapping[str, Curve]], published: Mapping[str, float]
) -> None:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    for axes, (corpus, systems) in zip(figure.subplots(1, len(curves), sharey=True), curves.items(), strict=True):
        for colour, (system, curve) in zip(_COLOURS, systems.items(), strict=False):
            axes.plot(*zip(*curve, strict=True), color=colour, label=system)
        axes.plot(published[corpus], 90, "x", color="black", label="published, on its own data")
        axes.set(xlim=(0, 100), ylim=(70, 100.5), xlabel="Value recall (%)")
        _style_axes(axes, corpus)
    figure.axes[0].set_ylabel("Value precision (%)")
    figure.axes[0].legend(loc="lower left", frameon=False)
    _save_figure(figure, path)


def plot_bars(path: Path, title: str, names: Sequence[str], series: Mapping[str, Sequence[float]]) -> None:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    axes = figure.subplots()
    width = 0.84 / len(series)
    for number, (label, heights) in enumerate(series.items()):
        positions = [index + (number - (len(series) - 1) / 2) * width for index in range(len(names))]
        axes.bar_label(axes.bar(positions, heights, width, label=label, color=_COLOURS[number]), fmt="%.0f", fontsize=8)
    axes.set_xticks(range(len(names)), names)
    axes.set(ylim=(0, 100), ylabel="%")
    figure.legend(loc="outside lower center", ncols=len(series), frameon=False)
    _style_axes(axes, title, "y")
    _save_figure(figure, path)
