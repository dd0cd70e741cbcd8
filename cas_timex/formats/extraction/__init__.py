"""Extracting text from mail, web pages and office files. Each library is imported when its format is first read."""
