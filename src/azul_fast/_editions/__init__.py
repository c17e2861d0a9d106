"""Each edition's layout and art, in a folder that ``_render`` finds by the edition's name."""
