"""Scorers, linear models, confidence calibration, and models on disk."""
