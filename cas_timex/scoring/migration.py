"""Converting the parameters of model format 1 to format 2, which has other feature names."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from cas_timex.scoring.linear import Weights

#: The reference roles that the resolver of format 1 offered, by their current names.
_ROLE_NAMES = {
    "last": "last",
    "left": "left",
    "right": "right",
    "next": "next",
    "last day": "last_day",
    "quarter": "last_quarter",
    "before": "last_distant",
    "scene": "sentence_initial",
    "ahead": "next_absolute",
    "middle": "median_absolute",
}
_ROLES_BY_FEATURE_SET = {"default": list(_ROLE_NAMES.values()), "paper": ["last"], "no-context": []}
_ANY_ROLE = "|".join(sorted(_ROLE_NAMES, key=len, reverse=True))


def _make_prefix_replacer(replacements: Mapping[str, str]) -> Callable[[str], str]:
    pattern = re.compile("^(?:" + "|".join(map(re.escape, replacements)) + ")")
    return lambda name: pattern.sub(lambda match: replacements[match[0]], name)


_rename_detector_observation = _make_prefix_replacer({"touches ": "adjacent ", "joined ": "link "})
_rename_resolver_property = _make_prefix_replacer(
    {"landmarks": "absolute_times", "partner": "link", "beyond": "cycle_fraction", "is=": "type="}
)
_rename_resolver_observation = _make_prefix_replacer(
    {
        "outlook=": "time_focus=",
        "style=": "genre=",
        "counts back=": "lookback_cue=",
        "its before=": "reference_before=",
        "opens=": "reference_is_initial=",
        "far=": "distant=",
        "after an -ed word=": "follows_past_suffix=",
        "behind ": "previous ",
        "ahead ": "next ",
        "middle ": "median ",
        "alike=": "same_unit=",
    }
)
# A role stands alone, before its distance or paragraph flag, or after the word that precedes its mention.
_ROLE = re.compile(rf"^(?:{_ANY_ROLE})(?=$| (?:same|previous|near|far|paragraph=\w+)$)|(?<=\S )(?:{_ANY_ROLE})$")


def migrate_format_1(engine_name: str, parameters: dict[str, Any]) -> None:
    """Convert the `parameters` of the engine `engine_name` in place."""
    if engine_name == "detector":
        parameters["weights"] = {
            name: {_rename_detector_observation(observation): weight for observation, weight in row.items()}
            for name, row in parameters["weights"].items()
        }
    elif engine_name == "resolver":
        parameters["reference_roles"] = _ROLES_BY_FEATURE_SET[parameters["features"]]
        if parameters["features"] == "default":
            parameters["weights"] = _migrate_resolver_weights(parameters["weights"])


def _migrate_resolver_weights(weights: Weights) -> Weights:
    return {
        _rename_resolver_property(name): {
            _rename_resolver_observation(_rename_role(observation) if name.startswith("from=") else observation): weight
            for observation, weight in row.items()
        }
        for name, row in weights.items()
    }


def _rename_role(observation: str) -> str:
    return _ROLE.sub(lambda match: _ROLE_NAMES[match[0]], observation)
