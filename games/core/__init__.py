"""What every feature uses: players, limits, refusals, live updates, sockets and charts."""
