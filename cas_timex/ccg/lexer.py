"""The grammar's own lexing, which is independent of the tokenizer: "5pm" is two lexemes and "12/03/2020" one."""

import re

INVISIBLE = r"\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_PLAIN_MARKS = {**dict.fromkeys("‐‑‒–—―−", "-"), **dict.fromkeys("’‘ʼ´", "'")}
# The quotation markers at the start of a line of mail, Markdown's strong emphasis, the blank of a form, and the colour
# codes of a terminal, whose escape character is a space in a CAS.
_MARKUP = re.compile(r"(?<=\n)[ \t]*>[ \t>]*|\*\*|(?<!_)_{2,12}(?!_)| \[(?:0m(?!])|[\d;]+m(?=\d))")
_MARKUP_HINTS = ("\n>", "\n >", "**", "__", " [")


def compile_lexeme_pattern(numeral_pattern: str) -> re.Pattern[str]:
    """Return the pattern of a word, a numeral that matches `numeral_pattern`, a blank line or another character."""
    return re.compile(
        rf"(?! )(?:[^\W\d_]+|(?=\d)(?:{numeral_pattern}|\d+)|\n[^\S\n]*\n|\r[^\S\r\n]*\r(?!\n)|[^\s{INVISIBLE}])"
    )


#: The lexemes of the phrases in lexicon files, whose numerals need no pattern of a language.
LEXEME = compile_lexeme_pattern(r"\d+:\d\d(?::\d\d)?|\d+(?:-\d+){2,}|\d+(?:,\d{3})+|\d+(?:[./]\d+)*")


def fold_text(text: str) -> str:
    """Return `text` in lower case and with plain dashes and apostrophes, at the same offsets."""
    if not text.isascii():
        # "İ" is the only letter whose lower case is longer.
        text = text.replace("İ", "I").replace("`", "'")
        for mark, plain_mark in _PLAIN_MARKS.items():
            text = text.replace(mark, plain_mark)
    return text.lower()


def mask_markup(text: str) -> str:
    """Return `text` with spaces for the markup that may occur inside a phrase."""
    has_markup = any(hint in text for hint in _MARKUP_HINTS)
    return _MARKUP.sub(lambda match: " " * len(match[0]), text) if has_markup else text


def strip_invisible(text: str) -> str:
    """Return `text` without soft hyphens, zero-width spaces and direction marks."""
    return text if text.isascii() else re.sub(f"[{INVISIBLE}]", "", text)


def split_lexemes(phrase: str) -> tuple[str, ...]:
    return tuple(LEXEME.findall(fold_text(phrase)))
