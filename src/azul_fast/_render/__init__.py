"""The core's views and explanations as pictures, terminal text and words, for any edition."""
