"""What resolving needs besides, where both speakers have items and decide together."""
