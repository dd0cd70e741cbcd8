"""Drawing a CCG derivation in text, as in Figure 1 of the UWTime paper."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cas_timex.ccg.chart import Item
from cas_timex.ccg.lexicon import TIME_CUE, is_placeholder
from cas_timex.ccg.span_analysis import MentionParse
from cas_timex.terms.syntax import Call, Lambda, Term, format_term

_GAP = 2
# Past this many lines for one term, a part of the derivation is drawn on its own.
_MAX_TERM_LINES = 3


class _DerivationNode(NamedTuple):
    words: str
    #: What ends the line above the category.
    rule: str
    category: str
    term: str
    children: tuple[_DerivationNode, ...] = ()

    def get_leaves(self) -> list[_DerivationNode]:
        return [leaf for child in self.children for leaf in child.get_leaves()] or [self]


def draw_derivation(parse: MentionParse, words: Sequence[str], width: int) -> list[str]:
    """Return the lines of the derivation of `parse`. `words` has each lexeme with the space that follows it."""
    root = _build_node(parse.item, words)
    if parse.term != parse.item.term or parse.rule.side:
        cues = " | ".join(sorted(set(map(_describe_cue, parse.rule.cues))))
        category = f"mention, {parse.rule.side}: {cues}" if parse.rule.side else "mention"
        root = _DerivationNode(root.words, "cue" if parse.rule.side else "", category, format_term(parse.term), (root,))
    lines: list[str] = []
    parts: list[list[str]] = []
    main_figure = _lay_out_figure(root, width, parts)
    for part in parts:
        lines += [*part, ""]
    return lines + main_figure


def _describe_cue(cue: str) -> str:
    if not is_placeholder(cue):
        return cue
    return "another time" if cue == TIME_CUE else "a range's other end"


def _build_node(item: Item, words: Sequence[str]) -> _DerivationNode:
    children, index = [], 0
    for child in item.children:
        children.append(_build_node(child, words[index : index + child.width]))
        index += child.width
    rule = "" if item.rule == "lex" else item.rule
    return _DerivationNode(
        "".join(words).strip(), rule, str(item.category), format_term(_strip_types(item.term)), tuple(children)
    )


def _strip_types(term: Term) -> Term:
    """Return `term` without the types of its variables, which its category already shows."""
    if isinstance(term, Lambda):
        return Lambda(term.variable, None, _strip_types(term.body))
    return Call(term.function, tuple(map(_strip_types, term.arguments))) if isinstance(term, Call) else term


def _lay_out_figure(root: _DerivationNode, width: int, parts: list[list[str]]) -> list[str]:
    """Return the lines of `root`. A subtree that exceeds `width` is appended to `parts` and shown by its number."""
    for line_count in range(1, _MAX_TERM_LINES + 1):
        if _get_total_width(columns := _compute_column_widths(root, line_count)) <= width:
            return _render_tree(root, columns)
    if pruned := _detach_subtree(root, width, parts):
        return _lay_out_figure(pruned, width, parts)
    count = len(root.get_leaves())
    return _render_tree(root, [(width + _GAP) // count - _GAP] * count)


def _detach_subtree(node: _DerivationNode, width: int, parts: list[list[str]]) -> _DerivationNode | None:
    """Return `node` with the largest branch of its top application moved to `parts`; None if it has only leaves."""
    if len(node.children) == 1:
        pruned = _detach_subtree(node.children[0], width, parts)
        return pruned and node._replace(children=(pruned,))
    part = max((child for child in node.children if child.children), key=lambda c: len(c.get_leaves()), default=None)
    if part is None:
        return None
    figure = _lay_out_figure(part, width, parts)
    label = f"({len(parts) + 1})"
    parts.append([label, *figure])
    placeholder = part._replace(rule=label, children=())
    return node._replace(children=tuple(placeholder if child is part else child for child in node.children))


def _get_total_width(columns: Sequence[int]) -> int:
    return sum(columns) + _GAP * (len(columns) - 1)


def _compute_column_widths(node: _DerivationNode, line_count: int) -> list[int]:
    """Return the width of each leaf of `node`, such that no text takes more than `line_count` lines."""
    columns = [column for child in node.children for column in _compute_column_widths(child, line_count)]
    columns = columns or [_find_min_width(node.words, line_count)]
    min_width = max(
        _find_min_width(node.category, line_count), _find_min_width(node.term, line_count), len(node.rule) + 3
    )
    share, remainder = divmod(max(min_width - _get_total_width(columns), 0), len(columns))
    return [column + share + (index < remainder) for index, column in enumerate(columns)]


def _find_min_width(text: str, line_count: int) -> int:
    width = max(len(text) // line_count, *map(len, text.split(" ")), 1)
    while len(_wrap_text(text, width)) > line_count:
        width += 1
    return width


def _wrap_text(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, break_on_hyphens=False)


def _render_tree(root: _DerivationNode, columns: Sequence[int]) -> list[str]:
    words = [_center_text(leaf.words, column) for leaf, column in zip(root.get_leaves(), columns, strict=True)]
    return [line.rstrip() for line in (*_join_blocks(words), *_render_block(root, iter(columns)))]


def _render_block(node: _DerivationNode, columns: Iterator[int]) -> list[str]:
    """Return lines of equal length: the children of `node`, a rule across them, the category and the term."""
    child_lines = _join_blocks([_render_block(child, columns) for child in node.children])
    width = len(child_lines[0]) if child_lines else next(columns)
    return [
        *child_lines,
        node.rule.rjust(width, "-"),
        *_center_text(node.category, width),
        *_center_text(node.term, width),
    ]


def _center_text(text: str, width: int) -> list[str]:
    return [line.center(width) for line in _wrap_text(text, width) or [""]]


def _join_blocks(blocks: Sequence[list[str]]) -> list[str]:
    height = max(map(len, blocks), default=0)
    padded = [block + [" " * len(block[0])] * (height - len(block)) for block in blocks]
    return [(" " * _GAP).join(row) for row in zip(*padded, strict=True)]
