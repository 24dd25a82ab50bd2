"""Measures of one game."""
