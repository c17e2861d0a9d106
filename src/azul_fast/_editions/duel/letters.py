"""The colors of the letters that spell plates and chips."""

COLORS = {"B": "blue", "Y": "yellow", "R": "red", "K": "black", "T": "turquoise"}
FACE_DOWN = "x"
