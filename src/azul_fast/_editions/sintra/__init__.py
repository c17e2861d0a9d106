"""How Stained Glass of Sintra is drawn."""
