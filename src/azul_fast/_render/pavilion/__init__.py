"""How Summer Pavilion is drawn and spoken."""
