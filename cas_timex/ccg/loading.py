"""Building a grammar from the bundled lexicon, a user's files and a country's holidays."""

import re
from functools import lru_cache
from pathlib import Path

from cas_timex.algebra.holidays import list_holiday_names
from cas_timex.ccg.grammar import Grammar
from cas_timex.ccg.lexer import split_lexemes
from cas_timex.ccg.lexicon import Lexicon
from cas_timex.ccg.lexicon_reader import read_lexicon, read_valid_lines
from cas_timex.core.decoding import decode_bytes
from cas_timex.core.errors import InputError, SetupError
from cas_timex.core.settings import Settings
from cas_timex.language import Language, list_language_codes, load_language, load_option_language
from cas_timex.language.numerals import load_numeral_shapes

_PLAIN_NAME = re.compile(r"[\w .'-]+")


class GrammarLoader:
    """Reads the user's lexicon files of `settings` once, and builds the grammar of a language on demand."""

    def __init__(self, settings: Settings) -> None:
        self._user_files = tuple((str(path), _read_file(Path(path))) for path in settings.lexicons)
        self._holiday_country = settings.holiday_country
        self._default_language = load_option_language(settings.language)

    def load_grammar(self, language: Language | None = None) -> Grammar:
        """Return the grammar of `language`. Loaders with equal files share one grammar, and so its caches."""
        return _build_grammar(language or self._default_language, self._user_files, self._holiday_country)


def load_grammar(settings: Settings, language: Language | None = None) -> Grammar:
    return GrammarLoader(settings).load_grammar(language)


def _read_file(path: Path) -> str:
    try:
        return decode_bytes(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path of the lexicon file.") from None


@lru_cache(maxsize=8)
def _build_grammar(language: Language, user_files: tuple[tuple[str, str], ...], holiday_country: str) -> Grammar:
    """A user's line that `language` cannot read is skipped if another language can, since categories differ."""
    lexicon, errors = _build_lexicon(language, user_files, holiday_country)
    for code in list_language_codes() if errors else ():
        if errors and code != language.code:
            _, other_errors = _build_lexicon(load_language(code), user_files, holiday_country)
            errors = {location: error for location, error in errors.items() if location in other_errors}
    if errors:
        raise next(iter(errors.values()))
    return Grammar(lexicon)


def _build_lexicon(
    language: Language, user_files: tuple[tuple[str, str], ...], holiday_country: str
) -> tuple[Lexicon, dict[str, InputError]]:
    """Return the lexicon, and the error of each invalid line of `user_files` by its location."""
    lexicon = Lexicon(load_numeral_shapes(language))
    sources = language.directory.glob("*.lex")
    for source in sorted(sources, key=lambda source: (source.name != "categories.lex", source.name)):
        read_lexicon(lexicon, source.read_text(encoding="utf-8"), source.name, group=source.name.removesuffix(".lex"))
    # The bundled lexicon has the default country's holidays, so most runs do not import the library.
    if lexicon.holiday_locale and holiday_country != Settings().holiday_country:
        read_lexicon(lexicon, _format_holiday_entries(holiday_country, lexicon), holiday_country, group="holiday")
    errors: dict[str, InputError] = {}
    for name, text in user_files:
        errors |= read_valid_lines(lexicon, text, name)
    return lexicon, errors


def _format_holiday_entries(country: str, lexicon: Lexicon) -> str:
    if not (names := list_holiday_names(country, lexicon.holiday_locale or "")):
        raise SetupError(f'No holidays are known for "{country}". Give a code such as GB, IN or GB-SCT.')
    return "\n".join(
        f'{name} :: HOLIDAY :: holiday("{key}", "{country}")'
        for name, key in names.items()
        if _PLAIN_NAME.fullmatch(name) and _PLAIN_NAME.fullmatch(key) and split_lexemes(name) not in lexicon.entries
    )
