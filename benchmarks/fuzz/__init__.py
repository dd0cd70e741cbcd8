"""Fuzzing the parsers and the whole tagger."""
