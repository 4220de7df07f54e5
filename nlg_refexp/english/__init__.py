"""Wording descriptions in English."""
