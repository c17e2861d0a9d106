"""Matches between agents. Statistics and ratings know nothing of games or processes."""
