"""Wording values, phrases and sentences."""
