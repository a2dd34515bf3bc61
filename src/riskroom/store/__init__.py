"""Rooms' logs and erasable texts, in SQL."""
