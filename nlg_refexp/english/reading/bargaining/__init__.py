"""What the reader needs besides, where both speakers have items."""
