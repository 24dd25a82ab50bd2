"""Courses, sessions and teams: who sits where, and what each may see."""
