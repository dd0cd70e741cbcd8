"""A text with its time expressions marked inline. It is in the core because a Document renders itself in a notebook."""
