"""What every request passes through: middleware, static files and errors."""
