"""Azul for other people's learning libraries: ``gymnasium``, ``openspiel`` and ``pettingzoo``.

Each module needs the extra of its own name, and no other.
"""
