"""What several processes need to share one PostgreSQL and one Redis, and to outlive a restart of either."""
