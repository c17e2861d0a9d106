"""The engine protocol: one JSON request a line, and one answer to each."""
