"""Training: what learning engines share, and the order in which they learn."""

from cas_timex.learning.learner import Decision, Example, Learner
from cas_timex.learning.training import adapt, train

__all__ = ["Decision", "Example", "Learner", "adapt", "train"]
