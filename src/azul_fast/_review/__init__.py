"""Reviewing a game: what each move lost, and what each deal was worth."""

from .judging import review
from .results import DealReview, MoveReview, Review, review_fields

__all__ = ["DealReview", "MoveReview", "Review", "review", "review_fields"]
