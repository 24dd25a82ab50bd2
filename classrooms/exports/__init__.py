"""A session as tables of rows."""
