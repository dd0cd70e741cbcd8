"""The CCG lexicon, as text files by topic."""
