"""UIMA type system descriptors."""
