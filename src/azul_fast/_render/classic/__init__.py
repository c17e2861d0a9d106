"""How the original game is drawn and spoken."""
