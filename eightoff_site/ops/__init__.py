"""Running a site: serving, chores, backups, probes and the SQLite backend."""
