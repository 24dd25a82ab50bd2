"""Grades: what each student earned, the instructor's overrides, and files for gradebooks."""
