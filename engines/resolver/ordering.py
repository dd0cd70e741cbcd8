"""The order of resolving mentions: text order, except that a mention follows a later one that completes it."""

from collections.abc import Iterator, Sequence

from cas_timex.algebra.calendar import Unit
from cas_timex.ccg.lexicon import LinkKind
from cas_timex_engines.resolver.mention import Mention

_MAX_LIST_LENGTH = 8
_MAX_MENTIONS_TO_DAY = 3
# That of a mention that does not recur.
_MAX_SPECIFICITY = len(Unit)


def group_mentions(mentions: Sequence[Mention]) -> Iterator[list[Mention]]:
    """Yield consecutive groups of `mentions`. A group is resolved from its end: "19 July" first in "16 to 19 July"."""
    group: list[Mention] = []
    last_day: Mention | None = None
    for mention in mentions:
        group.append(mention)
        follows_day = last_day is not None and last_day.sentence is mention.sentence
        if mention.may_name_day:
            last_day = mention
        if not (has_more_specific_successor(mention) or (not follows_day and find_following_day(mention))):
            yield group
            group = []


def has_more_specific_successor(mention: Mention) -> bool:
    """Return True if a later item in the range or list of `mention` states a calendar field that `mention` omits."""
    if not mention.right or (mention.left and mention.left.link.kind is LinkKind.TIME_AFTER_DAY):
        return False
    if (specificity := _compute_specificity(mention)) == _MAX_SPECIFICITY:
        return False
    for _ in range(_MAX_LIST_LENGTH):
        if not (neighbour := mention.right):
            break
        mention = neighbour.mention
        if (other := _compute_specificity(mention)) != specificity:
            return other > specificity
    return False


def find_following_day(mention: Mention) -> Mention | None:
    """Return the day that the sentence names after the clock time `mention`, with only clock times in between."""
    following = mention
    for _ in range(_MAX_MENTIONS_TO_DAY):
        if not following.may_be_clock_time or not following.next or following.next.sentence is not mention.sentence:
            break
        if (following := following.next).may_name_day:
            return following
    return None


def _compute_specificity(mention: Mention) -> float:
    """Return a measure that grows with the shortest cycle in which `mention` recurs, and falls with its ambiguity."""
    meaning = mention.readings[0].meaning if mention.readings else None
    # In "the year to March", the year is the one that the month turns out to be in.
    if meaning and meaning.uses_reference and not (meaning.uses_direction or meaning.is_offset):
        return 0
    cycles = [reading.kind.cycle for reading in mention.readings if reading.kind.cycle is not None]
    return min(cycles) + 0.5 / len(cycles) if cycles else _MAX_SPECIFICITY
