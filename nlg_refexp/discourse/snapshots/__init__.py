"""The discourse state as a short text, and back. It keeps the latest items only, so its size is bounded."""

from nlg_refexp.discourse.snapshots.restoring import restore
from nlg_refexp.discourse.snapshots.taking import take

__all__ = ["restore", "take"]
