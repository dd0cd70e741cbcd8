"""Why a phrase got its value, or got none: what `cas-timex explain` shows."""

from cas_timex.explanation.report import explain

__all__ = ["explain"]
