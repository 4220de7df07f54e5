"""Finding the references in plain text, with a lexicon made from the domain and the catalogue."""
