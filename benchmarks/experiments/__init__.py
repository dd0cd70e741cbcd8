"""The experiments of both papers, run on public corpora."""
