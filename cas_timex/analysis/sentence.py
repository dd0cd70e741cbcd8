"""One sentence as plain lists, the same whichever tool made its tokens, tags and tree."""

from bisect import bisect_left, bisect_right

from msgspec import Struct

from cas_timex.analysis.morphology import MorphologicalFeatures
from cas_timex.language import Language

#: The word and the tag of a position outside the sentence, in features.
BOUNDARY = "<edge>"


class Sentence(Struct, frozen=True, eq=False):
    """One sentence, from its first token to its last. The lists have an item for each token."""

    index: int
    begin: int
    end: int
    language: Language
    begins: list[int]
    ends: list[int]
    words: list[str]
    #: The language's own tags, which are Penn tags in English; "" where there is none.
    tags: list[str]
    features: list[MorphologicalFeatures]
    #: Indexes in this sentence; -1 for the root and where unknown. There is no cycle.
    heads: list[int]
    #: UD version 2 relations without subtypes; "" where there is none.
    relations: list[str]

    def find_tokens(self, begin: int, end: int) -> range:
        """Return the indexes of the tokens that overlap the characters from `begin` to `end`."""
        return range(bisect_right(self.ends, begin), bisect_left(self.begins, end))

    def get_lowercase_word(self, token: int) -> str:
        return self.words[token].lower() if 0 <= token < len(self.words) else BOUNDARY

    def get_tag(self, token: int) -> str:
        return self.tags[token] if 0 <= token < len(self.tags) else BOUNDARY
