"""The measurement of a neural encoder beside the linear scores. See docs/encoder.md."""
