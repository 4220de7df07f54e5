"""Corpora: a reader for each format, and walking through a dialogue."""
