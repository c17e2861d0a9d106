"""Players: the built-in ones, Python bots and outside programs, all behind one protocol."""
