"""Typed linguistic analysis of a text: tokens, sentences, candidates, clauses and dates. No module uses a CAS."""
