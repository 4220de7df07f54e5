"""Embedded segments found from Centering and cue phrases, after Forbes and Miltsakaki."""

from nlg_refexp.cues.learning import learn_cues
from nlg_refexp.cues.markers import is_acknowledgement
from nlg_refexp.cues.stack import CueStack

__all__ = ["CueStack", "is_acknowledgement", "learn_cues"]
