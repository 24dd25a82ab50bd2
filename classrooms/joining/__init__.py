"""How a student gets in, and back in."""
