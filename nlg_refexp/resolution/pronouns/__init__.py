"""Third-person pronouns in CoNLL-U documents."""

from nlg_refexp.resolution.pronouns.resolver import resolve_pronouns

__all__ = ["resolve_pronouns"]
