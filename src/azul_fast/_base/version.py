"""The release, for the modules that stamp it on what they store."""

__version__ = "0.2.0"
