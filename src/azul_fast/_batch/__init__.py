"""Many games at once: simulation and the vector environment."""
