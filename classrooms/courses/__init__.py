"""Courses: who teaches them and who is enrolled."""
