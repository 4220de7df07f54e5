"""The shapes of the files that we read and write."""
