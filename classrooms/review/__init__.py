"""A bot's review of each finished game: made in the background, stored, and shown."""
