"""File formats. Input passes through `files`, `reading` and `parsing`, in that order; `writers` lists the outputs."""

from cas_timex.formats.corpus import read_corpus

__all__ = ["read_corpus"]
