"""Scoring a tagger against annotated documents."""

from cas_timex.evaluation.matching import Judgement, judge_timexes
from cas_timex.evaluation.scores import Measure, Scores, score

__all__ = ["Judgement", "Measure", "Scores", "judge_timexes", "score"]
