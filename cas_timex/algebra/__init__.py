"""The time algebra: durations, ranges and sequences on the proleptic Gregorian calendar, and their TIMEX values."""
