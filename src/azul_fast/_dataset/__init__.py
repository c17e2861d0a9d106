"""Positions of simulated games with their labels, as Parquet."""
