"""The recurrence rule of each set, from its logical form and the time expressions that are linked to it."""

from collections.abc import Sequence
from functools import lru_cache

from cas_timex.algebra.calendar import DAY, WEEK
from cas_timex.algebra.intervals import get_end
from cas_timex.algebra.rules import Rule, make_periodic_rule, make_schedule_rule
from cas_timex.algebra.values import Duration, Recurrence, RecurringRange
from cas_timex.ccg.lexicon import LinkKind
from cas_timex.terms.compilation import CompiledTerm, get_fiscal_offset
from cas_timex_engines.relations.cues import PrefixRole, SuffixRole
from cas_timex_engines.relations.mention import TaggedMention

# Bounds the search for the time and the end that follow a set.
_MAX_GROUP_SIZE = 9
_GROUP_LINKS = (LinkKind.RANGE, LinkKind.LIST, LinkKind.TIME_AFTER_DAY, LinkKind.DAY_AFTER_TIME)


def find_rules(mentions: Sequence[TaggedMention], fiscal_year_start: int) -> dict[TaggedMention, Rule]:
    """Return the rule of each of `mentions` that is a set and has one."""
    rules: dict[TaggedMention, Rule] = {}
    for mention in mentions:
        if mention.type != "SET" or not mention.meaning:
            continue
        previous, rule = mention.previous, _derive_rule(mention.meaning, fiscal_year_start)
        if previous in rules and _continues_set(previous, rules[previous], rule):
            rules[mention] = rules[previous]
        elif rule:
            rules[mention] = _complete_rule(rule, mention, fiscal_year_start)
    return rules


def _continues_set(previous: TaggedMention, previous_rule: Rule, rule: Rule | None) -> bool:
    """Return True if a set with `rule` only ends a range that `previous` starts, or states its time or its day."""
    if rule and LinkKind.DAY_AFTER_TIME in previous.links:
        return rule._replace(interval=1, occurrence_count=0, end=None) == previous_rule._replace(
            interval=1, occurrence_count=0, end=None
        )
    is_time = rule is None or rule.time is not None
    return LinkKind.RANGE in previous.links or (LinkKind.TIME_AFTER_DAY in previous.links and is_time)


@lru_cache(maxsize=1024)
def _derive_rule(meaning: CompiledTerm, fiscal_year_start: int) -> Rule | None:
    """Return the rule of a set, or of the sequence that `meaning` denotes without a reference time."""
    value, month_offset = meaning.example, -get_fiscal_offset(fiscal_year_start) if meaning.is_fiscal else 0
    if isinstance(value, RecurringRange):
        return make_schedule_rule(value, month_offset)
    # "Twice a day" and "3 days a week" do not determine their occurrences.
    if not isinstance(value, Recurrence) or value.freq not in (None, "1X", "1D"):
        return None
    periodic = make_periodic_rule(value.of) if isinstance(value.of, Duration) else None
    schedule = meaning.schedule
    if schedule is None or schedule.unit is schedule.cycle:
        return periodic
    rule = make_schedule_rule(schedule, month_offset)
    if rule and periodic and periodic.unit is rule.unit and not rule.months:
        return rule._replace(interval=periodic.interval)
    return rule


def _complete_rule(rule: Rule, first: TaggedMention, fiscal_year_start: int) -> Rule:
    """Add what follows the set `first`: "[every Monday] through Friday", "... at 3pm", "... until June 30"."""
    mention = first
    for _ in range(_MAX_GROUP_SIZE):
        following = mention.next
        if not following or not following.meaning:
            break
        suffix, other = mention.find_suffix(), _derive_rule(following.meaning, fiscal_year_start)
        if suffix and suffix.role is SuffixRole.LASTING and mention.find_complement(suffix):
            length = following.meaning.example
            return rule.limit_length(length) if isinstance(length, Duration) else rule
        is_adjacent = following.cues.is_adjacent(following.text, mention.end + 1, following.prefix_begin)
        if following.prefix_role is PrefixRole.END and following.type == "DATE" and following.time and is_adjacent:
            return rule._replace(end=get_end(following.time).instant)
        if (
            following.prefix_role in (PrefixRole.START, PrefixRole.WEAK_START)
            and following.type == "DATE"
            and is_adjacent
        ):
            last = following.get_linked(LinkKind.RANGE)
            if last and last.time:
                return rule._replace(end=get_end(last.time).instant)
        elif other and mention.get_linked(*_GROUP_LINKS):
            rule = _merge_rules(rule, other, mention.links)
        else:
            break
        mention = following
    return rule


def _merge_rules(rule: Rule, other: Rule, links: Sequence[LinkKind]) -> Rule:
    if LinkKind.RANGE in links and rule.unit is other.unit is WEEK and len(rule.weekdays) == len(other.weekdays) == 1:
        first = rule.weekdays[0]
        days = range(first, first + (other.weekdays[0] - first) % 7 + 1)
        rule = rule._replace(weekdays=tuple(sorted(day % 7 for day in days)))
    if LinkKind.DAY_AFTER_TIME in links and rule == Rule(other.unit, rule.interval):
        return other._replace(interval=rule.interval)
    return rule._replace(time=other.time) if rule.time is None and rule.unit >= DAY else rule
