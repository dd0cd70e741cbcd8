r"""Syntactic categories: a declared name such as NP, or a function such as (NP\DUR)/NP."""

import re
from functools import lru_cache

from msgspec import Struct

_SLASH = re.compile(r"([/\\])")


class Functor(Struct, frozen=True, gc=False, cache_hash=True):
    result: Category
    #: "/" takes its argument on the right, "\" on the left.
    slash: str
    argument: str

    def __str__(self) -> str:
        result = self.result if isinstance(self.result, str) else f"({self.result})"
        return f"{result}{self.slash}{self.argument}"


type Category = str | Functor


@lru_cache(maxsize=512)
def parse_category(source: str) -> Category:
    """Return the category that `source` writes. Slashes associate to the left, so brackets are optional."""
    category: Category
    category, *rest = (part.strip() for part in _SLASH.split(source.replace("(", "").replace(")", "")))
    if re.search(r"[/\\]\s*\(", source):
        raise ValueError(f'in "{source}" an argument is a function, but only names can be arguments')
    for slash, argument in zip(rest[::2], rest[1::2], strict=True):
        category = Functor(category, slash, argument)
    return category


def get_signature(category: Category) -> tuple[list[str], str]:
    """Return the arguments of `category` in the order in which it takes them, and its final result."""
    arguments = []
    while isinstance(category, Functor):
        arguments.append(category.argument)
        category = category.result
    return arguments, category
