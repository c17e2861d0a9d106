"""Reviews and proofs for people: their words, and a review's page."""
