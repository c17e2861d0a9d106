"""How Summer Pavilion is drawn."""
