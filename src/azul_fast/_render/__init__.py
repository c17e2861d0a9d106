"""Positions and moves as pictures, terminal text and words.

``svg``, ``terminal``, ``spoken`` and ``words`` serve every edition. What is particular to one is
in its folder, and ``editions`` picks the folder.
"""
