"""Rules, events, games and their records."""
