"""Errors that a user can act on. Each message is one line: the location, the cause and the remedy."""


class CasTimexError(Exception):
    """The base class of every error that cas-timex raises deliberately."""


class InputError(CasTimexError, ValueError):
    """A document, corpus, lexicon or date cannot be read."""


class OutputError(CasTimexError, OSError):
    """A file or standard output cannot be written."""


class SetupError(CasTimexError, ValueError):
    """The options, engines or models do not make a working pipeline."""


class MissingDctWarning(UserWarning):
    """A relative expression stayed underspecified because its document has no creation time."""
