"""Instructors and how they sign in."""
