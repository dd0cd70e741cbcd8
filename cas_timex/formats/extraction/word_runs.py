"""Applying the WordprocessingML run properties that change what a reader sees, and that mammoth ignores."""

import re
from itertools import islice

from lxml import etree

from cas_timex.core.safe_xml import Element

_PROPERTY_TAGS = ("{*}vanish", "{*}position", "{*}vertAlign")
_FALSE_VALUES = ("0", "false", "off")
_POSITION = re.compile(r"(\d+(?:\.\d+)?)(pt)?", re.ASCII)
# In half-points. Converters from PDF shift ordinary text by less.
_MIN_SUPERSCRIPT_OFFSET = 3
# Also ends a cycle of `basedOn` references.
_MAX_STYLE_DEPTH = 20

type RunProperties = dict[str, str]


class RunNormalizer:
    """Resolves the properties of runs with `styles`, the root of the package's style part, if it has one."""

    def __init__(self, styles: Element | None) -> None:
        elements = () if styles is None else styles.iterchildren("{*}style")
        self._styles = {_get_attribute(style, "styleId"): style for style in elements}
        self._style_properties = {style_id: self._resolve_style(style_id) for style_id in self._styles}

    def normalize_part(self, root: Element) -> None:
        """Empty the hidden runs below `root`, and mark each raised run as superscript."""
        runs_by_paragraph: dict[Element, list[Element]] = {}
        for run in root.iter("{*}r"):
            for paragraph in islice(run.iterancestors("{*}p"), 1):
                runs_by_paragraph.setdefault(paragraph, []).append(run)
        for paragraph, runs in runs_by_paragraph.items():
            self._normalize_runs(runs, self._get_style_properties(paragraph.find("{*}pPr/{*}pStyle")))

    def _normalize_runs(self, runs: list[Element], inherited: RunProperties) -> None:
        text_runs = []
        for run in runs:
            properties = inherited | self._get_style_properties(run.find("{*}rPr/{*}rStyle")) | _read_properties(run)
            if properties.get("vanish", "0") not in _FALSE_VALUES:
                # The delimiters of a field must stay balanced.
                run[:] = run.iterchildren("{*}fldChar", "{*}instrText")
            elif run.find("{*}t") is not None:
                text_runs.append((run, _parse_offset(properties.get("position", "")), properties.get("vertAlign")))
        baseline = min((offset for _, offset, _ in text_runs), default=0)
        for run, offset, alignment in text_runs:
            if alignment == "superscript" or offset - baseline >= _MIN_SUPERSCRIPT_OFFSET:
                _set_superscript(run)

    def _get_style_properties(self, reference: Element | None) -> RunProperties:
        return {} if reference is None else self._style_properties.get(_get_attribute(reference, "val"), {})

    def _resolve_style(self, style_id: str, depth: int = 0) -> RunProperties:
        if (style := self._styles.get(style_id)) is None or depth > _MAX_STYLE_DEPTH:
            return {}
        parent = style.find("{*}basedOn")
        inherited = {} if parent is None else self._resolve_style(_get_attribute(parent, "val"), depth + 1)
        return inherited | _read_properties(style)


def is_superscript(run: Element) -> bool:
    return _read_properties(run).get("vertAlign") == "superscript"


def _set_superscript(run: Element) -> None:
    """Replace the properties of `run`. No other property affects the extracted text."""
    prefix = str(run.tag).removesuffix("r")
    properties = etree.Element(f"{prefix}rPr")
    etree.SubElement(properties, f"{prefix}vertAlign", {f"{prefix}val": "superscript"})
    run[:] = [properties, *(child for child in run if child.tag != properties.tag)]


def _read_properties(owner: Element) -> RunProperties:
    return {
        etree.QName(element).localname: _get_attribute(element, "val")
        for properties in owner.iterchildren("{*}rPr")
        for element in properties.iterchildren(*_PROPERTY_TAGS)
    }


def _get_attribute(element: Element, name: str) -> str:
    """Return the attribute `name` in the namespace of `element`, which differs between Strict and Transitional."""
    return element.get(f"{{{etree.QName(element).namespace}}}{name}", "")


def _parse_offset(position: str) -> float:
    """Return the distance above the baseline in half-points, or 0 if `position` is empty or negative."""
    match = _POSITION.fullmatch(position)
    return float(match[1]) * (2 if match[2] else 1) if match else 0
