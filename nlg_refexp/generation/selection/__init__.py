"""Choosing what a referring expression says, and making sure that it identifies its item."""
