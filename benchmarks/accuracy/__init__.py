"""Accuracy on documents that the weights were not trained on."""
