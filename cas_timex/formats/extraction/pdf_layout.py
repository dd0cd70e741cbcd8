"""Rebuilding the lines, table cells and paragraphs of a PDF page from the boxes of its words."""

import re
from itertools import pairwise
from typing import NamedTuple

# Word processors draw bullets with symbol fonts, whose characters are in the private use area.
_SYMBOL_BULLET = re.compile(r"^[•\ue000-\uf8ff][ \t]", re.MULTILINE)
#: The width of a space in a monospaced font, relative to the line's height.
_MAX_SPACE_RATIO = 0.55


class TextBox(NamedTuple):
    """A word or a line, with its coordinates in points."""

    text: str
    left: float
    right: float
    bottom: float
    height: float


def build_page_text(words: list[TextBox]) -> str:
    """Return the text of `words`, which are in reading order: tabs between cells, blank lines between paragraphs."""
    if not words:
        return ""
    right_margin = max(word.right for word in words)
    return _SYMBOL_BULLET.sub("• ", _join_lines(_group_lines(words, right_margin), right_margin))


def _group_lines(words: list[TextBox], right_margin: float) -> list[TextBox]:
    """Join consecutive `words` on one baseline. A gap much wider than the page's usual space becomes a tab."""
    groups = [words[:1]]
    for previous, word in pairwise(words):
        if abs(word.bottom - previous.bottom) <= max(word.height, previous.height) / 2:
            groups[-1].append(word)
        else:
            groups.append([word])
    gap_ratios = [(word.left - previous.right) / word.height for group in groups for previous, word in pairwise(group)]
    space_ratio = min(_get_lower_quintile([ratio for ratio in gap_ratios if ratio > 0.1]), _MAX_SPACE_RATIO)
    lines = []
    for group in groups:
        height = max(word.height for word in group)
        # Justification stretches the spaces of a line that reaches the margin.
        is_justified = right_margin - group[-1].right < height / 2
        max_space = height * max(2.4 * space_ratio, 1.2 if is_justified else 0.5)
        text = group[0].text + "".join(
            ("\t" if word.left - previous.right > max_space else " ") + word.text for previous, word in pairwise(group)
        )
        lines.append(group[-1]._replace(text=text, left=group[0].left, height=height))
    return lines


def _join_lines(lines: list[TextBox], right_margin: float) -> str:
    """Join `lines`, with a blank line wherever the spacing or the font size ends a paragraph."""
    normal_pitch = _get_lower_quintile([abs(upper.bottom - lower.bottom) for upper, lower in pairwise(lines)])
    parts = [lines[0].text]
    for upper, lower in pairwise(lines):
        pitch = upper.bottom - lower.bottom
        is_short = upper.right - upper.left < 0.7 * (right_margin - upper.left)
        is_table = "\t" in upper.text and "\t" in lower.text
        is_new_paragraph = (
            pitch > 1.25 * normal_pitch
            or abs(upper.height - lower.height) > 0.15 * upper.height
            or (is_short and pitch > 1.3 * upper.height)
        )
        parts += ("\n\n" if is_new_paragraph and not is_table else "\n", lower.text)
    return "".join(parts)


def _get_lower_quintile(values: list[float]) -> float:
    return sorted(values)[len(values) // 5] if values else 0
