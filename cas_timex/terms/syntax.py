r"""Terms, and their written form: `\d:Duration. shift(ref_time, times(-1, d), temp_d)`."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import itemgetter

from msgspec import Struct

_MAX_DEPTH = 60
_TOKEN = re.compile(r'-?[0-9]{1,15}(?:\.[0-9]{1,15})?|[A-Za-z_]\w*|"[^"\t\n]*"|\S')


class TermError(ValueError):
    """A term is malformed or ill-typed."""


# Terms are the keys of several caches, so they keep their hashes. They form no cycles, so the collector skips them.
class Call(Struct, frozen=True, gc=False, cache_hash=True):
    """A function constant applied to its arguments."""

    function: str
    arguments: tuple[Term, ...]


class Lambda(Struct, frozen=True, gc=False, cache_hash=True):
    variable: str
    #: None if the category determines it.
    type: str | None
    body: Term


class Text(Struct, frozen=True, gc=False, cache_hash=True):
    """The name of a holiday, a country, an anchor or a time zone."""

    text: str


#: A plain string is a constant or a variable.
type Term = Call | Lambda | Text | str | int | float
type _Template = Callable[[tuple[Term, ...]], Term]


def parse_term(source: str) -> Term:
    tokens = ["", *reversed(_TOKEN.findall(source))]
    term = _parse_tokens(tokens, 0)
    _expect_token(tokens, "")
    return term


def _describe_token(token: str) -> str:
    return f'"{token}"' if token else "the end of the term"


def _expect_token(tokens: list[str], expected: str) -> None:
    if (token := tokens.pop()) != expected:
        raise TermError(f"expected {_describe_token(expected)} but found {_describe_token(token)}")


def _take_name(tokens: list[str]) -> str:
    if not tokens[-1].isidentifier():
        raise TermError(f"expected a name but found {_describe_token(tokens[-1])}")
    return tokens.pop()


def _skip_token(tokens: list[str], token: str) -> bool:
    return tokens[-1] == token and bool(tokens.pop())


def _parse_tokens(tokens: list[str], depth: int) -> Term:
    if depth > _MAX_DEPTH:
        raise TermError(f"the term nests more than {_MAX_DEPTH} deep")
    token = tokens[-1]
    if len(token) > 1 and token[0] == '"':
        return Text(tokens.pop()[1:-1])
    if token[-1:].isdigit() and token[0] in "-0123456789":
        return float(tokens.pop()) if "." in token else int(tokens.pop())
    if _skip_token(tokens, "\\"):
        variable = _take_name(tokens)
        type_ = _take_name(tokens) if _skip_token(tokens, ":") else None
        _expect_token(tokens, ".")
        return Lambda(variable, type_, _parse_tokens(tokens, depth + 1))
    name = _take_name(tokens)
    if not _skip_token(tokens, "("):
        return name
    arguments = [_parse_tokens(tokens, depth + 1)]
    while _skip_token(tokens, ","):
        arguments.append(_parse_tokens(tokens, depth + 1))
    _expect_token(tokens, ")")
    return Call(name, tuple(arguments))


def format_term(term: Term) -> str:
    if isinstance(term, Call):
        return f"{term.function}({', '.join(map(format_term, term.arguments))})"
    if isinstance(term, Lambda):
        return f"\\{term.variable}{f':{term.type}' if term.type else ''}. {format_term(term.body)}"
    if isinstance(term, float):
        return f"{term:.9f}".rstrip("0").rstrip(".")
    return f'"{term.text}"' if isinstance(term, Text) else str(term)


def apply_term(function: Term, *arguments: Term) -> Term:
    """Return the beta reduction of `function` applied to `arguments`, which are closed, so nothing is captured."""
    return _compile_template(function, len(arguments))(arguments)


@lru_cache(maxsize=2048)
def _compile_template(function: Term, argument_count: int) -> _Template:
    """Return the function that puts `argument_count` arguments into the body of `function`."""
    indexes = {}
    for index in range(argument_count):
        assert isinstance(function, Lambda)
        indexes[function.variable], function = index, function.body
    return _compile_substitution(function, indexes)


def _compile_substitution(term: Term, indexes: dict[str, int]) -> _Template:
    """Return the function that replaces each variable of `term` by the argument at its index in `indexes`."""
    if not any(part in indexes for part in iter_subterms(term)):
        return lambda _: term
    if isinstance(term, Lambda):
        variable, variable_type = term.variable, term.type
        body = _compile_substitution(term.body, {name: index for name, index in indexes.items() if name != variable})
        return lambda arguments: Lambda(variable, variable_type, body(arguments))
    if isinstance(term, Call):
        name, parts = term.function, [_compile_substitution(part, indexes) for part in term.arguments]
        return lambda arguments: Call(name, tuple([part(arguments) for part in parts]))
    return itemgetter(indexes[str(term)])


def iter_subterms(term: Term) -> Iterator[Term]:
    """Yield `term` and all its subterms, outermost first."""
    yield term
    for part in term.arguments if isinstance(term, Call) else (term.body,) if isinstance(term, Lambda) else ():
        yield from iter_subterms(part)
