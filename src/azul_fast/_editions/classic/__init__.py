"""How the original game is drawn."""
