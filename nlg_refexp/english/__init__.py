"""All that knows the language: its words, reading it and wording it."""
