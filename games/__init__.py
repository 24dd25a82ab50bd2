"""Games as records: the engine, the bots and the one write path. Knows seats, not people."""
