"""How Queen's Garden is drawn."""
