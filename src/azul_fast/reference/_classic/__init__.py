"""The original game and its boards, as functions from one `Position` to the next."""
