"""The choices that turn a context-dependent term into a value."""

from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from cas_timex.algebra.anchoring import find_member_in_cycle, find_nearest_member
from cas_timex.algebra.values import UNKNOWN_TIME, Range, Time

#: The ways to select one member of a sequence, given the reference time.
DIRECTIONS: dict[str, Callable[[Time, Range], Range]] = {
    "nearest_backward": partial(find_nearest_member, step=-1),
    "nearest_forward": partial(find_nearest_member, step=1),
    "this": partial(find_member_in_cycle, step=0),
    "following": partial(find_nearest_member, step=1, is_strict=True),
    "preceding": partial(find_nearest_member, step=-1, is_strict=True),
    "next": partial(find_member_in_cycle, step=1),
    "previous": partial(find_member_in_cycle, step=-1),
}


class Context(NamedTuple):
    #: The value of `ref_time`.
    reference: Range = UNKNOWN_TIME
    #: The value of `dct`.
    dct: Range = UNKNOWN_TIME
    #: The key of DIRECTIONS that `locate` applies.
    direction: str = "nearest_forward"
    #: Whether `temp_d` is the granularity of a shift's origin, or of its delta.
    origin_granularity: bool = False
    holiday_country: str = "US"
    fiscal_year_start: int = 1
    #: The value of `anchor("name")`, by name. An absent name denotes an unknown time.
    anchors: Mapping[str, Range] = MappingProxyType({})
    #: Whether business days skip the holidays of `holiday_country`, and not only weekends.
    skips_holidays: bool = True

    @property
    def business_country(self) -> str | None:
        return self.holiday_country if self.skips_holidays else None
