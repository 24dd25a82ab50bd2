"""What keeps open pages up to date: sockets, the nudges that wake them, and who is present."""
