"""The colors of the letters that spell a strip's reverse. A joker space has none."""

COLORS = {"P": "pink", "O": "orange", "Y": "yellow", "W": "white", "B": "blue", "J": ""}
