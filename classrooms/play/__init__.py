"""The student's table: moves, and deciding them as a team."""
