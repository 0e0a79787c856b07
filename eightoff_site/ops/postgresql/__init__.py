"""Django's PostgreSQL backend, quicker to recover from an outage."""
