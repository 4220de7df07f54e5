"""Discourse structure without annotation: topic segments, their measures, and coherence relations.

The segmenters need NumPy, so they stay in `nlg_refexp.segmentation.segmenters`.
"""

from nlg_refexp.segmentation.hierarchy import hierarchical_error
from nlg_refexp.segmentation.measures import boundary_scores, default_window, pk, window_diff
from nlg_refexp.segmentation.structure import Segmentation

__all__ = ["Segmentation", "boundary_scores", "default_window", "hierarchical_error", "pk", "window_diff"]
