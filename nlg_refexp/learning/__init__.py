"""Learning rule lists. Only training and evaluation import this package, and with it scikit-learn."""
