"""What a session is played on: formats, formations and hot zones."""
