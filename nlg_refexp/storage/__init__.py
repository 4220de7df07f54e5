"""Files on disk, and YAML and JSON as plain data."""
