"""Discourse structure without annotation: topic segments, their measures, and coherence relations."""

from nlg_refexp.segmentation.measures import boundary_scores, default_window, pk, window_diff

__all__ = ["boundary_scores", "default_window", "pk", "window_diff"]
