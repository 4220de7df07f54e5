"""From an utterance's text to phrases, each with the speaker's stance to it.

`scanning` groups words into terms, the `rules` turn terms into limits on items, `phrases` gathers those round nouns,
and `stances` and `requests` work out what the sentence does with each phrase. `reader` runs them in that order.
"""
