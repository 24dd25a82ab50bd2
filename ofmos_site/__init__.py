"""Settings, routes and the serving process."""
