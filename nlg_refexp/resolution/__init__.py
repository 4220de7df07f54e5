"""From what was read to what was meant: hard filters first, then learned preferences."""
