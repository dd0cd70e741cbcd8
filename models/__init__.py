"""Trained weights. MODEL_CARD.md names their data and terms."""
