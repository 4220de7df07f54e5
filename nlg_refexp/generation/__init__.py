"""From the discourse state to what is said of an item: features, selection, planning."""
