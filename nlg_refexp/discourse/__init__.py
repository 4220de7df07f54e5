"""The state of a dialogue, one concept to a module. It changes only through its methods, and knows no English."""
