"""A course's roster: reading a class list, importing it, and lasting teams."""
