"""Plain values and utilities without temporal logic: documents, settings, errors, limits and files."""
