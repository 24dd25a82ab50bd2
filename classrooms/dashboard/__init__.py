"""What the instructor sees and does while a class plays."""
