"""Reading and type-checking lexicon files. docs/lexicon.md describes their format."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from unicodedata import normalize

from cas_timex.algebra.formatting import is_zone
from cas_timex.ccg.categories import Category, get_signature, parse_category
from cas_timex.ccg.lexer import split_lexemes
from cas_timex.ccg.lexicon import (
    NO_SPACE_PREFIX,
    USER_GROUP,
    ElisionRule,
    Entry,
    Lexicon,
    LexiconExample,
    LinkKind,
    MentionRule,
    NegativeRule,
    Shift,
    Words,
    is_placeholder,
)
from cas_timex.ccg.variants import list_variants
from cas_timex.core.errors import InputError
from cas_timex.terms.constants import TYPES
from cas_timex.terms.evaluation import compute_example_value
from cas_timex.terms.syntax import Call, Lambda, Term, Text, format_term, iter_subterms, parse_term
from cas_timex.terms.types import check_term

_SPACE_CONNECTOR = "<space>"
_COMMENT = re.compile(r"(?<!\\)#")
_DIRECTIVE = re.compile(r"@([a-z]{2}[a-z_]*)\s*(.*)")
_CATEGORY = re.compile(r"(\w+)\s*(?:<\s*([\w\s,]+?)|:\s*(\w+))")
_CONDITION = re.compile(r"(\S+)(?:\s+(after|before)\s+(.+))?")
_ELISION = re.compile(r"(\S+)\s+(after|before)\s+(\S+)")
_TYPED_CUE = re.compile(r"<(?:range|chain|self):(.*)>")
_DETACHED_PREFIX = re.compile(rf"(?<!\S){NO_SPACE_PREFIX}(?=\S)")
_parse_term = lru_cache(maxsize=256)(parse_term)


def read_lexicon(lexicon: Lexicon, source: str, file_name: str, group: str = USER_GROUP) -> None:
    """Add the lines of `source` to `lexicon`, and raise InputError for the first invalid one."""
    if errors := read_valid_lines(lexicon, source, file_name, group):
        raise next(iter(errors.values()))


def read_valid_lines(lexicon: Lexicon, source: str, file_name: str, group: str = USER_GROUP) -> dict[str, InputError]:
    """Add the valid lines of `source` to `lexicon`, and return the error of each other one by its location.

    If `group` is the user group, `@group` lines have no effect.
    """
    errors: dict[str, InputError] = {}
    reader = _LineReader(lexicon, group)
    for line_number, line in enumerate(source.splitlines(), 1):
        statement, *comment = _COMMENT.split(line, maxsplit=1)
        if not (statement := statement.strip().replace("\\#", "#")):
            continue
        reader.location = location = f"{file_name}:{line_number}"
        try:
            reader.read_statement(statement)
        except ValueError as error:
            errors[location] = InputError(f"{location}: {error}. See docs/lexicon.md for the format.")
            continue
        if comment:
            lexicon.examples.append(parse_example(comment[0], location))
    return errors


def parse_example(comment: str, location: str) -> LexiconExample:
    text, _, expected = (part.strip() for part in comment.partition("=>"))
    span = (text.find("["), text.find("]") - 1) if "[" in text else (0, len(text))
    return LexiconExample(text.replace("[", "").replace("]", ""), span, expected, location)


class _LineReader:
    """Adds the statements of one file to a lexicon."""

    def __init__(self, lexicon: Lexicon, group: str) -> None:
        self._lexicon, self._group = lexicon, group
        self.location = ""
        #: The method of each directive, with an example that has as many fields as the directive takes.
        self._directives: dict[str, tuple[Callable[..., None], str]] = {
            "ambiguous": (self._add_ambiguous_categories, "YEAR"),
            "block": (self._add_block, "SPAN after aged"),
            "category": (self._declare_category, "SPRINT < UNIT"),
            "compound": (self._add_linking_elements, "s | es"),
            "connector": (self._add_connector, "range :: - | to"),
            "elision": (self._add_elision, "C before C"),
            "exclude": (self._add_exclusion, "HOUR before <range:DATE>"),
            "group": (self._set_group, "holiday"),
            "holidays": (self._set_holiday_locale, "en_US"),
            "lead": (self._add_leads, "from | between"),
            "mention": (self._add_mention_rule, r"SET :: \x. x"),
            "optional_accents": (self._add_optional_accents, "á é"),
            "shift": (self._add_shift, r"UNIT :: LENGTH :: \u. u"),
        }

    def read_statement(self, statement: str) -> None:
        head, *fields = [part.strip() for part in statement.split("::")]
        if not (match := _DIRECTIVE.fullmatch(head)):
            if len(fields) != 2:
                raise ValueError('a line has three fields, as in "founders day :: HOLIDAY :: date(5, 12)"')
            self._add_entries(head, *fields)
            return
        if match[1] not in self._directives:
            raise ValueError(f'"@{match[1]}" is none of @{", @".join(self._directives)}')
        method, example = self._directives[match[1]]
        if len(fields) != example.count("::"):
            raise ValueError(f'@{match[1]} has the form "@{match[1]} {example}"')
        method(match[2], *fields)

    def _add_entries(self, pattern: str, category_pattern: str, term_source: str) -> None:
        term, phrases = _parse_term(term_source), list_variants(pattern)
        shape = self._lexicon.numerals.patterns.get(pattern)
        keys = [(pattern,)] if shape else dict.fromkeys(map(_split_phrase, self._list_spellings(pattern)))
        for category in map(parse_category, list_variants(category_pattern)):
            self._check_types(phrases[0], term, ["Numeral"] * shape.groups if shape else [], category)
            # The tests check the bundled entries, which saves the evaluation at start-up.
            if self._group == USER_GROUP:
                _check_meaning(term)
            entry = Entry(phrases[0].replace(" ", "_"), category, term, self._group, self.location)
            for words in keys:
                self._lexicon.entries.setdefault(words, []).append(entry)

    def _declare_category(self, declaration: str) -> None:
        lexicon, match = self._lexicon, _CATEGORY.fullmatch(declaration)
        # A user's file may declare a name that a later release bundles too, if the types agree.
        if not match or (match[1] in lexicon.types and self._group != USER_GROUP):
            raise ValueError('declare a new category as "@category NAME : Type" or "@category NAME < PARENT"')
        name, parents = match[1], (match[2] or "").replace(",", " ").split()
        types = set(map(self._get_type, parents)) or {match[3]}
        if len(types) > 1 or not types <= set(TYPES.values()):
            raise ValueError(f"{name} needs one of the types {', '.join(TYPES.values())}")
        if lexicon.types.setdefault(name, *types) not in types:
            raise ValueError(f"{name} is a category of the type {lexicon.types[name]} already; choose another name")
        inherited = (lexicon.ancestors[parent] for parent in parents)
        lexicon.ancestors[name] = lexicon.ancestors.get(name, frozenset([name])).union(*inherited)

    def _set_group(self, group: str) -> None:
        if self._group != USER_GROUP:
            self._group = group

    def _add_shift(self, source_pattern: str, target_pattern: str, term_source: str) -> None:
        term = _parse_term(term_source)
        for source in list_variants(source_pattern):
            for target in map(parse_category, list_variants(target_pattern)):
                self._check_types(f"@shift {source_pattern}", term, [self._get_type(source)], target)
                self._lexicon.shifts.append(Shift(source, target, term, self.location))

    def _add_mention_rule(self, condition: str, term_source: str) -> None:
        term = _parse_term(term_source)
        for source, side, cues in self._parse_condition("@mention", condition):
            check_term(term, [self._get_type(source)], None)
            self._lexicon.mentions.append(MentionRule(source, term, side, cues, self.location))

    def _add_block(self, condition: str) -> None:
        self._lexicon.blocks += [NegativeRule(*p, self.location) for p in self._parse_condition("@block", condition)]

    def _add_exclusion(self, condition: str) -> None:
        conditions = self._parse_condition("@exclude", condition)
        self._lexicon.exclusions += [NegativeRule(*parts, self.location) for parts in conditions]

    def _add_elision(self, rule: str) -> None:
        if not (match := _ELISION.fullmatch(rule)):
            raise ValueError('write "@elision CATEGORY before CATEGORY" or "@elision CATEGORY after CATEGORY"')
        self._lexicon.elisions += [
            ElisionRule(source, match[2], counterpart, self.location)
            for source in self._list_categories(match[1])
            for counterpart in self._list_categories(match[3])
        ]

    def _add_connector(self, kind: str, pattern: str) -> None:
        if kind not in LinkKind:
            raise ValueError(f'"{kind}" is none of the connector kinds {", ".join(LinkKind)}')
        for phrase in dict.fromkeys(self._list_spellings(pattern)):
            words = () if phrase == _SPACE_CONNECTOR else split_lexemes(phrase)
            self._lexicon.connectors.setdefault(words, []).append(LinkKind(kind))

    def _add_leads(self, pattern: str) -> None:
        self._lexicon.leads.update(map(_normalize_cue, self._list_spellings(pattern)))

    def _add_ambiguous_categories(self, pattern: str) -> None:
        self._lexicon.ambiguous_categories.update(self._list_categories(pattern))

    def _add_linking_elements(self, pattern: str) -> None:
        elements = list_variants(pattern) if pattern else ()
        self._lexicon.linking_elements = (*(self._lexicon.linking_elements or ()), *elements)

    def _add_optional_accents(self, letters: str) -> None:
        for letter in "".join(normalize("NFC", letters).lower().split()):
            self._lexicon.base_letters[ord(letter)] = normalize("NFD", letter)[0]

    def _list_spellings(self, pattern: str) -> Words:
        """Return the phrases of `pattern`, with composed and decomposed accents, and without the optional ones."""
        phrases = list_variants(pattern)
        if pattern.isascii():
            return phrases
        phrases += tuple(normalize("NFC", phrase).translate(self._lexicon.base_letters) for phrase in phrases)
        return tuple(normalize(form, phrase) for phrase in phrases for form in ("NFC", "NFD"))

    def _set_holiday_locale(self, locale: str) -> None:
        self._lexicon.holiday_locale = locale

    def _parse_condition(self, directive: str, condition: str) -> Iterator[tuple[str, str | None, frozenset[str]]]:
        """Yield each category of `condition` with its side and its cues."""
        if not (match := _CONDITION.fullmatch(condition)):
            raise ValueError(f'write "{directive} CATEGORY", and any cues after the word "after" or "before"')
        cues = frozenset(map(_normalize_cue, self._list_spellings(match[3])) if match[3] else ())
        for typed_cue in filter(None, map(_TYPED_CUE.fullmatch, cues)):
            self._get_type(typed_cue[1])
        for source in self._list_categories(match[1]):
            yield source, match[2], cues

    def _list_categories(self, pattern: str) -> list[str]:
        return [category for category in list_variants(pattern) if self._get_type(category)]

    def _get_type(self, category: str) -> str:
        if category not in self._lexicon.types:
            raise ValueError(f'"{category}" is no category; the usual ones are HOLIDAY, NP, UNIT, DUR and SET')
        return self._lexicon.types[category]

    def _check_types(self, name: str, term: Term, leading_types: list[str], category: Category) -> None:
        arguments, result = get_signature(category)
        try:
            _check_term(term, (*leading_types, *map(self._get_type, arguments)), self._get_type(result))
        except ValueError as error:
            raise ValueError(f'"{name}" with category {category}: {error}') from None


_check_term = lru_cache(maxsize=256)(check_term)


def _check_meaning(term: Term) -> None:
    """Raise ValueError if `term` names an unknown zone or an impossible time, since it would never be tagged."""
    zones = [part.arguments[0] for part in iter_subterms(term) if isinstance(part, Call) and part.function == "zoned"]
    for zone in (term, *zones):
        if isinstance(zone, Text) and not is_zone(zone.text):
            raise ValueError(f'{format_term(zone)} is no time zone, as "UTC+05:30" and "Asia/Kolkata" are')
    if not isinstance(term, Lambda) and compute_example_value(term) is None:
        raise ValueError(f"{format_term(term)} names no time that can exist")


def _normalize_cue(cue: str) -> str:
    return cue if is_placeholder(cue) else " ".join(split_lexemes(cue))


def _split_phrase(phrase: str) -> Words:
    """Return the lexemes of `phrase`, with each `NO_SPACE_PREFIX` that touches a lexeme attached to it."""
    if NO_SPACE_PREFIX not in phrase:
        return split_lexemes(phrase)
    words, *marked_parts = map(split_lexemes, _DETACHED_PREFIX.split(phrase.replace("~", " ~")))
    for first, *rest in marked_parts:
        words += (NO_SPACE_PREFIX + first, *rest)
    return words
