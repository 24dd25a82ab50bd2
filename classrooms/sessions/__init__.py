"""A session from set-up to its end: teams, tables and status."""
