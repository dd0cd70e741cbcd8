"""Writing measured figures into a docs page, so that each appears once and none is copied by hand."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
_NUMBER = re.compile(r"\**[-+]?\d[\d.,]*(?:$|[%x*]| \()")

Cell = str | int | float | None


def format_table(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    """Return a Markdown table of `header` and `rows`, with numeric columns aligned to the right."""
    rows = list(rows)
    rules = [
        "---:" if index and any(_NUMBER.match(_format_cell(cell)) for cell in column) else "---"
        for index, column in enumerate(zip(*rows, strict=True))
    ]
    return "\n".join(f"| {' | '.join(map(_format_cell, row))} |" for row in (header, rules, *rows))


def _format_cell(cell: Cell) -> str:
    if isinstance(cell, float):
        return f"{cell:.1f}"
    return f"{cell:,}" if isinstance(cell, int) else cell or ""


def publish_figures(page: Path, name: str, figures: str) -> None:
    """Print `figures`, and write them between `<!-- name -->` and `<!-- end -->` in `page`."""
    print(f"\n{name}\n\n{figures}", flush=True)
    marked = re.compile(rf"(<!-- {re.escape(name)} -->\n).*?(<!-- end -->)", re.DOTALL)
    text, count = marked.subn(lambda match: f"{match[1]}{figures}\n{match[2]}", page.read_text(encoding="utf-8"))
    if not count:
        raise SystemExit(f"{page} has no marker for the figures. Add <!-- {name} --> and <!-- end -->.")
    page.write_text(text, encoding="utf-8")
