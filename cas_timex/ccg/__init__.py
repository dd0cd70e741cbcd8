"""The combinatory categorial grammar: its lexicon, its own lexing of raw text, and CKY parsing."""
