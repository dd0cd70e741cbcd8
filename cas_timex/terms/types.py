"""Type checking."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache

from cas_timex.terms.constants import CONSTANTS, Constant
from cas_timex.terms.syntax import Call, Lambda, Term, TermError, Text


def is_subtype(actual: str, expected: str) -> bool:
    """Return True if the type `actual` is assignable to `expected`. A range is a sequence with one member."""
    return actual == expected or (actual, expected) == ("Range", "Sequence")


@lru_cache(maxsize=1024)
def find_constant(name: str, argument_types: tuple[str, ...]) -> Constant:
    """Return the overload of the constant `name` that takes `argument_types`, or raise TermError."""
    if name not in CONSTANTS:
        similar = get_close_matches(name, CONSTANTS, n=1)
        raise TermError(f'"{name}" is no constant or variable' + "".join(f' (did you mean "{s}"?)' for s in similar))
    for constant in CONSTANTS[name]:
        if len(constant.parameters) == len(argument_types) and all(
            map(is_subtype, argument_types, constant.parameters, strict=False)
        ):
            return constant
    signatures = " or ".join(f"({', '.join(constant.parameters)})" for constant in CONSTANTS[name])
    raise TermError(f'"{name}" takes {signatures}, not ({", ".join(argument_types)})')


def infer_type(term: Term, variables: Mapping[str, str]) -> str:
    """Return the primitive type of `term`, given the types of its free `variables`."""
    if isinstance(term, Lambda):
        raise TermError(f'"\\{term.variable}" takes an argument where none is given')
    if isinstance(term, Call):
        return find_constant(term.function, tuple([infer_type(part, variables) for part in term.arguments])).result
    if isinstance(term, str):
        return variables.get(term) or find_constant(term, ()).result
    return "Text" if isinstance(term, Text) else "Numeral"


def check_term(term: Term, parameters: Sequence[str], result: str | None) -> None:
    """Raise TermError unless `term` takes `parameters`, one after another, and gives `result` (None: any type)."""
    variables: dict[str, str] = {}
    for index, parameter in enumerate(parameters):
        if not isinstance(term, Lambda):
            raise TermError(
                f"its category takes {len(parameters)} argument(s) but its term takes {index}; "
                f"begin the term with a lambda, such as \\x:{parameter}."
            )
        if term.type not in (None, parameter):
            raise TermError(f'its category gives "{term.variable}" the type {parameter}, not {term.type}')
        if term.variable in CONSTANTS:
            raise TermError(f'"{term.variable}" is a constant, so it cannot name a variable')
        variables[term.variable] = parameter
        term = term.body
    actual = infer_type(term, variables)
    if result and not is_subtype(actual, result):
        raise TermError(f"its category needs a {result} but its term gives a {actual}")
