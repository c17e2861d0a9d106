"""How Azul Duel is drawn."""
