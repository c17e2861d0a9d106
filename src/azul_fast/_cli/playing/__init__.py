"""The parts of ``azul-fast play``."""
