"""Reviews for people: their words, and their page."""
