"""Instructors and how they sign in, and the server that they keep: its address, its database and backups."""
