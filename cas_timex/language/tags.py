"""Language tags and names, as documents and users write them."""

import re
from functools import cache

import msgspec

from cas_timex.language.loading import LEXICON_ROOT, is_language_installed


def parse_language_tag(tag: str) -> str | None:
    """Return the code in `tag`: "de" for "de-AT", "deu" or "German". None if it names no language: "x-unspecified"."""
    primary = re.split(r"[-_ ]", tag.strip().lower(), maxsplit=1)[0]
    if is_language_installed(primary):
        return primary
    return _index_codes().get(primary)


def describe_language(code: str) -> str:
    """Return the name and the `code` of a language, such as "French (fr)"."""
    return f"{names[0]} ({code})" if (names := _load_names().get(code)) else code


@cache
def _index_codes() -> dict[str, str]:
    return {name.lower(): code for code, names in _load_names().items() for name in (code, *names)}


@cache
def _load_names() -> dict[str, list[str]]:
    return msgspec.toml.decode((LEXICON_ROOT / "languages.toml").read_bytes(), type=dict[str, list[str]])
