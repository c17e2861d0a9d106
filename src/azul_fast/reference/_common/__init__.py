"""What the editions have in common: tiles, the bag, the factories and the fields of their text."""
