"""What games run on, and the layers above them too. None of it knows the game."""
