"""The simply typed lambda calculus in which the lexicon states meanings, and its evaluation."""
