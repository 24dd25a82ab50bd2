"""The pages and routes with which instructors read, write and rehearse scenarios."""
