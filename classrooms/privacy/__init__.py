"""What is stored about a student: handing it over, erasing it, and letting it expire."""
