"""Answers that take long to make: a child process makes them, and a page can follow how far it has come."""
