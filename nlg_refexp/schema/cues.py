"""Phrases that open and close embedded segments."""

from nlg_refexp.schema.base import Several, Strict


class Cues(Strict):
    """Each phrase counts at the start of an utterance, after any fillers."""

    push: Several[str] = ()
    pop: Several[str] = ()
    pop_on_rough_shift: Several[str] = ()  # too common to mean anything unless the center is lost as well
